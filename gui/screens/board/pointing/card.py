"""The card beside the pointer. Its lines are values, and its widgets are used again, since it changes at every cell."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from PySide6.QtCore import QRect, QRectF, Qt
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QFrame, QLabel, QWidget

from gui.theme.palette import colors
from gui.widgets.basics import Elided, Glyph, grown, row, styled, text
from gui.widgets.charts import Rows
from gui.widgets.meters import Drawing

_WIDTH, _SIDE, _TOP, _GAP = 310, 15, 13, 4
_INSIDE = _WIDTH - 2 * _SIDE


class Words(NamedTuple):
    words: str
    look: str = ""
    tone: str = ""
    name: str = ""


class Heading(NamedTuple):
    title: str
    aside: str = ""


class Risk(NamedTuple):
    words: str


class Table(NamedTuple):
    rows: Sequence[tuple[str, str]]
    last_is_sum: bool = False


class Picture(NamedTuple):
    height: int
    draw: Callable[[QPainter, QRectF], object]
    name: str
    in_words: str


Line = Words | Heading | Risk | Table | Picture


def _kind_of(line: Line) -> object:
    """Lines of one kind can be shown by the same widget."""
    return (line.look, line.tone) if isinstance(line, Words) else type(line)


def _widget_for(line: Line) -> QWidget:
    match line:
        case Words():
            return text("", line.look, line.tone, wrap=True)
        case Table():
            return Rows()
        case Picture():
            return Drawing(0, line.height, line.draw)
        case Heading():
            box = row(grown(Elided("", "section")), text("", "muted"))
        case Risk():
            words = text("", "bold", "blood", wrap=True, name="risk")
            box = row(Glyph("warning", colors().blood, 16), grown(words), gap=6)
    made = QWidget()
    made.setLayout(box)
    return made


def _fill(widget: QWidget, line: Line) -> int:
    """Returns the height that it needs."""
    match widget, line:
        case QLabel() as label, Words(words, name=name):
            label.setText(words)
            label.setObjectName(name)
        case Rows() as table, Table(rows, last_is_sum):
            table.show_rows(rows, last_is_sum=last_is_sum)
            return table.height()
        case Drawing() as drawing, Picture(height, draw, name, in_words):
            drawing.redraw(draw, height)
            drawing.setObjectName(name)
            drawing.setAccessibleName(in_words)
            return height
        case _:
            for label, said in zip(widget.findChildren(QLabel), line, strict=True):
                label.setText(str(said))
    if isinstance(line, Heading):
        return widget.findChildren(QLabel)[0].fontMetrics().height()
    return widget.heightForWidth(_INSIDE)


class Card(QFrame):
    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent)
        styled(self, "floating", "pointing").setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)
        self._widgets: list[tuple[object, QWidget]] = []  # in the order shown, and then the hidden
        self.hide()

    def show_beside(self, lines: Sequence[Line], cell: QRect, away_from: QRect) -> None:
        """On the side of the cell that does not hide the actor, as long as it fits."""
        height, room = self._take(lines), self.parentWidget() or self
        right, left = cell.right() + 14, cell.left() - 14 - _WIDTH
        sides = (right, left) if away_from.left() <= cell.left() else (left, right)
        x = next((x for x in sides if 0 <= x <= room.width() - _WIDTH), max(0, room.width() - _WIDTH))
        self.setGeometry(x, max(4, min(cell.top(), room.height() - height - 4)), _WIDTH, height)
        self.show()

    def _take(self, lines: Sequence[Line]) -> int:
        """Returns the card's height."""
        spare, used, top, moved = self._widgets, [], _TOP, False
        for line in lines:
            kind = _kind_of(line)
            at = next((at for at, (other, _) in enumerate(spare) if other == kind), None)
            widget = _widget_for(line) if at is None else spare.pop(at)[1]
            if at is None:
                widget.setParent(self)
                widget.ensurePolished()
            widget.setGeometry(_SIDE, top, _INSIDE, height := _fill(widget, line))
            if at != 0 or moved:  # a screen reader goes by this order
                widget.raise_()
                moved = True
            widget.show()
            used.append((kind, widget))
            top += height + _GAP
        for _, widget in spare:
            widget.hide()
        self._widgets = used + spare
        return top - _GAP + _TOP
