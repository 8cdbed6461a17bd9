"""Why a post is not played until the GM has looked at it."""

from dataclasses import dataclass
from enum import StrEnum

from models.exchange.posts.rolls.roll import Flaw
from rules.core.facts import Phrase


class Why(StrEnum):
    UNKNOWN_AUTHOR = "unknown-author"
    NO_AUTHOR = "no-author"
    ANOTHERS_HERO = "anothers-hero"
    TOO_LONG = "too-long"
    REWRITTEN = "rewritten"  # since it was played
    PASSED_OVER = "passed-over"  # a later post was played before, and this one was not
    # In the words.
    UNREAD = "unread"  # they look like an order, and fit none
    MAYBE = "maybe"  # an order, or only colour
    CONDITIONAL = "conditional"
    CHOICE = "choice"  # left to the GM
    CORRECTED = "corrected"  # he takes something back
    STRAY_CELL = "stray-cell"
    WHICH_ACTION = "which-action"
    WHICH_TARGET = "which-target"
    TWO_TARGETS = "two-targets"
    NO_TARGET = "no-target"
    WHICH_CELL = "which-cell"
    WHICH_WEAPON = "which-weapon"
    WHICH_POWER = "which-power"
    WHICH_MANNER = "which-manner"
    SEVERAL_ACTIONS = "several-actions"
    BENNY = "benny"  # spent, and it is unclear on what
    NO_BENNY = "no-benny"  # he rolls again, and does not say that he spends one
    # In the dice.
    DICE = "dice"
    NO_ORDER = "no-order"
    SPARE_DICE = "spare-dice"
    STRAY_NUMBER = "stray-number"
    DICE_WAIT = "dice-wait"  # they would be lost while another roll is awaited
    # In the rules.
    REFUSED = "refused"


@dataclass(frozen=True, slots=True)
class Reason:
    why: Why
    words: str = ""  # of the post, or a line of its dice, or a nick: users' text
    flaw: Flaw | None = None  # with `DICE`
    refusal: Phrase | None = None  # with `REFUSED`
