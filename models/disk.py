"""Writing a file whole or not at all, so that a power cut leaves the old one or the new."""

import os
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from itertools import count
from pathlib import Path

from models.errors import FileError


def free_name(path: Path) -> Path:
    """That name, or the first numbered one that is not taken."""
    numbered = (path.with_stem(f"{path.stem} ({number})") if number > 1 else path for number in count(1))
    return next(it for it in numbered if not it.exists())


@contextmanager
def drafted(path: Path, *, replacing: bool = False) -> Iterator[Path]:
    """An empty file to fill. It takes this name only when it is finished and on the disk."""
    draft = path.with_name(f"{path.name}.part")
    try:
        if not replacing:
            _check_free(path)
            path.parent.mkdir(parents=True, exist_ok=True)
        draft.write_bytes(b"")
        yield draft
        with draft.open("r+b") as file:  # Windows syncs only what is open for writing
            os.fsync(file.fileno())
        if not replacing:
            _check_free(path)
        move(draft, path)
    except OSError as error:
        raise FileError.of(path, error) from error
    except FileError as error:
        error.path = path if error.path == draft else error.path
        raise
    finally:
        with suppress(OSError):
            draft.unlink()


def _check_free(path: Path) -> None:
    if path.exists():
        raise FileError(path, "exists")


def move(source: Path, target: Path) -> None:
    try:
        source.replace(target)
    except OSError as error:
        at_fault = target if target.exists() else source
        # Windows says "access is denied" of a file that another program holds, as it does of a read-only one.
        if isinstance(error, PermissionError) and hasattr(error, "winerror") and _may_change(at_fault):
            raise FileError(at_fault, "busy") from error
        raise FileError.of(at_fault, error) from error
    with suppress(OSError):  # Windows opens no folders, and some file systems sync none
        folder = os.open(target.parent, os.O_RDONLY)
        try:
            os.fsync(folder)
        finally:
            os.close(folder)


def _may_change(path: Path) -> bool:
    return path.is_file() and os.access(path, os.W_OK)
