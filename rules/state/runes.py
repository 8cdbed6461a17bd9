"""What is kept of inscriptions and divinations."""

from dataclasses import dataclass
from enum import StrEnum

from rules.core.sums import Part, Sum
from rules.dice.die import Die
from rules.dice.roll import Ask, Count


@dataclass(frozen=True, slots=True)
class Inscription:
    id: int
    text: str
    author: str  # a name: the carver need not be on any sheet
    disguised: bool = False


class Omen(StrEnum):
    CASTING = "casting"  # rolls are still to come
    SILENCE = "silence"
    BROKEN = "broken"  # he was Shaken and lost the contact
    PLAIN = "plain"  # a success: yes, no or maybe
    TANGLED = "tangled"  # a raise: a fuller answer


@dataclass(frozen=True, slots=True)
class Divination:
    id: int
    seer: str  # a name, so that the journal outlives him
    question: str
    hour: int
    omen: Omen = Omen.CASTING
    total: int | None = None
    against: int | None = None
    runes: tuple[str, ...] = ()
    answer: str = ""  # "yes", "no", "maybe", or the GM's words


@dataclass(frozen=True, slots=True)
class Opponent:
    """The being asked about, or whoever hid it."""

    die: Die
    wild_card: bool = False

    def ask(self, name: str) -> Ask:
        dice = (self.die.sides, 6) if self.wild_card else (self.die.sides,)
        return Ask("gm", name, dice, Count.BEST, Sum.of(Part(self.die.plus, "above-d12")))


@dataclass(frozen=True, slots=True)
class Casting:
    """One divination under way."""

    id: int
    seer: str
    skill: str
    being: Opponent | None
    concealer: Opponent | None
    watched: bool = False  # cast in a fight, where each shock was rolled for as it came
