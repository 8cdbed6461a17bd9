"""Playing one entry again, with its own dice and ids."""

from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field

from rules.core.refusal import Refusal
from rules.core.values import replace
from rules.dice.faces import read_begun, read_typed, written, written_begun
from rules.dice.roll import Ask, Begun, Offer, Roll
from rules.dice.sources import Throw
from rules.engine.entry import Entry, Outcome
from rules.engine.play import Answer, perform
from rules.events.damage import Out, Wounded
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


def rerun(
    campaign: Campaign,
    number: int,
    entry: Entry,
    typed: Mapping[RollPlace, str] | None = None,
    answers: Sequence[Entry] = (),
) -> Rerun:
    """With `typed` faces in the place of its own. Raises `Refusal` only for typed faces that cannot be.

    `answers` are the later entries that went on with it. If it now gets further by itself, it has their dice too.
    """
    command = entry.command
    assert command
    if isinstance(command, Answer):
        alike = [key for key, question in campaign.questions.items() if question.step.ask.key == entry.answers]
        question = command.question if command.question in alike else next(iter(alike), 0)
        command = Answer(question, decline=command.decline, from_source=command.from_source)
    past = _Past(number, entry, typed or {}, answers)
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

    def __init__(self, number: int, entry: Entry, typed: Mapping[RollPlace, str], answers: Sequence[Entry]) -> None:
        self._number, self._typed = number, typed
        self._rolls = rolls_of(number, entry)
        self._left_open = Counter(entry.asked)
        self._answered = {it.answers for it in answers}
        self._later = {place: roll for it in reversed(answers) for place, roll in rolls_of(number, it).items()}
        # A player may have taken his wounds in spite of his standing order.
        self._wounded = {it.who.id for it in entry.events if isinstance(it, Wounded | Out)}
        self._ids = iter(entry.ids)
        self._seen: Counter[tuple[str, str]] = Counter()
        self.unrecorded: list[RollPlace] = []
        self.mistyped: Refusal | None = None

    def _place(self, ask: Ask) -> RollPlace:
        return (self._number, *ask.key, self._seen[ask.key])

    def _stays_open(self, ask: Ask) -> bool:
        if self._place(ask) in self._rolls:
            return False
        if not self._left_open[ask.key]:
            return not ask.offer and ask.key in self._answered
        self._left_open[ask.key] -= 1
        return True

    def accepts(self, ask: Ask) -> bool | None:
        unasked = ask.offer is Offer.FREE or (ask.is_ordered and ask.roller not in self._wounded)
        return None if self._stays_open(ask) else self._place(ask) in self._rolls or unasked

    def roll(self, ask: Ask, throw: Throw) -> Roll | None:
        return None if self._stays_open(ask) else throw()

    def old_id(self) -> int | None:
        return next(self._ids, None)

    def old_roll(self, ask: Ask) -> Roll | Begun | None:
        place = self._place(ask)
        self._seen[ask.key] += 1
        fitted = _refitted(self._rolls.get(place) or self._later.get(place), ask)
        if not isinstance(fitted, Roll):
            self.unrecorded.append(place)
        if not (typed := self._typed.get(place)):
            return fitted
        try:
            return _read(ask, typed)
        except Refusal as refusal:
            self.mistyped = refusal
            raise


def _read(ask: Ask, typed: str) -> Roll | Begun:
    try:
        return read_typed(ask, typed)
    except Refusal:
        if typed.startswith("="):
            raise
    return Begun(read_begun(ask, typed))


def _refitted(roll: Roll | None, ask: Ask) -> Roll | Begun | None:
    """Each old die that the new roll has too stands; a bare total only for the same dice, while faces do not matter."""
    if not roll:
        return None
    if roll.ask.by_standing_order:
        ask = replace(ask, by_standing_order=True)
    if roll.ask == ask:
        return Roll(ask, roll.faces, roll.bare)
    if roll.faces:
        thrown = list(zip(roll.ask.dice, roll.faces, strict=True))
        faces = tuple(_taken(thrown, sides) for sides in ask.dice)
        typed = written_begun(ask, faces)
    elif (roll.ask.dice, roll.ask.count) == (ask.dice, ask.count):
        typed = written(roll)
    else:
        return None
    try:
        return _read(ask, typed)
    except Refusal:
        return None


def _taken(thrown: list[tuple[int, tuple[int, ...]]], sides: int) -> tuple[int, ...]:
    die = next((it for it in thrown if it[0] == sides), None)
    if die:
        thrown.remove(die)
    return die[1] if die else ()
