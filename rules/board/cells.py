"""Cells and the eight directions. A1 is top left, and north is up."""

import re
from collections.abc import Iterator
from enum import StrEnum
from functools import lru_cache
from math import atan2, pi
from string import ascii_uppercase
from typing import NamedTuple

# Typed on a Russian layout, these look the same as the Latin letters.
_LOOKALIKES = str.maketrans("АВСЕНКМОРТХУ", "ABCEHKMOPTXY")


class Cell(NamedTuple):
    x: int
    y: int

    @classmethod
    def parse(cls, name: str) -> "Cell":
        """Read `C4` or `AB12`; raise ValueError for anything else."""
        written = re.fullmatch(r"([A-Z]{1,2})\s*([0-9]{1,3})", name.strip().upper().translate(_LOOKALIKES))
        if not written:
            raise ValueError(name)
        column = 0
        for letter in written[1]:
            column = column * len(ascii_uppercase) + ascii_uppercase.index(letter) + 1
        return cls(column - 1, int(written[2]) - 1)

    def __str__(self) -> str:
        return f"{column_name(self.x)}{self.y + 1}"

    def distance(self, other: "Cell") -> int:
        """House rule 28: the larger of the two offsets."""
        across, down = abs(self[0] - other[0]), abs(self[1] - other[1])
        return across if across > down else down

    def toward(self, facing: "Facing") -> "Cell":
        dx, dy = _OFFSETS[facing]
        return Cell(self.x + dx, self.y + dy)

    def neighbours(self) -> Iterator["Cell"]:
        return (Cell(self.x + dx, self.y + dy) for dx, dy in _OFFSETS.values())

    def direction_to(self, other: "Cell") -> "Facing":
        """The nearest of the eight."""
        return _direction(other.x - self.x, other.y - self.y)


@lru_cache(maxsize=4096)
def _direction(east: int, south: int) -> "Facing":
    return _CLOCKWISE[round(atan2(east, -south) / (pi / 4)) % 8]


def apart(one: Cell, other: Cell) -> tuple[int, int]:
    """Their distance, and to break ties how far off the straight they lie."""
    across, down = abs(one[0] - other[0]), abs(one[1] - other[1])
    return across if across > down else down, across + down


def column_name(x: int) -> str:
    high, low = divmod(x, len(ascii_uppercase))
    return (ascii_uppercase[high - 1] if high else "") + ascii_uppercase[low]


class Facing(StrEnum):
    N = "n"
    NE = "ne"
    E = "e"
    SE = "se"
    S = "s"
    SW = "sw"
    W = "w"
    NW = "nw"

    @property
    def eighths(self) -> int:
        """Clockwise from north."""
        return _EIGHTHS[self]

    def turned(self, eighths: int) -> "Facing":
        return _CLOCKWISE[(_EIGHTHS[self] + eighths) % 8]

    def bearing(self, direction: "Facing") -> int:
        """Where a direction lies for one who faces this way: 0 ahead, -2 to the left, 2 to the right."""
        return (_EIGHTHS[direction] - _EIGHTHS[self] + 4) % 8 - 4


_CLOCKWISE = tuple(Facing)
_EIGHTHS = {facing: eighths for eighths, facing in enumerate(_CLOCKWISE)}
_OFFSETS = dict(zip(Facing, ((0, -1), (1, -1), (1, 0), (1, 1), (0, 1), (-1, 1), (-1, 0), (-1, -1)), strict=True))
