"""Sets of cells as the bits of one number, so that joining fifty figures' views of a large map takes no time."""

import zlib
from base64 import b64decode, b64encode
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from re import finditer
from typing import Annotated, Any

from pydantic import PlainSerializer, PlainValidator

from rules.board.cells import Cell
from rules.core.limits import BOARD_SIDE

ROW = 208
"""The bits of one row, whatever the board's width. It is part of the stored form, and wider than any board."""
_MOST_BYTES = ROW * BOARD_SIDE // 8
_FIRST_COLUMN = sum(1 << ROW * y for y in range(BOARD_SIDE))


@dataclass(frozen=True, slots=True, repr=False)
class CellSet:
    bits: int = 0

    @classmethod
    def of(cls, cells: Iterable[Cell]) -> "CellSet":
        return cls(sum({1 << cell.y * ROW + cell.x for cell in cells}))

    @classmethod
    def box(cls, one: Cell, other: Cell) -> "CellSet":
        """The rectangle with these corners, as far as it is on the largest board."""
        left, right = max(0, min(one.x, other.x)), min(BOARD_SIDE, max(one.x, other.x) + 1)
        top, bottom = max(0, min(one.y, other.y)), min(BOARD_SIDE, max(one.y, other.y) + 1)
        if left >= right or top >= bottom:
            return cls()
        column = _FIRST_COLUMN >> ROW * (BOARD_SIDE - bottom + top) << ROW * top
        return cls((column << right) - (column << left))

    @classmethod
    def around(cls, cell: Cell, radius: int) -> "CellSet":
        return cls.box(Cell(cell.x - radius, cell.y - radius), Cell(cell.x + radius, cell.y + radius))

    @classmethod
    def from_digits(cls, digits: bytes | bytearray | str) -> "CellSet":
        return cls(int(digits[::-1], 2) if digits else 0)

    def digits(self, rows: int) -> str:
        """A 0 or a 1 for each cell, `ROW` of them to a row."""
        return f"{self.bits:b}"[::-1].ljust(rows * ROW, "0")[: rows * ROW]

    def runs(self) -> Iterator[tuple[Cell, Cell]]:
        """The first and last cell of each unbroken stretch of a row."""
        for run in finditer("1+", self.digits(self.bits.bit_length() // ROW + 1)):
            y, x = divmod(run.start(), ROW)
            yield Cell(x, y), Cell(x + len(run[0]) - 1, y)

    def grown(self) -> "CellSet":
        """With the neighbours of its cells, some of which may be off the board."""
        wide = self.bits | self.bits << 1 | self.bits >> 1
        return CellSet(wide | wide << ROW | wide >> ROW)

    def __contains__(self, cell: Cell) -> bool:
        return cell.x >= 0 and cell.y >= 0 and bool(self.bits >> cell.y * ROW + cell.x & 1)

    def __iter__(self) -> Iterator[Cell]:
        return (Cell(x, first.y) for first, last in self.runs() for x in range(first.x, last.x + 1))

    def __bool__(self) -> bool:
        return bool(self.bits)

    def __or__(self, other: "CellSet") -> "CellSet":
        return CellSet(self.bits | other.bits)

    def __and__(self, other: "CellSet") -> "CellSet":
        return CellSet(self.bits & other.bits)

    def __sub__(self, other: "CellSet") -> "CellSet":
        return CellSet(self.bits & ~other.bits)

    def __repr__(self) -> str:
        return f"CellSet({' '.join(f'{first}:{last}' for first, last in self.runs())})"


NO_CELLS = CellSet()
ALL_CELLS = CellSet.around(Cell(0, 0), BOARD_SIDE)


def _packed(cells: CellSet) -> str:
    data = cells.bits.to_bytes((cells.bits.bit_length() + 7) // 8, "little")
    return b64encode(zlib.compress(data)).decode() if data else ""


def _unpacked(stored: Any) -> CellSet:
    if isinstance(stored, CellSet):
        return stored
    if stored == "":
        return NO_CELLS
    try:
        data = zlib.decompressobj().decompress(b64decode(stored, validate=True), _MOST_BYTES)
    except (TypeError, zlib.error) as error:
        raise ValueError("not a set of cells") from error
    return CellSet(int.from_bytes(data, "little")) & ALL_CELLS


StoredCells = Annotated[CellSet, PlainValidator(_unpacked, json_schema_input_type=str), PlainSerializer(_packed)]
"""A set of cells in a value that is stored."""
