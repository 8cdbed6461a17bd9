"""The open questions of a screen."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QTimer
from PySide6.QtWidgets import QLayout, QLineEdit

from gui.desk import Desk
from gui.widgets.basics import column
from gui.widgets.section import Section
from rules.state.question import Question


class Questions(Section):
    """The open questions that belong here, the newest first. Half-typed faces outlast a redraw."""

    def __init__(self, desk: Desk, belongs: Callable[[Question], bool]) -> None:
        super().__init__()
        self._desk, self._belongs = desk, belongs

    def refresh(self) -> None:
        asked = [question for question in self._desk.campaign.questions.values() if self._belongs(question)][::-1]
        self.show_for(asked, partial(self._cards, asked))

    def take_focus(self) -> None:
        """To the newest question, for its faces."""
        if box := next((it for it in self.findChildren(QLineEdit) if it.isVisible()), None):
            box.setFocus()

    def _cards(self, asked: list[Question]) -> QLayout | None:
        if not asked:
            return None
        from gui.widgets.question import QuestionCard  # only now, since it loads the rules of the fight

        boxes = [box for box in self.findChildren(QLineEdit) if box.isVisibleTo(self)]
        typed = {box.objectName(): box.text() for box in boxes}
        cards = [QuestionCard(self._desk, question) for question in asked]
        for box in (box for card in cards for box in card.findChildren(QLineEdit)):
            box.setText(typed.get(box.objectName(), ""))
        if any(box.hasFocus() for box in boxes):
            # He is typing his rolls in, so the next roll is ready to be typed too.
            QTimer.singleShot(0, cards[0], cards[0].take_focus)
        return column(*cards, gap=8)
