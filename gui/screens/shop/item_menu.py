"""What can be done with a thing in the pack."""

from collections.abc import Callable
from decimal import Decimal
from functools import partial

from PySide6.QtWidgets import QMenu, QSpinBox, QWidget

from gui.desk import Desk
from gui.language import local, tr
from gui.widgets.basics import add_action, button
from gui.widgets.dialogs import CommandDialog, form
from gui.widgets.harms import ask_marks
from gui.widgets.inputs import AmountBox, Choice, line_edit, spin_box
from gui.widgets.unavailable import enable_if
from gui.wording.numbers import capital
from gui.wording.terms import PLACES, term
from rules.core import limits
from rules.derived.profile import Profile
from rules.engine.steps import Step
from rules.sheet.marks import MarkItem
from rules.shop.chest import GiveToChest
from rules.shop.purse import half_of
from rules.shop.trade import Give, NameItem, Refund, Repair, Sell, Stow
from rules.state import pack
from rules.state.character import Item, Place, Role


def fill_item_menu(menu: QMenu, parent: QWidget, desk: Desk, profile: Profile, item: Item) -> None:
    who, gear, hero = profile.character.id, profile.gear(item), profile.character.role is Role.HERO
    in_use = Place.HAND if gear.weapon or gear.shield else Place.WORN
    for place in ([in_use] if pack.can_equip(item, profile.catalogue) else []) + [Place.PACK, Place.SHIP]:
        here = item.place is place or (item.held and place is Place.HAND)
        add_action(
            menu,
            capital(term(PLACES, place)),
            partial(desk.do, Stow(who, item.id, place)),
            f"stow:{place}",
            checked=here,
        )
    menu.addSeparator()
    ask = _Asker(parent.window(), desk, profile, item)
    if ask.refundable:
        add_action(menu, tr("Return for {price}", price=item.paid * item.count), ask.refund, "refund")
    if hero:
        add_action(menu, tr("Sell") + "…", ask.sell, "sell")
    if ask.companions:
        add_action(menu, tr("Give to a companion") + "…", ask.give, "give")
    if not (gear.natural or desk.for_player):
        stow = ask.to_chest if item.count > 1 else partial(desk.do, GiveToChest(who, item.id))
        add_action(menu, tr("Into the common chest") + "…" * (item.count > 1), stow, "to-chest")
    if gear.shield:
        add_action(menu, tr("Repair or damage") + "…", ask.repair, "repair")
    add_action(menu, tr("Name it") + "…", ask.rename, "rename")
    if not desk.for_player and (
        gear.weapon
        or gear.shield
        or any(it.weapon and it.weapon.ammo == gear.id for it in profile.catalogue.gear.values())
    ):
        add_action(menu, tr("Mark as fire, silver, magic") + "…", ask.mark, "mark")
    add_action(menu, tr("Throw away"), partial(desk.do, Sell(who, item.id, item.count)), "discard")


def item_links(parent: QWidget, desk: Desk, profile: Profile, item: Item) -> list[QWidget]:
    """The commonest entries of its menu, to stand in sight."""
    ask, hero = _Asker(parent, desk, profile, item), profile.character.role is Role.HERO
    links = (
        ("refund", tr("Return"), tr("Return for {price}", price=item.paid * item.count), ask.refund, ask.refundable),
        ("sell", tr("Sell"), "", ask.sell, hero),
        ("give", tr("Give"), tr("Give to a companion"), ask.give, ask.companions),
        ("repair", tr("Repair"), tr("Repair or damage"), ask.repair, profile.gear(item).shield),
    )
    return [
        button(words, action, "link", name=f"{name}:{item.id}", hint=hint)
        for name, words, hint, action, applies in links
        if applies
    ]


class _Asker:
    """The dialogs about one item."""

    def __init__(self, parent: QWidget, desk: Desk, profile: Profile, item: Item) -> None:
        self._parent, self._desk, self._profile, self._item = parent, desk, profile, item
        self._who, self._gear = profile.character.id, profile.gear(item)
        self.companions = [(hero.id, hero.name) for hero in desk.campaign.cast(Role.HERO) if hero.id != self._who]
        self.refundable = profile.character.role is Role.HERO and bool(item.paid) and not profile.character.in_play

    def _open(self, verb: str, command: Callable[[], Step], *fields: tuple[str, QWidget]) -> None:
        CommandDialog(
            self._parent, self._desk, local(self._profile.item_name(self._item)), [form(*fields)], verb, command
        ).open()

    def _how_many(self) -> QSpinBox:
        box = spin_box(self._item.count, 1, self._item.count, "how-many")
        enable_if(box, self._item.count > 1, tr("He has only one."))
        return box

    def refund(self) -> None:
        if self._item.count == 1:
            self._desk.do(Refund(self._who, self._item.id))
            return
        count = self._how_many()
        self._open(tr("Return"), lambda: Refund(self._who, self._item.id, count.value()), (tr("How many"), count))

    def sell(self) -> None:
        count, price = self._how_many(), AmountBox(half_of(self._gear.cost * self._item.count), "price")
        count.valueChanged.connect(lambda number: price.setValue(float(half_of(self._gear.cost * number))))
        self._open(
            tr("Sell"),
            lambda: Sell(self._who, self._item.id, count.value(), price.amount),
            (tr("How many"), count),
            (tr("Price for all"), price),
        )

    def give(self) -> None:
        count, to = self._how_many(), Choice(self.companions, name="to")
        self._open(
            tr("Give"),
            lambda: Give(self._who, self._item.id, to.value, count.value()),
            (tr("To"), to),
            (tr("How many"), count),
        )

    def to_chest(self) -> None:
        count = self._how_many()
        self._open(tr("Put in"), lambda: GiveToChest(self._who, self._item.id, count.value()), (tr("How many"), count))

    def repair(self) -> None:
        whole = self._gear.durability
        left, price = spin_box(whole, 0, min(whole, limits.NUMBER), "durability"), AmountBox(Decimal(0), "price")
        self._open(
            tr("Apply"),
            lambda: Repair(self._who, self._item.id, left.value(), price.amount),
            (tr("Durability"), left),
            (tr("Price"), price),
        )

    def mark(self) -> None:
        name = local(self._profile.item_name(self._item))
        ask_marks(self._parent, self._desk, name, self._item.marks, partial(MarkItem, self._who, self._item.id))

    def rename(self) -> None:
        name = line_edit(self._item.name, local(self._gear.name), "item-name")
        self._open(tr("Apply"), lambda: NameItem(self._who, self._item.id, name.text()), (tr("Name"), name))
