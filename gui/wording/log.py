"""Events as lines of a log: what happened, and under it the dice."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass

from gui.language import local, number, tr
from gui.wording.events import EVENTS, RULINGS
from gui.wording.numbers import faces_of, modifier_list, spelled
from gui.wording.refusals import REFUSALS
from gui.wording.terms import say
from rules.core.facts import Phrase
from rules.core.sums import Sum
from rules.dice.roll import Ask, Offer
from rules.engine.play import CORRECTED, OVERRULED, Event

_STANDS_ALONE = ("initiative", "initiative-foes", "trait", "dice", "earlier-roll-kept")
_MELEE_ROLLS = ("attack", "free-attack", "hook")


@dataclass(frozen=True, slots=True)
class Line:
    code: str
    head: str
    details: tuple[str, ...] = ()

    @property
    def is_ruling(self) -> bool:
        return self.code in RULINGS or self.code.startswith((OVERRULED, CORRECTED))


def headline(what: Phrase) -> str:
    if what.code.startswith(OVERRULED):
        return tr(
            "The GM overrules: {reason}", reason=say(REFUSALS, Phrase(what.code.removeprefix(OVERRULED), what.facts))
        )
    if what.code.startswith(CORRECTED):
        return tr("The GM corrects: {what}", what=headline(Phrase(what.code.removeprefix(CORRECTED), what.facts)))
    return say(EVENTS, what)


def against_text(code: str, against: Sum, *, spelt: bool = True) -> str:
    """The number that a roll meets, with its parts."""
    parts = f" ({spelled(against)})" if spelt and len(against.parts) > 1 else ""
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
    """`Fighting 7 (d8: 7, wild d6: 2) · Parry 9 (...)`."""
    assert event.roll
    roll, ask = event.roll, event.roll.ask
    workings = "; ".join(filter(None, (faces_of(roll), modifier_list(ask.modifiers))))
    notes = [against_text(event.what.code, event.against)] if event.against else []
    notes += [tr("for a Benny")] if ask.offer is Offer.BENNY else []
    notes += [tr("critical failure")] if roll.critical_failure else []
    return " · ".join((f"{roll_name(ask)} {number(roll.total)} ({workings})", *notes))


def _lone_roll(event: Event, dice: Callable[[Event], str]) -> Line:
    if event.roll and event.roll.ask.name == "initiative":
        return Line(event.what.code, f"{headline(event.what)} {event.roll.total}")
    return Line(event.what.code, headline(event.what), (dice(event),))


def lines_of(events: Iterable[Event], dice: Callable[[Event], str] = roll_text) -> list[Line]:
    """A roll goes under the outcome that follows it. One with no outcome yet has a line of its own."""
    lines: list[Line] = []
    rolled: list[Event] = []

    def flush() -> None:
        lines.extend(_lone_roll(event, dice) for event in rolled)
        rolled.clear()

    for event in events:
        if event.roll:
            if rolled and rolled[-1].what != event.what:
                flush()
            rolled.append(event)
            if event.what.code in _STANDS_ALONE:
                flush()
        else:
            lines.append(Line(event.what.code, headline(event.what), tuple(map(dice, rolled))))
            rolled.clear()
    flush()
    return lines


def plain_log(events: Iterable[Event]) -> list[str]:
    return [words for line in lines_of(events) for words in (line.head, *(f"  {detail}" for detail in line.details))]
