"""Labels, buttons and boxes. Users' text stays text: nothing here reads markup unless it says so."""

from collections.abc import Callable
from html import escape
from typing import TypeVar

from PySide6.QtCore import QPoint, QRectF, QSize, Qt
from PySide6.QtGui import QAction, QIcon, QPainter, QPaintEvent
from PySide6.QtWidgets import (
    QApplication,
    QBoxLayout,
    QFrame,
    QHBoxLayout,
    QLabel,
    QLayout,
    QMenu,
    QPushButton,
    QScrollArea,
    QSizePolicy,
    QVBoxLayout,
    QWidget,
)

from gui.theme.icons import draw_icon, icon, smooth_painter
from gui.theme.palette import WHITE, colors

W = TypeVar("W", bound=QWidget)
S = TypeVar("S", bound=QWidget | QLayout)
Action = Callable[[], object]
Piece = QWidget | QLayout | int | None
"""What a box takes: a widget, a layout, a gap in pixels, `STRETCH`, or None for nothing."""
STRETCH = -1
Margins = int | tuple[int, int, int, int]


def styled(widget: W, look: str = "", name: str = "") -> W:
    if look:
        widget.setProperty("look", look)
    if name:
        widget.setObjectName(name)
    return widget


def tip(text: str) -> str:
    """Qt guesses whether a tooltip is HTML, so always make it so."""
    return f"<qt>{escape(text).replace(chr(10), '<br>')}</qt>" if text else ""


def no_mnemonic(text: str) -> str:
    return text.replace("&", "&&")


def text(words: str, look: str = "", tone: str = "", *, wrap: bool = False, name: str = "") -> QLabel:
    label = styled(QLabel(words), look, name)
    label.setTextFormat(Qt.TextFormat.PlainText)
    if tone:
        label.setProperty("tone", tone)
    if wrap:
        label.setWordWrap(True)
        label.setMinimumWidth(1)  # or one long word would widen its whole column
    return label


class Elided(QLabel):
    """One line that gives way, with an ellipsis, when there is no room."""

    def __init__(self, words: str, look: str = "", tone: str = "", *, right: bool = False) -> None:
        super().__init__(words)
        self.setTextFormat(Qt.TextFormat.PlainText)
        styled(self, look).setProperty("tone", tone)
        self.setAlignment(
            Qt.AlignmentFlag.AlignVCenter | (Qt.AlignmentFlag.AlignRight if right else Qt.AlignmentFlag.AlignLeft)
        )

    def minimumSizeHint(self) -> QSize:
        return QSize(min(24, self.sizeHint().width()), super().minimumSizeHint().height())

    def paintEvent(self, event: QPaintEvent) -> None:
        shown = self.fontMetrics().elidedText(self.text(), Qt.TextElideMode.ElideRight, self.width() + 1)
        if (whole := "" if shown == self.text() else tip(self.text())) != self.toolTip():
            self.setToolTip(whole)
        with QPainter(self) as painter:
            painter.drawText(self.rect(), self.alignment(), shown)


class Glyph(QWidget):
    """An icon by itself."""

    def __init__(self, name: str, color: str = "", size: int = 18) -> None:
        super().__init__()
        self._name, self._color = name, color or colors().muted
        self.setFixedSize(size, size)

    def paintEvent(self, event: QPaintEvent) -> None:
        with smooth_painter(self) as painter:
            draw_icon(painter, self._name, QRectF(self.rect()), self._color)


def button(
    words: str, action: Action | None, look: str = "", *, glyph: str = "", name: str = "", hint: str = ""
) -> QPushButton:
    return fit_out(QPushButton(), words, action, look, glyph=glyph, name=name, hint=hint)


def fit_out(
    made: QPushButton, words: str, action: Action | None, look: str, *, glyph: str = "", name: str = "", hint: str = ""
) -> QPushButton:
    word_button(styled(made, look, name), words, look, glyph=glyph, hint=hint)
    made.setAutoDefault(False)
    made.setFocusPolicy(Qt.FocusPolicy.TabFocus)
    made.setCursor(Qt.CursorShape.PointingHandCursor)
    if action:
        made.clicked.connect(lambda: _after_typing(action))
    return made


def word_button(made: QPushButton, words: str, look: str, *, glyph: str = "", hint: str = "") -> None:
    made.setText(" " * bool(glyph and words) + no_mnemonic(words))
    if glyph:
        theme = colors()
        inks = {"main": WHITE, "dark": theme.panel, "link": theme.ice, "quiet": theme.muted, "segment": theme.muted}
        made.setIcon(icon(glyph, inks.get(look, theme.text), theme.on_ice if look == "segment" else theme.ice))
    elif not made.icon().isNull():
        made.setIcon(QIcon())
    made.setAccessibleName(words or hint)
    if hint:
        made.setToolTip(tip(hint))


def commit_typing() -> None:
    """A button takes no focus from a click, so what was being typed has to be committed before it acts."""
    if (typing := QApplication.focusWidget()) and typing.property("commits"):
        typing.clearFocus()


def _after_typing(action: Action) -> None:
    commit_typing()
    action()


def add_action(menu: QMenu, words: str, action: Action, name: str = "", *, checked: bool | None = None) -> QAction:
    entry = menu.addAction(no_mnemonic(words))
    entry.setObjectName(name)
    entry.setCheckable(checked is not None)
    entry.setChecked(bool(checked))
    entry.triggered.connect(lambda: _after_typing(action))
    return entry


def pop_up(owner: QWidget, fill: Callable[[QMenu], object], at: QPoint | None = None) -> None:
    """Show a menu under a widget. It belongs to the window, since what it does may redraw its owner."""
    menu = QMenu(owner.window())
    fill(menu)
    menu.aboutToHide.connect(menu.deleteLater)
    menu.popup(at or owner.mapToGlobal(owner.rect().bottomLeft()))


def menu_button(
    words: str, fill: Callable[[QMenu], object], look: str = "", *, glyph: str = "", name: str = "", hint: str = ""
) -> QPushButton:
    made = button(words, lambda: pop_up(made, fill), look, glyph=glyph, name=name, hint=hint)
    if glyph == "down":
        made.setLayoutDirection(Qt.LayoutDirection.RightToLeft)
        made.setText(no_mnemonic(words) + " ")
    return made


def _filled(box: QBoxLayout, pieces: tuple[Piece, ...], gap: int, margins: Margins) -> QBoxLayout:
    box.setSpacing(gap)
    box.setContentsMargins(*((margins,) * 4 if isinstance(margins, int) else margins))
    for piece in pieces:
        if isinstance(piece, QWidget):
            box.addWidget(piece, piece.property("share") or 0)
        elif isinstance(piece, QLayout):
            box.addLayout(piece, piece.property("share") or 0)
        elif piece == STRETCH:
            box.addStretch(1)
        elif piece:
            box.addSpacing(piece)
    return box


def row(*pieces: Piece, gap: int = 8, margins: Margins = 0) -> QBoxLayout:
    return _filled(QHBoxLayout(), pieces, gap, margins)


def column(*pieces: Piece, gap: int = 6, margins: Margins = 0) -> QBoxLayout:
    return _filled(QVBoxLayout(), pieces, gap, margins)


def grown(piece: S, share: int = 1) -> S:
    """Have this piece take its share of a box's spare room."""
    piece.setProperty("share", share)
    return piece


def frame(layout: QLayout, look: str = "", *, name: str = "", width: int = 0, height: int = 0) -> QFrame:
    made = styled(QFrame(), look, name)
    made.setLayout(layout)
    if width:
        made.setFixedWidth(width)
    if height:
        made.setFixedHeight(height)
    return made


def card(*pieces: Piece, look: str = "card", gap: int = 6, name: str = "") -> QFrame:
    return frame(column(*pieces, gap=gap, margins=(14, 12, 14, 12)), look, name=name)


def lined(*pieces: Piece, gap: int = 8, pad: int = 4, name: str = "") -> QFrame:
    """A row with a hairline under it."""
    return frame(row(*pieces, gap=gap, margins=(0, pad, 0, pad)), "line", name=name)


def heading(title: str, *aside: Piece) -> QBoxLayout:
    return row(text(title, "section"), STRETCH, *aside)


def scrolling(content: QWidget | QLayout) -> QScrollArea:
    area = QScrollArea()
    area.setWidgetResizable(True)
    area.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
    area.setFocusPolicy(Qt.FocusPolicy.NoFocus)
    page = styled(QWidget(), "page")
    page.setLayout(column(content))
    page.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Preferred)
    area.setWidget(page)
    return area


def scrolling_column(*pieces: Piece, gap: int = 6) -> QScrollArea:
    """From the top, and clear of the scroll bar."""
    return scrolling(column(*pieces, STRETCH, gap=gap, margins=(0, 0, 8, 0)))


def scroll_to(widget: QWidget, across: int = 50, down: int = 50) -> None:
    """Bring it into view, with these margins, in whatever scrolls around it."""
    for area in widget.window().findChildren(QScrollArea):
        if area.isAncestorOf(widget):
            area.ensureWidgetVisible(widget, across, down)


def empty_state(title: str, advice: str, *buttons: Piece) -> QBoxLayout:
    """What an empty screen says: what to do next."""
    labels = text(title, "title"), text(advice, "muted", wrap=True)
    for label in labels:
        label.setAlignment(Qt.AlignmentFlag.AlignCenter)
    return column(STRETCH, *labels, 6, row(STRETCH, *buttons, STRETCH), STRETCH, margins=24)
