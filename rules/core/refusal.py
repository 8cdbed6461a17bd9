"""How the rules say no."""

from decimal import Decimal
from enum import StrEnum

from rules.core.facts import Fact, phrase


class No(StrEnum):
    """The kinds of refusal, as `replay` prints them."""

    NOT_YOUR_TURN = "not-your-turn"
    WAITING = "waiting"
    NO_ACTION = "no-action"
    NO_WEAPON = "no-weapon"
    NO_SHIELD = "no-shield"
    ENGAGED = "engaged"
    BLOCKED = "blocked"
    TOO_FAR = "too-far"
    NO_BENNY = "no-benny"
    UNDECLARED = "undeclared"
    DICE = "dice"
    NO_TARGET = "no-target"
    FUNDS = "funds"
    ERA = "era"
    REQUIREMENT = "requirement"
    IMPOSSIBLE = "impossible"


class Refusal(Exception):  # noqa: N818 - the game's word; a refusal is no error
    """A command that the rules do not allow. It has changed nothing."""

    def __init__(self, kind: No, code: str, /, **facts: Fact | Decimal) -> None:
        super().__init__(kind, code)
        self.kind = kind
        self.why = phrase(code, **facts)
        self.can_be_overruled = False
