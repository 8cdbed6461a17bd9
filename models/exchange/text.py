"""Reading a text file however it was saved, and TOML however it was typed."""

import codecs
import re
import tomllib
import unicodedata
from contextlib import suppress
from pathlib import Path
from typing import Any

from models.errors import FileError
from rules.core import limits

_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
    (codecs.BOM_UTF8, "utf-8-sig"),
)
_SQLITE_MARK = b"SQLite format 3\0"
# What stands around a file copied from a chat or a forum.
_OPENING_FENCE = re.compile(r"(?i)\A\s*(```\w*|\[code\])")
_CLOSING_FENCE = re.compile(r"(?i)(```|\[/code\])\Z")
_STRING_OR_COMMENT = r'"""[\s\S]*?"""|"(?:\\.|[^"\\\n])*"|\'[^\'\n]*\'|#.*'
# What word processors, forums and Russian keyboards make of TOML, outside strings and comments.
_MENDABLE = re.compile(
    rf"(?P<keep>{_STRING_OR_COMMENT})"
    r"|[“„«](?P<quoted>[^”“»\"\n]*)[”“»]"
    r"|(?P<space>[^\S\n]|[\u200b\ufeff])"
    r"|(?P<truth>\b(?i:true|false)\b(?![ \t]*[=.\]-]))"
    r"|(?P<word>[\w-]+)"
)


def read_bytes(path: Path, most: int) -> bytes:
    try:
        with path.open("rb") as file:
            data = file.read(most + 1)
    except OSError as error:
        raise FileError.of(path, error) from error
    except ValueError as error:
        raise FileError(path, "missing") from error
    if len(data) > most:
        raise FileError(path, "too-large", megabytes=most // 1_000_000)
    return data


def is_database(path: Path) -> bool:
    try:
        with path.open("rb") as file:
            return file.read(len(_SQLITE_MARK)) == _SQLITE_MARK
    except OSError as error:
        raise FileError.of(path, error) from error


def shown_name(path: Path) -> str:
    """A file's name as text that can be stored. Under a non-UTF-8 locale Python keeps its bytes as surrogates."""
    return path.name.encode("utf-8", "surrogateescape").decode("utf-8", "replace")


def read_text(path: Path, most: int = limits.TEXT_FILE_BYTES) -> str:
    data = read_bytes(path, most)
    try:
        text = data.decode(_encoding_of(data))
    except UnicodeDecodeError as error:
        raise FileError(path, "not-text") from error
    if "\0" in text:
        raise FileError(path, "not-text")
    return re.sub("\r\n?", "\n", text).rstrip("\x1a")


def _encoding_of(data: bytes) -> str:
    for mark, encoding in _MARKS:
        if data.startswith(mark):
            return encoding
    if data.count(0) > len(data) // 8:
        return "utf-16-le" if data[1::2].count(0) > data[::2].count(0) else "utf-16-be"
    try:
        data.decode("utf-8")
    except UnicodeDecodeError:
        # Russian words are all high bytes; in Icelandic ones those stand among plain letters.
        russian = len(re.findall(rb"[\xc0-\xff]{3}", data))
        mixed = len(re.findall(rb"[A-Za-z][\xc0-\xff]|[\xc0-\xff][A-Za-z]", data))
        return "cp1251" if russian >= mixed else "cp1252"
    return "utf-8"


def unfenced(text: str) -> str:
    """Only its two ends are searched: a map is many megabytes."""
    text = _OPENING_FENCE.sub("", text, 1).rstrip()
    return text[:-8] + _CLOSING_FENCE.sub("", text[-8:])


def read_toml(path: Path) -> dict[str, Any]:
    return toml_of(read_text(path), path)


def toml_of(text: str, path: Path) -> dict[str, Any]:
    text = unfenced(unicodedata.normalize("NFC", text))
    try:
        try:
            table = tomllib.loads(text)
        except tomllib.TOMLDecodeError:
            table = tomllib.loads(_MENDABLE.sub(_mended, text))
    except (ValueError, RecursionError) as error:
        line = re.search(r"at line (\d+)", str(error))
        number = int(line[1]) if line else text.rstrip().count("\n") + 1
        raise FileError(path, "not-toml", line=number, detail=str(error).partition(" (at ")[0]) from error
    if not table:
        raise FileError(path, "empty")
    return table


def _mended(found: re.Match[str]) -> str:
    match found.lastgroup:
        case "quoted":
            return f'"{found["quoted"]}"'
        case "space":
            return " "
        case "truth":
            return found[0].lower()
        case "word" if not found[0].isascii():
            return f'"{found[0]}"'
    return found[0]


def check_not_source(output: Path, source: Path) -> None:
    if output.exists() and source.exists() and output.samefile(source):
        raise FileError(output, "same-file")


def write_file(path: Path, data: bytes) -> None:
    """All or nothing: a failed write leaves what was there."""
    draft = path.with_name(f"{path.name}.part")
    try:
        draft.write_bytes(data)
        draft.replace(path)
    except OSError as error:
        with suppress(OSError):
            draft.unlink()
        raise FileError.of(path, error) from error
