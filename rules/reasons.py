"""A number that carries its reasons."""

from dataclasses import dataclass
from typing import Self

from rules.facts import Label


@dataclass(frozen=True, slots=True)
class Part:
    """One named term of a sum. `reason` is a code, or the name of the Edge or item behind it."""

    value: int
    reason: str | Label
    rule: int | None = None  # the house rule's number


@dataclass(frozen=True, slots=True)
class Sum:
    parts: tuple[Part, ...] = ()

    @classmethod
    def of(cls, *parts: Part) -> Self:
        """The sum of those parts that change anything."""
        return cls(tuple(part for part in parts if part.value))

    @property
    def total(self) -> int:
        return sum(part.value for part in self.parts)

    def plus(self, *parts: Part) -> "Sum":
        return Sum.of(*self.parts, *parts)

    def at_least(self, floor: int, rule: int | None = None) -> "Sum":
        return self.plus(Part(max(0, floor - self.total), "minimum", rule))
