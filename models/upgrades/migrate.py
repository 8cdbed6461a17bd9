"""The one way up from an older format, for a file and an export. Revision N in `migrations/` makes format N."""

import sqlite3
from collections.abc import Iterable, Iterator, Mapping
from contextlib import contextmanager
from functools import partial
from itertools import count
from pathlib import Path

from alembic.operations import Operations
from alembic.runtime.migration import MigrationContext
from alembic.script import ScriptDirectory
from sqlalchemy import Connection, MetaData, create_engine
from sqlalchemy.exc import StatementError

from models.errors import trusting_nothing
from models.history import log
from models.storage import checksums, revisions, rows
from models.storage.codec import Data
from models.storage.copies import FIRST_WITH_CHECKSUMS, copy_checked, format_of
from models.storage.database import Database, pragma
from models.upgrades.old_records import make_records

MIGRATIONS = Path(__file__).with_name("migrations")
_FIRST_WITH_RECORDS = 2


def upgrade(connection: Connection, to: int | None = None) -> None:
    """The file's `user_version` says where it stands, so it needs no table of Alembic's own."""
    scripts = ScriptDirectory(MIGRATIONS, version_locations=[MIGRATIONS])
    version = pragma(connection, "user_version")
    with Operations.context(MigrationContext.configure(connection)):
        for script in reversed(list(scripts.walk_revisions())):
            if version < int(script.revision) <= (to or int(script.revision)):
                script.module.upgrade()
                connection.exec_driver_sql(f"PRAGMA user_version = {int(script.revision)}")
    if 0 < version < _FIRST_WITH_RECORDS:
        make_records(connection)


def migrate(path: Path) -> None:
    """In one transaction, after leaving a checked copy of the file as it was beside it."""
    copies = (path.with_stem(f"{path.stem} (before upgrade {number})") for number in count(1))
    copy_checked(path, next(copy for copy in copies if not copy.exists()))
    with Database(path).rebuilding() as connection, trusting_nothing(path):
        before = revisions.last(connection) if format_of(connection, path) >= FIRST_WITH_CHECKSUMS else None
        upgrade(connection)
        revisions.add(connection, before)
        checksums.sum_anew(connection)


@contextmanager
def upgraded_export(
    version: int, tables: Mapping[str, list[Data]], log_rows: Iterable[Data], blobs: Mapping[str, bytes]
) -> Iterator[tuple[dict[str, list[Data]], Iterable[Data], dict[str, bytes]]]:
    """Its rows go through a temporary database of its format. Raises ValueError for bad ones."""
    engine, schema = create_engine("sqlite://", creator=partial(sqlite3.connect, "")), MetaData()
    try:
        with engine.begin() as connection:
            upgrade(connection, to=version)
            schema.reflect(connection)
            for name, stored in (*tables.items(), ("log", log_rows)):
                for row in stored:
                    connection.execute(schema.tables[name].insert(), row)
            rows.apply(connection, (), blobs)
            upgrade(connection)
            kept = {key: blobs.get(key, data) for key, data in rows.blobs(connection)}  # no picture is held twice
            yield rows.tables(connection), log.all_rows(connection), kept
    except StatementError as error:
        raise ValueError(error.orig) from error
    finally:
        engine.dispose()
