"""The hero's purse, load, things and IOUs."""

from collections.abc import Iterator
from decimal import Decimal
from functools import partial

from PySide6.QtWidgets import QLayout, QWidget

from gui.desk import Desk
from gui.language import local, number, tr
from gui.printing.asking import ask_print
from gui.screens.shop.item_menu import fill_item_menu, item_links
from gui.screens.shop.money import ask_loan, ask_repayment, show_ledger
from gui.theme.palette import colors
from gui.widgets.basics import (
    STRETCH,
    Elided,
    Glyph,
    Piece,
    button,
    card,
    column,
    frame,
    grown,
    heading,
    lined,
    menu_button,
    row,
    text,
)
from gui.widgets.marks import draw_badge
from gui.widgets.meters import Drawing, meter
from gui.wording.character_text import item_text
from gui.wording.numbers import loan_text
from gui.wording.terms import PLACES, term
from rules.catalogue.entries import Gear
from rules.derived.profile import Profile
from rules.shop.loans import Forgive
from rules.shop.trade import tried_on
from rules.state import pack
from rules.state.campaign import Loan
from rules.state.character import Item, Place, Role

_UNDER_THE_NAME = 20


def pack_contents(desk: Desk, profile: Profile, gear: Gear | None, count: int) -> QLayout:
    character = profile.character
    hero = character.role is Role.HERO
    badge = Drawing(40, 40, lambda painter, box: draw_badge(painter, box, character.name, foe=not hero))
    dice = " · ".join(
        f"{local(profile.catalogue.trait_name(it))} {die}"
        for it in ("strength", "fighting")
        if (die := profile.traits.die(it))
    )
    items = sorted(character.items, key=lambda item: list(Place).index(item.place))
    trial = None
    if gear:
        words = row(
            Glyph(gear.icon, colors().ice),
            grown(Elided(local(gear.name), "bold", "ice")),
            text(tr("trying on"), "muted"),
            text(f"+{number(gear.kg * count)}"),
            margins=4,
        )
        trial = frame(words, "trial")
    return column(
        row(badge, grown(column(Elided(character.name, "title"), text(dice, "muted"), gap=0)), gap=12),
        _purse(desk, profile, gear.cost * count if gear else Decimal(0)) if hero else None,
        _load(profile, tried_on(profile, gear, count) if gear else profile),
        column(
            lined(grown(heading(tr("Things"), text(tr("kg"), "muted")))),
            *(_item_row(desk, profile, item) for item in items),
            4,
            trial,
            gap=0,
        ),
        column(*_ious(desk, profile)) if hero else None,
        gap=10,
    )


def _gauge(glyph: str, title: str, value: QWidget, unit: str, bar: QWidget, *below: Piece) -> QLayout:
    return column(
        row(Glyph(glyph, colors().text), text(title, "bold"), STRETCH, value, text(unit, "muted"), gap=6),
        bar,
        row(*below),
        gap=0,
    )


def _purse(desk: Desk, profile: Profile, price: Decimal) -> QLayout:
    funds, who = profile.funds, profile.character.id
    short = price > funds
    bar = meter(
        float(max(profile.starting_funds, funds, price)),
        float(funds),
        float(price if short else funds - price),
        bad=short,
    )
    ledger: QWidget = button(tr("Ledger"), lambda: show_ledger(ledger, desk, who), "link", name="ledger")
    outlook = tr("{amount} short", amount=price - funds) if short else tr("would leave {amount}", amount=funds - price)
    value = text(number(funds), "title", "blood" if funds < 0 else "", name="purse")
    return _gauge(
        "sack",
        tr("Purse"),
        value,
        tr("coins"),
        bar,
        ledger,
        STRETCH,
        text(outlook, tone="blood" if short else "muted") if price else None,
    )


def _load(profile: Profile, after: Profile) -> QLayout:
    limit, worse = profile.load_limit, after.load_penalty < profile.load_penalty
    bar = meter(float(max(2 * limit, after.load)), float(profile.load), float(after.load), float(limit), bad=worse)
    now = tr("penalty {penalty}", penalty=profile.load_penalty) if profile.load_penalty else tr("no penalty")
    then = text(tr("would be {penalty}", penalty=after.load_penalty), tone="blood") if worse else None
    state = text(now, tone="blood" if profile.load_penalty else "muted", name="load-penalty")
    return _gauge(
        "weight",
        tr("Load"),
        text(number(profile.load), "title", name="load"),
        tr("of {limit} kg", limit=limit),
        bar,
        4,
        state,
        STRETCH,
        then,
    )


def _item_row(desk: Desk, profile: Profile, item: Item) -> QWidget:
    gear, name = profile.gear(item), item_text(profile, item)
    if pack.is_split(item, profile.catalogue):
        name += " · " + tr("split")
    elif item.damage:
        name += f" · {profile.durability_left(item)}/{gear.durability}"
    place: QWidget = menu_button(
        term(PLACES, item.place),
        lambda menu: fill_item_menu(menu, place, desk, profile, item),
        "quiet",
        glyph="down",
        name=f"item:{item.id}",
    )
    weight = Elided(number(gear.kg * item.count), tone="muted" if item.place is Place.SHIP else "", right=True)
    weight.setFixedWidth(34)
    held = row(Glyph(gear.icon), grown(Elided(name)), place, weight, gap=6)
    links = row(_UNDER_THE_NAME, *item_links(place, desk, profile, item), STRETCH, gap=2)
    return lined(column(held, links, gap=0), pad=2)


def _ious(desk: Desk, profile: Profile) -> Iterator[Piece]:
    who = profile.character.id
    borrow: QWidget = button(tr("Borrow"), lambda: ask_loan(borrow, desk, who), "link", glyph="plus", name="borrow")
    printing: QWidget = button(
        "",
        lambda: ask_print(printing, desk, "ious"),
        "quiet",
        glyph="print",
        name="print-ious",
        hint=tr("Print the IOUs"),
    )
    yield heading(tr("IOUs"), printing if desk.campaign.loans_of(who) else None, borrow)
    for loan in desk.campaign.loans_of(who):
        yield _iou(desk, loan, owes=loan.borrower == who)


def _iou(desk: Desk, loan: Loan, *, owes: bool) -> QWidget:
    repay: QWidget = button(tr("Pay back") + "…", lambda: ask_repayment(repay, desk, loan), name=f"repay:{loan.id}")
    forgive = button(tr("Write off"), partial(desk.do, Forgive(loan.id)), "link", name=f"forgive:{loan.id}")
    penalty = text(tr("Debtor: −2 to Intimidation, Taunt and resisting them."), "muted", wrap=True) if owes else None
    return card(
        text(loan_text(desk.campaign, loan), "deed", wrap=True, name="iou"),
        penalty,
        row(repay, STRETCH, None if owes and desk.for_player else forgive),
        look="note",
        gap=4,
    )
