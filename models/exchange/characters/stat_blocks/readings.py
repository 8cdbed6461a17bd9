"""What one stretch of a stat block became."""

from dataclasses import dataclass
from enum import StrEnum

from rules.catalogue.entries import Edge, Gear
from rules.core.facts import Phrase
from rules.dice.die import Die
from rules.state.character import Flaw, KnownPower


@dataclass(frozen=True, slots=True)
class Name:
    name: str


@dataclass(frozen=True, slots=True)
class Trait:
    id: str
    die: Die
    modifier: int = 0


@dataclass(frozen=True, slots=True)
class Number:
    key: str  # a key of `wording.NUMBERS`, "size", "hide", "armor" (the one in brackets) or "other-parry"
    value: int


@dataclass(frozen=True, slots=True)
class Taken:
    """An Edge or a Monstrous Ability: the catalogue's, or a version with the printed numbers."""

    edge: Edge
    choice: str = ""


@dataclass(frozen=True, slots=True)
class Carried:
    gear: Gear
    count: int = 1
    name: str = ""  # as printed, where the catalogue calls it otherwise
    printed_parry: int | None = None  # of a shield: what the book counted for it


Live = Name | Trait | Number | Taken | Flaw | KnownPower | Carried


class Fate(StrEnum):
    FLAGGED = "flagged"
    TEXT = "text"
    LIVE = "live"


@dataclass(frozen=True, slots=True)
class Reading:
    """With nothing live, all of the stretch stays text."""

    live: tuple[Live, ...] = ()
    doubts: tuple[Phrase, ...] = ()
    rest: str = ""  # the part of a live stretch that stays text

    @property
    def fate(self) -> Fate:
        return Fate.FLAGGED if self.doubts else Fate.LIVE if self.live else Fate.TEXT

    def __bool__(self) -> bool:
        return bool(self.live or self.doubts)
