"""Correcting a fight's past. What came before the corrected entry stands, and so does what it does not affect."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field

from rules.combat.orders.order import Order
from rules.combat.turns.turn import BeginTurn
from rules.core.refusal import No, Refusal
from rules.core.values import replace
from rules.dice.roll import Roll
from rules.engine.actions import find_action
from rules.engine.commands import FigureCommand
from rules.engine.entry import Entry, Outcome
from rules.engine.steps import Step
from rules.events.rulings import Changed, Corrected
from rules.events.sight import ComesIntoView, Sighted
from rules.events.turns import Moves, Turns
from rules.history.merge import merged
from rules.history.record import Record, Recorded
from rules.history.rerun import Rerun, RollPlace, rerun, rolls_of
from rules.history.today import Today, with_counters
from rules.history.turns import errata
from rules.state.campaign import Campaign
from rules.state.encounter import Stage
from rules.state.event import Audience, Event, Secret


@dataclass(frozen=True, slots=True)
class Amendment:
    """What the GM changes, by the numbers of entries.

    A late turn's entries are numbered on from the record's last. A turn's start that is added before entry N is -N.
    """

    removed: frozenset[int] = frozenset()
    commands: Mapping[int, Step] = field(default_factory=dict)  # with another target, manner or path
    faces: Mapping[RollPlace, str] = field(default_factory=dict)
    overruled: frozenset[int] = frozenset()
    late: tuple[int, Sequence[Outcome]] | None = None  # an entry, and a turn played on the state before it

    @property
    def numbers(self) -> set[int]:
        return {*self.removed, *self.commands, *self.overruled, *(place[0] for place in self.faces)}


@dataclass(frozen=True, slots=True)
class Revised:
    """What becomes of one entry. With no `was` it is new; with no `now` it is removed, or no longer fits."""

    number: int
    was: Entry | None
    now: Recorded | None
    refusal: Refusal | None = None
    new_rolls: Mapping[RollPlace, Roll] = field(default_factory=dict)
    by_newer_rule: Rerun | None = None  # what today's rules make of it uncorrected, where that is not what was told


@dataclass(frozen=True, slots=True)
class Correction:
    encounter: str
    campaign: Campaign
    entries: tuple[Revised, ...]  # from the first that is corrected
    uncorrected: Campaign  # with only what newer rules did to the entries that were played again
    guessed: bool  # it changes something that has also been changed since, outside this fight

    @property
    def ending(self) -> Campaign | None:
        """How the fight now ends, if its end is among the entries."""
        states = (it.now.after for it in self.entries if it.now)
        return next((it for it in states if it.encounters[self.encounter].stage is Stage.FINISHED), None)

    def told(self, record: Record) -> tuple[Event, ...]:
        """Its own line in the log, and an erratum for each posted turn that it changes."""
        first = min(it.number for it in self.entries if it.was)
        now = [*(it for it in record.entries if it.number < first), *(it.now for it in self.entries if it.now)]
        entry = self.entries[0].was or (self.entries[0].now and self.entries[0].now.entry)
        told = [it.plain for it in (entry.events if entry else ()) if it.audience is not Audience.NOBODY]
        deeds = [it for it in told if not isinstance(it, Moves | Turns | Sighted | ComesIntoView)]
        return Corrected(what=(*deeds, *told, Changed())[0], secrets=(Secret.ALL,)), *errata(record.entries, now)


def correct(today: Today, amendment: Amendment) -> Correction:
    """Raises `Refusal` for faces that cannot be, or if a finished fight would run again with its heroes in another."""
    corrected, encounter = _Correcting(today, amendment, amendment.numbers), today.record.encounter
    campaign = corrected.play()
    _check_one_fight_each(campaign, encounter)
    newer = {it.number for it in corrected.entries if it.by_newer_rule}
    uncorrected = _Correcting(today, Amendment(), newer).play() if newer else today.present
    return Correction(encounter, campaign, tuple(corrected.entries), uncorrected, corrected.guessed)


class _Correcting:
    def __init__(self, today: Today, amendment: Amendment, again: set[int]) -> None:
        """The entries in `again` are played again even if nothing before them has changed."""
        self._today, self._record, self._amendment, self._again = today, today.record, amendment, again
        self._present = self._state = today.present
        self.entries: list[Revised] = []
        self.guessed = False

    def play(self) -> Campaign:
        late, last = self._amendment.late, None
        starts = {*self._again, *(late[:1] if late else ())}
        for recorded in self._record.entries:
            if not last and recorded.number not in starts:
                continue
            old = self._today.restated(recorded)
            self._state = self._carried(last, old.before) if last else old.before
            if late and late[0] == recorded.number:
                self._state = replace(self._state, throws=late[1][-1].campaign.throws)
                for number, outcome in enumerate(late[1], self._record.entries[-1].number + 1):
                    self._insert(number, replace(outcome.entry, ids=()))
            self._revise(old)
            last = old.after
        return self._carried(last, self._present) if last else self._present

    def _carried(self, base: Campaign, later: Campaign) -> Campaign:
        campaign, overlap = merged(base, self._state, later)
        self.guessed |= overlap
        return campaign

    def _revise(self, old: Recorded) -> None:
        number, amended = old.number, old.number in self._again
        if number in self._amendment.removed:
            self.entries.append(Revised(number, old.entry, None))
            return
        if not old.entry.command or (not amended and with_counters(old.before, self._state) == self._state):
            self._keep(Revised(number, old.entry, None), old.entry, merged(old.before, self._state, old.after).campaign)
            return
        today = self._today.played(old, self._state)
        as_recorded = self._today.goes_as_recorded(old)
        stands = as_recorded or today.told == old.entry.events
        ours = self._play(number, replace(old.entry, command=self._amendment.commands.get(number, old.entry.command)))
        if not stands and not amended and ours.told == today.told:
            # A newer rule would change it, but the correction does not.
            campaign, overlap = merged(old.before, self._state, old.after)
            if not overlap:
                self._keep(Revised(number, old.entry, None), old.entry, campaign)
                return
        revised = Revised(number, old.entry, None, ours.refusal, ours.new_rolls, None if stands else today)
        if not ours.outcome:
            self.entries.append(revised)
        elif stands and today.outcome and not as_recorded:  # what the record holds and no event tells stays too
            campaign, _ = merged(today.outcome.campaign, ours.outcome.campaign, old.after)
            self._keep(revised, ours.outcome.entry, campaign)
        else:
            self._keep(revised, ours.outcome.entry, ours.outcome.campaign)

    def _insert(self, number: int, entry: Entry) -> None:
        played = self._play(number, entry)
        if outcome := played.outcome:
            self._keep(
                Revised(number, None, None, None, rolls_of(number, outcome.entry)), outcome.entry, outcome.campaign
            )
        else:
            self.entries.append(Revised(number, None, None, played.refusal))

    def _play(self, number: int, entry: Entry) -> Rerun:
        """One whom the correction has Shaken or wounded first gets the rolls that begin his turn."""
        entry = replace(entry, overruled=entry.overruled or number in self._amendment.overruled)
        answers = self._record.answers_to(number)
        played = rerun(self._state, number, entry, self._amendment.faces, answers)
        if number > 0 and played.refusal and played.refusal.why.code == "turn-not-begun":
            self._insert(-number, Entry(BeginTurn(self._record.encounter, getattr(entry.command, "who", ""))))
            return rerun(self._state, number, entry, self._amendment.faces, answers)
        return played

    def _keep(self, revised: Revised, entry: Entry, after: Campaign) -> None:
        self.entries.append(replace(revised, now=Recorded(revised.number, entry, self._state, after)))
        self._state = after


def _check_one_fight_each(campaign: Campaign, encounter: str) -> None:
    running = {key: it for key, it in campaign.encounters.items() if it.stage is Stage.RUNNING}
    for who in running.pop(encounter).figures if encounter in running else ():
        for other in (it for it in running.values() if who in it.figures):
            raise Refusal(No.IMPOSSIBLE, "in-another-fight", who=campaign.characters[who].name, fight=other.name)


def differences(one: Campaign, other: Campaign, encounter: str) -> Sequence[str]:
    """The characters who come out differently."""
    if one is other:
        return ()

    def state(campaign: Campaign, who: str) -> object:
        fight = campaign.encounters.get(encounter)
        return campaign.characters.get(who), fight and fight.figures.get(who)

    return [who for who in {**one.characters, **other.characters} if state(one, who) != state(other, who)]


def manner_heeded(command: FigureCommand) -> set[str]:
    """The fields of its manner that a correction can change."""
    actions = map(find_action, command.commands if isinstance(command, Order) else (command,))
    return {field for action in actions if action for field in action.manner}
