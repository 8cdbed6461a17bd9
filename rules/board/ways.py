"""The steps that a terrain allows, worked out once for each cell."""

from collections.abc import Callable, Set
from functools import cache
from heapq import heappop, heappush
from typing import NamedTuple

from rules.board.cells import Cell, Facing, apart
from rules.board.terrain import Terrain, cells_beside


class Stride(NamedTuple):
    end: Cell
    cost: int
    passed: tuple[Cell, ...]  # where a foe would be in the way: the end, and the cells beside a diagonal


class Ways:
    def __init__(self, terrain: Terrain) -> None:
        self.terrain = terrain
        self.steps = cache(self._steps)
        self.beside = cache(self._beside)
        self.shoulders = cache(self._shoulders)
        self.cost = cache(terrain.cost)
        self.stride = cache(self._stride)
        self.footing_beside = cache(self._footing_beside)

    def _steps(self, cell: Cell) -> tuple[Stride, ...]:
        ends = (end for end in cell.neighbours() if self.terrain.can_step(cell, end))
        return tuple(Stride(end, self.terrain.cost(end), (end, *cells_beside(cell, end))) for end in ends)

    def _stride(self, start: Cell, end: Cell) -> Stride | None:
        return next((it for it in self.steps(start) if it.end == end), None)

    def _footing_beside(self, cell: Cell) -> frozenset[Cell]:
        return frozenset(filter(self.terrain.can_stand, self.beside(cell)))

    def _beside(self, cell: Cell) -> frozenset[Cell]:
        return frozenset(other for other in cell.neighbours() if self.terrain.adjacent(cell, other))

    def _shoulders(self, cell: Cell, facing: Facing) -> tuple[Cell, ...]:
        """The cells to his left and right, if no wall is between."""
        return tuple(it for it in (cell.toward(facing.turned(side)) for side in (-2, 2)) if it in self.beside(cell))

    def shortest(
        self, start: Cell, goal: Cell, foes: Set[Cell], ends: Callable[[Cell], bool | None]
    ) -> tuple[Cell, ...]:
        """A cheapest path towards the goal, up to a cell at which it `ends`. None bars a cell."""
        came_from, costs = {start: start}, {start: 0}
        heap = [(0, (0, 0), start)]
        while heap:
            *_, cell = heappop(heap)
            if cell != start and (done := ends(cell)) is not False:
                if done is None:
                    continue
                path = [cell]
                while came_from[path[-1]] != start:
                    path.append(came_from[path[-1]])
                return tuple(reversed(path))
            for step, cost, passed in self.steps(cell):
                total = costs[cell] + cost
                if total < costs.get(step, total + 1) and foes.isdisjoint(passed):
                    came_from[step], costs[step] = cell, total
                    left = apart(step, goal)
                    heappush(heap, (total + left[0], left, step))
        return ()


_latest = Ways(Terrain(()))


def ways_of(terrain: Terrain) -> Ways:
    global _latest
    if terrain is not _latest.terrain:
        if terrain != _latest.terrain:
            _latest = Ways(terrain)
        _latest.terrain = terrain
    return _latest
