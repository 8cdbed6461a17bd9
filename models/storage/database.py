"""One SQLite connection to a campaign file: its settings, its transactions, and its failures in our words."""

import json
import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager, suppress
from functools import partial
from pathlib import Path

from pydantic_core import from_json
from sqlalchemy import Connection, StaticPool
from sqlalchemy.exc import DBAPIError
from sqlmodel import create_engine

from models.errors import FileError

_PAGES_AT_ONCE = 256
_CAUSES = {
    sqlite3.SQLITE_NOTADB: "not-a-campaign",
    sqlite3.SQLITE_CORRUPT: "damaged",
    sqlite3.SQLITE_CONSTRAINT: "damaged",
    sqlite3.SQLITE_FULL: "disk-full",
    sqlite3.SQLITE_READONLY: "no-permission",
    sqlite3.SQLITE_CANTOPEN: "no-permission",
    sqlite3.SQLITE_PERM: "no-permission",
    sqlite3.SQLITE_BUSY: "busy",
    sqlite3.SQLITE_ERROR: "damaged",  # a table or column is missing
}


def pragma(connection: Connection, name: str) -> int:
    return int(connection.exec_driver_sql(f"PRAGMA {name}").scalar_one())


@contextmanager
def drafted(path: Path) -> Iterator[Path]:
    """An empty file to fill. It takes this name only when it is finished, and never another file's place."""
    draft = path.with_name(f"{path.name}.part")
    try:
        if path.exists():
            raise FileError(path, "exists")
        path.parent.mkdir(parents=True, exist_ok=True)
        draft.write_bytes(b"")
        yield draft
        draft.rename(path)
    except OSError as error:
        raise FileError.of(path, error) from error
    except FileError as error:
        error.path = path if error.path == draft else error.path
        raise
    finally:
        with suppress(OSError):
            draft.unlink()


class Database:
    def __init__(self, path: Path) -> None:
        self.path = path
        self._identity = self._which_file()
        compact = partial(json.dumps, ensure_ascii=False, separators=(",", ":"))
        # A creator, not a URL: a path may hold ? or #.
        self._engine = create_engine(
            "sqlite://",
            creator=self._connect,
            poolclass=StaticPool,
            json_serializer=compact,
            json_deserializer=from_json,
        )

    def _which_file(self) -> tuple[int, int]:
        try:
            found = self.path.stat()
        except OSError as error:
            raise FileError.of(self.path, error) from error
        if self.path.is_dir():
            raise FileError(self.path, "is-a-folder")
        return found.st_dev, found.st_ino

    def _connect(self) -> sqlite3.Connection:
        uri = self.path.resolve().as_uri() + "?mode=rw"
        connection = sqlite3.connect(uri, uri=True, isolation_level=None, timeout=2)
        # The journal mode stays DELETE. With WAL a copy of the open file, which is how a GM backs up, lacks his moves.
        connection.execute("PRAGMA foreign_keys = ON")
        connection.execute("PRAGMA trusted_schema = OFF")
        return connection

    @contextmanager
    def _failing_as(self, path: Path) -> Iterator[None]:
        try:
            yield
        except (DBAPIError, sqlite3.Error) as error:
            cause = getattr(error, "orig", error)
            primary_code = getattr(cause, "sqlite_errorcode", 0) & 0xFF
            raise FileError(path, _CAUSES.get(primary_code, "system"), detail=str(cause)) from error

    @contextmanager
    def transaction(self, *, write: bool = False) -> Iterator[Connection]:
        # A sync program may have put another file in its place, and we would write to one that has no name.
        if write and not (self.path.exists() and self._which_file() == self._identity):
            raise FileError(self.path, "vanished")
        with self._failing_as(self.path), self._engine.begin() as connection:
            if write:
                for statement in ("PRAGMA synchronous = FULL", "BEGIN IMMEDIATE", "PRAGMA defer_foreign_keys = ON"):
                    connection.exec_driver_sql(statement)
            else:
                connection.exec_driver_sql("BEGIN")
            yield connection

    def check(self) -> None:
        with self.transaction() as connection:
            if (verdict := connection.exec_driver_sql("PRAGMA quick_check").scalar()) != "ok":
                raise FileError(self.path, "damaged", detail=" ".join(str(verdict).split())[:80])

    def pour_into(self, copy: "Database") -> None:
        with self._failing_as(self.path), closing(self._connect()) as ours, closing(copy._connect()) as theirs:
            try:
                ours.backup(theirs, pages=_PAGES_AT_ONCE, sleep=0.01)
            except sqlite3.Error as error:
                if error.sqlite_errorcode == sqlite3.SQLITE_FULL:
                    raise FileError(copy.path, "disk-full") from error
                raise

    def copy_to(self, path: Path) -> None:
        self.check()
        with drafted(path) as draft, self._failing_as(draft), self._engine.connect() as connection:
            connection.exec_driver_sql("VACUUM INTO ?", (draft.resolve().as_uri(),))

    @contextmanager
    def rebuilding(self) -> Iterator[Connection]:
        """A transaction in which tables may be dropped and made again. References are checked at its end."""
        self._set_foreign_keys("OFF")
        try:
            with self.transaction(write=True) as connection:
                yield connection
                if connection.exec_driver_sql("PRAGMA foreign_key_check").first():
                    raise FileError(self.path, "damaged", detail="foreign key")
        finally:
            self._set_foreign_keys("ON")

    def _set_foreign_keys(self, setting: str) -> None:
        with self._engine.connect() as connection:
            connection.exec_driver_sql(f"PRAGMA foreign_keys = {setting}")

    def close(self) -> None:
        self._engine.dispose()


def copy_gently(source: Path, path: Path) -> None:
    """A checked copy, made a little at a time on a connection of its own, so that any thread may do it beside play."""
    with closing(Database(source)) as database, drafted(path) as draft, closing(Database(draft)) as copy:
        database.pour_into(copy)
        try:
            copy.check()
        except FileError as error:
            error.path = source
            raise
