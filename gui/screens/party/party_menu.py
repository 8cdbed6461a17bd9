"""What the GM does to the whole party in one step."""

from functools import partial

from PySide6.QtWidgets import QMenu, QWidget

from gui.days.time import add_time_actions
from gui.desk import Desk
from gui.language import tr
from gui.widgets.basics import add_action
from rules.sheet.condition import AwardBenny, AwardXp


def fill_party_menu(menu: QMenu, parent: QWidget, desk: Desk) -> None:
    for xp in (1, 2, 3):
        add_action(menu, tr("Award {count} XP", count=xp), partial(desk.do, AwardXp(xp)), f"award-xp:{xp}")
    add_action(menu, tr("Award a Benny"), partial(desk.do, AwardBenny()), "award-benny")
    menu.addSeparator()
    add_time_actions(menu, parent, desk)
