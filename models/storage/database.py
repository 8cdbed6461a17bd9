"""One SQLite connection to a campaign file: its settings, its transactions, and its failures in our words."""

import json
import sqlite3
import zlib
from collections.abc import Iterator, Sequence
from contextlib import closing, contextmanager
from functools import partial
from pathlib import Path, PurePath
from typing import Any, cast

from pydantic_core import from_json
from sqlalchemy import Connection, StaticPool, event
from sqlalchemy.engine.default import DefaultExecutionContext
from sqlalchemy.exc import DBAPIError
from sqlmodel import create_engine

from models.errors import FileError

Statement = tuple[str, Any]
"""SQL, and its parameters."""

_PAGES_AT_ONCE = 256
_CAUSES = {
    sqlite3.SQLITE_NOTADB: "not-a-campaign",
    sqlite3.SQLITE_CORRUPT: "damaged",
    sqlite3.SQLITE_CONSTRAINT: "damaged",
    sqlite3.SQLITE_MISMATCH: "damaged",
    sqlite3.SQLITE_TOOBIG: "damaged",
    sqlite3.SQLITE_FULL: "disk-full",
    sqlite3.SQLITE_READONLY: "no-permission",
    sqlite3.SQLITE_CANTOPEN: "no-permission",
    sqlite3.SQLITE_PERM: "no-permission",
    sqlite3.SQLITE_BUSY: "busy",
    sqlite3.SQLITE_ERROR: "damaged",  # a table or column is missing
}
# The journal mode stays DELETE. With WAL a copy of the open file, which is how a GM backs up, lacks his moves.
# In that mode only EXTRA keeps the last commit through a power cut.
DURABLE = ("synchronous = EXTRA", "fullfsync = ON", "foreign_keys = ON")


def directly(connection: Connection) -> sqlite3.Connection:
    """For the bookkeeping of every click, where SQLAlchemy would take longer than SQLite."""
    return cast(sqlite3.Connection, connection.connection.dbapi_connection)


def pragma(connection: Connection, name: str) -> int:
    return int(connection.exec_driver_sql(f"PRAGMA {name}").scalar_one())


def uri_of(path: PurePath) -> str:
    """SQLite takes no host in a URI, so a network share's goes into the path."""
    place = path.as_uri().removeprefix("file://")
    return f"file://{place}" if place.startswith("/") else f"file:////{place}"


class Database:
    """It connects when first used, and again after `close`."""

    def __init__(self, path: Path, settings: Sequence[str] = DURABLE) -> None:
        self.path, self._settings = path, settings
        self.written: list[Statement] = []  # by the last transaction, once `note_writes` has been called
        try:
            path.stat()
        except OSError as error:
            raise FileError.of(path, error) from error
        if path.is_dir():
            raise FileError(path, "is-a-folder")
        compact = partial(json.dumps, ensure_ascii=False, separators=(",", ":"))
        # A creator, not a URL: a path may hold ? or #.
        self._engine = create_engine(
            "sqlite://",
            creator=self._connect,
            poolclass=StaticPool,
            json_serializer=compact,
            json_deserializer=from_json,
        )

    def _connect(self) -> sqlite3.Connection:
        uri = uri_of(self.path.resolve()) + "?mode=rw"
        connection = sqlite3.connect(uri, uri=True, isolation_level=None, timeout=2)
        try:
            for setting in ("trusted_schema = OFF", "cell_size_check = ON", "temp_store = MEMORY", *self._settings):
                connection.execute(f"PRAGMA {setting}")
        except BaseException:
            connection.close()
            raise
        connection.create_function("crc32", 1, zlib.crc32, deterministic=True)
        connection.create_function("exactly", 1, float.hex, deterministic=True)
        return connection

    def note_writes(self) -> None:
        @event.listens_for(self._engine, "after_cursor_execute", named=True)
        def note(statement: str, parameters: Any, context: DefaultExecutionContext, **others: Any) -> None:
            if context.is_crud:
                self.written += [(statement, it) for it in (parameters if others["executemany"] else [parameters])]

    @contextmanager
    def _failing(self) -> Iterator[None]:
        try:
            yield
        except (DBAPIError, sqlite3.Error) as error:
            cause = getattr(error, "orig", error)
            # Python's own complaint, of text that is not UTF-8, has no code.
            primary_code = getattr(cause, "sqlite_errorcode", sqlite3.SQLITE_CORRUPT) & 0xFF
            raise FileError(self.path, _CAUSES.get(primary_code, "system"), detail=str(cause)[:80]) from error
        except UnicodeDecodeError as error:  # SQLite's message quotes a damaged schema
            raise FileError(self.path, "damaged", detail="schema") from error

    @contextmanager
    def transaction(self, *, write: bool = False) -> Iterator[Connection]:
        self.written = []
        with self._failing(), self._engine.begin() as connection:
            # SQLite would trust the pages that it remembers, even after another file was copied over this one.
            directly(connection).execute("PRAGMA shrink_memory")
            directly(connection).execute("BEGIN IMMEDIATE" if write else "BEGIN")
            yield connection

    def set(self, setting: str) -> None:
        with self._failing(), self._engine.connect() as connection:
            connection.exec_driver_sql(f"PRAGMA {setting}")

    def pour_into(self, copy: Path) -> None:
        """A little at a time, on connections of its own, so that any thread may do it beside play."""
        target = Database(copy, ("synchronous = OFF", "journal_mode = OFF"))
        with self._failing(), closing(self._connect()) as ours, closing(target._connect()) as theirs:
            try:
                ours.backup(theirs, pages=_PAGES_AT_ONCE, progress=_giving_up_when_busy, sleep=0.01)
                theirs.execute("PRAGMA journal_mode = DELETE")
            except sqlite3.Error as error:
                if error.sqlite_errorcode == sqlite3.SQLITE_FULL:
                    raise FileError(copy, "disk-full") from error
                raise

    @contextmanager
    def rebuilding(self) -> Iterator[Connection]:
        """A transaction in which tables may be dropped and made again. References are checked at its end."""
        self.set("foreign_keys = OFF")
        try:
            with self.transaction(write=True) as connection:
                yield connection
                if connection.exec_driver_sql("PRAGMA foreign_key_check").first():
                    raise FileError(self.path, "damaged", detail="foreign key")
        finally:
            self.close()

    def close(self) -> None:
        self._engine.dispose()


def _giving_up_when_busy(status: int, *_: int) -> None:
    """By then SQLite has waited out its timeout, and Python would try again for ever."""
    if status == sqlite3.SQLITE_BUSY:
        error = sqlite3.OperationalError("database is locked")
        error.sqlite_errorcode = status
        raise error
