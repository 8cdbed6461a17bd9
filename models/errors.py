"""Why a file could not be read or written."""

import errno
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from rules.core.facts import Fact, phrase

NONSENSE = (ValueError, LookupError, TypeError, AttributeError, ArithmeticError, RecursionError)
"""What reading raises when stored values make no sense."""

_OS_CAUSES = {
    errno.ENOENT: "missing",
    errno.ENOTDIR: "missing",
    errno.EISDIR: "is-a-folder",
    errno.EACCES: "no-permission",
    errno.EPERM: "no-permission",
    errno.EROFS: "no-permission",
    errno.ENOSPC: "disk-full",
    errno.EBUSY: "busy",
}
_HELD_ON_WINDOWS = (32, 33)  # a sharing violation, a lock violation


class FileError(Exception):
    def __init__(self, path: Path, code: str, /, **facts: Fact) -> None:
        super().__init__(path, code, facts)
        self.path = path
        self.why = phrase(code, **facts)

    @classmethod
    def of(cls, path: Path, error: OSError) -> "FileError":
        if getattr(error, "winerror", None) in _HELD_ON_WINDOWS:
            return cls(path, "busy")
        return cls(path, _OS_CAUSES.get(error.errno or 0, "system"), detail=error.strerror or str(error))


@contextmanager
def trusting_nothing(path: Path) -> Iterator[None]:
    """Stored values that make no sense mean a damaged file."""
    try:
        yield
    except NONSENSE as error:
        raise FileError(path, "damaged", detail=str(error).partition("\n")[0][:80]) from error


@contextmanager
def within_memory(path: Path) -> Iterator[None]:
    try:
        yield
    except MemoryError:
        raise FileError(path, "no-memory") from None
