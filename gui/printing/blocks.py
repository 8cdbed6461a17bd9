"""Laying blocks out on pages. A unit is 1/110 inch, and whatever does not fit flows on to the next page."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from functools import partial

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QFont, QFontMetricsF, QPainter, QTextLayout, QTextOption

from gui.theme import fonts
from gui.widgets.marks import ink, pen

BLACK, GREY, HAIRLINE = "#000000", "#333333", "#999999"
LEFT, RIGHT, CENTRE = Qt.AlignmentFlag.AlignLeft, Qt.AlignmentFlag.AlignRight, Qt.AlignmentFlag.AlignHCenter
_LEADING = 1.36
_ROW_PADDING = 3
_GUTTER = 28
RULED_LINE = 24


def face(pixels: int = 13, *, bold: bool = False, serif: bool = False) -> QFont:
    font = fonts.serif(pixels) if serif else fonts.sans(pixels, bold=bold)
    font.setHintingPreference(QFont.HintingPreference.PreferNoHinting)
    font.setFeature(QFont.Tag("liga"), 0)  # or "fi" would be copied out of the PDF as one sign
    return font


@dataclass(frozen=True, slots=True)
class Block:
    """A strip that is never split. It draws itself into the box that it is given."""

    height: float
    draw: Callable[[QPainter, QRectF], object] = lambda painter, box: None
    keep_with_next: bool = False


def height_of(blocks: Iterable[Block]) -> float:
    return sum(block.height for block in blocks)


def write(
    painter: QPainter, box: QRectF, words: str, font: QFont, align: Qt.AlignmentFlag = LEFT, color: str = BLACK
) -> None:
    """A label of one line, set smaller if that is what it takes to fit. Text that must be whole goes in `lines`."""
    font, words = QFont(font), " ".join(words.splitlines())
    while font.pixelSize() > 6 and QFontMetricsF(font).horizontalAdvance(words) > box.width():
        font.setPixelSize(font.pixelSize() - 1)
    if (metrics := QFontMetricsF(font)).horizontalAdvance(words) > box.width():
        words = metrics.elidedText(words, Qt.TextElideMode.ElideRight, box.width())
    painter.setFont(font)
    painter.setPen(QColor(color))
    painter.drawText(box, align | Qt.AlignmentFlag.AlignVCenter | Qt.TextFlag.TextDontClip, words)


def wrapped(words: str, width: float, font: QFont) -> list[str]:
    """Lines no wider than this. A word that is wider is broken."""
    lines = []
    option = QTextOption()
    option.setWrapMode(QTextOption.WrapMode.WrapAtWordBoundaryOrAnywhere)
    for paragraph in words.expandtabs(4).splitlines():
        layout, units = QTextLayout(paragraph, font), paragraph.encode("utf-16-le")
        layout.setTextOption(option)
        layout.beginLayout()
        while (line := layout.createLine()).isValid():
            line.setLineWidth(width - 1)
            lines.append(
                units[2 * line.textStart() : 2 * (line.textStart() + line.textLength())].decode("utf-16-le").rstrip()
            )
        layout.endLayout()
    return lines


@dataclass(frozen=True, slots=True)
class Text:
    """One column of a table row."""

    words: str
    width: float
    font: QFont
    align: Qt.AlignmentFlag = LEFT
    color: str = BLACK


def lines(*columns: Text) -> list[Block]:
    """Texts side by side, as one block for each line, so that a long one can cross a page."""
    broken = [wrapped(column.words, column.width - 6, column.font) for column in columns]

    def draw(index: int, painter: QPainter, box: QRectF) -> None:
        x = box.left()
        for column, parts in zip(columns, broken, strict=True):
            if index < len(parts):
                write(
                    painter,
                    QRectF(x, box.top(), column.width, box.height()),
                    parts[index],
                    column.font,
                    column.align,
                    column.color,
                )
            x += column.width

    height = max(column.font.pixelSize() for column in columns) * _LEADING
    return [Block(height, partial(draw, index)) for index in range(max(map(len, broken)))]


def run_in(lead: str, words: str, width: float, size: int) -> list[Block]:
    """A paragraph that starts with a few words in bold."""
    bold, plain = face(size, bold=True), face(size)
    indent, words = QFontMetricsF(bold).horizontalAdvance(lead) + 10, " ".join(words.split())
    if indent > width / 2:
        return [*lines(Text(lead, width, bold)), *lines(Text(words, width, plain))]
    first = next(iter(wrapped(words, width - indent - 6, plain)), "")
    rest = words.removeprefix(first).strip()
    return [
        *lines(Text(lead, indent, bold), Text(first, width - indent, plain)),
        *lines(Text(rest, width, plain)),
    ]


def rule(weight: float = 0.8, color: str = HAIRLINE, *, keep_with_next: bool = False) -> Block:
    def draw(painter: QPainter, box: QRectF) -> None:
        painter.fillRect(QRectF(box.left(), box.center().y() - weight / 2, box.width(), weight), QColor(color))

    return Block(2 * _ROW_PADDING, draw, keep_with_next)


def table_row(*columns: Text) -> list[Block]:
    return [*lines(*columns), rule()]


def ruled(count: int) -> list[Block]:
    """Lines to write on."""
    return [Block(RULED_LINE - 2 * _ROW_PADDING), rule()] * count


def title(words: str, aside: str = "") -> list[Block]:
    def draw(painter: QPainter, box: QRectF) -> None:
        line = box.adjusted(0, 8, 0, 0)
        write(painter, line.adjusted(0, 0, -box.width() / 2 * bool(aside), 0), words, face(17, serif=True))
        write(painter, line.adjusted(box.width() / 2, 0, 0, 0), aside, face(), RIGHT, GREY)

    return [Block(30, draw, keep_with_next=True), rule(2, BLACK, keep_with_next=True)]


def tick_boxes(
    painter: QPainter,
    at: QPointF,
    labels: Iterable[str],
    side: float,
    ticked: int = 0,
    *,
    dashed: bool = False,
    round_: bool = False,
) -> None:
    for index, label in enumerate(labels):
        box = QRectF(at.x() + index * (side + 4), at.y(), side, side)
        ink(painter, pen(BLACK, 1, Qt.PenStyle.DashLine if dashed else Qt.PenStyle.SolidLine))
        painter.drawRoundedRect(box, *(side / 2 if round_ else 3,) * 2)
        if index < ticked:
            painter.drawLine(box.bottomLeft() + QPointF(4, -4), box.topRight() + QPointF(-4, 4))
        write(painter, box, label, face(12), CENTRE)


class Flow:
    """Places blocks down the pages."""

    def __init__(self, area: QRectF) -> None:
        self.area = area
        self.half = (area.width() - _GUTTER) / 2
        self.pages: list[list[tuple[Block, QRectF]]] = [[]]
        self._page, self._y = 0, area.top()

    @property
    def room(self) -> float:
        return self.area.bottom() - self._y

    def add(self, blocks: Sequence[Block]) -> None:
        self.add_columns((blocks, 0, self.area.width()))

    def add_together(self, blocks: Sequence[Block]) -> None:
        """On one page, if they fit one."""
        self.make_room(height_of(blocks))
        self.add(blocks)

    def make_room(self, height: float) -> None:
        """Turn the page if that keeps something of this height in one piece."""
        if self.room < height <= self.area.height():
            self._page, self._y = self._page + 1, self.area.top()

    def add_halves(self, left: Sequence[Block], right: Sequence[Block]) -> None:
        self.add_columns((left, 0, self.half), (right, self.half + _GUTTER, self.half))

    def add_columns(self, *columns: tuple[Sequence[Block], float, float]) -> None:
        """Each is its blocks, its offset and its width. What comes next starts below the longest."""
        ends = [self._place(*column) for column in columns]
        self._page, self._y = max(ends)

    def _place(self, blocks: Sequence[Block], offset: float, width: float) -> tuple[int, float]:
        page, y = self._page, self._y
        for index, block in enumerate(blocks):
            last = next((at for at in range(index, len(blocks)) if not blocks[at].keep_with_next), index)
            if y + height_of(blocks[index : last + 1]) > self.area.bottom() and y > self.area.top():
                page, y = page + 1, self.area.top()
            if page == len(self.pages):
                self.pages.append([])
            self.pages[page].append((block, QRectF(self.area.left() + offset, y, width, block.height)))
            y += block.height
        return page, y
