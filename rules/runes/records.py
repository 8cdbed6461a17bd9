"""What is kept of inscriptions and divinations."""

from dataclasses import dataclass
from enum import StrEnum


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
