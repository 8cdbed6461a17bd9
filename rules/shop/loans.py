"""House rule 39: a loan is two purses and an IOU, and makes the borrower a Debtor."""

from decimal import Decimal
from typing import TypedDict

from rules.core.facts import Named
from rules.core.refusal import No, Refusal
from rules.core.values import replace
from rules.derived.effects import DEBTOR
from rules.engine.play import Play, less
from rules.engine.steps import Step, Steps, stored_step
from rules.events.sheet import DebtMarkedPaid, DebtMarkedUnpaid, LoanMade, LoanRepaid, LoanWrittenOff
from rules.shop.purse import check_amount, check_has, check_keeps_purse, credit
from rules.state.campaign import Loan

LOAN_COINS = ("lent", "borrowed", "repaid", "got-back")


def open_loan(play: Play, loan: Loan) -> None:
    play.campaign = replace(play.campaign, loans={**play.campaign.loans, loan.id: loan})


class _Sides(TypedDict):
    lender: Named
    borrower: Named


def _names(play: Play, loan: Loan) -> _Sides:
    lender, borrower = (Named(who or "", play.campaign.party_name(loan, who)) for who in (loan.lender, loan.borrower))
    return _Sides(lender=lender, borrower=borrower)


def close_loan(play: Play, loan: Loan) -> None:
    play.campaign = replace(play.campaign, loans=less(play.campaign.loans, loan.id))
    if loan.borrower and loan.at_creation:
        borrower = play.character(loan.borrower)
        if any(flaw.id == DEBTOR for flaw in borrower.build.hindrances):
            play.put(replace(borrower, debt_paid=True))


def write_off(play: Play, loan: Loan) -> None:
    play.tell(LoanWrittenOff(amount=loan.owed, **_names(play, loan)))
    close_loan(play, loan)


def find_loan(play: Play, loan_id: int) -> Loan:
    if loan_id not in play.campaign.loans:
        raise Refusal(No.IMPOSSIBLE, "gone")
    return play.campaign.loans[loan_id]


def pay_back(play: Play, loan: Loan, amount: Decimal) -> None:
    check_amount(amount)
    if amount > loan.owed:
        raise Refusal(No.IMPOSSIBLE, "more-than-owed", amount=loan.owed)
    names = _names(play, loan)
    if loan.borrower:
        check_has(play, loan.borrower, amount)
        credit(play, loan.borrower, -amount, "repaid", other=names["lender"].name)
    if loan.lender:
        credit(play, loan.lender, amount, "got-back", other=names["borrower"].name)
    if amount == loan.owed:
        close_loan(play, loan)
    else:
        open_loan(play, replace(loan, owed=loan.owed - amount))


@stored_step("lend")
class Lend(Step):
    lender: str
    borrower: str
    amount: Decimal

    def run(self, play: Play) -> Steps:
        if self.lender == self.borrower:
            raise Refusal(No.IMPOSSIBLE, "loan-to-self")
        check_keeps_purse(play, self.lender, self.borrower)
        check_amount(self.amount)
        check_has(play, self.lender, self.amount)
        at_creation = not play.character(self.borrower).in_play
        loan = Loan(play.new_id(), self.lender, self.borrower, self.amount, at_creation=at_creation)
        open_loan(play, loan)
        credit(play, self.lender, -self.amount, "lent", other=play.name(self.borrower))
        credit(play, self.borrower, self.amount, "borrowed", other=play.name(self.lender))
        play.tell(LoanMade(amount=self.amount, **_names(play, loan)))
        return ()


@stored_step("repay")
class Repay(Step):
    loan: int
    amount: Decimal

    def run(self, play: Play) -> Steps:
        loan = find_loan(play, self.loan)
        pay_back(play, loan, self.amount)
        play.tell(LoanRepaid(amount=self.amount, **_names(play, loan)))
        return ()


@stored_step("forgive")
class Forgive(Step):
    loan: int

    def run(self, play: Play) -> Steps:
        write_off(play, find_loan(play, self.loan))
        return ()


@stored_step("mark-debt")
class MarkDebt(Step):
    """House rule 37: Debtor picked with no loan lasts until the GM marks it paid."""

    who: str
    paid: bool

    def run(self, play: Play) -> Steps:
        play.put(replace(play.character(self.who), debt_paid=self.paid))
        play.tell(DebtMarkedPaid(who=play.named(self.who)) if self.paid else DebtMarkedUnpaid(who=play.named(self.who)))
        return ()
