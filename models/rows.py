"""Reading and writing plain rows."""

from collections.abc import Iterable, Mapping

from sqlalchemy import Connection
from sqlmodel import insert, select

from models.codec import Data
from models.mapper import KEYS, Change
from models.tables import BlobRow, Row


def tables(connection: Connection) -> dict[str, list[Data]]:
    """The rows that hold the campaign value."""
    found = {}
    for table in map(Row.metadata.tables.__getitem__, KEYS):
        order = [table.c.position] if "position" in table.c else list(table.primary_key)
        found[table.name] = [dict(row) for row in connection.execute(table.select().order_by(*order)).mappings()]
    return found


def log(connection: Connection, since: int = 0) -> list[Data]:
    table = Row.metadata.tables["log"]
    return [
        dict(row)
        for row in connection.execute(table.select().where(table.c.id >= since).order_by(table.c.id)).mappings()
    ]


def blob(connection: Connection, key: str) -> bytes:
    return connection.scalar(select(BlobRow.data).where(BlobRow.hash == key)) or b""


def blobs(connection: Connection) -> dict[str, bytes]:
    return {key: data for key, data in connection.execute(select(BlobRow.hash, BlobRow.data))}  # noqa: C416 - a result is no mapping


def apply(connection: Connection, changes: Iterable[Change], new_blobs: Mapping[str, bytes] | None = None) -> None:
    for key, data in (new_blobs or {}).items():
        if data:
            connection.execute(insert(BlobRow).prefix_with("OR IGNORE"), {"hash": key, "data": data})
    for change in changes:
        table = Row.metadata.tables[change.table]
        this_row = [table.c[column] == value for column, value in change.key.items()]
        if change.after is None:
            connection.execute(table.delete().where(*this_row))
        elif change.before is None:
            connection.execute(table.insert(), change.after)
        else:
            connection.execute(table.update().where(*this_row), change.after)
