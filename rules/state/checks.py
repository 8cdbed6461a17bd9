"""Checks that are under way or were made last, and the tasks that keep a score over several."""

from dataclasses import dataclass
from enum import StrEnum

from rules.core.facts import Label, Named
from rules.core.sums import Part
from rules.dice.roll import Roll
from rules.state.saga import Attitude


class Share(StrEnum):
    """A roller's share in a check, in the order in which they roll. It is also his roll's name in a fight file."""

    HELP = "help"
    CHECK = "check"
    RESIST = "resist"


@dataclass(frozen=True, slots=True)
class Stranger:
    """An opponent who has no sheet."""

    name: str
    sides: int = 6
    wild_card: bool = False


@dataclass(frozen=True, slots=True)
class Roller:
    who: Named
    share: Share
    trait: str
    parts: tuple[Part, ...] = ()  # beyond those of his sheet
    band: tuple[Named, ...] = ()  # the other Extras for whom his roll stands
    wild_die: int = 0  # a band's
    stranger: Stranger | None = None
    roll: Roll | None = None  # once no Benny can change it


@dataclass(frozen=True, slots=True)
class Check:
    id: int
    trait: str
    rollers: tuple[Roller, ...]
    modifier: int = 0
    reason: str = ""
    secret: bool = False
    encounter: str = ""  # the board that it was called from, or the fight that it is made in
    subject: int = 0  # the person whom it persuades
    attitudes: tuple[Attitude, ...] = ()  # his, before and after
    task: int = 0
    complication: bool = False  # a Club

    def sharing(self, share: Share) -> list[Roller]:
        return [it for it in self.rollers if it.share is share]

    @property
    def stage(self) -> Share | None:
        """Whose rolls are awaited. None when all are made."""
        return next((share for share in Share if any(not it.roll for it in self.sharing(share))), None)

    def titled(self, trait: Label) -> Label:
        return trait.joined(Label.same(self.reason)) if self.reason else trait


class TaskKind(StrEnum):
    DRAMATIC = "dramatic"
    CONFLICT = "conflict"


class Ending(StrEnum):
    DONE = "done"
    TOO_LATE = "too-late"
    RUINED = "ruined"
    LOST = "lost"
    UNSETTLED = "unsettled"
    GRUDGING = "grudging"
    AT_A_PRICE = "at-a-price"
    WON_OVER = "won-over"


@dataclass(frozen=True, slots=True)
class Task:
    """A Dramatic Task or a Social Conflict. The numbers are the book's, and the GM may set others."""

    id: int
    kind: TaskKind
    title: str
    who: str  # who rolled last, and is likely to roll next
    trait: str
    rounds: int
    modifier: int = 0
    secret: bool = False
    # A Dramatic Task's.
    needed: int = 5
    complication: int = -2  # on a Club; with 0 no card is dealt
    # A Social Conflict's.
    against: str = ""
    stranger: Stranger | None = None
    knowledge: str = ""  # on a technical matter
    argument: int = 2  # for the better one of a round
    margins: tuple[int, int] = (3, 5)  # from which he gives what was asked, and more
    # How it stands.
    scores: tuple[int, ...] = ()  # of each round; below 0 where the opponent won it
    ending: Ending | None = None

    @property
    def score(self) -> int:
        return sum(it for it in self.scores if it > 0)

    @property
    def score_against(self) -> int:
        return -sum(it for it in self.scores if it < 0)
