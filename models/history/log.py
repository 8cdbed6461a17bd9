"""The log: a row for each entry, a fight's or the rest of the campaign's."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from sqlalchemy import Connection, func, select

from models.storage.checksums import check_table, checked_end, checked_rows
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


def all_rows(connection: Connection) -> Iterator[Data]:
    """Unchecked: whoever needs them all checks the whole file."""
    return map(dict, connection.execute(_LOG.select().order_by(_LOG.c.id)).mappings())


def rows_numbered(connection: Connection, numbers: Sequence[int]) -> dict[int, Data]:
    """These rows, and some of their neighbours."""
    if not numbers:
        return {}
    first, last = min(numbers), max(numbers)
    encounters = set(connection.scalars(select(_LOG.c.encounter).where(_LOG.c.id.between(first, last))))
    return {row["id"]: row for it in encounters for row in checked_rows(connection, _LOG, it, first=first, last=last)}


def last_entries(connection: Connection, encounter: str | None, most: int) -> list[Entry]:
    """Without their commands, oldest first."""
    return [entry_from(row | {"command": None}) for row in checked_end(connection, _LOG, encounter, count=most)]


def record_rows(connection: Connection, encounter: str) -> list[Data]:
    """An encounter's rows from its last `opening`."""
    opened = select(func.max(_LOG.c.id)).where(_LOG.c.encounter == encounter, _LOG.c.opening.is_not(None))
    rows = checked_rows(connection, _LOG, encounter, first=connection.scalar(opened))
    return rows[max((at for at, row in enumerate(rows) if row["opening"] is not None), default=len(rows)) :]


def fights_begun(connection: Connection) -> list[str]:
    """The encounters' ids, the latest last."""
    check_table(connection, "log")
    return list(connection.scalars(select(_LOG.c.encounter).where(_LOG.c.opening != "").order_by(_LOG.c.id)))
