"""Letting time pass, and setting the date."""

from functools import partial

from PySide6.QtWidgets import QMenu, QWidget

from gui.desk import Desk
from gui.language import tr
from gui.widgets.basics import Piece, add_action, grown, row, text
from gui.widgets.dialogs import CommandDialog, form
from gui.widgets.inputs import Choice, check_box, spin_box
from gui.wording.numbers import REASONS, capital
from gui.wording.saga.dates import MONTHS
from gui.wording.terms import term
from rules.saga.days import HARDSHIPS, PassTime, SetDate
from rules.sheet.healing import HOURS_TO_HEAL
from rules.state.calendar import HOURS_A_DAY, LAST_YEAR, MINUTES_AN_HOUR, Date

_A_NIGHT = 8


def add_time_actions(menu: QMenu, parent: QWidget, desk: Desk) -> None:
    for words, command, name in (
        (tr("A minute passes"), PassTime(0, minutes=1), "minute"),
        (tr("Ten minutes pass"), PassTime(0, minutes=10), "ten-minutes"),
        (tr("An hour passes"), PassTime(1), "hour"),
        (tr("A night's rest"), PassTime(_A_NIGHT, rested=True), "night"),
        (tr("Five days' rest"), PassTime(HOURS_TO_HEAL, rested=True), "five-days"),
    ):
        add_action(menu, words, partial(desk.do, command), name)
    add_action(menu, tr("Time passes") + "…", partial(ask_time, parent, desk), "time")


def ask_time(parent: QWidget, desk: Desk) -> None:
    days, hours = spin_box(1, most=365, name="days"), spin_box(0, most=HOURS_A_DAY - 1, name="hours")
    minutes = spin_box(0, most=MINUTES_AN_HOUR - 1, name="minutes")
    rested = check_box(tr("They are warm, fed and free to sleep"), True, name="rested")
    hardships = {key: check_box(f"{capital(term(REASONS, key))} −2", name=key) for key in HARDSHIPS}

    def command() -> PassTime | None:
        passed = days.value() * HOURS_A_DAY + hours.value()
        chosen = tuple(key for key, box in hardships.items() if box.isChecked())
        return PassTime(passed, chosen, rested.isChecked(), minutes.value()) if passed or minutes.value() else None

    body: list[Piece] = [
        text(
            tr("Powers run out, Power Points come back, and each kind of Fatigue lifts at its own rate."),
            "muted",
            wrap=True,
        ),
        form((tr("Days"), days), (tr("Hours"), hours), (tr("Minutes"), minutes)),
        rested,
        text(tr("Every five days the wounded roll Vigor:"), "muted"),
        *hardships.values(),
    ]
    CommandDialog(parent, desk, tr("Time passes"), body, tr("Apply"), command).open()


def ask_date(parent: QWidget, desk: Desk) -> None:
    now = desk.campaign.calendar.date_of(desk.campaign.hour)
    day, year = spin_box(now.day, 1, 31, "day"), spin_box(now.year, 1, LAST_YEAR, "year")
    month = Choice(enumerate(map(tr, MONTHS), 1), now.month, "month")
    hour = spin_box(now.hour, most=HOURS_A_DAY - 1, name="hour")
    note = tr("The calendar is Julian. No time passes: the saga's earlier dates move with this one.")
    body: list[Piece] = [
        form((tr("Today"), row(day, grown(month), year)), (tr("Hour"), hour)),
        text(note, "muted", wrap=True),
    ]

    def command() -> SetDate:
        return SetDate(Date(year.value(), month.value, day.value(), hour.value()))

    CommandDialog(parent, desk, tr("Set the date"), body, tr("Apply"), command).open()
