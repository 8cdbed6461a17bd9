"""Checks and the rolls that are awaited."""

from gui.desk import Desk
from gui.screens.saga.page import Part
from gui.widgets.basics import column
from gui.widgets.questions import Questions


class RollsPanel(Part):
    """Every open question outside a fight, whoever asked it."""

    def __init__(self, desk: Desk) -> None:
        super().__init__(desk)
        self._questions = Questions(desk, lambda question: not question.encounter)
        self.setLayout(column(self._questions))

    def refresh(self) -> None:
        self._questions.refresh()
