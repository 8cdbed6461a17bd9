"""The ship, its chest, and the sharing of spoils."""

from dataclasses import dataclass
from decimal import Decimal

from rules.core.facts import Label, Named
from rules.state.event import Event


class ShipChanged(Event, code="ship-changed"):
    pass


class StoresBought(Event, code="stores-bought"):
    food: int
    water: int
    amount: Decimal


class ChestAdjusted(Event, code="chest-adjusted"):
    amount: Decimal


class SilverPutIn(Event, code="silver-put-in"):
    who: Named
    amount: Decimal


class SilverTakenOut(Event, code="silver-taken-out"):
    who: Named
    amount: Decimal


class PutInChest(Event, code="put-in-chest"):
    who: Named
    item: Label
    count: int


class TakenFromChest(Event, code="taken-from-chest"):
    who: Named
    item: Label
    count: int


class SoldFromChest(Event, code="sold-from-chest"):
    item: Label
    count: int
    amount: Decimal


class ThrownOverboard(Event, code="thrown-overboard"):
    item: Label
    count: int


@dataclass(frozen=True, slots=True)
class Goods:
    name: Label
    count: int


@dataclass(frozen=True, slots=True)
class Payment:
    """Of a debt, out of a share."""

    name: str  # the lender's
    amount: Decimal
    left: Decimal


@dataclass(frozen=True, slots=True)
class Portion:
    """All that one hero got. `silver` is before his payments."""

    who: str
    name: str
    silver: Decimal = Decimal(0)
    things: tuple[Goods, ...] = ()
    payments: tuple[Payment, ...] = ()


class SpoilsShared(Event, code="spoils-shared", in_saga=True):
    encounter: str = ""
    fight: str = ""  # its name
    found: Decimal = Decimal(0)
    from_chest: Decimal = Decimal(0)
    proceeds: Decimal = Decimal(0)
    sold: tuple[Goods, ...] = ()
    portions: tuple[Portion, ...] = ()
    to_crew: Decimal = Decimal(0)
    to_ship: Decimal = Decimal(0)
    remainder: Decimal = Decimal(0)  # what would not divide, and is in the chest too
    stowed: tuple[Goods, ...] = ()
