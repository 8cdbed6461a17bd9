"""What is kept of the saga: its dated entries, and the people and places that they name."""

from dataclasses import dataclass
from enum import StrEnum

from rules.state.event import AnyEvent


@dataclass(frozen=True, slots=True)
class SagaEntry:
    id: int
    hour: int
    title: str = ""
    text: str = ""
    pictures: tuple[str, ...] = ()  # their hashes
    secret: bool = False
    told: tuple[AnyEvent, ...] = ()  # what entered itself
    encounter: str = ""  # the fight that it tells of


class Attitude(StrEnum):
    """From the worst to the best."""

    HOSTILE = "hostile"
    UNCOOPERATIVE = "uncooperative"
    NEUTRAL = "neutral"
    FRIENDLY = "friendly"
    HELPFUL = "helpful"


class SubjectKind(StrEnum):
    PERSON = "person"
    PLACE = "place"


@dataclass(frozen=True, slots=True)
class Subject:
    """A person or a place of the saga."""

    id: int
    kind: SubjectKind
    name: str
    other_names: tuple[str, ...] = ()
    text: str = ""
    notes: str = ""  # the GM's own, even where the rest is public
    picture: str = ""  # its hash
    secret: bool = False
    attitude: Attitude = Attitude.NEUTRAL  # a person's, to the party
    character: str = ""  # a person's sheet, if he has one
