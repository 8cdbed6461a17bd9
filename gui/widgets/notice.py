"""A message over the foot of the window. It blocks nothing."""

from PySide6.QtCore import QEvent, QObject, QTimer
from PySide6.QtWidgets import QFrame, QWidget

from gui.language import tr
from gui.theme.palette import colors
from gui.widgets.basics import Action, Glyph, button, grown, row, styled, text

_WIDTH = 620
_ABOVE_THE_FOOT = 60
_GOOD_NEWS_STAYS = 5000  # ms


class Notice(QFrame):
    """A refusal stays until it is closed, overruled, or something else is done."""

    def __init__(
        self, parent: QWidget, words: str, offer: tuple[str, Action] | None = None, *, good: bool = False
    ) -> None:
        super().__init__(parent)
        styled(self, "chosen" if good else "problem", "notice")
        sign = Glyph("check", colors().ice) if good else Glyph("warning", colors().amber)
        allow = button(*offer, name="offer") if offer else None
        close = button("", self.hide, "quiet", glyph="close", name="close-notice", hint=tr("Close"))
        self.setLayout(
            row(sign, grown(text(words, wrap=True, name="notice-text")), allow, close, margins=(14, 8, 8, 8))
        )
        parent.installEventFilter(self)
        self._place(parent)
        self.show()
        if good:
            QTimer.singleShot(_GOOD_NEWS_STAYS, self, self.hide)

    def _place(self, parent: QWidget) -> None:
        width = min(_WIDTH, parent.width())
        height = max(self.heightForWidth(width), 48)
        self.setGeometry(
            max(0, (parent.width() - width) // 3), parent.height() - height - _ABOVE_THE_FOOT, width, height
        )

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() == QEvent.Type.Resize and isinstance(watched, QWidget):
            self._place(watched)
        return False
