"""Turns that are proposed, for the GM to look over and accept at once."""

from collections.abc import Sequence
from dataclasses import dataclass

from PySide6.QtCore import QEvent, QObject, Qt, Signal
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QFrame, QWidget

from gui.language import tr
from gui.widgets.basics import (
    STRETCH,
    Action,
    Elided,
    Piece,
    button,
    column,
    frame,
    grown,
    row,
    styled,
    text,
)
from gui.widgets.unavailable import enable_if


@dataclass(frozen=True, slots=True)
class DraftRow:
    key: str
    title: str
    words: str  # what he is to do
    warning: str = ""
    beside: Sequence[Piece] = ()  # controls in the title's line
    below: Sequence[Piece] = ()
    idle: bool = False  # accepting does nothing for him


class DraftList(QFrame):
    """Enter accepts, while it has the focus. Its parts are named `NAME:KEY`, `accept-NAME` and `close-NAME`."""

    pointed = Signal(str)  # a row's key, or "" as the pointer leaves it

    def __init__(
        self,
        name: str,
        title: str,
        rows: Sequence[DraftRow],
        accept: tuple[str, Action | None],
        close: Action,
        option: Piece = None,
    ) -> None:
        """`accept` is its button's words and action; with no action it is disabled. `option` stands beside it."""
        super().__init__()
        styled(self, "card", name).setAccessibleName(title)
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        words, action = accept
        self._accept = button(words, action, "main", glyph="check", name=f"accept-{name}", hint=f"{words} (Enter)")
        enable_if(self._accept, action, tr("No draft is ready to be played."))
        closing = button("", close, "quiet", glyph="close", name=f"close-{name}", hint=tr("Close"))
        head = row(grown(Elided(title, "section")), closing, gap=4)
        # The button comes first, so that it is in sight however long the list.
        accepting = row(grown(self._accept), option, margins=(0, 2, 0, 6))
        self.setLayout(column(head, accepting, *(self._row(name, it) for it in rows), gap=0, margins=(10, 4, 8, 6)))

    def _row(self, name: str, draft: DraftRow) -> QWidget:
        lines = column(
            row(Elided(draft.title, "bold", "muted" * draft.idle), STRETCH, *draft.beside, gap=2),
            text(draft.words, "muted" * draft.idle, wrap=True) if draft.words else None,
            text(draft.warning, tone="amber", wrap=True) if draft.warning else None,
            *draft.below,
            gap=0,
            margins=(0, 0, 0, 4),
        )
        made = frame(lines, "line", name=f"{name}:{draft.key}")
        made.setProperty("key", draft.key)
        made.installEventFilter(self)
        return made

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() in (QEvent.Type.Enter, QEvent.Type.Leave):
            self.pointed.emit(watched.property("key") if event.type() == QEvent.Type.Enter else "")
        return False

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter) and not event.isAutoRepeat():
            self._accept.click()
        else:
            super().keyPressEvent(event)
