"""The one way up from an older format, for a file and an export. Revision N in `migrations/` makes format N."""

import sqlite3
from collections.abc import Callable, Iterable, Iterator, Mapping
from contextlib import contextmanager
from functools import partial
from itertools import count
from pathlib import Path
from typing import cast

import sqlalchemy as sa
from alembic.operations import Operations
from alembic.runtime.migration import MigrationContext
from alembic.script import ScriptDirectory
from pydantic_core import from_json
from sqlalchemy.exc import DBAPIError, StatementError

from models.errors import FileError, trusting_nothing
from models.history import log
from models.storage import checksums, revisions, rows
from models.storage.codec import Data
from models.storage.connection import Connection, to_text
from models.storage.copies import FIRST_WITH_CHECKSUMS, copy_checked, format_of
from models.storage.database import DURABLE, Database, pragma
from models.upgrades.old_records import make_records

MIGRATIONS = Path(__file__).with_name("migrations")
_FIRST_WITH_RECORDS = 2


def _plain(connection: sa.Connection) -> Connection:
    return cast(Connection, connection.connection.dbapi_connection)


@contextmanager
def _for_alembic(connect: Callable[[], Connection]) -> Iterator[sa.Connection]:
    """One transaction. Its failures are SQLite's own."""
    engine = sa.create_engine(
        "sqlite://", creator=connect, poolclass=sa.StaticPool, json_serializer=to_text, json_deserializer=from_json
    )
    try:
        with engine.begin() as connection:
            yield connection
    except DBAPIError as error:
        raise (error.orig or error) from None
    finally:
        engine.dispose()


@contextmanager
def temporary_database() -> Iterator[sa.Connection]:
    """Raises ValueError for what it will not store."""
    try:
        with _for_alembic(partial(Connection, "")) as connection:
            yield connection
    except (StatementError, sqlite3.Error) as error:
        raise ValueError(getattr(error, "orig", error)) from error


def upgrade(connection: sa.Connection, to: int | None = None) -> None:
    """The file's `user_version` says where it stands, so it needs no table of Alembic's own."""
    scripts = ScriptDirectory(MIGRATIONS, version_locations=[MIGRATIONS])
    version = pragma(_plain(connection), "user_version")
    with Operations.context(MigrationContext.configure(connection)):
        for script in reversed(list(scripts.walk_revisions())):
            if version < int(script.revision) <= (to or int(script.revision)):
                script.module.upgrade()
                connection.exec_driver_sql(f"PRAGMA user_version = {int(script.revision)}")
    _plain(connection).shapes.clear()
    if 0 < version < _FIRST_WITH_RECORDS:
        make_records(_plain(connection))


def migrate(path: Path) -> None:
    """In one transaction, after leaving a checked copy of the file as it was beside it."""
    copies = (path.with_stem(f"{path.stem} (before upgrade {number})") for number in count(1))
    copy_checked(path, next(copy for copy in copies if not copy.exists()))
    # Tables may be dropped and made again, so references are checked at the end.
    database = Database(path, (*DURABLE, "foreign_keys = OFF"))
    with database.failing(), _for_alembic(database.connect) as connection, trusting_nothing(path):
        plain = _plain(connection)
        plain.execute("BEGIN IMMEDIATE")
        before = revisions.last(plain) if format_of(plain, path) >= FIRST_WITH_CHECKSUMS else None
        upgrade(connection)
        revisions.add(plain, before)
        checksums.sum_anew(plain)
        if plain.column("PRAGMA foreign_key_check"):
            raise FileError(path, "damaged", detail="foreign key")


@contextmanager
def upgraded_export(
    version: int, tables: Mapping[str, list[Data]], log_rows: Iterable[Data], blobs: Mapping[str, bytes]
) -> Iterator[tuple[dict[str, list[Data]], Iterable[Data], dict[str, bytes]]]:
    """Its rows go through a temporary database of its format. Raises ValueError for bad ones."""
    with temporary_database() as connection:
        plain, schema = _plain(connection), sa.MetaData()
        upgrade(connection, to=version)
        schema.reflect(connection)
        for name, stored in (*tables.items(), ("log", log_rows)):
            for row in stored:
                connection.execute(schema.tables[name].insert(), row)
        rows.apply(plain, (), blobs)
        upgrade(connection)
        kept = {key: blobs.get(key, data) for key, data in rows.blobs(plain)}  # no picture is held twice
        yield rows.tables(plain), log.all_rows(plain), kept
