"""A journey as the GM plans it, and what is kept of it for its post."""

from dataclasses import dataclass
from enum import StrEnum

from rules.core.facts import Label, Named
from rules.state.event import AnyEvent

LONGEST_JOURNEY = 120  # days


class Route(StrEnum):
    LAND = "land"
    SEA = "sea"
    CAMP = "camp"  # staying where they are, on their stores


class Ration(StrEnum):
    FULL = "full"
    HALF = "half"
    NONE = "none"


@dataclass(frozen=True, slots=True)
class Supply:
    """Where their food, or their water, comes from."""

    from_ship: bool = False
    halved: bool = False
    days: int | None = None  # that their own would last at full rations; None is all the way


@dataclass(frozen=True, slots=True)
class Journey:
    travellers: tuple[str, ...]
    days: int
    way: Route = Route.LAND
    name: str = ""
    frost: int | None = None  # degrees Celsius below freezing
    storm: bool = False
    rough: bool = False  # ground that bruises them, as a storm at sea does
    warm_nights: bool = True
    sleepless: bool = False
    untended: bool = False  # nobody cares for the wounded
    food: Supply = Supply()
    water: Supply = Supply()
    crew: bool = False  # the ship's crew eat of its stores too
    thrown: bool = False  # the app throws every roll, whatever the campaign's dice setting

    @property
    def bruising(self) -> bool:
        return self.rough or (self.storm and self.way is Route.SEA)


@dataclass(frozen=True, slots=True)
class Mishap:
    """Something that befell a traveller, for better or worse. Days count from 1."""

    day: int
    told: AnyEvent


@dataclass(frozen=True, slots=True)
class Tally:
    """One traveller's totals in one kind of roll, in order."""

    who: Named
    name: Label
    totals: tuple[int, ...] = ()


@dataclass(frozen=True, slots=True)
class Voyage:
    """A journey that has been set out on."""

    journey: Journey
    hour: int  # at which it began
    food: tuple[Ration, ...]  # for each day
    water: tuple[Ration, ...]
    eaten: int = 0  # of the ship's stores
    drunk: int = 0
    mishaps: tuple[Mishap, ...] = ()
    tallies: tuple[Tally, ...] = ()
    arrivals: tuple[AnyEvent, ...] = ()  # how each came to its end, once all have
