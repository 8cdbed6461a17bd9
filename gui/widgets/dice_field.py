"""The field in which the faces of one roll are typed or pasted."""

import re
from collections.abc import Callable

from PySide6.QtCore import QEvent, Qt
from PySide6.QtGui import QKeyEvent, QKeySequence
from PySide6.QtWidgets import QLineEdit

from gui.language import tr
from gui.widgets.basics import styled, tip
from rules.core.refusal import Refusal
from rules.dice.faces import read_begun, written, written_begun
from rules.dice.roll import Ask, Begun, Faces

_ARROWS = (Qt.Key.Key_Left, Qt.Key.Key_Right, Qt.Key.Key_Up, Qt.Key.Key_Down)
_STARTS_A_ROLL = re.compile("[0-9=?dдк]", re.I)


class DiceField(QLineEdit):
    """Where some dice are `begun`, it takes only the rest."""

    def __init__(self, ask: Ask, name: str, words: str = "", *, begun: Faces = ()) -> None:
        super().__init__(words)
        styled(self, "", name)
        self._ask, self._begun = ask, begun
        self._wanted = ask.rest(begun) if begun else ask
        self.let_go: Callable[[QKeyEvent | None], None] | None = None
        """Set by an owner who gave it the focus unasked: Esc calls it, and so does an arrow while nothing is typed."""
        self.takes_paste: Callable[[], bool] = lambda: False
        """Asked first at a paste: whether the owner has made other use of the clipboard."""
        self.example = ", ".join(str(max(1, sides // 2 - place)) for place, sides in enumerate(self._wanted.dice))
        self.setPlaceholderText(tr("or type the faces: {example}", example=self.example))
        self.setAccessibleName(tr("Dice"))
        self.setToolTip(
            tip(tr("Type 8+3, 2 or 11, 2 or d8=8+3, d6=2, or paste a forum's roll. The dice's bare total is =11."))
        )

    def typed(self) -> str:
        """The whole roll as `read_typed` takes it, with `?` for each die that it lacks. Raises `Refusal`."""
        ask, text = self._ask, self.text().strip()
        if not text:
            return written_begun(ask, self._begun)
        if text.startswith("=") and not self._begun:
            return text
        try:
            faces = read_begun(self._wanted, text)
        except Refusal as refusal:
            if refusal.why.code != "faces-unreadable":
                raise
            from models.exchange.posts.one_roll import pasted_roll  # only now: its patterns are slow to compile

            roll = pasted_roll(self._wanted, text)
            if not isinstance(roll, Begun) and not roll.faces:
                return written(roll)
            faces = roll.faces
        return written_begun(ask, ask.joined(self._begun, faces) if self._begun else faces)

    def event(self, event: QEvent) -> bool:
        if event.type() is QEvent.Type.ShortcutOverride and self.let_go and isinstance(event, QKeyEvent):
            # Until something is typed, the screen's keys work as if the field did not have the focus.
            starts = _STARTS_A_ROLL.fullmatch(event.text()) or event.matches(QKeySequence.StandardKey.Paste)
            if event.key() == Qt.Key.Key_Escape or not (self.text() or starts):
                event.setAccepted(event.key() == Qt.Key.Key_Escape)
                return True
        return super().event(event)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if self.let_go and event.key() == Qt.Key.Key_Escape:
            self.let_go(None)
        elif self.let_go and event.key() in _ARROWS and not self.text():
            self.let_go(event)
        elif not (event.matches(QKeySequence.StandardKey.Paste) and self.takes_paste()):
            super().keyPressEvent(event)
