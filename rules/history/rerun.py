"""Playing one entry again, with its own dice and ids."""

from collections import Counter
from collections.abc import Mapping
from dataclasses import dataclass, field

from rules.core.refusal import Refusal
from rules.dice.faces import read_typed, written
from rules.dice.roll import Ask, Begun, Count, Offer, Roll
from rules.dice.sources import Throw
from rules.engine.entry import Entry, Outcome
from rules.engine.play import Answer, perform
from rules.state.campaign import Campaign

RollPlace = tuple[int, str, str, int]
"""An entry's number, a roller, a roll's name, and which of that entry's rolls of the name it is."""


@dataclass(frozen=True, slots=True)
class Rerun:
    """It has an outcome, or the refusal that says why it no longer fits."""

    outcome: Outcome | None
    refusal: Refusal | None = None
    new_rolls: Mapping[RollPlace, Roll] = field(default_factory=dict)  # those that the entry has no fitting dice for

    @property
    def told(self) -> object:
        return self.outcome.events if self.outcome else self.refusal and self.refusal.why


def rolls_of(number: int, entry: Entry) -> dict[RollPlace, Roll]:
    seen: Counter[tuple[str, str]] = Counter()
    rolls = {}
    for roll in (event.roll for event in entry.events if event.roll):
        rolls[number, *roll.ask.key, seen[roll.ask.key]] = roll
        seen[roll.ask.key] += 1
    return rolls


def rerun(campaign: Campaign, number: int, entry: Entry, typed: Mapping[RollPlace, str] | None = None) -> Rerun:
    """With `typed` faces in the place of its own. Raises `Refusal` only for typed faces that cannot be."""
    command = entry.command
    assert command
    if isinstance(command, Answer):
        alike = [key for key, question in campaign.questions.items() if question.step.ask.key == entry.answers]
        question = command.question if command.question in alike else next(iter(alike), 0)
        command = Answer(question, decline=command.decline, from_source=command.from_source)
    past = _Past(number, entry, typed or {})
    try:
        outcome = perform(campaign, command, past, overrule=entry.overruled, past=past).from_post(entry.post)
    except Refusal as refusal:
        if refusal is past.mistyped:
            raise
        return Rerun(None, refusal)
    made = rolls_of(number, outcome.entry)
    return Rerun(outcome, None, {place: made[place] for place in past.unrecorded if place in made})


class _Past:
    """One entry's own dice and ids. What it left open stays open, for the later entry that answered it."""

    def __init__(self, number: int, entry: Entry, typed: Mapping[RollPlace, str]) -> None:
        self._number, self._typed = number, typed
        self._rolls = rolls_of(number, entry)
        self._left_open = Counter(entry.asked)
        self._ids = iter(entry.ids)
        self._seen: Counter[tuple[str, str]] = Counter()
        self.unrecorded: list[RollPlace] = []
        self.mistyped: Refusal | None = None

    def _place(self, ask: Ask) -> RollPlace:
        return (self._number, *ask.key, self._seen[ask.key])

    def _stays_open(self, ask: Ask) -> bool:
        if self._place(ask) in self._rolls or not self._left_open[ask.key]:
            return False
        self._left_open[ask.key] -= 1
        return True

    def accepts(self, ask: Ask) -> bool | None:
        return None if self._stays_open(ask) else self._place(ask) in self._rolls or ask.offer is Offer.FREE

    def roll(self, ask: Ask, throw: Throw) -> Roll | None:
        return None if self._stays_open(ask) else throw()

    def old_id(self) -> int | None:
        return next(self._ids, None)

    def old_roll(self, ask: Ask) -> Roll | Begun | None:
        place = self._place(ask)
        self._seen[ask.key] += 1
        fitted = _refitted(self._rolls.get(place), ask)
        if not isinstance(fitted, Roll):
            self.unrecorded.append(place)
        if not self._typed.get(place):
            return fitted
        try:
            return read_typed(ask, self._typed[place])
        except Refusal as refusal:
            self.mistyped = refusal
            raise


def _refitted(roll: Roll | None, ask: Ask) -> Roll | Begun | None:
    """The old dice for the new roll, if they are the same dice; a bare total only while faces do not matter.

    Damage keeps its dice when a raise die comes or goes.
    """
    if roll and roll.faces and ask.count in (Count.SUM, Count.FIRST_FACES):
        shared = min(len(ask.dice), len(roll.faces))
        if roll.ask.dice[:shared] == ask.dice[:shared]:
            faces = roll.faces[:shared] + ((),) * (len(ask.dice) - shared)
            return Begun(faces) if ask.lacking(faces) else Roll(ask, faces)
    if not roll or roll.ask.dice != ask.dice or (not roll.faces and roll.ask.count is not ask.count):
        return None
    try:
        return read_typed(ask, written(roll))
    except Refusal:
        return None
