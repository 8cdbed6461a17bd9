"""The tables of a campaign file. A column has the name of the field that it keeps; small nested values are JSON."""

from collections.abc import Iterator
from typing import Any

from sqlalchemy import JSON, MetaData
from sqlalchemy.dialects import sqlite
from sqlalchemy.schema import CreateIndex, CreateTable
from sqlmodel import Field, SQLModel


def _json() -> Any:
    return Field(sa_type=JSON)


def _refers_to(column: str, *, primary_key: bool = False, nullable: bool = False) -> Any:
    return Field(foreign_key=column, primary_key=primary_key, nullable=nullable, index=not primary_key)


class Row(SQLModel):
    model_config = SQLModel.model_config | {"defer_build": True}  # rows are seldom validated
    metadata = MetaData()


class CampaignRow(Row, table=True):
    __tablename__ = "campaign"

    id: int = Field(primary_key=True)
    name: str
    seed: int
    next_id: int
    hour: int
    options: Any = _json()
    calendar: Any = _json()
    hazards: Any = _json()
    ship: Any = _json()


class EntryRow(Row, table=True):
    """A catalogue entry that the GM added or changed."""

    __tablename__ = "entry"

    section: str = Field(primary_key=True)
    id: str = Field(primary_key=True)
    body: Any = _json()


class CharacterRow(Row, table=True):
    __tablename__ = "character"

    id: str = Field(primary_key=True)
    position: int
    name: str
    role: str
    concept: str
    notes: str
    portrait: str
    build: Any = _json()
    allowed: Any = _json()
    in_play: bool
    debt_paid: bool
    bennies: int
    shaken: bool
    wounds: int
    fatigue: int
    out: bool
    fate: str | None
    struck: str
    timed: Any = _json()
    injuries: Any = _json()
    healing_hours: int
    fresh_wounds: int
    tended_by: Any = _json()
    power_spent: int
    lasting_wounds: int
    player: Any = _json()
    standing_orders: Any = _json()
    unique: Any = _json()
    lot: Any = _json()
    exposures: Any = _json()
    minutes_hurt: int


class ItemRow(Row, table=True):
    """Its one place is with a character, on a cell of an encounter, or in a shield."""

    __tablename__ = "item"

    id: int = Field(primary_key=True)
    position: int
    character: str | None = _refers_to("character.id", nullable=True)
    encounter: str | None = _refers_to("encounter.id", nullable=True)
    shield: int | None = _refers_to("item.id", nullable=True)
    cell: Any = _json()
    gear: str
    name: str
    count: int
    place: str
    paid: str  # money is decimal text, to stay exact
    damage: int
    marks: Any = _json()


class CoinRow(Row, table=True):
    __tablename__ = "coin"

    character: str = _refers_to("character.id", primary_key=True)
    position: int = Field(primary_key=True)
    amount: str
    why: Any = _json()


class LoanRow(Row, table=True):
    __tablename__ = "loan"

    id: int = Field(primary_key=True)
    lender: str | None = _refers_to("character.id", nullable=True)
    borrower: str | None = _refers_to("character.id", nullable=True)
    owed: str
    outsider: str
    at_creation: bool


class EncounterRow(Row, table=True):
    __tablename__ = "encounter"

    id: str = Field(primary_key=True)
    position: int
    name: str
    terrain: str = _refers_to("blob.hash")
    background: str
    picture_box: Any = _json()
    darkness: int
    stage: str
    round: int
    phase: str | None
    initiative: Any = _json()
    joker: str | None
    posts: int
    own_words: Any = _json()
    fog: Any = _json()
    fires: Any = _json()


class FigureRow(Row, table=True):
    __tablename__ = "figure"

    encounter: str = _refers_to("encounter.id", primary_key=True)
    id: str = _refers_to("character.id", primary_key=True)
    position: int
    side: str
    cell: Any = _json()
    facing: str
    leader: str | None
    hidden: bool
    first_round: int
    turn: Any = _json()
    hooked: bool
    prone: bool
    on_hold: bool
    held_by: str | None
    countered: int
    struck_first: int
    unloaded: Any = _json()
    trance: Any = _json()
    upper_hand: Any = _json()
    hits: Any = _json()
    declarations: Any = _json()
    mark: str
    conduct: Any = _json()


class QuestionRow(Row, table=True):
    __tablename__ = "question"

    id: int = Field(primary_key=True)
    encounter: str | None = _refers_to("encounter.id", nullable=True)
    waiting: Any = _json()
    steps: Any = _json()


class InscriptionRow(Row, table=True):
    __tablename__ = "inscription"

    id: int = Field(primary_key=True)
    text: str
    author: str
    disguised: bool


class DivinationRow(Row, table=True):
    __tablename__ = "divination"

    id: int = Field(primary_key=True)
    seer: str
    question: str
    hour: int
    omen: str
    total: int | None
    against: int | None
    runes: Any = _json()
    answer: str


class SagaRow(Row, table=True):
    __tablename__ = "saga"

    id: int = Field(primary_key=True)
    hour: int
    title: str
    text: str
    pictures: Any = _json()
    secret: bool
    told: Any = _json()
    encounter: str  # no foreign key: the entry outlives the board


class SubjectRow(Row, table=True):
    __tablename__ = "subject"

    id: int = Field(primary_key=True)
    kind: str
    name: str
    other_names: Any = _json()
    text: str
    notes: str
    picture: str
    secret: bool
    attitude: str
    character: str  # no foreign key: the person outlives his sheet


class CheckRow(Row, table=True):
    __tablename__ = "trait_check"  # CHECK is a word of SQL's

    id: int = Field(primary_key=True)
    trait: str
    rollers: Any = _json()
    modifier: int
    reason: str
    secret: bool
    # No foreign keys: a check outlives its board and its person.
    encounter: str
    subject: int
    attitudes: Any = _json()
    task: int
    complication: bool


class TaskRow(Row, table=True):
    __tablename__ = "task"

    id: int = Field(primary_key=True)
    kind: str
    title: str
    who: str
    trait: str
    rounds: int
    modifier: int
    secret: bool
    needed: int
    complication: int
    against: str
    stranger: Any = _json()
    knowledge: str
    argument: int
    margins: Any = _json()
    scores: Any = _json()
    ending: Any = _json()


class ThrowsRow(Row, table=True):
    __tablename__ = "throws"

    roller: str = Field(primary_key=True)
    count: int


class LinkRow(Row, table=True):
    """See `rules.state.link`."""

    __tablename__ = "link"

    id: int = Field(primary_key=True)
    character: str  # no foreign key: a hero is replaced whole when his player's file is edited
    me: str
    other: str
    heard: Any = _json()
    taken: Any = _json()
    settled: str
    notes: str


class BlobRow(Row, table=True):
    """A picture, a terrain or a fight's opening, written once."""

    __tablename__ = "blob"

    hash: str = Field(primary_key=True)
    data: bytes


class ChecksumRow(Row, table=True):
    """See `models.storage.checksums`."""

    __tablename__ = "checksum"
    __table_args__ = ({"sqlite_with_rowid": False},)

    name: str = Field(primary_key=True)
    part: str = Field(primary_key=True)
    block: int = Field(primary_key=True)
    total: int


class RevisionRow(Row, table=True):
    """See `models.storage.revisions`."""

    __tablename__ = "revision"

    id: int = Field(primary_key=True)
    mark: int
    made: int


class JournalRow(Row, table=True):
    """One change: the columns that it altered, and its line in the record. Undone ones come last, and await a redo."""

    __tablename__ = "journal"

    id: int = Field(primary_key=True)
    undone: bool = Field(index=True)
    title: Any = _json()
    changes: Any = _json()


class LogRow(Row, table=True):
    """The record of what was done and told: a fight's, or with no encounter the rest of the campaign's."""

    __tablename__ = "log"

    id: int = Field(primary_key=True)
    encounter: str | None = Field(index=True)  # no foreign key: undoing a deletion brings the record back
    command: Any = _json()
    particulars: Any = _json()
    events: Any = _json()
    # A fight's record; see `models.history.record`.
    opening: str | None
    meanwhile: Any = _json()
    changes: Any = _json()


def schema() -> Iterator[str]:
    """The statements that make them all."""
    for table in Row.metadata.sorted_tables:
        yield str(CreateTable(table).compile(dialect=sqlite.dialect()))
        yield from sorted(str(CreateIndex(it).compile(dialect=sqlite.dialect())) for it in table.indexes)
