"""Reading and writing plain rows."""

from collections.abc import Iterable, Iterator, Mapping
from functools import cache, partial

from sqlalchemy import Connection, Executable, bindparam, select

from models.storage.checksums import check_table, checked_blob
from models.storage.codec import Data
from models.storage.mapper import KEYS, Change, campaign_from
from models.storage.tables import Row
from rules.state.campaign import Campaign

_BLOB = Row.metadata.tables["blob"]
_REFERRING = {name: [it.parent.name for it in table.foreign_keys] for name, table in Row.metadata.tables.items()}
_REFERRED_TO = {it.column.table.name for table in Row.metadata.tables.values() for it in table.foreign_keys}
_ONE_BLOB = select(_BLOB.c.data).where(_BLOB.c.hash == bindparam("hash"))


def tables(connection: Connection) -> dict[str, list[Data]]:
    """The rows that hold the campaign value."""
    found = {}
    for table in (it for it in Row.metadata.tables.values() if it.name in KEYS):
        order = [table.c.position] if "position" in table.c else list(table.primary_key)
        result = connection.execute(table.select().order_by(*order))
        columns = list(result.keys())
        found[table.name] = [dict(zip(columns, row, strict=True)) for row in result.all()]
    return found


def campaign(connection: Connection) -> Campaign:
    return campaign_from(tables(connection), partial(blob, connection))


def blob(connection: Connection, key: str) -> bytes:
    """Empty if there is none."""
    data = connection.scalar(_ONE_BLOB, {"hash": key})
    return b"" if data is None else checked_blob(key, data)


def picture(connection: Connection, key: str) -> bytes:
    """As `blob`, where nothing else would notice that one has gone missing."""
    if not (data := blob(connection, key)) and key:
        check_table(connection, "blob")
    return data


def blobs(connection: Connection) -> Iterator[tuple[str, bytes]]:
    return ((key, data) for key, data in connection.execute(select(_BLOB.c.hash, _BLOB.c.data)))


def apply(connection: Connection, changes: Iterable[Change], new_blobs: Mapping[str, bytes] | None = None) -> None:
    for key, data in (new_blobs or {}).items():
        if data:
            connection.execute(_BLOB.insert().prefix_with("OR IGNORE"), {"hash": key, "data": data})
    deferred = False
    for change in changes:
        # Only when it may be needed, since it makes SQLite compile every statement again.
        if not deferred and (_refers(change) or (change.after is None and change.table in _REFERRED_TO)):
            connection.exec_driver_sql("PRAGMA defer_foreign_keys = ON")
            deferred = True
        add, alter, remove = _statements(change.table)
        this_row = {f"key_{column}": value for column, value in change.key.items()}
        if change.after is None:
            connection.execute(remove, this_row)
        elif change.before is None:
            connection.execute(add, change.after)
        else:
            connection.execute(alter, change.after | this_row)


def _refers(change: Change) -> bool:
    """To another row, which a later change may be the one to add."""
    return any((change.after or {}).get(it) for it in _REFERRING[change.table])


@cache
def _statements(name: str) -> tuple[Executable, Executable, Executable]:
    table = Row.metadata.tables[name]
    this_row = [column == bindparam(f"key_{column.name}") for column in table.primary_key]
    return table.insert(), table.update().where(*this_row), table.delete().where(*this_row)
