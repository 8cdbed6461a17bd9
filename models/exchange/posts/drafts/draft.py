"""A turn proposed from one post."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from enum import StrEnum

from models.exchange.posts.dice import Use
from models.exchange.posts.orders.reasons import Reason
from models.exchange.posts.orders.words import Span
from models.exchange.posts.pages.post import Post
from models.exchange.posts.rolls.roll import PostedRoll
from rules.board.cells import Cell
from rules.combat.movement.move import Move
from rules.combat.orders.order import CarriesOut
from rules.core.facts import Phrase
from rules.core.values import lazy
from rules.engine.commands import FigureCommand
from rules.engine.entry import Outcome
from rules.state.event import Event


class Status(StrEnum):
    PLAYED = "played"  # one reading fits, and the rules allow it
    UNSURE = "unsure"
    TALK = "talk"
    SEEN = "seen"


Question = tuple[int, str]
"""The place of a deed in its order, and what is unclear about it."""


@dataclass(frozen=True)
class Ruling:
    """What the GM has settled about one post. A `Reading` has one, and nobody else need look inside."""

    who: str = ""
    answers: Mapping[Question, object] = field(default_factory=dict)
    waived: frozenset[Reason] = frozenset()
    overrule: bool = False
    app_throws: bool = False
    skip: bool = False


@dataclass(frozen=True, eq=False)
class Reading:
    """One way to settle a doubt. Its draft may have a further doubt, with readings of its own."""

    label: Phrase
    ruling: Ruling
    _make: Callable[[Ruling], "Draft"]

    @lazy
    def draft(self) -> "Draft":
        """It is played when first asked for."""
        return self._make(self.ruling)


@dataclass(frozen=True, eq=False)
class Draft:
    """Only a `PLAYED` one has `outcomes`. To accept it, commit them as one change; the first holds the post's text.

    `text` is what was read: the prose, the aside, the private words and the rolls' comments, or of a post that has
    grown only what is new. It is for the GM alone, and only `post.prose` may be published.
    """

    post: Post
    status: Status
    who: str = ""
    text: str = ""
    spans: tuple[Span, ...] = ()  # of `text`: the words that it leaned on, in order and apart
    outcomes: tuple[Outcome, ...] = ()
    intended: tuple[FigureCommand, ...] = ()  # by an unsure one, as far as it could be read
    uses: tuple[Use, ...] = ()  # each of his rolls, with its lines, the dice that it lacked and a differing modifier
    unused: tuple[PostedRoll, ...] = ()
    reasons: tuple[Reason, ...] = ()
    readings: tuple[Reading, ...] = ()  # the likeliest first; the last skips the post

    @property
    def events(self) -> tuple[Event, ...]:
        return tuple(event for outcome in self.outcomes for event in outcome.events)

    @property
    def commands(self) -> tuple[FigureCommand, ...]:
        """The plain commands, in order: those that were carried out, or else those that were meant."""
        return tuple(event.command for event in self.events if isinstance(event, CarriesOut)) or self.intended

    @property
    def path(self) -> tuple[Cell, ...]:
        return tuple(cell for command in self.commands if isinstance(command, Move) for cell in command.path)
