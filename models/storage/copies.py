"""Checking a whole file, and making copies that are known to be sound."""

from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path

from models.disk import drafted
from models.errors import FileError, trusting_nothing
from models.storage import checksums
from models.storage.connection import Connection
from models.storage.database import Database, pragma
from models.storage.format import APPLICATION_ID

FIRST_WITH_CHECKSUMS = 2


def format_of(connection: Connection, path: Path) -> int:
    if pragma(connection, "application_id") != APPLICATION_ID:
        raise FileError(path, "not-a-campaign")
    if (version := pragma(connection, "user_version")) < 1:
        raise FileError(path, "damaged", detail=f"format {version}")
    return version


@contextmanager
def looking_into(path: Path) -> Iterator[Connection]:
    """On a connection of its own, so in any thread."""
    with closing(Database(path)) as database, database.transaction() as connection, trusting_nothing(path):
        yield connection


def check_whole(path: Path) -> None:
    """Raises `FileError` unless all of it is sound, as far as its format can tell."""
    with looking_into(path) as connection:
        if format_of(connection, path) < FIRST_WITH_CHECKSUMS:
            checksums.check_structure(connection)
        else:
            checksums.check_all(connection)


def pour_checked(source: Path, draft: Path) -> None:
    """It is the copy that is checked, so the source is not locked meanwhile."""
    Database(source).pour_into(draft)
    try:
        check_whole(draft)
    except FileError as error:
        error.path = source
        raise


def copy_checked(source: Path, path: Path) -> None:
    with drafted(path) as draft:
        pour_checked(source, draft)
