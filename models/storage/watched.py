"""A file that another program may replace, change or damage at any time, even while it is open."""

import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import TypeVar

from models.errors import FileError, trusting_nothing
from models.storage import checksums, revisions
from models.storage.connection import Connection, Statement
from models.storage.copies import format_of, pour_checked
from models.storage.database import DURABLE, Database
from models.storage.format import FORMAT_VERSION
from models.storage.spare import Spare
from rules.catalogue.catalogue import shipped

T = TypeVar("T")

_DAMAGE = ("damaged", "not-a-campaign")
_LEFT_ALONE = 30  # seconds, after a look that had to wait for another program


class WatchedFile:
    """Each transaction first makes sure that the file is as we left it. If it is not, `trouble` says why: from then on
    nothing is written, and reads are of the spare.
    """

    def __init__(self, path: Path, spare: Spare | None) -> None:
        self.path, self.spare = path, spare
        self.trouble: FileError | None = None
        self._seen = self._outside()
        self._has_written, self._held_until = False, 0.0
        # With no spilling, nothing reaches the file before the commit, so a transaction can be given up until then.
        self._database = Database(path, (*DURABLE, "cache_spill = OFF"))
        try:
            with self._database.transaction() as connection, trusting_nothing(path):
                checksums.check_present(connection, meanwhile=shipped)  # which any campaign is about to need
                self.revision = revisions.last(connection)
                left = spare and spare.last_revision()
                if spare and left and not revisions.has(connection, left) and spare.is_sound():
                    self.revision, self.trouble = left, FileError(path, "changed-elsewhere")  # while it was closed
        except FileError:
            self.let_go()
            raise
        if spare:
            if self.trouble:
                self.let_go()
            elif left != self.revision:
                spare.copy_from(path, self.revision)

    def close(self) -> None:
        self.let_go()
        if self.spare:
            self.spare.close()

    def let_go(self) -> None:
        """Until it is next used. Windows lets nobody move a file that is held."""
        self._database.close()
        self._has_written = False

    # Watching

    def _outside(self) -> tuple[int, ...] | None:
        try:
            found = self.path.stat()
        except OSError:
            return None
        return found.st_dev, found.st_ino, found.st_size, found.st_mtime_ns

    def look(self, *, whole: bool = False) -> FileError | None:
        """The trouble, if there is any by now. It ends if our own file comes back."""
        if whole or time.monotonic() >= self._held_until:
            try:
                if whole:
                    self.examine(whole=True)
                with self._ours():
                    pass
            except FileError as error:
                if error.why.code == "busy":
                    self._held_until = time.monotonic() + _LEFT_ALONE
        return self.trouble

    def examine(self, *, whole: bool) -> None:
        """Set `trouble`. Raises `FileError` if that cannot be told now, as when another program holds the file."""
        self.let_go()
        outside = self._outside()
        try:
            if not outside:
                raise FileError(self.path, "vanished")
            with self._database.transaction() as connection, trusting_nothing(self.path):
                if format_of(connection, self.path) != FORMAT_VERSION or revisions.last(connection) != self.revision:
                    raise FileError(self.path, "changed-elsewhere")
                checksums.check_all(connection) if whole else checksums.check_present(connection)
            self.trouble = None
        except FileError as error:
            if error.why.code not in (*_DAMAGE, "vanished", "changed-elsewhere"):
                raise
            self.trouble = error
        finally:
            self.let_go()
        self._seen = outside

    @contextmanager
    def _ours(self, *, write: bool = False) -> Iterator[Connection]:
        if self._outside() != self._seen:
            self.examine(whole=bool(self.trouble))
        if self.trouble:
            raise self.trouble.with_traceback(None)
        try:
            with self._database.transaction(write=write) as connection:
                # A copy may keep the size and the time, and the outside then shows nothing.
                if not revisions.is_last(connection, self.revision):
                    raise FileError(self.path, "busy")
                yield connection
                if self._outside() != self._seen:
                    raise FileError(self.path, "busy")
        except FileError as error:
            if error.path == self.path:
                self.examine(whole=error.why.code in _DAMAGE)
            if self.trouble:
                raise self.trouble from error
            raise

    # Using

    def read(self, reader: Callable[[Connection], T]) -> T:
        """From the file, or else from the spare."""
        try:
            with self._ours() as connection, trusting_nothing(self.path):
                return reader(connection)
        except FileError as error:
            if self.spare and error.path == self.path:
                with suppress(FileError), self.spare.transaction(self.revision) as connection:
                    return reader(connection)
            raise

    @contextmanager
    def writing(self) -> Iterator[Connection]:
        if self.spare:
            self.spare.wait()
        if not self._has_written:
            self.let_go()  # a connection that was made while the file was read-only stays so
        before = after = self.revision
        written: list[Statement] = []
        with self._ours(write=True) as connection:
            checksums.keep_summed(connection)
            changes, connection.written = connection.total_changes, written
            yield connection
            if connection.total_changes != changes:
                after = revisions.add(connection, before)
        self.revision, self._seen, self._has_written = after, self._outside(), True
        if self.spare and written:
            self.spare.repeat(written, before)

    def pour_into(self, draft: Path) -> None:
        """A checked copy of our own state, from the file or else from the spare."""
        try:
            with self._ours():
                pour_checked(self.path, draft)
        except FileError as error:
            if not self.spare or error.path != self.path:
                raise
            try:
                with self.spare.transaction(self.revision):
                    draft.write_bytes(b"")
                    pour_checked(self.spare.path, draft)
            except FileError as second:
                raise (second if second.path == draft else error) from None
