"""Checks, tasks and the rolls that are awaited."""

from PySide6.QtGui import QGuiApplication
from PySide6.QtWidgets import QLayout, QMenu

from gui.checks.menu import add_checks, add_tasks
from gui.checks.rolls import Rolls, check_of
from gui.desk import Desk
from gui.language import tr
from gui.posts.checks import checks_post
from gui.screens.saga.page import Part
from gui.widgets.basics import STRETCH, button, column, grown, menu_button, row, text
from gui.widgets.post_dialog import ReadyPostDialog
from gui.widgets.section import Section
from rules.saga.checks.calling import KEPT
from rules.saga.checks.tasks import SuitRoll
from rules.state.question import Question


class RollsPanel(Part):
    """Every check, and every open question outside a fight, whoever asked it."""

    def __init__(self, desk: Desk) -> None:
        super().__init__(desk)
        self._rolls = Rolls(desk, self._belongs, lambda _: True, KEPT, tasks=lambda _: True)
        self._posts = Section()
        call = menu_button(tr("Call for a roll"), self._fill_menu, "link", glyph="down", name="call-menu")
        head = row(text(tr("Rolls"), "section"), STRETCH, call)
        self.setLayout(column(head, self._posts, self._rolls.drafts, self._rolls, gap=8))

    def _belongs(self, question: Question) -> bool:
        of_a_task = isinstance(question.step, SuitRoll)
        return not question.encounter or of_a_task or bool(check_of(self.desk.campaign, question))

    def _fill_menu(self, menu: QMenu) -> None:
        add_checks(menu, self, self.desk)
        menu.addSeparator()
        add_tasks(menu, self, self.desk)

    def refresh(self) -> None:
        for_players = any(not it.step.ask.by_gm for it in self._rolls.awaited)
        self._posts.show_for(for_players, self._post_buttons if for_players else lambda: None)
        self._rolls.refresh()

    def _post_buttons(self) -> QLayout:
        ask = button(tr("Ask in a post") + "…", self._ask_post, name="post-awaited")
        hint = tr("Copy the forum's page or the chat, and paste it here") + " (Ctrl+V)"
        paste = button(tr("Paste posts"), self._paste, name="paste-answers", hint=hint)
        return row(grown(ask), grown(paste), gap=6)

    def _ask_post(self) -> None:
        campaign, awaited = self.desk.campaign, self._rolls.awaited
        checks = {check.id: check for it in awaited if (check := check_of(campaign, it))}
        others = [it for it in awaited if not check_of(campaign, it)]
        ReadyPostDialog(self, self.desk, checks_post(campaign, list(checks.values()), others)).open()

    def _paste(self) -> None:
        if not self.take_text(QGuiApplication.clipboard().text()):
            self.desk.informed.emit(tr("No post or roll is in this text. Copy the page with its posts' headers."))

    def take_text(self, pasted: str) -> bool:
        return self._rolls.take_text(pasted)
