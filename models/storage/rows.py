"""Reading and writing plain rows."""

from collections.abc import Iterable, Iterator, Mapping
from functools import partial
from operator import itemgetter

from models.storage.checksums import check_table, checked_blob
from models.storage.codec import Data
from models.storage.connection import Connection
from models.storage.mapper import AS_SHIPPED, KEYS, Change, campaign_from
from rules.state.campaign import Campaign

_TABLES = [it for it in KEYS if it != AS_SHIPPED]


def tables(connection: Connection) -> dict[str, list[Data]]:
    """The rows that hold the campaign value."""
    found = {}
    for table in _TABLES:
        order = ("position",) if "position" in connection.shape(table).types else KEYS[table]
        found[table] = sorted(connection.select(table), key=itemgetter(*order))
    return found


def campaign(connection: Connection) -> Campaign:
    return campaign_from(tables(connection), partial(blob, connection))


def blob(connection: Connection, key: str) -> bytes:
    """Empty if there is none."""
    data = connection.scalar("SELECT data FROM blob WHERE hash = ?", (key,))
    return b"" if data is None else checked_blob(key, data)


def picture(connection: Connection, key: str) -> bytes:
    """As `blob`, where nothing else would notice that one has gone missing."""
    if not (data := blob(connection, key)) and key:
        check_table(connection, "blob")
    return data


def blobs(connection: Connection) -> Iterator[tuple[str, bytes]]:
    return connection.execute("SELECT hash, data FROM blob")


def apply(connection: Connection, changes: Iterable[Change], new_blobs: Mapping[str, bytes] | None = None) -> None:
    for key, data in (new_blobs or {}).items():
        if data:
            connection.insert("blob", {"hash": key, "data": data}, or_ignore=True)
    deferred = False
    for change in changes:
        # Only when it may be needed, since it makes SQLite compile every statement again.
        if not deferred and _may_dangle(connection, change):
            connection.execute("PRAGMA defer_foreign_keys = ON")
            deferred = True
        if change.after is None:
            connection.delete(change.table, change.key)
        elif change.before is None:
            connection.insert(change.table, change.after)
        else:
            connection.update(change.table, change.key, change.after)


def _may_dangle(connection: Connection, change: Change) -> bool:
    """Whether it may leave a reference to a missing row, which a later change is the one to mend."""
    if change.after is None:
        return any(change.table in connection.shape(it).references.values() for it in _TABLES)
    return any(change.after.get(it) for it in connection.shape(change.table).references)
