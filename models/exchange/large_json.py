"""JSON of many megabytes. Parsed at once it takes ten times its size, so an export is parsed a piece at a time."""

import io
import json
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import msgspec

from models.errors import FileError
from models.exchange.text import check_values
from rules.core import limits

_Parts = dict[str, msgspec.Raw]
_AT_ONCE = 2**20  # characters


def as_utf_8(path: Path) -> bytes:
    """A Windows shell saves what is redirected as UTF-16. Raises UnicodeError for a code page."""
    with path.open("rb") as file, io.BytesIO() as data:
        encoding = json.detect_encoding(file.read(4))
        file.seek(0)
        with io.TextIOWrapper(file, encoding, newline="") as text:
            while piece := text.read(_AT_ONCE):
                data.write(piece.encode())
        return data.getvalue()


@dataclass(frozen=True, slots=True)
class Pieces:
    """A list whose members are parsed anew each time that it is gone through."""

    raw: Sequence[msgspec.Raw]
    path: Path

    def __iter__(self) -> Iterator[Any]:
        return (_piece(it, self.path) for it in self.raw)


def _piece(raw: msgspec.Raw, path: Path) -> Any:
    if len(raw) > limits.EXPORT_PIECE_BYTES:
        raise FileError(path, "piece-too-large", megabytes=limits.EXPORT_PIECE_BYTES // 1_000_000)
    check_values(piece := bytes(raw), path)
    return json.loads(piece)


def parsed(data: bytes, path: Path, export_format: str) -> object:
    """In an export, `stored.log` and `stored.blobs` are `Pieces`. Raises ValueError for what is not strict JSON."""
    try:
        if export_format.encode() not in data:
            check_values(data, path)
            return msgspec.json.decode(data)
        top = msgspec.json.decode(data, type=_Parts)
        stored = {
            key: Pieces(msgspec.json.decode(raw, type=list[msgspec.Raw]), path)
            if key in ("log", "blobs")
            else _piece(raw, path)
            for key, raw in msgspec.json.decode(top.pop("stored", b"{}"), type=_Parts).items()
        }
    except msgspec.DecodeError as error:
        raise ValueError(error) from error
    return {**{key: _piece(raw, path) for key, raw in top.items()}, "stored": stored}
