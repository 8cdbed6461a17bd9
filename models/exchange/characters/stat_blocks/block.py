"""A stat block as stretches of text, each with the section that it belongs to."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from enum import StrEnum


class Section(StrEnum):
    NAME = "name"
    ATTRIBUTES = "attributes"
    SKILLS = "skills"
    NUMBERS = "numbers"
    EDGES = "edges"
    HINDRANCES = "hindrances"
    POWERS = "powers"
    GEAR = "gear"
    ABILITIES = "abilities"
    NOTES = "notes"
    LABEL = "label"  # a heading, a mark or an "and", which says nothing by itself


@dataclass(frozen=True, slots=True)
class Stretch:
    section: Section
    words: str
    doubt: str = ""  # about where it belongs


@dataclass(frozen=True, slots=True)
class StatBlock:
    stretches: tuple[Stretch, ...]
    wild_card: bool
    text: str
    whole: bool = True  # it gives a die for each attribute

    def mended(self, index: int, stretches: Sequence[Stretch]) -> "StatBlock":
        """With these in place of one stretch, or after the last."""
        return replace(self, stretches=(*self.stretches[:index], *stretches, *self.stretches[index + 1 :]))
