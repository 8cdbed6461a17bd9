"""Applying one format's changes wherever rows, steps and events are stored. It knows none of today's classes."""

from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass, field
from typing import Any

from sqlalchemy import Connection, MetaData, Table, bindparam, select

from models.history.record import packed, unpacked
from models.storage.blobs import blob_hash
from models.storage.codec import Data

_AT_ONCE = 1000


@dataclass(frozen=True, slots=True)
class Rewriting:
    added: Mapping[str, Data] = field(default_factory=dict)  # by table, each new column with its value for old rows
    step: Callable[[Data], Data] = dict
    event: Callable[[Data], Data] = dict


def rewrite(connection: Connection, rewriting: Rewriting) -> None:
    """In the tables, the journal, fights' records and waiting steps. The new columns must be there already."""
    tables = MetaData()
    tables.reflect(connection)
    rewriter = _Rewriter(connection, tables.tables, rewriting)
    for name, columns in rewriting.added.items():
        connection.execute(tables.tables[name].update().values(columns))
    for name in ("question", "log", "journal"):
        table = tables.tables[name]
        update = table.update().where(table.c.id == bindparam("this_row"))
        for rows in _batches(connection, table):
            connection.execute(update, [{**rewriter.row(name, row), "this_row": row["id"]} for row in rows])
    blobs = tables.tables["blob"]
    for stale in rewriter.openings.keys() - rewriter.openings.values():
        connection.execute(blobs.delete().where(blobs.c.hash == stale))


def _batches(connection: Connection, table: Table) -> Iterator[list[Data]]:
    query = table.select().order_by(table.c.id).limit(_AT_ONCE)
    rows = list(map(dict, connection.execute(query).mappings()))
    while rows:
        yield rows
        rows = list(map(dict, connection.execute(query.where(table.c.id > rows[-1]["id"])).mappings()))


class _Rewriter:
    def __init__(self, connection: Connection, tables: Mapping[str, Table], rewriting: Rewriting) -> None:
        self._connection, self._blobs, self._rewriting = connection, tables["blob"], rewriting
        self.openings: dict[str, str] = {}  # each one's old hash, and its new
        step, event = rewriting.step, rewriting.event
        self._columns: dict[tuple[str, str], Callable[[Any], Any]] = {
            ("question", "steps"): lambda steps: list(map(step, steps)),
            ("log", "command"): step,
            ("log", "events"): lambda events: list(map(event, events)),
            ("log", "opening"): self._opening,
            ("log", "meanwhile"): self._changes,
            ("log", "changes"): self._changes,
            ("journal", "title"): event,
            ("journal", "changes"): self._changes,
        }

    def row(self, table: str, row: Data, *, whole: bool = True) -> Data:
        """A change holds only the columns that it altered."""
        rewritten = {
            column: self._columns[table, column](value) if value and (table, column) in self._columns else value
            for column, value in row.items()
        }
        return {**self._rewriting.added.get(table, {}), **rewritten} if whole else rewritten

    def _changes(self, changes: list[list[Any]]) -> list[list[Any]]:
        return [
            [table, key, *(row and self.row(table, row, whole=key.keys() <= row.keys()) for row in sides)]
            for table, key, *sides in changes
        ]

    def _opening(self, old: str) -> str:
        if old not in self.openings:
            data = self._connection.scalar(select(self._blobs.c.data).where(self._blobs.c.hash == old)) or b""
            data = packed({name: [self.row(name, row) for row in rows] for name, rows in unpacked(data).items()})
            self.openings[old] = blob_hash(data)
            self._connection.execute(
                self._blobs.insert().prefix_with("OR IGNORE"), {"hash": self.openings[old], "data": data}
            )
        return self.openings[old]
