"""Finding each token's name a place where it covers no door and no other name."""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from itertools import product
from math import floor
from typing import NamedTuple

from gui.drawing.geometry import CELL, middle_of
from gui.screens.board.map.token import PLATE_HEIGHT, WIDEST_NAME, Plate
from rules.board.cells import Cell
from rules.board.terrain import Between, Terrain
from rules.board.walls import Point

Box = tuple[float, float, float, float]
"""Left, top, right and bottom, in plain numbers: there are hundreds to try at each zoom."""
_DROP = 29  # from the token's centre
_DOOR = 7  # half its thickness
_SHIFTS = (0, 8, -8, 16, -16)
_NARROWEST = 24


class Label(NamedTuple):
    plate: Plate
    middle: Point
    box: Box


def door_box(door: Between) -> Box:
    left, top = door[1].x * CELL, door[1].y * CELL
    if door[0].y == door[1].y:
        return left - _DOOR, top, left + _DOOR, top + CELL
    return left, top - _DOOR, left + CELL, top + _DOOR


class _Taken:
    def __init__(self) -> None:
        self._boxes = defaultdict[tuple[int, int], list[Box]](list)

    def _near(self, box: Box) -> list[list[Box]]:
        left, top, right, bottom = (floor(it / CELL) for it in box)
        return [self._boxes[it] for it in product(range(left, right + 1), range(top, bottom + 1))]

    def add(self, box: Box) -> None:
        for boxes in self._near(box):
            boxes.append(box)

    def meets(self, box: Box) -> bool:
        left, top, right, bottom = box
        others = (it for boxes in self._near(box) for it in boxes)
        return any(left < it[2] and it[0] < right and top < it[3] and it[1] < bottom for it in others)


def lay_out(plates: Iterable[tuple[Plate, Cell]], terrain: Terrain, size: float) -> list[Label]:
    """`size` is how much larger than the board the names are drawn. One for which there is no room is left out."""
    plates, taken, labels = sorted(plates, key=lambda it: not it[0].chosen), _Taken(), []
    for door in terrain.doors:
        taken.add(door_box(door))
    cells = {cell for _, cell in plates}
    in_a_rank = min(WIDEST_NAME, max(_NARROWEST, int(CELL / size) // 2 * 2 - 2))
    for plate, cell in plates:
        crowded = (cell.x - 1, cell.y) in cells or (cell.x + 1, cell.y) in cells
        for label in _places(plate._replace(room=in_a_rank) if crowded else plate, cell, size):
            left, top, right, bottom = label.box
            on_the_board = left >= 0 and top >= 0 and right <= terrain.width * CELL and bottom <= terrain.height * CELL
            if on_the_board and not taken.meets(label.box):
                taken.add(label.box)
                labels.append(label)
                break
    return labels


def _places(plate: Plate, cell: Cell, size: float) -> Iterator[Label]:
    """Behind him, then before him, then nearer in; and then the same with less of his name."""
    (x, y), half_height = middle_of(cell), PLATE_HEIGHT * size / 2
    behind = -1 if plate.above else 1
    clear_of_a_door = CELL / 2 - _DOOR - half_height
    drops = [way * drop for drop in (_DROP, CELL / 2 - half_height, clear_of_a_door) for way in (behind, -behind)]
    for room in dict.fromkeys((plate.room, min(plate.room, 44), _NARROWEST)):
        fitted = plate._replace(room=room)
        half_width = fitted.width * size / 2
        for drop, shift in product(drops, _SHIFTS):
            at = x + shift, y + drop
            yield Label(fitted, at, (at[0] - half_width, at[1] - half_height, at[0] + half_width, at[1] + half_height))
