"""What the GM does to the whole party in one step."""

from functools import partial

from PySide6.QtWidgets import QMenu, QWidget

from gui.desk import Desk
from gui.language import tr
from gui.widgets.basics import Piece, add_action, text
from gui.widgets.dialogs import CommandDialog, form
from gui.widgets.inputs import check_box, spin_box
from gui.wording.numbers import REASONS, capital
from gui.wording.terms import term
from rules.sheet.condition import AwardBenny, AwardXp
from rules.sheet.healing import HARDSHIPS, HOURS_A_DAY, HOURS_TO_HEAL, PassTime

_A_NIGHT = 8


def fill_party_menu(menu: QMenu, parent: QWidget, desk: Desk) -> None:
    for xp in (1, 2, 3):
        add_action(menu, tr("Award {count} XP", count=xp), partial(desk.do, AwardXp(xp)), f"award-xp:{xp}")
    add_action(menu, tr("Award a Benny"), partial(desk.do, AwardBenny()), "award-benny")
    menu.addSeparator()
    add_action(menu, tr("An hour passes"), partial(desk.do, PassTime(1)), "hour")
    add_action(menu, tr("A night's rest"), partial(desk.do, PassTime(_A_NIGHT, rested=True)), "night")
    add_action(menu, tr("Five days' rest"), partial(desk.do, PassTime(HOURS_TO_HEAL, rested=True)), "five-days")
    add_action(menu, tr("Time passes") + "…", partial(_ask_time, parent, desk), "time")


def _ask_time(parent: QWidget, desk: Desk) -> None:
    days, hours = spin_box(1, most=365, name="days"), spin_box(0, most=HOURS_A_DAY - 1, name="hours")
    rested = check_box(tr("They rest warm and fed, which ends Fatigue"), name="rested")
    hardships = {key: check_box(f"{capital(term(REASONS, key))} −2", name=key) for key in HARDSHIPS}

    def command() -> PassTime | None:
        passed = days.value() * HOURS_A_DAY + hours.value()
        return (
            PassTime(passed, tuple(key for key, box in hardships.items() if box.isChecked()), rested.isChecked())
            if passed
            else None
        )

    note = text(tr("Power Points come back, and every five days the wounded roll Vigor."), "muted", wrap=True)
    body: list[Piece] = [note, form((tr("Days"), days), (tr("Hours"), hours)), rested, *hardships.values()]
    CommandDialog(parent, desk, tr("Time passes"), body, tr("Apply"), command).open()
