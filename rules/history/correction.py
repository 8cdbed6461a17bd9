"""Correcting the past: the record is played again from a fight's opening, each entry with its own dice."""

from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field

from rules.core.refusal import Refusal
from rules.core.values import replace
from rules.dice.faces import read_typed, written
from rules.dice.roll import Ask, Offer, Roll
from rules.dice.sources import Throw
from rules.engine.entry import Entry, Outcome
from rules.engine.play import Answer, perform
from rules.state.campaign import Campaign

RollPlace = tuple[int, str, str, int]
"""An entry's number, a roller, a roll's name, and which of that entry's rolls of the name it is."""


@dataclass(frozen=True, slots=True)
class Amendment:
    """What the GM changes, by the numbers of entries."""

    removed: frozenset[int] = frozenset()
    targets: Mapping[int, str] = field(default_factory=dict)
    faces: Mapping[RollPlace, str] = field(default_factory=dict)
    overruled: frozenset[int] = frozenset()


@dataclass(frozen=True, slots=True)
class Rerun:
    """One entry, played again. With no `outcome` it was removed, or with a `refusal` it no longer fits."""

    number: int
    before: Campaign
    was: Entry
    outcome: Outcome | None
    refusal: Refusal | None = None
    new_rolls: Mapping[RollPlace, Roll] = field(default_factory=dict)  # those that the record has no fitting dice for


@dataclass(frozen=True, slots=True)
class Correction:
    campaign: Campaign
    reruns: tuple[Rerun, ...]


def rolls_of(number: int, entry: Entry) -> dict[RollPlace, Roll]:
    seen: Counter[tuple[str, str]] = Counter()
    rolls = {}
    for roll in (event.roll for event in entry.events if event.roll):
        rolls[number, *roll.ask.key, seen[roll.ask.key]] = roll
        seen[roll.ask.key] += 1
    return rolls


def correct(opening: Campaign, record: Mapping[int, Entry], present: Campaign, amendment: Amendment) -> Correction:
    """`record` is all that has happened since `opening`, on any screen. Raises `Refusal` for faces that cannot be."""
    # New ids and new throws carry on from the present, so that they repeat none already used.
    campaign = replace(opening, next_id=present.next_id, throws=present.throws)
    reruns = []
    for number, entry in record.items():
        if entry.command:
            reruns.append(rerun := _rerun(campaign, number, entry, amendment))
            campaign = rerun.outcome.campaign if rerun.outcome else campaign
    return Correction(campaign, tuple(reruns))


def _rerun(campaign: Campaign, number: int, entry: Entry, amendment: Amendment) -> Rerun:
    command = entry.command
    if not command or number in amendment.removed:
        return Rerun(number, campaign, entry, None)
    if number in amendment.targets:
        command = replace(command, target=amendment.targets[number])  # type: ignore[call-arg]
    if isinstance(command, Answer):
        alike = [key for key, question in campaign.questions.items() if question.step.ask.key == entry.answers]
        command = Answer(
            command.question if command.question in alike else next(iter(alike), 0), decline=command.decline
        )
    past = _Past(number, entry, amendment.faces)
    try:
        outcome = perform(campaign, command, past, overrule=entry.overruled or number in amendment.overruled, past=past)
    except Refusal as refusal:
        if refusal is past.mistyped:
            raise
        return Rerun(number, campaign, entry, None, refusal)
    made = rolls_of(number, outcome.entry)
    return Rerun(number, campaign, entry, outcome, None, {place: made[place] for place in past.unrecorded})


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

    def old_roll(self, ask: Ask) -> Roll | None:
        place = self._place(ask)
        self._seen[ask.key] += 1
        fitted = _refitted(self._rolls.get(place), ask)
        if not fitted:
            self.unrecorded.append(place)
        if not self._typed.get(place):
            return fitted
        try:
            return read_typed(ask, self._typed[place])
        except Refusal as refusal:
            self.mistyped = refusal
            raise


def _refitted(roll: Roll | None, ask: Ask) -> Roll | None:
    """The old dice for the new roll, if they are the same dice; a bare total only while faces do not matter."""
    if not roll or roll.ask.dice != ask.dice or (not roll.faces and roll.ask.count is not ask.count):
        return None
    try:
        return read_typed(ask, written(roll))
    except Refusal:
        return None


def differences(one: Campaign, other: Campaign, encounter: str) -> Sequence[str]:
    """The characters who come out differently."""

    def state(campaign: Campaign, who: str) -> object:
        fight = campaign.encounters.get(encounter)
        return campaign.characters.get(who), fight and fight.figures.get(who)

    return [who for who in {**one.characters, **other.characters} if state(one, who) != state(other, who)]
