"""Every write, an undo too, adds a revision with a random mark. So two files can tell where their histories part."""

import time
from secrets import randbits
from typing import NamedTuple

from models.storage.checksums import checked_end, checked_rows
from models.storage.connection import Connection


class Revision(NamedTuple):
    id: int
    mark: int
    made: int  # in seconds since 1970


def add(connection: Connection, after: Revision | None) -> Revision:
    revision = Revision(after.id + 1 if after else 1, randbits(62), int(time.time()))
    connection.insert("revision", revision._asdict())
    return revision


def first(connection: Connection) -> Revision:
    return Revision(**checked_end(connection, "revision", newest=False)[0])


def last(connection: Connection) -> Revision:
    return Revision(**checked_end(connection, "revision")[0])


def is_last(connection: Connection, revision: Revision) -> bool:
    """Quick enough for every transaction."""
    query = "SELECT id, mark, made FROM revision ORDER BY id DESC LIMIT 1"
    return connection.execute(query).fetchall() == [revision]


def has(connection: Connection, revision: Revision) -> bool:
    return revision._asdict() in checked_rows(connection, "revision", first=revision.id, last=revision.id)


def every(connection: Connection) -> set[Revision]:
    return {Revision(**row) for row in checked_rows(connection, "revision")}
