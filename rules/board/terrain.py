"""What fills each cell, and the walls that lie between cells."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from enum import StrEnum
from functools import lru_cache
from itertools import pairwise

from rules.board.cells import Cell
from rules.core.values import replace


class Ground(StrEnum):
    OPEN = "."
    WALL = "#"
    OBSTACLE = "o"
    DIFFICULT = "~"


_FOOTING = (Ground.OPEN, Ground.DIFFICULT)


class Border(StrEnum):
    """What lies between two cells."""

    NONE = "none"
    WALL = "wall"
    DOOR = "door"
    OPEN_DOOR = "open-door"
    WINDOW = "window"  # stops a step and a blow, but not sight or a missile


Between = tuple[Cell, Cell]
"""Two cells side by side, the lesser first."""


@dataclass(frozen=True, slots=True)
class Terrain:
    rows: tuple[str, ...]
    partitions: frozenset[Between] = frozenset()  # walls, windows and shut doors
    doors: frozenset[Between] = frozenset()  # shut or open
    windows: frozenset[Between] = frozenset()

    @classmethod
    def open(cls, width: int, height: int) -> "Terrain":
        return cls((Ground.OPEN * width,) * height)

    @property
    def width(self) -> int:
        return len(self.rows[0])

    @property
    def height(self) -> int:
        return len(self.rows)

    def __contains__(self, cell: Cell) -> bool:
        return 0 <= cell.y < len(self.rows) and 0 <= cell.x < len(self.rows[0])

    def at(self, cell: Cell) -> str:
        """A `Ground` value. Beyond the edge is wall."""
        (x, y), rows = cell, self.rows
        return rows[y][x] if 0 <= y < len(rows) and 0 <= x < len(rows[0]) else Ground.WALL

    def can_stand(self, cell: Cell) -> bool:
        return self.at(cell) in _FOOTING

    def cost(self, cell: Cell) -> int:
        return 2 if self.at(cell) == Ground.DIFFICULT else 1

    def painted(self, cells: Iterable[Cell], ground: Ground) -> "Terrain":
        rows = [list(row) for row in self.rows]
        for cell in cells:
            if cell in self:
                rows[cell.y][cell.x] = ground
        return replace(self, rows=tuple(map("".join, rows)))

    def resized(self, width: int, height: int) -> "Terrain":
        rows = (*self.rows, *("",) * height)[:height]
        partitions, doors, windows = (
            frozenset(it for it in borders if it[1].x < width and it[1].y < height)
            for borders in (self.partitions, self.doors, self.windows)
        )
        return Terrain(tuple(row[:width].ljust(width, Ground.OPEN) for row in rows), partitions, doors, windows)

    def has_border(self, one: Cell, other: Cell) -> bool:
        return one in self and other in self and abs(one.x - other.x) + abs(one.y - other.y) == 1

    def border(self, one: Cell, other: Cell) -> Border:
        if (min(one, other), max(one, other)) in self.doors:
            return Border.DOOR if self._parted(one, other) else Border.OPEN_DOOR
        if (min(one, other), max(one, other)) in self.windows:
            return Border.WINDOW
        return Border.WALL if self._parted(one, other) else Border.NONE

    def bordered(self, borders: Mapping[Between, Border]) -> "Terrain":
        given = {(min(cells), max(cells)): border for cells, border in borders.items()}
        return replace(
            self,
            partitions=self.partitions.difference(given)
            | {it for it in given if given[it] in (Border.WALL, Border.DOOR, Border.WINDOW)},
            doors=self.doors.difference(given) | {it for it in given if given[it] in (Border.DOOR, Border.OPEN_DOOR)},
            windows=self.windows.difference(given) | {it for it in given if given[it] is Border.WINDOW},
        )

    def adjacent(self, one: Cell, other: Cell) -> bool:
        """House rule 28: neighbours, with no wall or wall's corner between them."""
        if one.distance(other) != 1:
            return False
        sides = cells_beside(one, other)
        if not sides:
            return not self._parted(one, other)
        return not any(
            self.at(side) == Ground.WALL or self._parted(one, side) or self._parted(side, other) for side in sides
        )

    def can_step(self, start: Cell, end: Cell) -> bool:
        """Whether the ground allows this step, figures aside."""
        return self.can_stand(end) and all(map(self.can_stand, cells_beside(start, end))) and self.adjacent(start, end)

    def in_sight(self, start: Cell, end: Cell) -> bool:
        """House rule 25: no wall on the line from centre to centre."""
        between = cells_between(start, end)
        if Ground.WALL in map(self.at, between):
            return False
        return not (self.partitions and any(self._screened(*step) for step in pairwise((start, *between, end))))

    def _parted(self, one: Cell, other: Cell) -> bool:
        return bool(self.partitions) and (min(one, other), max(one, other)) in self.partitions

    def _opaque(self, one: Cell, other: Cell) -> bool:
        return self._parted(one, other) and (min(one, other), max(one, other)) not in self.windows

    def _screened(self, one: Cell, other: Cell) -> bool:
        # A line through a corner gets by if it can go round on either side, or between two wall cells (house rule 25).
        sides = cells_beside(one, other)
        if not sides:
            return self._opaque(one, other)
        free = [side for side in sides if not (self._opaque(one, side) or self._opaque(side, other))]
        return len(free) < len(sides) and all(self.at(side) == Ground.WALL for side in free)


def cells_beside(start: Cell, end: Cell) -> tuple[Cell, ...]:
    """The two cells that a diagonal step passes; none for a straight one."""
    return () if start.x == end.x or start.y == end.y else (Cell(start.x, end.y), Cell(end.x, start.y))


@lru_cache(maxsize=4096)
def cells_between(start: Cell, end: Cell) -> tuple[Cell, ...]:
    """The cells that the line from centre to centre crosses. One touched only at its corner is not crossed."""
    across, down = abs(end.x - start.x), abs(end.y - start.y)
    step_x, step_y = (1 if end.x > start.x else -1), (1 if end.y > start.y else -1)
    cells = []
    x = y = 0
    while (x, y) != (across, down):
        # Which border the line meets first, in whole numbers; a tie is a corner.
        lead = (2 * x + 1) * down - (2 * y + 1) * across
        x, y = x + (lead <= 0), y + (lead >= 0)
        cells.append(Cell(start.x + x * step_x, start.y + y * step_y))
    return tuple(cells[:-1])
