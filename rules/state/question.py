"""A command that stopped for want of a roll. It can wait in a file for weeks."""

from dataclasses import dataclass

from rules.core.sums import Sum
from rules.core.values import value
from rules.dice.roll import Ask, Faces, Roll
from rules.state.event import AnyEvent


@value(kw_only=True)
class WantedRoll:
    """What a question shows. The engine's `RollStep` adds what comes of it."""

    ask: Ask
    about: AnyEvent
    against: Sum | None = None  # the number to reach, where it is not the usual 4
    best: Roll | None = None  # so far, while Bennies buy more tries
    begun: Faces = ()  # dice that are already thrown, and stand


@dataclass(frozen=True, slots=True)
class Question:
    id: int
    encounter: str | None
    waiting: tuple[str, ...]
    step: WantedRoll
    then: tuple[object, ...] = ()  # the steps after it, which only the engine looks into
