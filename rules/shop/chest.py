"""The ship's name, crew and stores, and its common chest."""

from decimal import Decimal

from rules.catalogue.catalogue import Catalogue
from rules.core.facts import Fact, phrase
from rules.core.refusal import No, Refusal
from rules.core.values import replace
from rules.engine.play import Play
from rules.engine.steps import Step, Steps, stored_step
from rules.events.ship import (
    ChestAdjusted,
    PutInChest,
    ShipChanged,
    SilverPutIn,
    SilverTakenOut,
    SoldFromChest,
    StoresBought,
    TakenFromChest,
    ThrownOverboard,
)
from rules.shop.purse import check_amount, check_has, check_keeps_purse, credit, half_of
from rules.shop.trade import ItemCommand
from rules.state import pack
from rules.state.campaign import Campaign
from rules.state.character import Coin, Item, Place, Role
from rules.state.ship import Ship

MOST_STORES = 1_000_000


def aboard(campaign: Campaign) -> list[tuple[str | None, Item]]:
    """Every thing on the ship, with its owner. Those in the common chest have none."""
    left = [(hero.id, item) for hero in campaign.cast(Role.HERO) for item in hero.items if item.place is Place.SHIP]
    return [*((None, item) for item in campaign.ship.chest), *left]


def worth(item: Item, catalogue: Catalogue) -> Decimal:
    """What it sells for unless the GM says otherwise: half its cost, and for a shield less by its damage."""
    gear = catalogue.item(item.gear)
    if gear.shield and item.damage:
        return half_of(gear.cost * max(0, gear.durability - item.damage) / max(1, gear.durability))
    return half_of(gear.cost * item.count)


def keep_out_of_fights(play: Play) -> None:
    """A fight's record holds no ship, so a correction that played this again would move only the hero's half of it."""
    play.encounter_id = play.fight_touched = None


def _put(play: Play, ship: Ship) -> None:
    play.campaign = replace(play.campaign, ship=ship)


def credit_chest(play: Play, amount: Decimal, why: str, /, **facts: Fact) -> None:
    ship = play.campaign.ship
    if (short := -amount - ship.silver) > 0:
        raise Refusal(No.FUNDS, "chest-short", amount=short)
    if amount:
        _put(play, replace(ship, ledger=(*ship.ledger, Coin(amount, phrase(why, **facts)))))


def into_chest(play: Play, item: Item) -> None:
    ship, item = play.campaign.ship, replace(item, place=Place.SHIP)
    _put(play, replace(ship, chest=pack.piled(ship.chest, item, play.catalogue)))


def out_of_chest(play: Play, item_id: int, count: int) -> Item:
    ship = play.campaign.ship
    item = next((it for it in ship.chest if it.id == item_id), None)
    if not item:
        raise Refusal(No.IMPOSSIBLE, "gone")
    part, rest = parted(play, item, count)
    _put(play, replace(ship, chest=tuple(filter(None, (rest if it is item else it for it in ship.chest)))))
    return part


def parted(play: Play, item: Item, count: int) -> tuple[Item, Item | None]:
    """So many of a stack, and what is left of it."""
    if not 0 < count <= item.count:
        raise Refusal(No.IMPOSSIBLE, "too-many", most=item.count)
    if count == item.count:
        return item, None
    return replace(item, id=play.new_id(), count=count), replace(item, count=item.count - count)


def _check_counts(*counts: int) -> None:
    if not all(0 <= it <= MOST_STORES for it in counts):
        raise Refusal(No.IMPOSSIBLE, "bad-stores", most=MOST_STORES)


@stored_step("set-ship")
class SetShip(Step):
    """What is None stays as it is."""

    name: str | None = None
    crew: int | None = None
    food: int | None = None
    water: int | None = None

    def run(self, play: Play) -> Steps:
        ship = play.campaign.ship
        ship = replace(
            ship,
            name=ship.name if self.name is None else self.name.strip(),
            crew=ship.crew if self.crew is None else self.crew,
            food=ship.food if self.food is None else self.food,
            water=ship.water if self.water is None else self.water,
        )
        _check_counts(ship.crew, ship.food, ship.water)
        _put(play, ship)
        play.tell(ShipChanged())
        return ()


@stored_step("buy-stores")
class BuyStores(Step):
    """With the chest's silver."""

    food: int
    water: int
    price: Decimal = Decimal(0)

    def run(self, play: Play) -> Steps:
        ship = play.campaign.ship
        _check_counts(self.food, self.water, ship.food + self.food, ship.water + self.water)
        if not self.food and not self.water:
            raise Refusal(No.IMPOSSIBLE, "no-stores-named")
        if self.price:
            check_amount(self.price)
        _put(play, replace(ship, food=ship.food + self.food, water=ship.water + self.water))
        credit_chest(play, -self.price, "stores")
        play.tell(StoresBought(food=self.food, water=self.water, amount=self.price))
        return ()


@stored_step("adjust-chest")
class AdjustChest(Step):
    """Silver that the party as a whole gained or spent."""

    amount: Decimal
    note: str = ""

    def run(self, play: Play) -> Steps:
        check_amount(abs(self.amount))
        credit_chest(play, self.amount, "earned", note=self.note)
        play.tell(ChestAdjusted(amount=self.amount))
        return ()


@stored_step("move-silver")
class MoveSilver(Step):
    """From his purse into the chest, or with a minus the other way."""

    who: str
    amount: Decimal

    def run(self, play: Play) -> Steps:
        check_keeps_purse(play, self.who)
        check_amount(abs(self.amount))
        who = play.named(self.who)
        if self.amount > 0:
            check_has(play, self.who, self.amount)
            credit(play, self.who, -self.amount, "to-chest")
            credit_chest(play, self.amount, "put-in", other=who.name)
            play.tell(SilverPutIn(who=who, amount=self.amount))
        else:
            credit_chest(play, self.amount, "taken-out", other=who.name)
            credit(play, self.who, -self.amount, "from-chest")
            play.tell(SilverTakenOut(who=who, amount=-self.amount))
        keep_out_of_fights(play)
        return ()


@stored_step("give-to-chest")
class GiveToChest(ItemCommand):
    count: int = 1

    def run(self, play: Play) -> Steps:
        into_chest(play, item := self.part_with(play, self.count))
        play.tell(PutInChest(who=play.named(self.who), item=pack.item_name(item, play.catalogue), count=self.count))
        keep_out_of_fights(play)
        return ()


@stored_step("take-from-chest")
class TakeFromChest(Step):
    who: str
    item: int
    count: int = 1

    def run(self, play: Play) -> Steps:
        item = out_of_chest(play, self.item, self.count)
        play.put(pack.receive_and_equip(play.character(self.who), item, play.catalogue))
        name = pack.item_name(item, play.catalogue)
        play.tell(TakenFromChest(who=play.named(self.who), item=name, count=self.count))
        keep_out_of_fights(play)
        return ()


@stored_step("sell-from-chest")
class SellFromChest(Step):
    """For the price that the GM names, for all of them together. At no price it is thrown away."""

    item: int
    count: int = 1
    price: Decimal = Decimal(0)

    def run(self, play: Play) -> Steps:
        name = pack.item_name(out_of_chest(play, self.item, self.count), play.catalogue)
        if self.price:
            check_amount(self.price)
            credit_chest(play, self.price, "sold", item=name, count=self.count)
            play.tell(SoldFromChest(item=name, count=self.count, amount=self.price))
        else:
            play.tell(ThrownOverboard(item=name, count=self.count))
        return ()
