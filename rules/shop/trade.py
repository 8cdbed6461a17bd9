"""The shop: buying, selling, giving, and where things are kept."""

from collections.abc import Callable
from decimal import Decimal
from itertools import count

from rules.catalogue.entries import Gear
from rules.core import limits
from rules.core.refusal import No, Refusal
from rules.core.values import replace, value
from rules.derived.profile import Profile
from rules.engine.commands import SheetCommand
from rules.engine.play import Play
from rules.engine.steps import Steps, stored_step
from rules.events.sheet import (
    Bought,
    Given,
    HandedOver,
    ItemNamed,
    PurseAdjusted,
    Refunded,
    Repaired,
    Sold,
    Stowed,
    ThrownAway,
)
from rules.shop.loans import Lend
from rules.shop.purse import check_amount, credit, shortfall
from rules.state import pack
from rules.state.character import Character, Item, Place, Role


def most_at_once(gear: Gear) -> int:
    return limits.NUMBER if gear.stacks else limits.SEPARATE_ITEMS


def new_items(gear: Gear, number: int, paid: Decimal, new_id: Callable[[], int]) -> list[Item]:
    """One stack, or so many separate things."""
    if gear.stacks:
        return [Item(new_id(), gear.id, count=number, paid=paid)]
    return [Item(new_id(), gear.id, paid=paid) for _ in range(number)]


def tried_on(profile: Profile, gear: Gear, number: int) -> Profile:
    """The hero as he would be with this bought and in use."""
    character, catalogue = profile.character, profile.catalogue
    items = new_items(gear, number, gear.cost, count(-1, -1).__next__)
    for item in items:
        character = pack.receive_and_equip(character, item, catalogue)
    if pack.can_equip(items[0], catalogue) and not gear.stacks:
        character = pack.equip(character, items[0], catalogue)
    return profile.of(character)


@stored_step("buy")
class Buy(SheetCommand):
    """With `gift` the GM hands it over for nothing. With `lender`, `loan` is borrowed first."""

    gear: str
    count: int = 1
    gift: bool = False
    lender: str | None = None
    loan: Decimal = Decimal(0)

    def run(self, play: Play) -> Steps:
        gear, character = play.catalogue.item(self.gear), play.character(self.who)
        if not 0 < self.count <= most_at_once(gear):
            raise Refusal(No.IMPOSSIBLE, "too-many", most=most_at_once(gear))
        free = self.gift or character.role is not Role.HERO
        price = Decimal(0) if free else gear.cost
        play.tell(
            Given(who=character.named, item=gear.name, count=self.count)
            if free
            else Bought(who=character.named, item=gear.name, count=self.count)
        )
        if gear.barred:
            play.forbid(No.ERA, "not-of-the-age", item=gear.name)
        if self.lender:
            play.follow([Lend(self.lender, self.who, self.loan)])
        if short := shortfall(play, self.who, price * self.count):
            play.forbid(No.FUNDS, "short-of-money", who=character.name, amount=short)
        credit(play, self.who, -price * self.count, "bought", item=gear.name, count=self.count)
        for item in new_items(gear, self.count, price, play.new_id):
            play.put(pack.receive_and_equip(play.character(self.who), item, play.catalogue))
        return ()


@value()
class ItemCommand(SheetCommand):
    item: int

    def part_with(self, play: Play, number: int) -> Item:
        """Take so many off him. What is stuck in a shield stays behind in his pack."""
        character = play.character(self.who)
        item = pack.find(character, self.item)
        if not 0 < number <= item.count:
            raise Refusal(No.IMPOSSIBLE, "too-many", most=item.count)
        play.put(_keep_stuck(play, pack.without(character, item, number), item))
        return replace(item, id=item.id if number == item.count else play.new_id(), count=number, stuck=())


def _keep_stuck(play: Play, character: Character, shield: Item) -> Character:
    for stuck in shield.stuck:
        character = pack.receive(character, stuck, play.catalogue)
    return character


@stored_step("refund")
class Refund(ItemCommand):
    """At creation a purchase can be taken back for what it cost."""

    count: int = 1

    def run(self, play: Play) -> Steps:
        item = self.part_with(play, self.count)
        name = pack.item_name(item, play.catalogue)
        play.tell(Refunded(who=play.named(self.who), item=name, count=self.count))
        if play.character(self.who).in_play:
            play.forbid(No.IMPOSSIBLE, "creation-over", who=play.name(self.who))
        credit(play, self.who, item.paid * self.count, "refunded", item=name, count=self.count)
        return ()


@stored_step("sell")
class Sell(ItemCommand):
    """For the price that the GM names, for all of them together. At no price it is thrown away."""

    count: int = 1
    price: Decimal = Decimal(0)

    def run(self, play: Play) -> Steps:
        if self.price:
            check_amount(self.price)
        name = pack.item_name(self.part_with(play, self.count), play.catalogue)
        credit(play, self.who, self.price, "sold", item=name, count=self.count)
        play.tell(
            Sold(who=play.named(self.who), item=name, count=self.count)
            if self.price
            else ThrownAway(who=play.named(self.who), item=name, count=self.count)
        )
        return ()


@stored_step("give")
class Give(ItemCommand):
    to: str
    count: int = 1

    def run(self, play: Play) -> Steps:
        item = self.part_with(play, self.count)
        play.put(pack.receive_and_equip(play.character(self.to), item, play.catalogue))
        name = pack.item_name(item, play.catalogue)
        play.tell(HandedOver(who=play.named(self.who), target=play.named(self.to), item=name, count=self.count))
        return ()


@stored_step("stow")
class Stow(ItemCommand):
    """To the pack or the ship; any other place means into use, whether in hand or worn."""

    place: Place

    def run(self, play: Play) -> Steps:
        character = play.character(self.who)
        item = pack.find(character, self.item)
        name = pack.item_name(item, play.catalogue)
        if self.place in (Place.PACK, Place.SHIP):
            character = pack.with_item(character, replace(item, place=self.place))
        elif pack.can_equip(item, play.catalogue):
            character = pack.equip(character, item, play.catalogue)
        else:
            raise Refusal(No.NO_WEAPON, "cannot-draw", item=name)
        play.put(character)
        play.tell(Stowed(who=character.named, item=name, place=pack.find(character, self.item).place))
        return ()


@stored_step("name-item")
class NameItem(ItemCommand):
    name: str

    def run(self, play: Play) -> Steps:
        character = play.character(self.who)
        item = replace(pack.find(character, self.item), name=self.name.strip())
        play.put(pack.with_item(character, item))
        play.tell(ItemNamed(who=character.named, item=pack.item_name(item, play.catalogue)))
        return ()


@stored_step("repair")
class Repair(ItemCommand):
    """Set a shield's Durability, for the price that the GM names. Mended in full, it gives up what was stuck."""

    durability: int
    price: Decimal = Decimal(0)

    def run(self, play: Play) -> Steps:
        character = play.character(self.who)
        item = pack.find(character, self.item)
        name, whole = pack.item_name(item, play.catalogue), play.catalogue.item(item.gear).durability
        left = min(max(0, self.durability), whole)
        play.tell(Repaired(who=character.named, item=name, count=left))
        if self.price:
            check_amount(self.price)
        if short := shortfall(play, self.who, self.price):
            play.forbid(No.FUNDS, "short-of-money", who=character.name, amount=short)
        mended = replace(item, damage=whole - left, place=Place.PACK if item.held and not left else item.place)
        if left in (0, whole):
            character, mended = _keep_stuck(play, character, item), replace(mended, stuck=())
        play.put(pack.with_item(character, mended))
        credit(play, self.who, -self.price, "repair", item=name)
        return ()


@stored_step("adjust-purse")
class AdjustPurse(SheetCommand):
    """Money gained or spent in play."""

    amount: Decimal
    note: str = ""

    def run(self, play: Play) -> Steps:
        check_amount(abs(self.amount))
        play.tell(PurseAdjusted(who=play.named(self.who), amount=self.amount))
        if self.amount < 0 and (short := shortfall(play, self.who, -self.amount)):
            play.forbid(No.FUNDS, "short-of-money", who=play.name(self.who), amount=short)
        credit(play, self.who, self.amount, "earned", note=self.note)
        return ()
