"""Counts and amounts that are drawn: pips, point bars, meters and badges."""

from collections.abc import Callable

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QBrush, QColor, QKeyEvent, QMouseEvent, QPainter, QPaintEvent
from PySide6.QtWidgets import QWidget

from gui.theme.icons import smooth_painter
from gui.theme.palette import colors
from gui.widgets.basics import tip
from gui.widgets.marks import Mark, draw_mark, ink, pen

_PIP, _LOW_PIP = 19, 10  # the second is the height of a row, where there are several
_ROW = 10


class Drawing(QWidget):
    """A widget of a fixed size that a function paints. A width of 0 takes what room there is."""

    def __init__(self, width: int, height: int, draw: Callable[[QPainter, QRectF], object]) -> None:
        super().__init__()
        self._draw = draw
        self.setFixedHeight(height)
        if width:
            self.setFixedWidth(width)

    def redraw(self, draw: Callable[[QPainter, QRectF], object], height: int = 0) -> None:
        self._draw = draw
        if height:
            self.setFixedHeight(height)
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        with smooth_painter(self) as painter:
            self._draw(painter, QRectF(self.rect()))


class Pips(Drawing):
    """A count in rows of ten. A click fills up to a pip, or empties it if it was the last; arrow keys do the same."""

    def __init__(
        self, mark: Mark, value: int, slots: range, title: str, changed: Callable[[int], object], name: str
    ) -> None:
        self._mark, self._value, self._changed = mark, value, changed
        self._first, self._slots = slots.start, len(slots)  # a long count shows only its end
        rows = -(-self._slots // _ROW)
        self._row_height = _PIP if rows <= 1 else _LOW_PIP
        super().__init__(min(self._slots, _ROW) * _PIP + 2, max(1, rows) * self._row_height + 2, self._paint)
        self.setObjectName(name)
        self.setAccessibleName(f"{title} {value}")
        self.setToolTip(tip(f"{title}: {value}"))
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.setCursor(Qt.CursorShape.PointingHandCursor)

    def _paint(self, painter: QPainter, box: QRectF) -> None:
        for index in range(self._slots):
            down, across = divmod(index, _ROW)
            place = QRectF(1 + across * _PIP, 2, _PIP - 2, _PIP - 2)
            if self._slots > _ROW:
                place = QRectF(place.x(), down * _LOW_PIP + 0.5, place.width(), _LOW_PIP + 1)
            draw_mark(painter, self._mark, place, colors(), filled=self._first + index < self._value)
        draw_focus(painter, self)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        down = min(int(event.position().y()), self.height() - 3) // self._row_height
        across = min(int(event.position().x()) // _PIP, _ROW - 1)
        count = self._first + min(self._slots, down * _ROW + across + 1)
        self._changed(count - 1 if count == self._value else count)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if step := arrow_step(event):
            self._changed(min(max(0, self._value + step), self._first + self._slots))
        else:
            super().keyPressEvent(event)


def arrow_step(event: QKeyEvent) -> int:
    return (event.key() == Qt.Key.Key_Right) - (event.key() == Qt.Key.Key_Left)


def draw_focus(painter: QPainter, widget: QWidget) -> None:
    if widget.hasFocus():
        ink(painter, pen(colors().ice, 2))
        painter.drawRoundedRect(QRectF(widget.rect()).adjusted(1, 1, -1, -1), 6, 6)


def point_bar(given: int, spent: int) -> Drawing:
    """One block for each point: spent, left, or in amber over the budget."""

    def draw(painter: QPainter, box: QRectF) -> None:
        theme, blocks = colors(), min(60, max(given, spent, 1))
        width = (box.width() + 2) / blocks
        for index in range(blocks):
            fill = None if index >= spent else theme.ice if index < given else theme.amber
            ink(painter, None if fill else pen(theme.edge), fill)
            painter.drawRoundedRect(QRectF(index * width + 0.5, 0.5, width - 3, box.height() - 1), 2, 2)

    return Drawing(0, 9, draw)


def meter(
    full: float, value: float, previewed: float | None = None, limit: float | None = None, *, bad: bool = False
) -> Drawing:
    """A bar. What lies between `value` and `previewed` is hatched, and `limit` is a tick."""

    def draw(painter: QPainter, box: QRectF) -> None:
        theme = colors()

        def span(start: float, end: float) -> QRectF:
            left, right = (box.width() * min(max(it / (full or 1), 0), 1) for it in (start, end))
            return QRectF(left, 3, right - left, box.height() - 6)

        low, high = sorted((value, value if previewed is None else previewed))
        for fill, end in ((theme.sunken, full), (theme.ice, low)):
            ink(painter, None, fill)
            painter.drawRoundedRect(span(0, end), 3, 3)
        if high > low:
            color = theme.blood if bad else theme.ice
            painter.setPen(pen(color))
            painter.setBrush(QBrush(QColor(color), Qt.BrushStyle.BDiagPattern))
            painter.drawRoundedRect(span(low, high).adjusted(1, 0.5, -0.5, -0.5), 3, 3)
        if limit is not None:
            painter.fillRect(QRectF(span(0, limit).right() - 1, 0, 2, box.height()), QColor(theme.text))

    return Drawing(0, 18, draw)
