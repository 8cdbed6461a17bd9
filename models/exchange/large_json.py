"""JSON of many megabytes. Parsed at once it takes ten times its size, so it is parsed a piece at a time."""

import io
import json
import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import msgspec

from models.errors import FileError
from models.exchange.text import check_values
from rules.core import limits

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
    try:
        return json.loads(piece, strict=False)
    except (ValueError, RecursionError) as error:
        raise FileError(path, "not-json", detail=str(error)[:80]) from error


class _Members(dict[str, Any]):
    """An object whose members are parsed when they are first asked for. Most of another tool's never are."""

    def __init__(self, raw: bytes | msgspec.Raw, path: Path) -> None:
        super().__init__(msgspec.json.decode(raw, type=dict[str, msgspec.Raw]))
        self._path = path

    def __getitem__(self, key: str) -> Any:
        if isinstance(value := super().__getitem__(key), msgspec.Raw):
            self[key] = value = _piece(value, self._path)
        return value

    def get(self, key: str, default: Any = None) -> Any:
        return self[key] if key in self else default  # noqa: SIM401 - this is `get`


def parsed(data: bytes, path: Path, export_format: str) -> object:
    """In an export, `stored.log` and `stored.blobs` are `Pieces`. Raises ValueError for what is not strict JSON."""
    try:
        if export_format.encode() not in data:
            check_values(data, path)
        if re.match(rb"\s*\[", data):
            return [_Members(it, path) for it in msgspec.json.decode(data, type=list[msgspec.Raw])]
        top = _Members(data, path)
        if top.get("format") == export_format and "stored" in top:
            top["stored"] = stored = _Members(top.pop("stored"), path)
            for key in stored.keys() & {"log", "blobs"}:
                stored[key] = Pieces(msgspec.json.decode(stored.pop(key), type=list[msgspec.Raw]), path)
    except msgspec.DecodeError as error:
        raise ValueError(error) from error
    return top
