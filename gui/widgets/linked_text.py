"""A user's text with some stretches as links. It is put in as plain text, so nothing in it is read as markup."""

from collections.abc import Callable, Sequence
from math import ceil

from PySide6.QtCore import QSize, Qt, QUrl
from PySide6.QtGui import QColor, QResizeEvent, QTextCharFormat, QTextCursor, QWheelEvent
from PySide6.QtWidgets import QSizePolicy, QTextBrowser

from gui.theme.palette import colors
from gui.widgets.basics import Action, tip

Link = tuple[int, int, str, Action]
"""Where it starts and ends, its tooltip, and what it does."""


class LinkedText(QTextBrowser):
    """As tall as its text."""

    def __init__(self, words: str, links: Sequence[Link], name: str, *, muted: bool = False) -> None:
        super().__init__()
        self.setObjectName(name)
        self.setAccessibleName(words[:80])
        self.setOpenLinks(False)
        self.setAcceptDrops(False)
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus if links else Qt.FocusPolicy.ClickFocus)
        self.setVerticalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
        self.document().setDocumentMargin(0)
        self._actions: list[Callable[[], object]] = [link[3] for link in links]
        plain, cursor, at = QTextCharFormat(), QTextCursor(self.document()), 0
        plain.setForeground(QColor(colors().muted if muted else colors().text))
        for number, (start, end, hint, _) in enumerate(links):
            linked = QTextCharFormat()
            linked.setAnchor(True)
            linked.setAnchorHref(f"#{number}")
            linked.setForeground(QColor(colors().ice))
            linked.setFontUnderline(True)
            linked.setToolTip(tip(hint))
            cursor.insertText(words[at:start], plain)
            cursor.insertText(words[start:end], linked)
            at = end
        cursor.insertText(words[at:], plain)
        self.anchorClicked.connect(self._follow)

    def _follow(self, link: QUrl) -> None:
        self._actions[int(link.fragment())]()

    def sizeHint(self) -> QSize:
        return QSize(0, ceil(self.document().size().height()) + 2 * self.frameWidth())

    def minimumSizeHint(self) -> QSize:
        return self.sizeHint()

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        self.updateGeometry()

    def wheelEvent(self, event: QWheelEvent) -> None:
        event.ignore()  # the page around it scrolls
