"""Turns that are only proposed, drawn on the map: where each figure would go, and whom he would attack."""

from collections.abc import Sequence
from dataclasses import dataclass

from PySide6.QtCore import QLineF, QPointF, Qt
from PySide6.QtGui import QPainter

from gui.drawing.geometry import CELL, centre_of
from gui.theme.fonts import sans
from gui.theme.palette import SNOW, WHITE
from gui.widgets.marks import CENTRED, ink, pen, square
from rules.board.cells import Cell

_BODY = 0.38 * CELL  # a token's radius, where lines begin and end
_RING = 0.5 * CELL
_BARB = 0.2 * CELL
_FADED = 0.25


@dataclass(frozen=True, slots=True)
class Sketch:
    key: str
    name: str
    start: Cell
    path: tuple[Cell, ...] = ()
    sure_steps: int | None = None  # the rest hang on the running die
    targets: tuple[Cell, ...] = ()
    foe: bool = True

    @property
    def label(self) -> str:
        """For the ring at the end of his path. One letter and a number would read as a cell."""
        number = self.name.rpartition(" ")[2]
        return self.name[:2] + number * number.isdigit()


def draw_sketches(painter: QPainter, sketches: Sequence[Sketch], lit: str) -> None:
    """While one is lit the others fade."""
    any_lit = any(it.key == lit for it in sketches)
    for draw in (_draw_path, _draw_blows):
        for sketch in sketches:
            painter.setOpacity(_FADED if any_lit and sketch.key != lit else 1)
            draw(painter, sketch, SNOW.blood if sketch.foe else SNOW.ice)
    painter.setOpacity(1)


def _trimmed(start: Cell, end: Cell, first: float, last: float) -> QLineF:
    line = QLineF(centre_of(start), centre_of(end))
    return QLineF(line.pointAt(first / line.length()), line.pointAt(1 - last / line.length()))


def _draw_path(painter: QPainter, sketch: Sketch, color: str) -> None:
    if not sketch.path:
        return
    for index, (start, end) in enumerate(zip((sketch.start, *sketch.path), sketch.path, strict=False)):
        sure = sketch.sure_steps is None or index < sketch.sure_steps
        ink(painter, pen(color, 2.5, Qt.PenStyle.SolidLine if sure else Qt.PenStyle.DotLine))
        painter.drawLine(_trimmed(start, end, 0 if index else _BODY, 0))
    ring = square(centre_of(sketch.path[-1]), _RING)
    ink(painter, pen(color, 2), WHITE)
    painter.drawEllipse(ring)
    painter.setFont(sans(12 if len(sketch.label) < 4 else 10, bold=True))
    painter.drawText(ring, CENTRED, sketch.label)


def _draw_blows(painter: QPainter, sketch: Sketch, color: str) -> None:
    start = (sketch.start, *sketch.path)[-1]
    for target in (it for it in sketch.targets if it != start):
        line = _trimmed(start, target, _RING / 2 if sketch.path else _BODY, _BODY * 0.7)
        ink(painter, pen(color, 2.5, Qt.PenStyle.DashLine if start.distance(target) > 1 else Qt.PenStyle.SolidLine))
        painter.drawLine(line)
        barbs: list[QPointF] = [line.p2() + QLineF.fromPolar(_BARB, line.angle() + turn).p2() for turn in (150, -150)]
        ink(painter, pen(WHITE, 1.5), color)
        painter.drawPolygon([line.p2(), *barbs])
