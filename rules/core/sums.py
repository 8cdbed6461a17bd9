"""A number that carries its reasons."""

from collections.abc import Callable
from operator import itemgetter
from typing import NamedTuple, Self

from rules.core.facts import Label
from rules.core.values import value


class Part(NamedTuple):
    """One named term of a sum. `reason` is a code, or the name of the Edge or item behind it."""

    value: int
    reason: str | Label
    rule: int | None = None  # the house rule's number


NOTHING = Part(0, "base")
_VALUE: Callable[[Part], int] = itemgetter(0)


@value()
class Sum:
    parts: tuple[Part, ...] = ()

    @classmethod
    def of(cls, *parts: Part) -> Self:
        """The sum of those parts that change anything."""
        return cls(tuple(filter(_VALUE, parts)))

    @property
    def total(self) -> int:
        total = 0
        for part in self.parts:  # quicker than `sum` for so few
            total += part[0]
        return total

    def plus(self, *parts: Part) -> "Sum":
        added = tuple(filter(_VALUE, parts))
        return Sum((*filter(_VALUE, self.parts), *added)) if added else self

    def at_least(self, floor: int, rule: int | None = None) -> "Sum":
        return self.plus(Part(max(0, floor - self.total), "minimum", rule))
