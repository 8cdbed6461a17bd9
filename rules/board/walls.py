"""Fitting a freely drawn wall to the grid."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from itertools import product
from math import ceil, dist, floor

from rules.board.cells import Cell
from rules.board.terrain import Between

Point = tuple[float, float]
# Cells' centres are taken a hair off, so that a wall through one leaves it on a side, and no hole.
_CENTRE = (0.500137, 0.500071)
_NARROWEST_DOORWAY = 0.5  # of a cell; less is an arrow slit, or a slip of the pen
_STRAIGHT = 0.005  # the most, in cells, that a bend may add to the way
_MOST_ENDS_IN_A_CELL = 4  # more are a scribble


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


def widened(start: Point, end: Point) -> tuple[Point, Point]:
    """A door made at least a cell wide, about its middle: a narrower one could miss every row's middle line."""
    span = max(abs(end[0] - start[0]), abs(end[1] - start[1]))
    if not 0 < span < 1:
        return start, end
    x, y = (start[0] + end[0]) / 2, (start[1] + end[1]) / 2
    across, down = (end[0] - x) / span, (end[1] - y) / span
    return (x - across, y - down), (x + across, y + down)


def gaps_in(walls: Sequence[Sequence[Point]]) -> Iterator[tuple[Point, Point]]:
    """Doorways with no door that are narrower than a cell: where a wall stops, and goes on in the same line."""
    times = Counter(point for wall in walls for point in wall)
    ends = defaultdict[tuple[int, int], list[tuple[Point, Point]]](list)
    for wall in (it for it in walls if len(it) > 1):
        for before, end in ((wall[1], wall[0]), (wall[-2], wall[-1])):
            if times[end] == 1 and len(near := ends[floor(end[0]), floor(end[1])]) < _MOST_ENDS_IN_A_CELL:
                near.append((before, end))
    for (x, y), here in ends.items():
        around = [it for cell in product((x - 1, x, x + 1), (y - 1, y, y + 1)) for it in ends.get(cell, ())]
        for (before, end), (after, start) in product(here, around):
            narrow = end < start and _NARROWEST_DOORWAY <= dist(end, start) < 1
            if narrow and _goes_on(before, end, start) and _goes_on(after, start, end):
                yield end, start


def _goes_on(first: Point, second: Point, third: Point) -> bool:
    return dist(first, second) + dist(second, third) - dist(first, third) < _STRAIGHT
