"""Reading a text file however it was saved, and TOML however it was typed."""

import re
import unicodedata
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any, AnyStr, cast

import rtoml

from models.disk import drafted
from models.errors import FileError, within_memory
from rules.core import limits

# Of two readings that look equally good the earlier is taken, since the campaign is Russian.
_ENCODINGS = ["utf_8", "utf_16", "utf_32", "utf_16_le", "utf_16_be", "cp1251", "cp1252"]
_RUSSIAN_IN_UTF_8 = re.compile(rb"(?:[\xd0\xd1][\x80-\xbf]){3}")
# What the wrong code page makes: a Russian letter beside a Latin one (Еsa), or a word of accented letters alone (Îðì).
_ODD_WORD = re.compile(r"(?<!\\)[A-Za-z][Ѐ-џ]|[Ѐ-џ][A-Za-z]|\b[À-ÖØ-öø-ÿ]{2,}\b")
_SQLITE_MARK = b"SQLite format 3\0"
# What stands around a file copied from a chat or a forum.
_OPENING_FENCE = re.compile(r"(?i)\A\s*(```\w*|\[code\])")
_CLOSING_FENCE = re.compile(r"(?i)(```|\[/code\])\Z")
_STRING_OR_COMMENT = r'"""[\s\S]*?"""|\'{3}[\s\S]*?\'{3}|"(?:\\.|[^"\\\n])*"|\'[^\'\n]*\'|#.*'
# What word processors, forums and Russian keyboards make of TOML, outside strings and comments.
_MENDABLE = re.compile(
    rf"(?P<keep>{_STRING_OR_COMMENT})"
    r"|[“„«](?P<quoted>[^”“»\"\n]*)[”“»]"
    r"|(?P<space>[^\S\n]|[\u200b\ufeff])"
    r"|(?P<truth>\b(?i:true|false)\b(?![ \t]*[=.\]-]))"
    r"|(?P<word>[\w-]+)"
)


def size_of(path: Path, most: int) -> int:
    """Raises `FileError` past the limit, before anything is read."""
    with reading(path):
        size = path.stat().st_size
    _check_size(path, size, most)
    return size


def _check_size(path: Path, size: int, most: int) -> None:
    if size > most:
        raise FileError(path, "too-large", megabytes=most // 1_000_000)


@contextmanager
def reading(path: Path) -> Iterator[None]:
    try:
        with within_memory(path):
            yield
    except OSError as error:
        raise FileError.of(path, error) from error


def read_bytes(path: Path, most: int) -> bytes:
    try:
        size = size_of(path, most)
        with reading(path), path.open("rb") as file:
            data = file.read((size or most) + 1)  # a pipe has no size, and `read` takes memory for all that it is asked
    except ValueError as error:
        raise FileError(path, "missing") from error
    _check_size(path, len(data), most)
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
    from charset_normalizer import from_bytes  # here, since the window's start reads no text file

    data = read_bytes(path, most)
    # The library's defaults look at too little of a file to see its one Russian name, and take a map for a mess.
    matches = from_bytes(data, cp_isolation=_ENCODINGS, threshold=10, chunk_size=10_000, preemptive_behaviour=False)
    best = min(
        (it for it in matches if _is_text(str(it), it.encoding)),
        key=lambda it: (it.encoding != "utf_8", _odd_words(str(it)), it.chaos, _ENCODINGS.index(it.encoding)),
        default=None,
    )
    if (best is None or best.encoding != "utf_8") and 0 not in data:
        _check_not_broken_utf_8(data, path)
    if best is None:
        raise FileError(path, "not-text")
    return re.sub("\r\n?", "\n", str(best)).rstrip("\x1a")


def _odd_words(text: str) -> int:
    return sum(1 for _ in _ODD_WORD.finditer(text))


def _is_text(text: str, encoding: str) -> bool:
    """Nearly any bytes make hieroglyphs in UTF-16, while all our formats have digits or punctuation."""
    return "\0" not in text and (encoding not in ("utf_16_le", "utf_16_be") or bool(re.search("[ -~]{2}", text)))


def _check_not_broken_utf_8(data: bytes, path: Path) -> None:
    """With one stray byte UTF-8 passes for a Windows code page, in which every name would be garbage."""
    try:
        data.decode("utf-8")
    except UnicodeDecodeError as error:
        sound = data.decode("utf-8", "ignore")
        letters, strays = len(sound) - len(sound.encode("ascii", "ignore")), len(data) - len(sound.encode())
        if letters >= strays or _RUSSIAN_IN_UTF_8.search(data):
            raise FileError(path, "broken-utf-8", line=len(data[: error.start + 1].splitlines())) from error


def check_values(json: AnyStr, path: Path) -> None:
    """Before it is parsed, when each value takes up to 200 bytes. A comma in a string counts too."""
    marks = cast(Iterable[AnyStr], ",[{" if isinstance(json, str) else (b",", b"[", b"{"))
    if len(json) > limits.JSON_VALUES and sum(map(json.count, marks)) > limits.JSON_VALUES:
        raise FileError(path, "too-many-values", most=limits.JSON_VALUES)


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
            table = rtoml.loads(text)
        except rtoml.TomlParsingError:
            table = rtoml.loads(_MENDABLE.sub(_mended, text))
    except ValueError as error:
        line = re.search(r"at line (\d+)", str(error))
        number = int(line[1]) if line else text.rstrip().count("\n") + 1
        raise FileError(path, "not-toml", line=number, detail=str(error).partition(" at line ")[0]) from error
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


def check_no_campaign(output: Path) -> None:
    """With its two names swapped or mistyped, an export would take a campaign's place."""
    if output.is_file() and is_database(output):
        raise FileError(output, "exists")


def write_file(path: Path, data: bytes) -> None:
    """All or nothing: a failed write leaves what was there."""
    with drafted(path, replacing=True) as draft:
        draft.write_bytes(data)
