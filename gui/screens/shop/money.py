"""The dialogs for loans and the ledger."""

from collections.abc import Callable, Sequence
from decimal import Decimal
from functools import partial

from PySide6.QtWidgets import QWidget

from gui.desk import Desk
from gui.language import number, signed, tr
from gui.widgets.basics import Piece, grown, row, text
from gui.widgets.dialogs import CommandDialog, form
from gui.widgets.entry_table import Column, EntryTable, Listed
from gui.widgets.inputs import AmountBox, Choice, line_edit
from gui.wording.numbers import coin_text, loan_text
from rules.derived.profiles import profile_of
from rules.engine.steps import Step
from rules.sheet.revision.loans import Borrow
from rules.shop.loans import Lend, Repay
from rules.shop.trade import AdjustPurse
from rules.state.campaign import Loan
from rules.state.character import Role

_A_USUAL_LOAN = Decimal(100)


def ask_loan(parent: QWidget, desk: Desk, who: str, wanted: Decimal = _A_USUAL_LOAN) -> None:
    if desk.for_player:
        _ask_loan_by_name(parent, desk, who, wanted)
        return
    campaign = desk.campaign
    others = sorted(
        (profile_of(campaign, hero.id) for hero in campaign.cast(Role.HERO) if hero.id != who), key=lambda it: -it.funds
    )
    if not others:
        desk.refused.emit(tr("There is no companion to borrow from."), None)
        return
    lender = Choice([(it.character.id, f"{it.name} · {number(it.funds)}") for it in others], name="lender")
    amount = AmountBox(max(Decimal(0), min(wanted, others[0].funds)), "amount")
    body: list[Piece] = [
        form((tr("Lender", "to choose"), lender), (tr("Amount"), amount)),
        text(tr("Debtor: −2 to Intimidation, Taunt and resisting them."), "muted", wrap=True),
    ]
    CommandDialog(parent, desk, tr("Borrow"), body, tr("Borrow"), lambda: Lend(lender.value, who, amount.amount)).open()


def _ask_loan_by_name(parent: QWidget, desk: Desk, who: str, wanted: Decimal) -> None:
    lender, amount = line_edit("", tr("A companion's name"), "lender"), AmountBox(wanted, "amount")
    body: list[Piece] = [
        form((tr("Lender", "to choose"), lender), (tr("Amount"), amount)),
        text(tr("Agree on it with his player: his purse pays when the GM takes your file."), "muted", wrap=True),
        text(tr("Debtor: −2 to Intimidation, Taunt and resisting them."), "muted", wrap=True),
    ]
    CommandDialog(
        parent, desk, tr("Borrow"), body, tr("Borrow"), lambda: Borrow(who, lender.text(), amount.amount)
    ).open()


def ask_repayment(parent: QWidget, desk: Desk, loan: Loan) -> None:
    funds = profile_of(desk.campaign, loan.borrower).funds if loan.borrower else loan.owed
    amount = AmountBox(min(loan.owed, funds) if funds > 0 else loan.owed, "amount")
    body: list[Piece] = [text(loan_text(desk.campaign, loan), wrap=True), form((tr("Amount"), amount))]
    CommandDialog(parent, desk, tr("Pay back"), body, tr("Pay back"), lambda: Repay(loan.id, amount.amount)).open()


def show_ledger(parent: QWidget, desk: Desk, who: str) -> None:
    profile = profile_of(desk.campaign, who)
    lines = [
        (tr("Starting funds"), profile.starting_funds),
        *((coin_text(coin), coin.amount) for coin in profile.character.ledger),
    ]
    ask_ledger_line(parent, desk, profile.name, tr("Purse"), lines, partial(AdjustPurse, who))


def ask_ledger_line(
    parent: QWidget,
    desk: Desk,
    owner: str,
    balance_title: str,
    lines: Sequence[tuple[str, Decimal]],
    adjust: Callable[[Decimal, str], Step],
) -> None:
    """Shows a ledger, with room for one more line."""
    rows, balance = [], Decimal(0)
    for index, (words, amount) in enumerate(lines):
        balance += amount
        rows.append(
            Listed(
                str(index), (words, signed(amount), number(balance)), tone="text", order=(index, float(amount), index)
            )
        )
    table = EntryTable(
        [Column(tr("What for")), Column(tr("Amount"), 90, True), Column(balance_title, 90, True)], "coins"
    )
    table.show_rows(rows)
    table.select(str(len(rows) - 1))
    change, note = AmountBox(Decimal(0), "amount", signed=True), line_edit("", tr("What for"), "note")
    change.setAccessibleName(tr("Amount"))
    body: list[Piece] = [
        grown(table),
        text(tr("Add money gained in play, or with a minus, money spent:"), "muted"),
        row(change, grown(note)),
    ]
    title = tr("Ledger: {name}", name=owner)
    dialog = CommandDialog(
        parent, desk, title, body, tr("Write it down"), lambda: adjust(change.amount, note.text().strip())
    )
    dialog.fit_to(560, 560)
    dialog.open()
