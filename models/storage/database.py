"""One SQLite connection to a campaign file: its settings, its transactions, and its failures in our words."""

import sqlite3
import time
import zlib
from collections.abc import Iterator, Sequence
from contextlib import closing, contextmanager
from pathlib import Path, PurePath

from models.errors import FileError
from models.storage.connection import Connection

_PAGES_AT_ONCE = 256
_TIMEOUT = 2  # seconds, for a file that another connection holds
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


def pragma(connection: Connection, name: str) -> int:
    return int(connection.scalar(f"PRAGMA {name}"))


def uri_of(path: PurePath) -> str:
    """SQLite takes no host in a URI, so a network share's goes into the path."""
    place = path.as_uri().removeprefix("file://")
    return f"file://{place}" if place.startswith("/") else f"file:////{place}"


class Database:
    """It connects when first used, and again after `close`."""

    def __init__(self, path: Path, settings: Sequence[str] = DURABLE) -> None:
        self.path, self._settings = path, settings
        self._connection: Connection | None = None
        try:
            path.stat()
        except OSError as error:
            raise FileError.of(path, error) from error
        if path.is_dir():
            raise FileError(path, "is-a-folder")

    def connect(self) -> Connection:
        """A new connection, which is the caller's to close."""
        uri = uri_of(self.path.resolve()) + "?mode=rw"
        # `check_present` lends it to a thread.
        connection = sqlite3.connect(
            uri, uri=True, isolation_level=None, timeout=_TIMEOUT, factory=Connection, check_same_thread=False
        )
        try:
            for setting in ("trusted_schema = OFF", "cell_size_check = ON", "temp_store = MEMORY", *self._settings):
                connection.execute(f"PRAGMA {setting}")
        except BaseException:
            connection.close()
            raise
        connection.create_function("crc32", 1, zlib.crc32, deterministic=True)
        connection.create_function("exactly", 1, float.hex, deterministic=True)
        return connection

    def _held(self) -> Connection:
        self._connection = self._connection or self.connect()
        return self._connection

    @contextmanager
    def failing(self) -> Iterator[None]:
        try:
            yield
        except sqlite3.Error as error:
            # Python's own complaint, of text that is not UTF-8, has no code.
            primary_code = getattr(error, "sqlite_errorcode", sqlite3.SQLITE_CORRUPT) & 0xFF
            raise FileError(self.path, _CAUSES.get(primary_code, "system"), detail=str(error)[:80]) from error
        except UnicodeDecodeError as error:  # SQLite's message quotes a damaged schema
            raise FileError(self.path, "damaged", detail="schema") from error

    @contextmanager
    def transaction(self, *, write: bool = False) -> Iterator[Connection]:
        with self.failing(), self._held() as connection:
            # SQLite would trust the pages that it remembers, even after another file was copied over this one.
            connection.execute("PRAGMA shrink_memory")
            connection.execute("BEGIN IMMEDIATE" if write else "BEGIN")
            yield connection

    def set(self, setting: str) -> None:
        with self.failing():
            self._held().execute(f"PRAGMA {setting}")

    def pour_into(self, copy: Path) -> None:
        """A little at a time, on connections of its own, so that any thread may do it beside play."""
        target = Database(copy, ("synchronous = OFF", "journal_mode = OFF"))
        with self.failing(), closing(self.connect()) as ours, closing(target.connect()) as theirs:
            try:
                ours.backup(theirs, pages=_PAGES_AT_ONCE, progress=_Patience(), sleep=0.01)
                theirs.execute("PRAGMA journal_mode = DELETE")
            except sqlite3.Error as error:
                if error.sqlite_errorcode == sqlite3.SQLITE_FULL:
                    raise FileError(copy, "disk-full") from error
                raise

    def close(self) -> None:
        if self._connection:
            self._connection.close()
            self._connection = None


class _Patience:
    """Python would try a busy file for ever. SQLite adds up all the waits of a copy, and then waits no more."""

    def __init__(self) -> None:
        self._last_moved = time.monotonic()

    def __call__(self, status: int, *_: int) -> None:
        if status != sqlite3.SQLITE_BUSY:
            self._last_moved = time.monotonic()
        elif time.monotonic() - self._last_moved >= _TIMEOUT:
            error = sqlite3.OperationalError("database is locked")
            error.sqlite_errorcode = status
            raise error
