"""Events as lines of a log: what happened, and under it the dice."""

from collections.abc import Iterable
from dataclasses import dataclass, replace

from gui.language import local, number, tr
from gui.wording.events import EVENTS, RULINGS
from gui.wording.numbers import faces_of, modifier_list, spelled
from gui.wording.refusals import REFUSALS
from gui.wording.saga.journeys import arrival_text, journey_text
from gui.wording.saga.ship import sharing_lines, sharing_title
from gui.wording.terms import say
from rules.core.sums import Sum
from rules.dice.roll import Ask, Offer
from rules.engine.entry import Entry
from rules.events.days import Arrives, Journeyed
from rules.events.rolls import RollForVictim
from rules.events.rulings import Corrected, Overruled
from rules.events.sheet import TimePasses
from rules.events.ship import SpoilsShared
from rules.events.turns import AbsentInVain, ChangesPlan, OrderLapses
from rules.history.players_view import KEPT_SECRET
from rules.state.event import Audience, Event

_STANDS_ALONE = ("initiative", "initiative-foes", "trait", "dice", "earlier-roll-kept", "fright")
_MELEE_ROLLS = ("attack", "free-attack", "hook")


@dataclass(frozen=True, slots=True)
class Line:
    code: str
    head: str
    details: tuple[str, ...] = ()

    @property
    def is_ruling(self) -> bool:
        return self.code in RULINGS


def headline(event: Event) -> str:
    match event:
        case Overruled(why=why):
            return tr(EVENTS[event.code], why=say(REFUSALS, why))
        case OrderLapses(who=who, name=name, why=why):
            return tr(EVENTS[event.code], who=who.name, name=name, why=say(REFUSALS, why))
        case ChangesPlan(who=who, why=why) | AbsentInVain(who=who, why=why):
            return tr(EVENTS[event.code], who=who.name, why=say(REFUSALS, why))
        case Corrected(what=what):
            return tr(EVENTS[event.code], what=headline(what))
        case TimePasses(days=days, hours=hours) if not (days and hours):
            time = tr("%n day(s)", count=days) if days else tr("{count} h", count=hours)
            return tr("Time passes: {time}", time=time)
        case Journeyed():
            return journey_text(event)
        case Arrives():
            return arrival_text(event)
        case SpoilsShared():
            return sharing_title(event)
        case RollForVictim(names=names):  # each under the face that picks him
            event = replace(event, names=tuple(it._replace(name=f"{at} {it.name}") for at, it in enumerate(names, 1)))
    return say(EVENTS, event)


def against_text(code: str, against: Sum) -> str:
    """The number that a roll meets, with its parts."""
    parts = f" ({spelled(against)})" if len(against.parts) > 1 and against.parts[-1].reason != KEPT_SECRET else ""
    if code == "damage":
        return tr("Toughness {value}", value=against.total) + parts
    if code == "shield-damage":
        return tr("Durability {value}", value=against.total)
    if code in _MELEE_ROLLS and against.parts[0].value == 2:
        return tr("Parry {bonus}", bonus=against.total) + parts
    return tr("against {value}", value=against.total)


def roll_name(ask: Ask) -> str:
    return local(ask.trait) if ask.trait else tr("Damage") if ask.name == "damage" else tr("Roll", "noun")


def roll_text(event: Event) -> str:
    """`Fighting 7 (d8: 7, wild d6: 2) · Parry 9 (...)`. A roll stripped for the players has only its total."""
    assert event.roll
    roll, ask = event.roll, event.roll.ask
    workings = "; ".join(filter(None, (faces_of(roll), modifier_list(ask.modifiers)))) if ask.dice else ""
    notes = [against_text(event.code, event.against)] if event.against else []
    notes += [tr("for a Benny")] if ask.offer is Offer.BENNY else []
    notes += [tr("by standing order")] if ask.is_ordered else []
    notes += [tr("critical failure")] if roll.critical_failure else []
    return " · ".join((f"{roll_name(ask)} {number(roll.total)}" + f" ({workings})" * bool(workings), *notes))


def _lone_roll(event: Event) -> Line:
    if event.roll and event.roll.ask.name == "initiative":
        return Line(event.code, f"{headline(event)} {event.roll.total}")
    return Line(event.code, headline(event), (roll_text(event),))


def lines_of(events: Iterable[Event]) -> list[Line]:
    """A roll goes under the outcome that follows it. One with no outcome yet has a line of its own."""
    lines: list[Line] = []
    rolled: list[Event] = []

    def flush() -> None:
        lines.extend(map(_lone_roll, rolled))
        rolled.clear()

    for event in events:
        if event.audience is Audience.NOBODY:
            continue
        if event.roll:
            if rolled and rolled[-1].plain != event.plain:
                flush()
            rolled.append(event)
            if event.code in _STANDS_ALONE:
                flush()
        elif isinstance(event, SpoilsShared):
            lines.append(Line(event.code, headline(event), sharing_lines(event)))
        else:
            lines.append(Line(event.code, headline(event), tuple(map(roll_text, rolled))))
            rolled.clear()
    flush()
    return lines


def plain_log(events: Iterable[Event]) -> list[str]:
    return [words for line in lines_of(events) for words in (line.head, *(f"  {detail}" for detail in line.details))]


def entry_summary(entry: Entry) -> str:
    return "; ".join(line.head for line in lines_of(entry.events)) or (
        tr("A roll is turned down") if entry.answers else tr("A roll is asked for")
    )
