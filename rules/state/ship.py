"""The party's ship."""

from dataclasses import dataclass
from decimal import Decimal

from rules.state.character import Coin, Item


@dataclass(frozen=True, slots=True)
class Shares:
    """How many shares of the silver each takes. A hero who is not listed takes none."""

    heroes: tuple[tuple[str, Decimal], ...] = ()
    ship: Decimal = Decimal(0)
    crew: Decimal = Decimal(0)  # for all of them together


@dataclass(frozen=True, slots=True)
class Ship:
    """What a hero leaves aboard is still his, and stays among his items, at `Place.SHIP`."""

    name: str = ""
    crew: int = 0  # besides those who have a sheet
    food: int = 0  # days of it, for one man
    water: int = 0
    chest: tuple[Item, ...] = ()  # the things that belong to all
    ledger: tuple[Coin, ...] = ()
    shares: Shares | None = None  # as they were at the last sharing

    @property
    def silver(self) -> Decimal:
        return sum((coin.amount for coin in self.ledger), Decimal(0))
