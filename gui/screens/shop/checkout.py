"""Paying: the Buy button, or why not and what to do about it."""

from dataclasses import replace
from decimal import Decimal
from functools import partial

from PySide6.QtWidgets import QRadioButton, QWidget

from gui.desk import Desk
from gui.language import tr
from gui.theme.palette import colors
from gui.widgets.basics import STRETCH, Elided, Glyph, Piece, button, card, grown, no_mnemonic, row, styled, text
from gui.widgets.inputs import AmountBox
from gui.wording.refusals import refusal_text
from rules.catalogue.entries import Gear
from rules.core.refusal import No
from rules.derived.profile import Profile
from rules.derived.profiles import profile_of
from rules.rulebook.edits import SetEntry
from rules.shop.trade import Buy
from rules.state.character import Role


def checkout_card(desk: Desk, profile: Profile, gear: Gear, count: int) -> QWidget:
    who = profile.character.id
    buy, present = Buy(who, gear.id, count), Buy(who, gear.id, count, gift=True)
    if profile.character.role is not Role.HERO:
        return card(button(tr("Give"), partial(desk.do, present), "main", name="buy"))
    gift = button(tr("Give for nothing, as GM"), partial(desk.do, present), glyph="pencil", name="gift")
    refusal = desk.why_not(buy)
    if not refusal:
        return card(
            button(tr("Buy for {price}", price=gear.cost * count), partial(desk.do, buy), "main", name="buy"), gift
        )
    if refusal.kind is No.FUNDS:
        return card(*_loan_offer(desk, profile, buy, gear.cost * count), gift, look="short")
    title = row(Glyph("warning", colors().amber), text(tr("Not of the age"), "section", "amber"), STRETCH)
    allow = button(
        tr("Allow it in this campaign"), partial(desk.do, SetEntry(replace(gear, barred=False))), name="allow-entry"
    )
    return card(title, text(refusal_text(refusal), wrap=True, name="why-not"), allow, look="problem")


def _loan_offer(desk: Desk, profile: Profile, buy: Buy, price: Decimal) -> list[Piece]:
    campaign, short = desk.campaign, price - profile.funds
    others = [profile_of(campaign, hero.id) for hero in campaign.cast(Role.HERO) if hero.id != buy.who]
    lenders = sorted(others, key=lambda other: -other.funds)
    able = bool(lenders) and lenders[0].funds >= short
    title = tr("{amount} short. Borrow?", amount=short) if able else tr("{amount} short", amount=short)
    pieces: list[Piece] = [
        row(Glyph("sack", colors().blood), grown(text(title, "section", "blood", wrap=True, name="why-not"))),
        text(
            tr("The purse holds {funds}, and this costs {price}.", funds=profile.funds, price=price), "muted", wrap=True
        ),
    ]
    choices: dict[str, QRadioButton] = {}
    for lender in lenders:
        choice = choices[lender.character.id] = styled(
            QRadioButton(no_mnemonic(lender.name[:20])), name=f"lender:{lender.character.id}"
        )
        choice.setEnabled(lender.funds >= short)
        choice.setChecked(able and lender is lenders[0])
        has = (
            tr("has {amount}", amount=lender.funds)
            if choice.isEnabled()
            else tr("has only {amount}", amount=lender.funds)
        )
        pieces.append(row(choice, grown(Elided(has, "muted", right=True))))
    if not able:
        return [*pieces, text(tr("No companion has that much to lend."), wrap=True)]
    amount = AmountBox(short, "loan")
    amount.setFixedWidth(76)
    amount.setAccessibleName(tr("Amount"))

    def borrow() -> None:
        lender = next(who for who, choice in choices.items() if choice.isChecked())
        desk.do(replace(buy, lender=lender, loan=amount.amount))

    cost = (
        tr("Already a Debtor: the −2 does not grow.")
        if profile.debtor
        else tr("An IOU goes in the pack, and makes him a Debtor: −2 to Intimidation, Taunt and resisting them.")
    )
    return [
        *pieces,
        text(cost, wrap=True),
        row(amount, grown(button(tr("Borrow and buy"), borrow, "main", name="borrow-and-buy")), gap=6),
    ]
