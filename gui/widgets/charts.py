"""Bars and their labels."""

from collections.abc import Iterable, Mapping, Sequence

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QColor, QPainter

from gui.theme.fonts import sans
from gui.theme.palette import colors
from gui.widgets.basics import styled
from gui.widgets.marks import CENTRED, ink, pen
from gui.widgets.meters import Drawing

_ROW = 24


def draw_words(
    painter: QPainter, box: QRectF, words: str, color: str, *, right: bool = False, bold: bool = False
) -> None:
    painter.setFont(sans(13, bold=bold))
    painter.setPen(QColor(color))
    shown = painter.fontMetrics().elidedText(words, Qt.TextElideMode.ElideRight, int(box.width()))
    side = Qt.AlignmentFlag.AlignRight if right else Qt.AlignmentFlag.AlignLeft
    painter.drawText(box, side | Qt.AlignmentFlag.AlignVCenter, shown)


def draw_shares(painter: QPainter, box: QRectF, shares: Iterable[tuple[str, float]]) -> None:
    """One bar, parted by colour. The shares sum to 1."""
    x = box.left()
    for fill, share in shares:
        painter.fillRect(QRectF(x, box.top(), share * box.width(), box.height()), QColor(fill))
        x += share * box.width()
    ink(painter, pen(colors().edge))
    painter.drawRect(box.adjusted(0.5, 0.5, -0.5, -0.5))


def bar_chart(bars: Sequence[tuple[str, float, str]], fill: str, name: str) -> Drawing:
    """A row for each: its label, a share of 1, and that in words."""

    def draw(painter: QPainter, box: QRectF) -> None:
        theme = colors()
        for index, (label, share, words) in enumerate(bars):
            line = QRectF(0, index * _ROW, box.width(), _ROW)
            draw_words(painter, QRectF(0, line.top(), 124, _ROW), label, theme.text)
            draw_shares(painter, line.adjusted(130, 6, -48, -6), [(fill, share), (theme.sunken, 1 - share)])
            draw_words(painter, line, words, theme.text, right=True, bold=True)

    chart = styled(Drawing(0, _ROW * len(bars), draw), name=name)
    chart.setAccessibleName(", ".join(f"{label} {words}" for label, _, words in bars))
    return chart


def histogram(stacks: Mapping[int, Sequence[tuple[str, int]]], height: int, name: str) -> Drawing:
    """A column for each number from 1, of counts by colour."""

    def draw(painter: QPainter, box: QRectF) -> None:
        theme, last = colors(), max(10, *stacks)
        width, floor = box.width() / last, box.bottom() - 18
        unit = floor / max(sum(count for _, count in stack) for stack in stacks.values())
        for at, stack in stacks.items():
            top = floor
            for fill, count in stack:
                top -= count * unit
                painter.fillRect(QRectF((at - 1) * width + 1, top, width - 2, count * unit), QColor(fill))
        painter.fillRect(QRectF(0, floor, box.width(), 1), QColor(theme.edge))
        painter.setFont(sans(13))
        painter.setPen(QColor(theme.muted))
        every = next(step for step in (1, 2, 5, 10, last) if step * width >= 22 or step == last)
        for at in range(every, last + 1, every):
            painter.drawText(QRectF(min((at - 0.5) * width, box.width() - 9) - 20, floor + 1, 40, 17), CENTRED, str(at))

    return styled(Drawing(0, height, draw), name=name)
