"""The card beside the pointer. It changes at every cell, so it is one widget that paints its lines."""

from collections.abc import Callable, Sequence
from functools import lru_cache
from typing import NamedTuple

from PySide6.QtCore import QRect, QRectF, Qt
from PySide6.QtGui import QColor, QFontMetrics, QPainter, QPaintEvent
from PySide6.QtWidgets import QFrame, QLabel, QWidget

from gui.theme.fonts import sans, serif
from gui.theme.icons import draw_icon, smooth_painter
from gui.theme.palette import colors
from gui.widgets.basics import styled
from gui.widgets.charts import draw_words

_WIDTH, _SIDE, _TOP, _GAP = 310, 15, 13, 4
_INSIDE = _WIDTH - 2 * _SIDE
_HEADING, _ROW, _ABOVE_THE_ROWS, _SIGN = 22, 20, 6, 22


class Line(NamedTuple):
    height: int
    draw: Callable[[QPainter, QRectF], object]
    name: str
    in_words: str


@lru_cache(maxsize=256)
def _height_of(said: str, width: int, bold: bool) -> int:
    return QFontMetrics(sans(13, bold=bold)).boundingRect(0, 0, width, 0, Qt.TextFlag.TextWordWrap, said).height()


def words(said: str, tone: str = "text", *, bold: bool = False, name: str = "", sign: str = "") -> Line:
    """`tone` is a colour of the palette, and `sign` an icon to stand before them."""
    indent = _SIGN if sign else 0

    def draw(painter: QPainter, box: QRectF) -> None:
        color = getattr(colors(), tone)
        if sign:
            draw_icon(painter, sign, QRectF(0, box.center().y() - 8, 16, 16), color)
        painter.setFont(sans(13, bold=bold))
        painter.setPen(QColor(color))
        painter.drawText(box.adjusted(indent, 0, 0, 0), Qt.TextFlag.TextWordWrap, said)

    return Line(_height_of(said, _INSIDE - indent, bold), draw, name, said)


def heading(title: str, aside: str = "") -> Line:
    def draw(painter: QPainter, box: QRectF) -> None:
        draw_words(painter, box, aside, colors().muted, right=True)
        room = _INSIDE - (painter.fontMetrics().horizontalAdvance(aside) + 8 if aside else 0)
        painter.setFont(serif(16))
        painter.setPen(QColor(colors().text))
        shown = painter.fontMetrics().elidedText(title, Qt.TextElideMode.ElideRight, room)
        painter.drawText(box, Qt.AlignmentFlag.AlignVCenter, shown)

    return Line(_HEADING, draw, "", f"{title}\n{aside}")


def table(rows: Sequence[tuple[str, str]], *, last_is_sum: bool = False) -> Line:
    """Words with a figure at the right, under a hairline."""

    def draw(painter: QPainter, box: QRectF) -> None:
        theme = colors()
        painter.fillRect(QRectF(0, 2, box.width(), 1), QColor(theme.hairline))
        for index, (said, figure) in enumerate(rows):
            line, is_sum = QRectF(0, _ABOVE_THE_ROWS + index * _ROW, box.width(), _ROW), index == len(rows) - 1
            draw_words(painter, line.adjusted(0, 0, -26, 0), said, theme.text, bold=last_is_sum and is_sum)
            draw_words(painter, line, figure, theme.text, right=True, bold=True)

    return Line(_ABOVE_THE_ROWS + _ROW * len(rows), draw, "", "\n".join(map("\n".join, rows)))


class Card(QLabel):
    """Its text is for a screen reader."""

    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent)
        styled(self, "floating", "pointing").setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)
        self.setTextFormat(Qt.TextFormat.PlainText)
        self.lines: Sequence[Line] = ()
        self.put_away()
        self.show()

    def put_away(self) -> None:
        """It is not hidden: to show a widget, Qt asks the window system where the pointer is, and waits."""
        self.lines = ()
        self.clear()
        self.setGeometry(0, 0, 0, 0)

    def show_beside(self, lines: Sequence[Line], cell: QRect, away_from: QRect) -> None:
        """Clear of the way from the actor to the cell, as long as it fits: on the far side, else above or below."""
        self.lines, room = lines, self.parentWidget() or self
        height = sum(it.height + _GAP for it in lines) - _GAP + 2 * _TOP
        right, left = cell.right() + 14, cell.left() - 14 - _WIDTH
        sides = (right, left) if away_from.left() <= cell.left() else (left, right)
        x = next((x for x in sides if 0 <= x <= room.width() - _WIDTH), max(0, room.width() - _WIDTH))
        way, lowest = cell.united(away_from), room.height() - height - 4
        level = max(4, min(cell.top(), lowest))
        tops = (y for y in (level, way.top() - 14 - height, way.bottom() + 14) if 4 <= y <= lowest)
        y = next((y for y in tops if not way.intersects(QRect(x, y, _WIDTH, height))), level)
        self.setText("\n".join(it.in_words for it in lines))
        self.setGeometry(x, y, _WIDTH, height)
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        QFrame.paintEvent(self, event)
        with smooth_painter(self) as painter:
            painter.translate(_SIDE, _TOP)
            for line in self.lines:
                line.draw(painter, QRectF(0, 0, _INSIDE, line.height))
                painter.translate(0, line.height + _GAP)
