"""All the cells that `Terrain.in_sight` would allow from one cell, found in one sweep instead of a line for each.

Each quarter of the view is swept away from the eye, a row at a time, keeping the slopes that no wall has yet stopped.
"""

from bisect import bisect_left
from collections import defaultdict
from collections.abc import Iterable
from functools import lru_cache
from math import ceil, floor

from rules.board.cell_sets import ROW, CellSet
from rules.board.cells import Cell
from rules.board.terrain import Between, Ground, Terrain
from rules.core.limits import BOARD_SIDE

Slopes = tuple[float, float]
_HAIR = 1e-9  # far less than two slopes through cells' corners and centres can differ by
_SEEN = b"1" * ROW


class _Rows:
    """The walls by rows. For the quarters to the east and west it is made with x and y exchanged."""

    def __init__(self, rows: Iterable[str], opaque: set[Between], strides: tuple[int, int]) -> None:
        self.walls = [[x for x, ground in enumerate(row) if ground == Ground.WALL] for row in rows]
        self.strides = strides
        self.above = defaultdict[int, list[int]](list)  # the columns with a wall between this row and the one before
        self.beside = defaultdict[int, list[int]](list)  # those with a wall between them and the next column
        self.corners = defaultdict[tuple[int, int], list[int]](list)  # by row and diagonal: where a line cannot get by
        for one, other in sorted(opaque):
            (self.beside if one.y == other.y else self.above)[other.y].append(one.x)
        solid = {(x, y) for y, columns in enumerate(self.walls) for x in columns} if opaque else ()
        for x, y in sorted({(it.x - back, other.y + down) for it, other in opaque for back, down in _ends(it, other)}):
            nw, ne, sw, se = Cell(x, y - 1), Cell(x + 1, y - 1), Cell(x, y), Cell(x + 1, y)
            north, south, west, east = (it in opaque for it in ((nw, ne), (sw, se), (nw, sw), (ne, se)))
            if (north or east or ne in solid) and (west or south or sw in solid):
                self.corners[y, 1].append(x)
            if (north or west or nw in solid) and (east or south or se in solid):
                self.corners[y, -1].append(x)

    def sweep(self, seen: bytearray, eye: tuple[int, int], way: int, width: int, radius: int) -> None:
        (x, y), (along, down), height = eye, self.strides, len(self.walls)
        slopes = [(-1.0 - _HAIR, 1.0 + _HAIR)]
        for depth in range(1, min(radius, height - 1 - y if way > 0 else y) + 1):
            row, near, far = y + way * depth, depth - 0.5, depth + 0.5
            first, last = x + floor(slopes[0][0] * far) - 1, x + ceil(slopes[-1][1] * far) + 1
            if self.above or self.beside:
                slopes = _less(slopes, self._entering(x, row + (way < 0), way, near, first, last))
            for low, high in slopes:
                left, right = max(0, x + ceil(low * depth)), min(width - 1, x + floor(high * depth))
                if left <= right:
                    start = row * down + left * along
                    seen[start : start + (right - left) * along + 1 : along] = _SEEN[: right - left + 1]
            shadows = [_shadow(it - x - 0.5, it - x + 0.5, near, far) for it in _among(self.walls[row], first, last)]
            if row in self.beside:
                shadows += (
                    _shadow(it - x + 0.5, it - x + 0.5, near, far) for it in _among(self.beside[row], first, last)
                )
            if not (slopes := _less(slopes, shadows)):
                return

    def _entering(self, x: int, border: int, way: int, near: float, first: int, last: int) -> list[Slopes]:
        """What the walls along the near side of a row stop, and their corners."""
        shadows = [
            _shadow(it - x - 0.5, it - x + 0.5, near, near) for it in _among(self.above.get(border), first, last)
        ]
        for diagonal, span in ((way, (x, last)), (-way, (first, x))):
            for it in _among(self.corners.get((border, diagonal)), *span):
                shadows.append(((it - x + 0.5) / near - 2 * _HAIR, (it - x + 0.5) / near + 2 * _HAIR))
        return shadows


def _ends(one: Cell, other: Cell) -> tuple[tuple[int, int], ...]:
    """The corners at a border's two ends, as steps back from `one`'s column and down from `other`'s row."""
    return ((0, 0), (0, 1)) if one.y == other.y else ((0, 0), (1, 0))


def _among(columns: list[int] | None, first: int, end: int) -> list[int]:
    return columns[bisect_left(columns, first) : bisect_left(columns, end)] if columns else []


def _shadow(left: float, right: float, near: float, far: float) -> Slopes:
    """Of a box. A line that only touches its corner gets by."""
    return left / (far if left > 0 else near) + _HAIR, right / (near if right > 0 else far) - _HAIR


def _less(slopes: list[Slopes], shadows: list[Slopes]) -> list[Slopes]:
    if not shadows:
        return slopes
    shadows.sort(reverse=True)
    left = []
    for low, high in slopes:
        while shadows and shadows[-1][0] < high:
            start, end = shadows[-1]
            if start > low:
                left.append((low, start))
            low = max(low, end)
            if end > high:
                break
            shadows.pop()
        if low < high:
            left.append((low, high))
    return left


class Views:
    """What can be seen from each cell of one terrain, in good light."""

    def __init__(self, terrain: Terrain) -> None:
        opaque = set(terrain.partitions - terrain.windows)
        turned = {(Cell(one.y, one.x), Cell(other.y, other.x)) for one, other in opaque}
        self._width, self._height = terrain.width, terrain.height
        self._by_rows = _Rows(terrain.rows, opaque, (1, ROW))
        self._by_columns = _Rows(map("".join, zip(*terrain.rows, strict=True)), turned, (ROW, 1))
        self._walls = CellSet.of(Cell(x, y) for y, columns in enumerate(self._by_rows.walls) for x in columns)
        self.board = CellSet.box(Cell(0, 0), Cell(terrain.width - 1, terrain.height - 1))
        self.of = lru_cache(maxsize=512)(self._of)

    def _of(self, eye: Cell, radius: int = BOARD_SIDE) -> CellSet:
        """A wall's face shows wherever the ground before it does, though the line to its centre may be stopped."""
        seen = bytearray(b"0" * ROW * self._height)
        seen[eye.y * ROW + eye.x] = _SEEN[0]
        for way in (1, -1):
            self._by_rows.sweep(seen, eye, way, self._width, radius)
            self._by_columns.sweep(seen, (eye.y, eye.x), way, self._height, radius)
        cells = CellSet.from_digits(seen)
        return cells | ((cells - self._walls).grown() & self._walls & CellSet.around(eye, radius))


views_of = lru_cache(maxsize=3)(Views)
