"""An encounter as it is kept. Wounds, Bennies and gear stay on the characters."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from enum import StrEnum

from rules.board.cell_sets import NO_CELLS, StoredCells
from rules.board.cells import Cell, Facing
from rules.board.terrain import Between, Terrain
from rules.core.sums import Part
from rules.core.values import value
from rules.state.character import Item, Place
from rules.state.runes import Casting

RAGE = "rage"
DARKNESS = {"day": 0, "dim": 1, "dark": 2, "pitch": 4}
SEEN_IN_THE_DARK = 10  # cells
FIRELIGHT = 4  # cells, as a torch


class Side(StrEnum):
    PARTY = "party"
    FOES = "foes"


class Stage(StrEnum):
    PREPARING = "preparing"
    RUNNING = "running"
    FINISHED = "finished"


class Trigger(StrEnum):
    """The declarations that fire by themselves (house rule 22)."""

    UNSHAKE = "unshake"
    RESIST = "resist"
    FREE_ATTACK = "free-attack"


@dataclass(frozen=True, slots=True)
class Declaration:
    text: str
    kind: Trigger | None = None


@value()
class Cause:
    """How a hit was dealt."""

    place: str = ""
    nonlethal: bool = False
    harms: tuple[str, ...] = ()  # its kinds: fire, cutting, magic
    carries: tuple[str, ...] = ()  # the striker's Poison and the like, as he has them


@dataclass(frozen=True, slots=True)
class Trance:
    """A divination that takes a minute of the fight."""

    casting: Casting
    last_round: int


@value()
class Hit:
    """A hit that waits to be soaked (house rule 23)."""

    number: int
    raises: int  # over Toughness; with none it wounded only because he was Shaken
    cause: Cause = Cause()

    @property
    def wounds(self) -> int:
        return max(1, self.raises)


@value()
class Turn:
    """A figure's present turn, or its last one: a free attack carries that turn's modifiers."""

    round: int = 0
    declared: int = 1
    done: tuple[str, ...] = ()  # the actions taken; none may be repeated
    moved: int = 0
    trail: tuple[Cell, ...] = ()  # the cells that he has stepped from
    hands: tuple[Place, ...] = ()  # those that have attacked
    two_fisted: bool = False  # his attacks were spared the penalty for being two
    run: int | None = None  # the cells that running gained
    run_penalty: tuple[Part, ...] = ()
    wild: bool = False
    defending: bool = False
    guard: int | None = None  # his Full Defense roll
    whole: bool = False  # his action takes all of it
    rooted: bool = False  # he has done something that takes standing still
    aiming_at: str = ""
    aimed_at: str = ""  # in the turn before
    second: bool = False  # the extra turn of Quickness
    joker: bool = False
    dazed: bool = False  # shook off Shaken without the raise that acting takes
    over: bool = False
    steps_within: tuple[str, ...] = ()  # the foes in whose zone he has had his one free step
    greeted_by: tuple[str, ...] = ()  # the foes who have had their First Strike
    attacked_by: tuple[str, ...] = ()  # the foes who have had their free attack


NO_TURN = Turn()


class Tactic(StrEnum):
    HOLD = "hold"
    KEEP_DISTANCE = "keep-distance"
    GO_FOR = "go-for"
    FLEE_WHEN_HURT = "flee-when-hurt"
    FLEE = "flee"


@dataclass(frozen=True, slots=True)
class Conduct:
    """How a figure fights when the app plays him."""

    tactic: Tactic
    target: str = ""  # whom he goes for


@value()
class Figure:
    id: str  # its character's
    side: Side
    cell: Cell
    facing: Facing = Facing.N
    leader: str | None = None
    hidden: bool = False
    first_round: int = 0  # for one who joins late
    turn: Turn = NO_TURN
    hooked: bool = False
    prone: bool = False
    on_hold: bool = False
    held_by: str | None = None
    countered: int = 0  # the round of his last Counterattack
    struck_first: int = 0  # and of his last First Strike
    unloaded: tuple[int, ...] = ()
    trance: Trance | None = None
    upper_hand: tuple[str, ...] = ()  # those beaten in a test of will, until the +2 is used
    hits: tuple[Hit, ...] = ()
    declarations: tuple[Declaration, ...] = ()
    mark: str = ""  # on a post's map; see `rules.derived.marks`
    conduct: Conduct | None = None

    @property
    def has_fled(self) -> bool:
        return self.hidden and self.conduct == Conduct(Tactic.FLEE)

    @property
    def pending(self) -> int:
        """The wounds that his waiting hits would deal unsoaked."""
        return sum(hit.wounds for hit in self.hits)


@dataclass(frozen=True, slots=True)
class Lying:
    cell: Cell
    item: Item


@dataclass(frozen=True, slots=True)
class OwnWords:
    """The lines of a post as the app gave them, and as the GM then wrote them."""

    given: tuple[str, ...]
    written: tuple[str, ...]


@dataclass(frozen=True, slots=True)
class Fog:
    """Fog of war. What the party sees now is not kept: it follows from the board."""

    on: bool = False
    explored: StoredCells = NO_CELLS
    revealed: StoredCells = NO_CELLS  # by the GM: as if in sight
    covered: StoredCells = NO_CELLS  # by the GM: never in sight
    open_doors: tuple[Between, ...] = ()  # as the party last saw them
    met: tuple[str, ...] = ()  # the foes whom it has seen at some time


@value()
class Encounter:
    id: str
    name: str
    terrain: Terrain
    background: str = ""  # a picture's hash
    picture_box: tuple[float, float, float, float] | None = None  # left, top, width, height in cells; or all the board
    darkness: int = 0  # the penalty, one of `DARKNESS`
    stage: Stage = Stage.PREPARING
    round: int = 0
    phase: Side | None = None
    initiative: Mapping[str, int] = field(default_factory=dict)  # by roller; empty after an ambush
    joker: str | None = None  # a figure's id, or "foes"
    posts: int = 0  # how many have been copied for the forum
    figures: Mapping[str, Figure] = field(default_factory=dict)
    ground: tuple[Lying, ...] = ()
    own_words: OwnWords | None = None  # for the next post
    fog: Fog = Fog()
    fires: tuple[Cell, ...] = ()
