"""One SQLite connection to a campaign file: its settings, its transactions, and its failures in our words."""

import json
import sqlite3
from collections.abc import Iterator
from contextlib import contextmanager
from functools import partial
from pathlib import Path

from sqlalchemy import Connection, StaticPool
from sqlalchemy.exc import DBAPIError
from sqlmodel import create_engine

from models.errors import FileError

_CAUSES = {
    sqlite3.SQLITE_NOTADB: "not-a-campaign",
    sqlite3.SQLITE_CORRUPT: "damaged",
    sqlite3.SQLITE_FULL: "disk-full",
    sqlite3.SQLITE_READONLY: "no-permission",
    sqlite3.SQLITE_CANTOPEN: "no-permission",
    sqlite3.SQLITE_PERM: "no-permission",
    sqlite3.SQLITE_BUSY: "busy",
    sqlite3.SQLITE_ERROR: "damaged",  # a table or column is missing
}


class Database:
    def __init__(self, path: Path) -> None:
        self.path = path
        compact = partial(json.dumps, ensure_ascii=False, separators=(",", ":"))
        # A creator, not a URL: a path may hold ? or #.
        self._engine = create_engine("sqlite://", creator=self._connect, poolclass=StaticPool, json_serializer=compact)

    def _connect(self) -> sqlite3.Connection:
        uri = self.path.resolve().as_uri() + "?mode=rw"
        connection = sqlite3.connect(uri, uri=True, isolation_level=None, timeout=2)
        # The journal mode stays DELETE. With WAL, a copy of the open file, which is how a GM backs up, lacks his moves.
        connection.execute("PRAGMA foreign_keys = ON")
        connection.execute("PRAGMA trusted_schema = OFF")
        return connection

    @contextmanager
    def transaction(self, *, write: bool = False) -> Iterator[Connection]:
        if not self.path.exists():
            raise FileError(self.path, "missing")
        try:
            with self._engine.begin() as connection:
                if write:
                    connection.exec_driver_sql("PRAGMA synchronous = FULL")
                connection.exec_driver_sql("BEGIN IMMEDIATE" if write else "BEGIN")
                connection.exec_driver_sql("PRAGMA defer_foreign_keys = ON")
                yield connection
        except DBAPIError as error:
            primary_code = getattr(error.orig, "sqlite_errorcode", 0) & 0xFF
            raise FileError(self.path, _CAUSES.get(primary_code, "system"), detail=str(error.orig)) from error

    def close(self) -> None:
        self._engine.dispose()
