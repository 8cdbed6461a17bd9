"""A screen's open questions, with the checks and tasks that they belong to and the posts that answer them."""

from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING

from PySide6.QtCore import QTimer
from PySide6.QtGui import QGuiApplication
from PySide6.QtWidgets import QWidget

from gui.desk import Desk
from gui.widgets.basics import column, scroll_to
from gui.widgets.questions import Questions
from gui.widgets.section import Section
from rules.state.campaign import Campaign
from rules.state.checks import Check, Task
from rules.state.question import Question

if TYPE_CHECKING:
    from gui.checks.pasted import PastedAnswers


def check_of(campaign: Campaign, question: Question) -> Check | None:
    from rules.saga.checks.rolling import CheckRoll  # only now, since it loads the rules of the fight

    return campaign.checks.get(question.step.check) if isinstance(question.step, CheckRoll) else None


class Rolls(Questions):
    """What waits comes first. `made` picks the finished checks that may be shown, and the newest `most` of them are."""

    def __init__(
        self,
        desk: Desk,
        belongs: Callable[[Question], bool],
        made: Callable[[Check], bool],
        most: int,
        *,
        tasks: Callable[[Task], bool] = lambda _: False,
        takes_paste: Callable[[], bool] = lambda: False,
    ) -> None:
        super().__init__(desk, belongs, lambda: takes_paste() or self._paste_page())
        self._made, self._most, self._shows_task = made, most, tasks
        self._newest = max(desk.campaign.checks, default=0)
        self._answers: PastedAnswers | None = None
        self.drafts = Section()
        """Where the list of pasted posts appears. Its owner gives it a place."""
        self.drafts.hide()

    def refresh(self) -> None:
        if self._answers:
            self._answers.refresh()
            self.drafts.setVisible(self._answers.is_open)
        super().refresh()
        if (newest := max(self._desk.campaign.checks, default=0)) > self._newest:
            QTimer.singleShot(0, self, partial(self._bring_into_view, f"check:{newest}"))
        self._newest = newest

    def _bring_into_view(self, name: str) -> None:
        for card in (it for it in self.findChildren(QWidget, name) if it.isVisible()):
            scroll_to(card, 0, 8)

    def _shown(self, asked: list[Question]) -> tuple[list[Task], list[Check]]:
        campaign = self._desk.campaign
        open_ids = {check.id for it in asked if (check := check_of(campaign, it))}
        awaiting = {check.id for it in campaign.questions.values() if (check := check_of(campaign, it))}
        tasks = [it for it in reversed([*campaign.tasks.values()]) if self._shows_task(it)]
        last_rounds = {it.task: it.id for it in campaign.checks.values() if it.task in {task.id for task in tasks}}
        made = [it for it in campaign.checks.values() if it.id not in awaiting and it.task not in last_rounds]
        ids = {*open_ids, *last_rounds.values(), *[it.id for it in made if self._made(it)][-self._most :]}
        return tasks, [it for it in reversed([*campaign.checks.values()]) if it.id in ids]

    def _key_for(self, asked: list[Question]) -> object:
        campaign, (tasks, checks) = self._desk.campaign, self._shown(asked)
        rollers = [(campaign.characters.get(it.who.id)) for check in checks for it in check.rollers]
        fighting = [bool(it and campaign.fight_of(it.id)) for it in rollers]
        people = [campaign.subjects.get(it.subject) for it in checks]
        return asked, tasks, checks, rollers, fighting, people, bool(tasks) and list(campaign.questions)

    def _cards_for(self, asked: list[Question]) -> list[QWidget]:
        tasks, checks = self._shown(asked)
        others = super()._cards_for([it for it in asked if not check_of(self._desk.campaign, it)])
        if not (tasks or checks):
            return others
        from gui.checks.cards import CheckCard, task_card  # only now, since they load the rules of the fight
        from rules.saga.checks.rolling import questions_of

        cards: list[QWidget] = []
        for task in tasks:
            cards.append(task_card(self._desk, task))
            cards += (CheckCard(self._desk, it) for it in checks if it.task == task.id)
        checks = [it for it in checks if all(it.task != task.id for task in tasks)]
        waiting = [it for it in checks if questions_of(self._desk.campaign, it.id)]
        card = partial(CheckCard, self._desk)
        return [*map(card, waiting), *others, *cards, *(card(it) for it in checks if it not in waiting)]

    # Pasting

    @property
    def awaited(self) -> list[Question]:
        return [it for it in self._desk.campaign.questions.values() if self._belongs(it)]

    def take_text(self, pasted: str) -> bool:
        """Returns False for a text with no post or roll in it."""
        from gui.checks.pasted import PastedAnswers

        if not self._answers:
            self._answers = answers = PastedAnswers(self._desk, self._belongs, self.refresh)
            self.drafts.show_for(True, lambda: column(answers))
        return self._answers.paste(pasted)

    def _paste_page(self) -> bool:
        """A dice field would keep one roll of a page of posts, and lose the rest."""
        from gui.checks.pasted import holds_posts

        pasted = QGuiApplication.clipboard().text()
        return holds_posts(pasted, self._desk.campaign) and self.take_text(pasted)
