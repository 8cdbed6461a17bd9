"""Fitting a freely drawn wall to the grid."""

from collections.abc import Iterator
from math import ceil, floor

from rules.board.cells import Cell
from rules.board.terrain import Between

Point = tuple[float, float]
# Cells' centres are taken a hair off, so that a wall through one leaves it on a side, and no hole.
_CENTRE = (0.500137, 0.500071)


def borders_along(start: Point, end: Point, width: int, height: int) -> Iterator[Between]:
    """The borders between side-by-side cells whose centres this wall parts."""
    for x, y in _crossings(start, end, _CENTRE, width, height):
        yield Cell(x, y), Cell(x + 1, y)
    for y, x in _crossings(start[::-1], end[::-1], _CENTRE[::-1], height, width):
        yield Cell(x, y), Cell(x, y + 1)


def _crossings(start: Point, end: Point, centre: Point, columns: int, rows: int) -> Iterator[tuple[int, int]]:
    """For each row whose middle line the wall crosses, the last cell before it."""
    (x1, y1), (x2, y2) = ((x - centre[0], y - centre[1]) for x, y in (start, end))
    for row in range(max(0, ceil(min(y1, y2))), min(rows, ceil(max(y1, y2)))):
        column = floor(x1 + (x2 - x1) * (row - y1) / (y2 - y1))
        if 0 <= column < columns - 1:
            yield column, row
