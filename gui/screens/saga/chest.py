"""The dialogs and the menu of the common chest."""

from decimal import Decimal
from functools import partial

from PySide6.QtWidgets import QMenu, QWidget

from gui.desk import Desk
from gui.language import number, tr
from gui.screens.shop.money import ask_ledger_line
from gui.widgets.basics import Piece, add_action, text
from gui.widgets.dialogs import CommandDialog, form
from gui.widgets.inputs import AmountBox, Choice, spin_box
from gui.widgets.unavailable import enable_if
from gui.wording.numbers import coin_text
from gui.wording.things import thing_text
from rules.core.values import replace
from rules.derived.profiles import profile_of
from rules.sheet.named import party_of
from rules.shop.chest import MOST_STORES, AdjustChest, BuyStores, MoveSilver, SellFromChest, TakeFromChest, worth
from rules.state.campaign import Campaign
from rules.state.character import Fate, Item, Role


def mouths(campaign: Campaign) -> int:
    return campaign.ship.crew + sum(hero.fate is not Fate.DEAD for hero in party_of(campaign))


def _holds(desk: Desk) -> QWidget:
    return text(tr("The common chest holds {amount}.", amount=desk.campaign.ship.silver), "muted", wrap=True)


def ask_silver(parent: QWidget, desk: Desk, *, put_in: bool) -> None:
    purses = (profile_of(desk.campaign, it.id) for it in desk.campaign.cast(Role.HERO))
    hero = Choice([(it.character.id, f"{it.name} · {number(it.funds)}") for it in purses], name="hero")
    amount = AmountBox(Decimal(0), "amount")
    CommandDialog(
        parent,
        desk,
        tr("Into the common chest") if put_in else tr("From the common chest"),
        [form((tr("Purse"), hero), (tr("Amount"), amount)), _holds(desk)],
        tr("Put in") if put_in else tr("Take out"),
        lambda: MoveSilver(hero.value, amount.amount if put_in else -amount.amount),
    ).open()


def ask_stores(parent: QWidget, desk: Desk) -> None:
    food, water = (spin_box(0, 0, MOST_STORES, name) for name in ("more-food", "more-water"))
    price = AmountBox(Decimal(0), "price")
    fields = form((tr("Rations of food"), food), (tr("Rations of water"), water), (tr("Price for all"), price))
    lasting, ship, eaters = text("", "muted", wrap=True, name="lasting"), desk.campaign.ship, mouths(desk.campaign)

    def tell() -> None:
        aboard = ship.food + food.value(), ship.water + water.value()
        days = [tr("%n day(s)", count=it // max(1, eaters)) for it in aboard]
        lasting.setText(
            tr("For all {eaters}: food for {food}, water for {water}.", eaters=eaters, food=days[0], water=days[1])
        )

    tell()
    for box in (food, water):
        box.valueChanged.connect(tell)
    body: list[Piece] = [fields, lasting, _holds(desk)]
    CommandDialog(
        parent, desk, tr("Buy stores"), body, tr("Buy"), lambda: BuyStores(food.value(), water.value(), price.amount)
    ).open()
    food.selectAll()


def show_chest_ledger(parent: QWidget, desk: Desk) -> None:
    lines = [(coin_text(coin), coin.amount) for coin in desk.campaign.ship.ledger]
    ask_ledger_line(parent, desk, tr("The common chest"), tr("In the chest"), lines, AdjustChest)


def fill_chest_menu(menu: QMenu, parent: QWidget, desk: Desk, item: Item) -> None:
    for hero in desk.campaign.cast(Role.HERO):
        take = TakeFromChest(hero.id, item.id)
        action = partial(_ask_taking, parent, desk, item, take) if item.count > 1 else partial(desk.do, take)
        add_action(menu, tr("{who} takes it", who=hero.name) + "…" * (item.count > 1), action, f"take:{hero.id}")
    menu.addSeparator()
    add_action(menu, tr("Sell") + "…", partial(_ask_sale, parent, desk, item), "sell")
    add_action(menu, tr("Throw away"), partial(desk.do, SellFromChest(item.id, item.count)), "discard")


def _ask_taking(parent: QWidget, desk: Desk, item: Item, take: TakeFromChest) -> None:
    count, title = spin_box(item.count, 1, item.count, "how-many"), thing_text(item, desk.campaign.catalogue)
    body = [form((tr("How many"), count))]
    CommandDialog(parent, desk, title, body, tr("Take"), lambda: replace(take, count=count.value())).open()
    count.selectAll()


def _ask_sale(parent: QWidget, desk: Desk, item: Item) -> None:
    catalogue = desk.campaign.catalogue
    count, price = spin_box(item.count, 1, item.count, "how-many"), AmountBox(worth(item, catalogue), "price")
    enable_if(count, item.count > 1, tr("There is only one."))
    count.valueChanged.connect(lambda some: price.setValue(float(worth(replace(item, count=some), catalogue))))
    CommandDialog(
        parent,
        desk,
        thing_text(item, catalogue),
        [form((tr("How many"), count), (tr("Price for all"), price))],
        tr("Sell"),
        lambda: SellFromChest(item.id, count.value(), price.amount),
    ).open()
