"""A roll as a post shows it, and what may be doubtful about it."""

from dataclasses import dataclass
from enum import StrEnum


class Flaw(StrEnum):
    """Why a post's dice cannot be taken as they stand."""

    FOLDED = "folded"  # the forum hid the middle of a long list
    GAP = "gap"  # the list's numbers skip
    LOOK_ALIKE = "look-alike"  # typed by the player, where the forum throws the dice
    UNREADABLE = "unreadable"
    IMPOSSIBLE = "impossible"  # no such face, or a sum that does not add up
    NO_RESULT = "no-result"  # a roll was called for, and the paste lacks how it fell
    CLOSED_SPOILER = "closed-spoiler"
    NO_HEADER = "no-header"  # the paste starts in the middle of a post
    # These matter only to some uses of a roll.
    CANNOT_ACE = "cannot-ace"  # a die shows its top face and was not rolled on
    TOTAL_ONLY = "total-only"
    MODIFIER_UNCLEAR = "modifier-unclear"  # the number may or may not include it
    ACES_MIXED = "aces-mixed"  # the faces were sorted, so an ace has lost its die
    # These are found when the rules ask for a roll.
    WRONG_DIE = "wrong-die"
    WHICH_ROLL = "which-roll"  # more than one line could be meant


@dataclass(frozen=True, slots=True)
class Doubt:
    flaw: Flaw
    line: str


@dataclass(frozen=True, slots=True)
class PostedDie:
    """`sides` is 0 where the post does not say; `faces` are then the numbers as written, and one may be an aced sum."""

    sides: int
    faces: tuple[int, ...]
    wild: bool = False


@dataclass(frozen=True, slots=True)
class PostedRoll:
    """One line of dice. Where no faces are shown, the dice have none and `total` is their sum before the modifier."""

    dice: tuple[PostedDie, ...]
    modifier: int = 0
    comment: str = ""
    line: str = ""
    total: int | None = None
    flaw: Flaw | None = None
    typed: bool = False  # by hand, and not by a forum or a bot


@dataclass(frozen=True, slots=True)
class Found:
    """A stretch of text that is about dice, and so is no prose."""

    start: int
    end: int
    rolls: tuple[PostedRoll, ...] = ()
    doubts: tuple[Doubt, ...] = ()


class BadRollError(Exception):
    """A line has a roll's shape, and its numbers make no roll."""

    def __init__(self, flaw: Flaw) -> None:
        super().__init__(flaw)
        self.flaw = flaw
