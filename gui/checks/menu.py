"""The ways to call for a check, as entries of a menu."""

from functools import partial

from PySide6.QtWidgets import QMenu, QWidget

from gui.checks.dialog import ask_check, call_for_all
from gui.checks.tasks import ask_dramatic_task, ask_social_conflict
from gui.desk import Desk
from gui.language import tr
from gui.widgets.basics import add_action


def add_checks(menu: QMenu, parent: QWidget, desk: Desk, board: str = "") -> None:
    add_action(menu, tr("Notice for all"), partial(call_for_all, desk, board=board), "notice-all")
    add_action(menu, tr("A check") + "…", partial(ask_check, parent, desk, board=board), "check")


def add_tasks(menu: QMenu, parent: QWidget, desk: Desk) -> None:
    add_action(menu, tr("Dramatic Task") + "…", partial(ask_dramatic_task, parent, desk), "dramatic-task")
    add_action(menu, tr("Social Conflict") + "…", partial(ask_social_conflict, parent, desk), "social-conflict")
