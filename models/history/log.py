"""The log: a row for each entry, a fight's or the rest of the campaign's."""

from dataclasses import replace

from sqlalchemy import ColumnElement, Connection, func, select

from models.storage.codec import Data, dump, dump_event, dump_step, load, load_event, load_step
from models.storage.tables import Row
from rules.engine.entry import Entry

# Every action runs these, so they are built once, and on the bare table: the ORM's mappers are slow to set up.
_LOG = Row.metadata.tables["log"]
_LAST_NUMBER = select(func.max(_LOG.c.id))


def row_of(number: int, entry: Entry) -> Data:
    """In no fight's record."""
    return {
        "id": number,
        "encounter": entry.encounter,
        "command": dump_step(entry.command) if entry.command else None,
        "particulars": dump(replace(entry, command=None, events=(), encounter=None), brief=True),
        "events": list(map(dump_event, entry.events)),
        "opening": None,
        "meanwhile": None,
        "changes": None,
    }


def entry_from(row: Data) -> Entry:
    command = load_step(row["command"]) if row["command"] else None
    events = tuple(map(load_event, row["events"]))
    return replace(load(Entry, row["particulars"]), command=command, events=events, encounter=row["encounter"])


def next_number(connection: Connection) -> int:
    return (connection.scalar(_LAST_NUMBER) or 0) + 1


def all_rows(connection: Connection) -> list[Data]:
    return list(map(dict, connection.execute(_LOG.select().order_by(_LOG.c.id)).mappings()))


def last_entries(connection: Connection, encounter: str | None, most: int) -> list[Entry]:
    """Without their commands, oldest first."""
    query = select(_LOG.c.events, _LOG.c.particulars).where(_LOG.c.encounter == encounter).order_by(_LOG.c.id.desc())
    rows = reversed(connection.execute(query.limit(most)).mappings().all())
    return [entry_from({**row, "command": None, "encounter": encounter}) for row in rows]


def record_rows(connection: Connection, encounter: str, *, whole: bool = True) -> list[Data]:
    """An encounter's rows from its last `opening`. Unless `whole`, only what tells how things stood."""
    own = _LOG.c.encounter == encounter
    opened: ColumnElement[int] = select(func.max(_LOG.c.id)).where(own, _LOG.c.opening.is_not(None)).scalar_subquery()
    query = _LOG.select() if whole else select(_LOG.c.id, _LOG.c.opening, _LOG.c.meanwhile, _LOG.c.changes)
    return list(map(dict, connection.execute(query.where(own, _LOG.c.id >= opened).order_by(_LOG.c.id)).mappings()))


def fights_begun(connection: Connection) -> list[str]:
    """The encounters' ids, the latest last."""
    return list(connection.scalars(select(_LOG.c.encounter).where(_LOG.c.opening != "").order_by(_LOG.c.id)))
