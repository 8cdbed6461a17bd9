"""What a GM and a player each remember of the files that they send one another about one hero.

A file repeats the last one that its sender took. With the files taken since, that tells the receiver what the sender
started from, so that only his own changes are taken, and each of them once. Sending changes nothing.
"""

from collections.abc import Mapping
from dataclasses import dataclass, field
from decimal import Decimal
from enum import StrEnum
from typing import Annotated

from pydantic import Field

from rules.core import limits

Amount = Annotated[Decimal, Field(ge=-limits.MONEY * limits.NUMBER, le=limits.MONEY * limits.NUMBER, decimal_places=6)]


class Sender(StrEnum):
    GM = "gm"
    PLAYER = "player"


@dataclass(frozen=True, slots=True)
class Outline:
    """A hero in a form that is only compared. What both sides did to a count adds up; a text is one side's."""

    counts: Mapping[str, Amount] = field(default_factory=dict, hash=False)
    texts: Mapping[str, str] = field(default_factory=dict, hash=False)


@dataclass(frozen=True, slots=True)
class Heard:
    """The last file taken from the other side."""

    written: str  # by its sender's clock, in a form that sorts
    had_taken: str  # the mark of the last file that its sender had taken
    outline: Outline


@dataclass(frozen=True, slots=True)
class Taken:
    """What one file brought: the amounts that it added and the texts that it set, or the `whole` hero."""

    mark: str  # later than any before it
    changes: Outline
    whole: bool = False


@dataclass(frozen=True, slots=True)
class Link:
    id: int
    character: str
    me: str  # this copy of the hero, as the files name it
    other: str = ""
    heard: Heard | None = None
    taken: tuple[Taken, ...] = ()  # those that the other side may not know to have been taken
    settled: str = ""  # the mark of the last that it does know of
    notes: str = ""  # the player's, as they last came

    @property
    def last_mark(self) -> str:
        return self.taken[-1].mark if self.taken else ""


@dataclass(frozen=True, slots=True)
class Postmark:
    """What a file says of itself."""

    sender: Sender
    origin: str
    written: str
    to: str = ""
    had_taken: str = ""
    heard: Heard | None = None
