"""A roll as it is asked for, and as it fell."""

from dataclasses import dataclass
from enum import StrEnum
from random import Random

from rules.core.facts import Label
from rules.core.sums import Sum
from rules.core.values import replace, value

TARGET = 4
RAISE = 4

Faces = tuple[tuple[int, ...], ...]
"""For each die, its faces in the order thrown: more than one where it aced."""


class Count(StrEnum):
    """How faces make a total."""

    BEST = "best"  # a trait die and the Wild Die, each acing
    SUM = "sum"  # damage: every die, acing
    FIRST_FACES = "first-faces"  # damage to a shield: aces are thrown but do not count (house rule 7)
    PLAIN = "plain"  # running, initiative and tables: nothing aces


class Offer(StrEnum):
    """A roll that its owner may turn down."""

    FREE = "free"
    BENNY = "benny"
    LATER = "later"  # due now, but it can be put off


@value()
class Ask:
    """A roll that the rules need, with its numbers frozen."""

    roller: str
    name: str  # its key in a fight file: attack, damage, soak-1...
    dice: tuple[int, ...]
    count: Count
    modifiers: Sum = Sum()
    trait: Label | None = None
    keep: int = 1  # trait dice, each for a blow or bolt of its own; the one Wild Die may replace one
    offer: Offer | None = None
    needs_faces: bool = False  # a bare total would not settle it
    second_try: bool = False  # a reroll; the window offers one only after a failure
    after_success: bool = False
    by_standing_order: bool = False  # its owner need not be asked
    by_gm: bool = False  # the GM throws it for him: a secret check, or the damage of a hazard
    by_size: bool = False  # with `FIRST_FACES`: the first die counts its size, whatever it shows

    @property
    def key(self) -> tuple[str, str]:
        return self.roller, self.name

    @property
    def is_ordered(self) -> bool:
        """Whether a standing order makes this roll. None buys a reroll."""
        return self.by_standing_order and not self.second_try

    @property
    def aces(self) -> bool:
        return self.count is not Count.PLAIN

    @property
    def wild_die(self) -> int | None:
        return self.dice[-1] if self.count is Count.BEST and len(self.dice) > self.keep else None

    def several(self, keep: int) -> "Ask":
        return self if keep == 1 else replace(self, dice=self.dice[:1] * keep + self.dice[1:], keep=keep)

    def lacking(self, begun: Faces) -> list[int]:
        """The places of the dice that are still to be thrown, or rolled on after an ace that counts."""
        rolls_on = self.count in (Count.BEST, Count.SUM)
        return [place for place, die in enumerate(begun) if not die or (rolls_on and die[-1] == self.dice[place])]

    def rest(self, begun: Faces) -> "Ask":
        """A roll of only the dice that are lacking."""
        places = self.lacking(begun)
        keep = sum(place < self.keep for place in places) if self.count is Count.BEST else 1
        return replace(self, dice=tuple(self.dice[place] for place in places), keep=keep, needs_faces=True)

    def joined(self, begun: Faces, rest: Faces) -> Faces:
        more = dict(zip(self.lacking(begun), rest, strict=True))
        return tuple(die + more.get(place, ()) for place, die in enumerate(begun))

    def thrown(self, chance: Random) -> Faces:
        thrown, aces = [], self.aces
        for sides in self.dice:
            # random() is the one method whose results Python keeps between versions.
            faces: tuple[int, ...] = (int(chance.random() * sides) + 1,)
            while aces and faces[-1] == sides:
                faces += (int(chance.random() * sides) + 1,)
            thrown.append(faces)
        return tuple(thrown)

    def rolled(self, chance: Random, begun: Faces = ()) -> "Roll":
        """The dice that are already thrown stand."""
        fresh = self.thrown(chance)
        return Roll(self, self.joined(begun, tuple(fresh[place] for place in self.lacking(begun))) if begun else fresh)


@dataclass(frozen=True, slots=True)
class Begun:
    """Part of a roll: some dice have no faces yet, or have aced and are not rolled on."""

    faces: Faces


@value()
class Roll:
    """An answered `Ask`. It has faces, or else the bare total of its dice before modifiers."""

    ask: Ask
    faces: Faces = ()
    bare: int = 0

    @property
    def natural(self) -> int:
        if not self.faces:
            return self.bare
        if self.ask.count is Count.BEST:
            return max(map(sum, self.faces))
        if self.ask.count is Count.FIRST_FACES:
            first = self.ask.dice[0] if self.ask.by_size else self.faces[0][0]
            return first + sum(die[0] for die in self.faces[1:])
        return sum(map(sum, self.faces))

    @property
    def naturals(self) -> list[int]:
        """The dice that are kept, the best first."""
        return sorted(map(sum, self.faces), reverse=True)[: self.ask.keep]

    @property
    def total(self) -> int:
        return self.natural + self.ask.modifiers.total

    @property
    def totals(self) -> list[int]:
        """One for each blow or bolt, the best first."""
        return [natural + self.ask.modifiers.total for natural in self.naturals] if self.ask.keep > 1 else [self.total]

    @property
    def ones(self) -> int:
        """How many of the trait dice show 1. The Wild Die is not one of them."""
        return sum(die[0] == 1 for die in self.faces[: self.ask.keep])

    @property
    def critical_failure(self) -> bool:
        return bool(self.ask.wild_die) and set(self.faces) == {(1,)}

    def successes(self, target: int = TARGET) -> int:
        """0 for a failure, 1 for a success, and one more for each raise."""
        return max(0, (self.total - target) // RAISE + 1)
