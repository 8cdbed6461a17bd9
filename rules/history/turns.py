"""A record's events gathered by turns, as a post tells them."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from rules.combat.rounds.phases import EndPhase
from rules.core.facts import Named
from rules.core.values import replace
from rules.derived.scene import Scene
from rules.dice.sources import RollKey
from rules.engine.commands import FigureCommand
from rules.events.rulings import Erratum, Posted
from rules.events.turns import Absent, AbsentInVain, Moves, PhaseBegins, TurnBegins, TurnEnds
from rules.history.record import Recorded
from rules.state.encounter import Side, Stage
from rules.state.event import Event


@dataclass(frozen=True, slots=True)
class ToldTurn:
    """All of one figure's turn, with the free attacks and answers that it led to; or with no `who`, one entry."""

    round: int
    phase: Side | None
    who: Named | None
    events: tuple[Event, ...]


def turns_in(entries: Sequence[Recorded], earlier: Sequence[Recorded] = ()) -> list[ToldTurn]:
    """In the order in which they ended. `earlier` entries may have asked for the rolls that these answer."""
    turns: dict[object, ToldTurn] = {}
    asked_in: dict[RollKey, Named | None] = {}
    for at, recorded in enumerate((*earlier, *entries)):
        entry = recorded.entry
        fight = recorded.before.encounters[entry.encounter or ""]
        actor = asked_in.get(entry.answers) if entry.answers else _actor(recorded)
        asked_in |= dict.fromkeys(entry.asked, actor)
        for who, event in _by_actor(recorded, actor) if at >= len(earlier) else ():
            key = (fight.round, fight.phase, who.id) if who else at
            turn = turns.pop(key, None) or ToldTurn(fight.round, fight.phase, who, ())
            turns[key] = replace(turn, events=(*turn.events, event))
    return list(turns.values())


def _actor(recorded: Recorded) -> Named | None:
    command, before = recorded.entry.command, recorded.before
    if not isinstance(command, FigureCommand) or before.encounters[command.encounter].stage is not Stage.RUNNING:
        return None
    return before.characters[command.who].named if command.who in before.characters else None


def _by_actor(recorded: Recorded, actor: Named | None) -> Iterator[tuple[Named | None, Event]]:
    """One command may begin, or move, a whole side. The end of a phase ends the turns of heroes who never took them."""
    command = recorded.entry.command
    if isinstance(command, EndPhase):
        scene = Scene(recorded.before, command.encounter)
        for figure in scene.yet_to_act:
            if figure.side is scene.encounter.phase is Side.PARTY and not scene.has_begun(figure.id):
                who = recorded.before.characters[figure.id].named
                yield who, TurnEnds(who=who)
    for event in recorded.entry.events:
        if isinstance(event, TurnBegins | Moves | Absent | AbsentInVain):
            actor = event.who
        elif isinstance(event, PhaseBegins):
            actor = None
        if not isinstance(event, Erratum):
            yield actor, event


def errata(was: Sequence[Recorded], now: Sequence[Recorded]) -> Iterator[Erratum]:
    """Each turn that was posted, and that a correction has changed. Both are whole records."""
    old, new = (_posted_turns(entries) for entries in (was, now))
    for key in old | new:
        before, after = (it[key].events if key in it else () for it in (old, new))
        if before != after:
            turn = new.get(key) or old[key]
            yield Erratum(round=turn.round, who=turn.who, was=before, now=after)


def _posted_turns(entries: Sequence[Recorded]) -> dict[object, ToldTurn]:
    """What belongs to nobody's turn counts as one for each phase."""
    turns: dict[object, ToldTurn] = {}
    last = max((at for at, it in enumerate(entries) if is_posting(it)), default=0)
    for turn in turns_in(entries[:last]):
        key = (turn.round, turn.phase, turn.who and turn.who.id)
        turns[key] = replace(turn, events=turns[key].events + turn.events) if key in turns else turn
    return turns


def is_posting(recorded: Recorded) -> bool:
    return any(isinstance(event, Posted) for event in recorded.entry.events)
