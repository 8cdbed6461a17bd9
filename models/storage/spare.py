"""The window's spare: a whole copy of the open file, away from any sync folder, in which each write is repeated."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager, suppress
from pathlib import Path
from threading import Thread

from models.disk import drafted
from models.errors import FileError, trusting_nothing
from models.storage import checksums, revisions
from models.storage.connection import Connection, Statement
from models.storage.copies import check_whole, format_of, looking_into
from models.storage.database import Database
from models.storage.format import FORMAT_VERSION
from models.storage.revisions import Revision

# So a click waits for the disk only once. A power cut may cost the spare its last writes, which the file has.
_QUICK = ("journal_mode = WAL", "synchronous = NORMAL")


class Spare:
    """Its failure never stops play. `failure` then says why there is none."""

    def __init__(self, path: Path) -> None:
        self.path = path
        self.failure: FileError | None = None
        self._database: Database | None = None
        self._copying: Thread | None = None

    def last_revision(self) -> Revision | None:
        """Of what an earlier window left, if that can be read."""
        with suppress(FileError), looking_into(self.path) as connection:
            if format_of(connection, self.path) == FORMAT_VERSION:
                return revisions.last(connection)
        return None

    def is_sound(self) -> bool:
        """It checks all of it, in any thread."""
        self.wait()
        try:
            check_whole(self.path)
        except FileError:
            return False
        return not self.failure

    def copy_from(self, source: Path, revision: Revision) -> None:
        """In a thread, so that opening does not wait for it. Any use of the spare does."""
        self.close()
        self.failure = None
        self._copying = Thread(target=self._copy, args=(source, revision))
        self._copying.start()

    def _copy(self, source: Path, revision: Revision) -> None:
        try:
            with drafted(self.path, replacing=True) as draft:
                Database(source).pour_into(draft)
                with looking_into(draft) as connection:
                    if not revisions.is_last(connection, revision):
                        raise FileError(source, "changed-elsewhere")
                self._remove("-wal", "-shm")
        except FileError as error:
            self.failure = error

    def wait(self) -> None:
        if self._copying:
            self._copying.join()

    @contextmanager
    def transaction(self, revision: Revision, *, write: bool = False) -> Iterator[Connection]:
        """Raises `FileError` unless it stands at that revision."""
        self.wait()
        if self.failure:
            raise self.failure
        self._database = self._database or Database(self.path, _QUICK)
        with self._database.transaction(write=write) as connection, trusting_nothing(self.path):
            if not revisions.is_last(connection, revision):
                raise FileError(self.path, "changed-elsewhere")
            yield connection

    def repeat(self, statements: Sequence[Statement], after: Revision) -> None:
        try:
            with self.transaction(after, write=True) as connection:
                checksums.keep_summed(connection)
                for statement, parameters in statements:
                    connection.execute(statement, parameters)
        except FileError as error:
            self.failure = error

    def close(self) -> None:
        self.wait()
        if self._database:
            self._database.close()
            self._database = None

    def discard(self) -> None:
        self.close()
        try:
            self._remove("", "-wal", "-shm")
        except OSError as error:
            raise FileError.of(self.path, error) from error

    def _remove(self, *endings: str) -> None:
        for ending in endings:
            self.path.with_name(self.path.name + ending).unlink(missing_ok=True)
