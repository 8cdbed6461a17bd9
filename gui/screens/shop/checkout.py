"""Paying: the Buy button, or why not and what to do about it."""

from dataclasses import replace
from decimal import Decimal
from functools import partial

from PySide6.QtWidgets import QRadioButton, QWidget

from gui.desk import Desk
from gui.language import tr
from gui.screens.shop.money import ask_loan
from gui.theme.palette import colors
from gui.widgets.basics import STRETCH, Elided, Glyph, Piece, button, card, grown, no_mnemonic, row, styled, text
from gui.widgets.inputs import AmountBox
from gui.widgets.unavailable import enable_if
from gui.wording.refusals import refusal_text
from rules.catalogue.entries import Gear
from rules.core.refusal import No
from rules.derived.profile import Profile
from rules.derived.profiles import profile_of
from rules.rulebook.edits import SetEntry
from rules.shop.trade import Buy
from rules.state.character import Role


def purchase(profile: Profile, gear: Gear, count: int) -> Buy:
    """A foe keeps no purse, and is given what he needs."""
    return Buy(profile.character.id, gear.id, count, gift=profile.character.role is not Role.HERO)


def buy_button(desk: Desk, profile: Profile, gear: Gear | None, count: int) -> QWidget:
    if not gear:
        idle = button(tr("Buy"), None, "main", name="buy")
        enable_if(idle, False, tr("Choose a thing on the shelves first."))
        return idle
    buy = purchase(profile, gear, count)
    words = tr("Give", "to a foe") if buy.gift else tr("Buy for {price}", price=gear.cost * count)
    made = button(words, partial(desk.do, buy), "main", name="buy", hint=tr("Enter, or a double click on the shelves"))
    refusal = desk.why_not(buy)
    enable_if(made, not refusal, refusal_text(refusal) if refusal else "")
    return made


def gift_button(desk: Desk, profile: Profile, gear: Gear, count: int) -> QWidget | None:
    buy = purchase(profile, gear, count)
    if buy.gift or gear.barred or desk.for_player:
        return None
    give = partial(desk.do, replace(buy, gift=True))
    return button(tr("Give for nothing, as GM"), give, "link", glyph="pencil", name="gift")


def obstacle_card(desk: Desk, profile: Profile, gear: Gear, count: int) -> QWidget | None:
    """Why he cannot buy it, if he cannot."""
    buy = purchase(profile, gear, count)
    if not (refusal := desk.why_not(buy)):
        return None
    if refusal.kind is No.FUNDS:
        return card(*_loan_offer(desk, profile, buy, gear.cost * count), look="short")
    if not gear.barred or desk.for_player:
        return card(text(refusal_text(refusal), wrap=True, name="why-not"), look="problem")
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
    if desk.for_player:
        ask: QWidget = button(tr("Borrow") + "…", lambda: ask_loan(ask, desk, buy.who, short), name="ask-loan")
        return [*pieces, ask]
    choices: dict[str, QRadioButton] = {}
    for lender in lenders:
        choice = choices[lender.character.id] = styled(
            QRadioButton(no_mnemonic(lender.name[:20])), name=f"lender:{lender.character.id}"
        )
        lacking = tr("{who} is {amount} short.", who=lender.name, amount=short - lender.funds)
        enable_if(choice, lender.funds >= short, lacking)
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
