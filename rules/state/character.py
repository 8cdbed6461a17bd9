"""A character as it is kept. Everything derived is in `profile`."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from decimal import Decimal
from enum import StrEnum

from rules.catalogue.entries import Effect, Grade
from rules.catalogue.names import folded
from rules.core.facts import Label, Named, Phrase, named
from rules.core.values import value
from rules.dice.die import Die
from rules.state.hazards import Exposure

MOST_WOUNDS = 3
MOST_FATIGUE = 2

# Keys of the timed effects that monsters bring about.
STUNNED, PARALYSED, UNCONSCIOUS, DYING, NAUSEA = "stunned", "paralysed", "unconscious", "dying", "nausea"
BURROWED, SWIMMING = "burrowed", "swimming"


class Role(StrEnum):
    HERO = "hero"  # held to the creation budget
    FOE = "foe"  # the board gets copies of him, unless he `is_named`
    COPY = "copy"  # one such copy, which belongs to its encounter


class Place(StrEnum):
    HAND = "hand"
    OFF_HAND = "off-hand"
    WORN = "worn"
    PACK = "pack"
    SHIP = "ship"


@value()
class Item:
    id: int
    gear: str
    name: str = ""  # its own, such as Skarpvind
    count: int = 1
    place: Place = Place.PACK
    paid: Decimal = Decimal(0)  # for each, which a refund returns
    damage: int = 0
    stuck: tuple["Item", ...] = ()  # in a shield, oldest first
    marks: tuple[str, ...] = ()  # this one is silvered, say

    @property
    def held(self) -> bool:
        return self.place in (Place.HAND, Place.OFF_HAND)


@dataclass(frozen=True, slots=True)
class Advance:
    """Exactly one of the three is set."""

    attribute: str = ""
    skills: tuple[str, ...] = ()
    edge: str = ""


@dataclass(frozen=True, slots=True)
class Flaw:
    """A Hindrance as picked."""

    id: str
    grade: Grade
    text: str = ""  # the player's own words: what he has sworn, or what he fears


@dataclass(frozen=True, slots=True)
class KnownPower:
    id: str
    trappings: str = ""
    marks: tuple[str, ...] = ()


@dataclass(frozen=True, slots=True)
class Build:
    """The choices made at creation, and the advances on top of them."""

    wild_card: bool = True
    attributes: Mapping[str, Die] = field(default_factory=dict, hash=False)  # d4 where absent
    skills: Mapping[str, Die] = field(default_factory=dict, hash=False)
    edges: tuple[str, ...] = ()
    hindrances: tuple[Flaw, ...] = ()
    powers: tuple[KnownPower, ...] = ()
    extra_funds: int = 0
    xp: int = 0
    advances: tuple[Advance, ...] = ()
    tweaks: Mapping[str, int] = field(default_factory=dict, hash=False)  # the GM's, by `Stat`: a beast's Size or Pace
    printed: Mapping[str, int] = field(default_factory=dict, hash=False)  # what his stat block stated


class Lasts(StrEnum):
    A_DAY = "a-day"
    UNTIL_HEALED = "until-healed"
    FOR_GOOD = "for-good"


@dataclass(frozen=True, slots=True)
class Injury:
    kind: str  # a key of `injuries.INJURIES`
    lasts: Lasts = Lasts.UNTIL_HEALED
    hours: int = 0  # since it was dealt


class Fate(StrEnum):
    """How it stands with one who is out."""

    DUE = "due"  # his Vigor roll is still to be made
    BLEEDING = "bleeding"
    STABLE = "stable"
    KNOCKED_OUT = "knocked-out"
    DEAD = "dead"


class Lot(StrEnum):
    """How the party left a named one. That he is dead is his `Fate`."""

    FLED = "fled"
    CAPTIVE = "captive"
    SPARED = "spared"
    FRIEND = "friend"  # he is with the party


@value()
class Timed:
    """An effect that lasts a while. A casting has one id for all its targets.

    Between fights it is always round 1, so `last_round` is then the number of rounds that it has left.
    """

    id: int
    name: Label
    effects: tuple[Effect, ...] = ()
    key: str = ""  # the power's id, for the few that take code
    last_round: int | None = None
    until_turn: bool = False
    caster: str = ""
    upkeep: int = 0  # Power Points for each further `period` rounds
    period: int = 1
    each: bool = False  # the upkeep is for each who is under it
    keep_up: bool = False
    maintained: bool = False  # it has outlived its time, and is being paid for
    raised: bool = False
    cure: int | None = None  # the modifier of the Healing roll that ends it, if one does
    tried_by: tuple[str, ...] = ()  # the healers who have had their one try
    edge: str = ""  # one that it lends
    item: int | None = None  # the one weapon whose damage it changes
    doubles_pace: bool = False
    while_shaken: bool = False  # it ends with his Shaken

    @property
    def runs_on_the_calendar(self) -> bool:
        """Between fights. What the GM has put on a figure for a fight waits for it."""
        return bool(self.caster or self.key)

    def goes_by(self, name: str) -> bool:
        """Whether that is its name in either language, or its power's id."""
        return folded(name) in map(folded, (self.key, self.name.en, self.name.ru))


@dataclass(frozen=True, slots=True)
class Coin:
    """One line of a purse's ledger."""

    amount: Decimal
    why: Phrase


class StandingOrder(StrEnum):
    """What a player allows to be done for him, so that nobody waits for his post."""

    THROW = "throw"  # his free attacks and resisting rolls
    SOAK = "soak"
    DEFEND = "defend"  # if his phase ends without him


@value()
class Character:
    id: str
    name: str
    role: Role = Role.HERO
    concept: str = ""
    notes: str = ""
    portrait: str = ""  # a picture's hash
    build: Build = Build()
    allowed: tuple[str, ...] = ()  # keys of the problems that the GM has let pass
    in_play: bool = False  # creation is over, and with it full refunds
    debt_paid: bool = False  # the picked Debtor Hindrance has been settled
    items: tuple[Item, ...] = ()
    ledger: tuple[Coin, ...] = ()
    bennies: int = 0
    shaken: bool = False
    wounds: int = 0
    fatigue: int = 0
    out: bool = False
    fate: Fate | None = None
    struck: str = ""  # the called shot that felled him
    timed: tuple[Timed, ...] = ()
    injuries: tuple[Injury, ...] = ()
    healing_hours: int = 0  # towards the next natural healing roll
    fresh_wounds: int = 0  # dealt within the hour, which is when Healing helps
    tended_by: tuple[str, ...] = ()
    power_spent: int = 0
    lasting_wounds: int = 0  # dealt by the harm that his Regeneration does not mend
    player: tuple[str, ...] = ()  # his player's nicks on the forum
    standing_orders: tuple[StandingOrder, ...] = ()
    unique: bool | None = None  # the GM's word on `is_named`
    lot: Lot | None = None
    exposures: tuple[Exposure, ...] = ()  # the causes of his Fatigue
    minutes_hurt: int = 0  # since he was last wounded or put out, for as long as that matters

    @property
    def named(self) -> Named:
        return named(self.id, self.name)

    @property
    def is_named(self) -> bool:
        """A foe or friend who goes on the board himself, and keeps what befalls him there. Wild Cards usually do."""
        return self.role is Role.FOE and (self.build.wild_card if self.unique is None else self.unique)


def starting_bennies(*, wild_card: bool, in_party: bool) -> int:
    """House rule 21."""
    if not wild_card:
        return 0
    return 3 if in_party else 2
