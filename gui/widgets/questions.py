"""The open questions of a screen."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QTimer
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QApplication, QLayout, QLineEdit, QWidget
from shiboken6 import isValid

from gui.desk import Desk
from gui.widgets.basics import column, scroll_to
from gui.widgets.dice_field import DiceField
from gui.widgets.section import Section
from rules.state.question import Question


class Questions(Section):
    """The open questions that belong here, the newest first. Half-typed faces outlast a redraw.

    A new question borrows the focus for its faces, and gives it back when it is answered.
    """

    def __init__(
        self, desk: Desk, belongs: Callable[[Question], bool], takes_paste: Callable[[], bool] = lambda: False
    ) -> None:
        super().__init__()
        self._desk, self._belongs, self._takes_paste = desk, belongs, takes_paste
        self._known = set(desk.campaign.questions)
        self._to_type: set[int] = set()  # the focus goes from one of these to the next
        self._lender: QWidget | None = None

    def refresh(self) -> None:
        questions, focused = self._desk.campaign.questions, QApplication.focusWidget()
        asked = [question for question in questions.values() if self._belongs(question)][::-1]
        new = {question.id for question in asked} - self._known
        self._known = set(questions)
        had_focus = bool(focused and self.isAncestorOf(focused))
        self.show_for(self._key_for(asked), partial(self._cards, asked))
        still_typing = isinstance(kept := QApplication.focusWidget(), QLineEdit) and kept.isModified() and kept.text()
        if new and not still_typing:
            self._to_type = new | (self._to_type if had_focus else set())
            QTimer.singleShot(0, self, self._pass_focus)  # when the cards have their places
        elif had_focus and not (kept and kept is not self and self.isAncestorOf(kept)):
            self._pass_focus(had_focus=True)

    def take_focus(self) -> None:
        """To the newest question, for its faces."""
        self._to_type = set(self._known)
        self._pass_focus()

    def _pass_focus(self, *, had_focus: bool = False) -> None:
        names = {f"faces:{question}" for question in self._to_type}
        box = next((it for it in self.findChildren(QLineEdit) if it.isVisible() and it.objectName() in names), None)
        focused = self.window().focusWidget()
        inside = had_focus or bool(focused and self.isAncestorOf(focused))
        if not box:
            if inside:
                self._give_back()
            return
        if not inside:
            self._lender = focused
        box.setFocus()
        scroll_to(box)

    def _give_back(self, key: QKeyEvent | None = None) -> None:
        """With the key, if one was pressed that is meant for the lender."""
        self._to_type = set()
        if self._lender and isValid(self._lender) and self._lender.isVisible():
            self._lender.setFocus()
            if key:
                QApplication.sendEvent(self._lender, key)

    def _key_for(self, asked: list[Question]) -> object:
        """All that the cards depend on."""
        return asked

    def _cards_for(self, asked: list[Question]) -> list[QWidget]:
        if not asked:
            return []
        from gui.widgets.question import QuestionCard  # only now, since it loads the rules of the fight

        return [QuestionCard(self._desk, question) for question in asked]

    def _cards(self, asked: list[Question]) -> QLayout | None:
        typed = {box.objectName(): box.text() for box in self.findChildren(DiceField) if box.isVisibleTo(self)}
        cards = self._cards_for(asked)
        for box in (box for card in cards for box in card.findChildren(DiceField)):
            box.insert(typed.get(box.objectName(), ""))
            box.let_go, box.takes_paste = self._give_back, self._takes_paste
        return column(*cards, gap=8) if cards else None
