"""Coordinates along the edges of the view."""

from collections.abc import Mapping
from functools import cache
from math import ceil

from PySide6.QtCore import QRectF
from PySide6.QtGui import QColor, QPainter, QStaticText, QTransform

from gui.drawing.geometry import CELL
from gui.theme.fonts import sans
from gui.theme.palette import WHITE, colors
from gui.widgets.marks import CENTRED, ink
from rules.board.cells import Cell, column_name

RULER_WIDTH, RULER_HEIGHT = 28, 24


@cache
def _label(words: str) -> tuple[QStaticText, float, float]:
    """Set once, with half its width and height."""
    label = QStaticText(words)
    label.prepare(QTransform(), sans(13))
    return label, label.size().width() / 2, label.size().height() / 2


def draw_rulers(
    painter: QPainter, area: QRectF, spans: tuple[range, range], to_view: QTransform, lit: Mapping[Cell, str]
) -> None:
    """On a painter in the view's own pixels. The `lit` cells' coordinates get a colour."""
    theme, pitch, left, top = colors(), CELL * to_view.m11(), to_view.dx(), to_view.dy()
    every = max(1, round(26 / pitch + 0.49))

    def column(x: int) -> tuple[float, float, str]:
        return left + (x + 0.5) * pitch, RULER_HEIGHT / 2, column_name(x)

    def row(y: int) -> tuple[float, float, str]:
        return RULER_WIDTH / 2, top + (y + 0.5) * pitch, str(y + 1)

    painter.fillRect(QRectF(0, 0, area.width(), RULER_HEIGHT), QColor(theme.window))
    painter.fillRect(QRectF(0, 0, RULER_WIDTH, area.height()), QColor(theme.window))
    painter.setFont(sans(13))
    painter.setPen(QColor(theme.muted))
    covered = {cell.x for cell in lit}, {cell.y for cell in lit}
    for mark, span, lit_at in zip((column, row), spans, covered, strict=True):
        near = ceil(20 / pitch)
        under = {at for it in lit_at for at in range(it - near + 1, it + near)}  # these would peep from under it
        for at in span[-span.start % every :: every]:
            if at not in under:
                x, y, words = mark(at)
                label, half_width, half_height = _label(words)
                painter.drawStaticText(round(x - half_width), round(y - half_height), label)
    painter.setFont(sans(13, bold=True))
    for cell, color in lit.items():
        for x, y, words in (column(cell.x), row(cell.y)):
            box = QRectF(x - 13, y - 9, 26, 18)
            ink(painter, None, color)
            painter.drawRoundedRect(box, 4, 4)
            painter.setPen(QColor(WHITE))
            painter.drawText(box, CENTRED, words)
    painter.fillRect(QRectF(0, 0, RULER_WIDTH, RULER_HEIGHT), QColor(theme.window))
