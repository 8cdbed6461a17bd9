"""Where cells are on the drawn board."""

from math import floor

from PySide6.QtCore import QPointF, QRectF

from rules.board.cells import Cell
from rules.board.terrain import Terrain

CELL = 64


def box_of(cell: Cell) -> QRectF:
    return QRectF(cell.x * CELL, cell.y * CELL, CELL, CELL)


def centre_of(cell: Cell) -> QPointF:
    return QPointF(*middle_of(cell))


def middle_of(cell: Cell) -> tuple[float, float]:
    return (cell.x + 0.5) * CELL, (cell.y + 0.5) * CELL


def cell_under(point: QPointF) -> Cell:
    return Cell(floor(point.x() / CELL), floor(point.y() / CELL))


def bounds_of(terrain: Terrain) -> QRectF:
    return QRectF(0, 0, terrain.width * CELL, terrain.height * CELL)


def spans_in(terrain: Terrain, area: QRectF) -> tuple[range, range]:
    """The columns and rows of the board that this area touches."""
    first, last = cell_under(area.topLeft()), cell_under(area.bottomRight())
    return range(max(0, first.x), min(terrain.width, last.x + 1)), range(
        max(0, first.y), min(terrain.height, last.y + 1)
    )
