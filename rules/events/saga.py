"""Changes to the saga, and what enters itself there."""

from rules.core.facts import Label, Named
from rules.state.event import Audience, Event
from rules.state.runes import Omen


class SagaWritten(Event, code="saga-written", audience=Audience.GM): ...


class SagaEntryDeleted(Event, code="saga-entry-deleted", audience=Audience.GM): ...


class SubjectSet(Event, code="subject-set", audience=Audience.GM):
    name: str


class SubjectDeleted(Event, code="subject-deleted", audience=Audience.GM):
    name: str


class Fought(Event, code="saga-fought"):
    names: tuple[Named, ...]
    count: int  # rounds


class FoesFell(Event, code="saga-foes-fell"):
    names: tuple[Named, ...]


class FoesFled(Event, code="saga-foes-fled"):
    names: tuple[Named, ...]


class LeftWounded(Event, code="saga-wounded"):
    who: Named
    count: int


class LeftOut(Event, code="saga-out"):
    who: Named


class LeftDead(Event, code="saga-dead"):
    who: Named


class Advanced(Event, code="saga-advanced"):
    who: Named
    number: int
    name: Label


class Divined(Event, code="saga-divined"):
    divination: int
    seer: str
    text: str
    omen: Omen
    answer: str
