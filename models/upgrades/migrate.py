"""Bringing an older campaign file up to date. Revision N in `migrations/` makes format version N."""

from itertools import count
from pathlib import Path

from alembic.operations import Operations
from alembic.runtime.migration import MigrationContext
from alembic.script import ScriptDirectory
from sqlalchemy import Connection

from models.storage.database import Database, pragma

MIGRATIONS = Path(__file__).with_name("migrations")


def upgrade(connection: Connection) -> None:
    """The file's `user_version` says where it stands, so it needs no table of Alembic's own."""
    scripts = ScriptDirectory(MIGRATIONS, version_locations=[MIGRATIONS])
    version = pragma(connection, "user_version")
    with Operations.context(MigrationContext.configure(connection)):
        for script in reversed(list(scripts.walk_revisions())):
            if int(script.revision) > version:
                script.module.upgrade()
                connection.exec_driver_sql(f"PRAGMA user_version = {int(script.revision)}")


def migrate(database: Database) -> None:
    """In one transaction, after leaving a copy of the file as it was beside it."""
    path = database.path
    copies = (path.with_stem(f"{path.stem} (before upgrade {number})") for number in count(1))
    database.copy_to(next(copy for copy in copies if not copy.exists()))
    with database.rebuilding() as connection:
        upgrade(connection)
