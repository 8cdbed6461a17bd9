"""Loans that a file opens or pays back. Both purses move, so no coin is made or lost."""

from decimal import Decimal

from rules.core.facts import Named
from rules.core.refusal import No, Refusal
from rules.core.values import replace
from rules.engine.commands import SheetCommand
from rules.engine.play import Play
from rules.engine.steps import Steps, stored_step
from rules.events.sheet import LoanMade
from rules.sheet.revision.outline import OWES, ious_of, part_of_iou
from rules.sheet.roster import same_person
from rules.shop.loans import close_loan, open_loan
from rules.shop.purse import check_amount, credit
from rules.state.campaign import Loan
from rules.state.character import Role


def companion_called(play: Play, name: str, who: str) -> str | None:
    return next((it.id for it in play.campaign.cast(Role.HERO) if it.id != who and same_person(name, it.name)), None)


def lend_more(play: Play, who: str, part: str, amount: Decimal) -> None:
    """Or with a negative amount, pay back."""
    kind, _, name = part.partition(":")
    if amount > 0:
        other = companion_called(play, name, who)
        lender, borrower = (other, who) if kind == OWES else (who, other)
        at_creation = not (borrower and play.character(borrower).in_play)
        open_loan(play, loan := Loan(play.new_id(), lender, borrower, amount, "" if other else name, at_creation))
        _pay(play, loan, amount, "lent", "borrowed")
    for loan, iou in zip(play.campaign.loans_of(who), ious_of(play.campaign, who), strict=True):
        if part_of_iou(iou) == part and (paid := min(loan.owed, -amount)) > 0:
            amount += paid
            _pay(play, loan, -paid, "got-back", "repaid")
            close_loan(play, loan) if paid == loan.owed else open_loan(play, replace(loan, owed=loan.owed - paid))


def _pay(play: Play, loan: Loan, amount: Decimal, lenders_word: str, borrowers_word: str) -> None:
    if loan.lender:
        credit(play, loan.lender, -amount, lenders_word, other=play.campaign.party_name(loan, loan.borrower))
    if loan.borrower:
        credit(play, loan.borrower, amount, borrowers_word, other=play.campaign.party_name(loan, loan.lender))


def find_lenders(play: Play, who: str) -> None:
    """A player names his lender, whose own file knows nothing of it. Once both are here, the lender pays."""
    for loan in list(play.campaign.loans.values()):
        lender = loan.borrower and not loan.lender and companion_called(play, loan.outsider, loan.borrower)
        if lender and loan.borrower and who in (lender, loan.borrower):
            open_loan(play, replace(loan, lender=lender, outsider=""))
            credit(play, lender, -loan.owed, "lent", other=play.name(loan.borrower))


@stored_step("borrow")
class Borrow(SheetCommand):
    """In a player's window, where the lender is only a name. His purse pays when the GM takes the file."""

    lender: str
    amount: Decimal

    def run(self, play: Play) -> Steps:
        if not self.lender.strip():
            raise Refusal(No.IMPOSSIBLE, "no-name")
        if same_person(self.lender, play.name(self.who)):
            raise Refusal(No.IMPOSSIBLE, "loan-to-self")
        check_amount(self.amount)
        lend_more(play, self.who, f"{OWES}:{self.lender.strip()}", self.amount)
        play.tell(LoanMade(amount=self.amount, lender=Named("", self.lender.strip()), borrower=play.named(self.who)))
        return ()
