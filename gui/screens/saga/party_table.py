"""The whole party in one table."""

from collections.abc import Iterator, Sequence
from decimal import Decimal
from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QGridLayout, QLayout, QWidget

from gui.desk import Desk
from gui.language import local, number, signed, tr
from gui.screens.saga.page import Part
from gui.widgets.basics import (
    STRETCH,
    Elided,
    button,
    card,
    column,
    empty_state,
    frame,
    row,
    scrolling,
    styled,
    text,
    tip,
)
from gui.widgets.explained import Explained
from gui.widgets.section import Section
from gui.wording.hero_state import ailments, awaited_of
from gui.wording.numbers import dice_of, loan_text, toughness_text
from gui.wording.terms import short_name
from rules.catalogue.entries import Stat
from rules.derived.profile import Profile
from rules.derived.profiles import profile_of
from rules.sheet.named import party_of
from rules.state.campaign import Campaign
from rules.state.character import Role

_LONGEST_NAME = 14
_NOTHING = "—"


class PartyTable(Part):
    def __init__(self, desk: Desk) -> None:
        super().__init__(desk)
        self._table = Section()
        self.setLayout(column(scrolling(column(self._table, margins=14))))

    def refresh(self) -> None:
        campaign = self.desk.campaign
        self._table.show_for(campaign, partial(self._whole, campaign))

    def _whole(self, campaign: Campaign) -> QLayout:
        party = [profile_of(campaign, it.id) for it in party_of(campaign)]
        if not party:
            return empty_state(tr("No heroes yet"), tr("Make them on the Party screen, and they are listed here."))
        titles = _titles(campaign)
        grid = QGridLayout()
        grid.setHorizontalSpacing(12)
        grid.setVerticalSpacing(5)
        for at, title in enumerate(titles.values(), 1):
            grid.addWidget(text(title, "muted"), 0, at, Qt.AlignmentFlag.AlignCenter)
            grid.setColumnStretch(at, 1)
        for profile in party:
            _add_across(grid, frame(row(), "line", height=1))
            line, cells = grid.rowCount(), self._cells(campaign, profile)
            grid.addWidget(self._name(profile), line, 0, Qt.AlignmentFlag.AlignLeft)
            for at, key in enumerate(titles, 1):
                cell = styled(cells[key], name=f"{key}:{profile.character.id}")
                grid.addWidget(cell, line, at, Qt.AlignmentFlag.AlignCenter)
            for note in _notes(campaign, profile):
                _add_across(grid, note)
        return column(card(grid, name="party-table"), _wealth(campaign, party), STRETCH, gap=10)

    def _name(self, profile: Profile) -> QWidget:
        who, hint = profile.character.id, f"{profile.name}\n{tr('Open the sheet')}"
        name = short_name(profile.name, _LONGEST_NAME)
        return button(name, partial(self._open_sheet, who), "link", name=f"sheet:{who}", hint=hint)

    def _open_sheet(self, who: str) -> None:
        self.desk.choose(who)
        self.desk.asked_for.emit("party", None)

    def _cells(self, campaign: Campaign, profile: Profile) -> dict[str, QWidget]:
        character, desk, titles = profile.character, self.desk, _titles(campaign)
        most, hero = profile.bonus(Stat.POWER_POINTS), character.role is Role.HERO
        return {
            "parry": Explained(desk, number(profile.parry.total), titles["parry"], profile.parry, look="bold"),
            "toughness": Explained(desk, toughness_text(profile), titles["toughness"], profile.toughness, look="bold"),
            "wounds": _count(character.wounds, "blood"),
            "fatigue": _count(character.fatigue, "amber"),
            "bennies": text(number(character.bennies), "bold"),
            "power": text(f"{profile.power_points} / {most}", "bold") if most else _count(0),
            "notice": text(dice_of(profile.ask("", "notice")), "bold"),
            "purse": text(number(profile.funds), "bold", "blood" if profile.funds < 0 else "") if hero else _count(0),
            "debts": _debts(campaign, profile),
        }


def _titles(campaign: Campaign) -> dict[str, str]:
    return {
        "parry": tr("Parry"),
        "toughness": tr("Toughness"),
        "wounds": tr("Wounds"),
        "fatigue": tr("Fatigue"),
        "bennies": tr("Bennies"),
        "power": tr("PP"),
        "notice": local(campaign.catalogue.trait_name("notice")),
        "purse": tr("Purse"),
        "debts": tr("Debts"),
    }


def _add_across(grid: QGridLayout, widget: QWidget) -> None:
    grid.addWidget(widget, grid.rowCount(), 0, 1, -1)


def _count(count: int, tone: str = "") -> QWidget:
    return text(number(count), "bold", tone) if count else text(_NOTHING, "muted")


def _debts(campaign: Campaign, profile: Profile) -> QWidget:
    """What he owes with a minus, and what he is owed with a plus."""
    who = profile.character.id
    loans = campaign.loans_of(who)
    owes, is_owed = (
        sum((it.owed for it in loans if (it.borrower == who) is side), Decimal(0)) for side in (True, False)
    )
    said = [signed(amount) for amount in (-owes, is_owed) if amount]
    if profile.debtor and not owes:
        said.insert(0, tr("debtor"))
    if not said:
        return _count(0)
    cell = text("\n".join(said), "bold", "blood" if profile.debtor else "ice")
    cell.setToolTip(tip("\n".join(loan_text(campaign, loan) for loan in loans)))
    return cell


def _notes(campaign: Campaign, profile: Profile) -> Iterator[QWidget]:
    character = profile.character
    for key, tone, words in (
        ("ails", "blood", " · ".join(ailments(character))),
        ("under", "muted", " · ".join(local(it.name) for it in character.timed)),
        ("awaits", "amber", "\n".join(awaited_of(campaign, character.id))),
    ):
        if words:
            note = text(words, tone=tone, wrap=True, name=f"{key}:{character.id}")
            note.setIndent(4)
            yield note


def _wealth(campaign: Campaign, party: Sequence[Profile]) -> QLayout:
    purses = sum((it.funds for it in party if it.character.role is Role.HERO), Decimal(0))
    words = tr("In the purses: {purses}. In the common chest: {chest}.", purses=purses, chest=campaign.ship.silver)
    return column(
        row(styled(Elided(words, "muted"), name="wealth")),
        *(text(loan_text(campaign, loan), "muted", wrap=True) for loan in campaign.loans.values()),
        gap=2,
        margins=(14, 0, 14, 0),
    )
