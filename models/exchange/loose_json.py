"""Other tools' JSON, in which any field may be missing or of another type."""

import json
import re
from dataclasses import dataclass
from html.parser import HTMLParser
from pathlib import Path

from models.errors import FileError
from models.exchange.text import unfenced

_SURROGATE = re.compile("[\0\ud800-\udfff]")  # JSON can spell these, and SQLite cannot keep them
_NUMBER = re.compile(r"\s*([-+]?[0-9]{1,9}(?:\.[0-9]{1,20})?)")
_FURTHEST = 1e9
_BLOCKS = {"p", "div", "li", "tr", "blockquote", "pre", "hr", "h1", "h2", "h3", "h4", "h5", "h6"}


def looks_like_json(text: str) -> bool:
    return bool(re.match(r"\s*(?:```\w*|\[code\])?\s*\[?\s*\{", text, re.IGNORECASE))


def json_of(text: str, path: Path) -> object:
    try:
        return json.loads(unfenced(text), strict=False)
    except (ValueError, RecursionError) as error:
        raise FileError(path, "not-json", detail=str(error)[:80]) from error


class _PlainText(HTMLParser):
    """Each block on a line of its own."""

    def __init__(self) -> None:
        super().__init__()
        self._parts = ["\n"]
        self._in_code = False

    @classmethod
    def of(cls, marked: str) -> str:
        parser = cls()
        # The parser asserts on an unknown "<![", and may drop an unfinished tag. Both are somebody's words.
        tags, end, rest = marked.replace("<![", "&lt;![").rpartition(">")
        parser.feed(tags + end + rest.replace("<", "&lt;"))
        parser.close()
        return "".join(parser._parts).strip()

    def handle_starttag(self, tag: str, attrs: object) -> None:
        self._in_code = tag in ("script", "style")
        if tag == "br":
            self._parts.append("\n")
        elif tag in _BLOCKS:
            self._part("\n")
        elif tag in ("td", "th"):
            self._part(" ")

    def handle_endtag(self, tag: str) -> None:
        self._in_code = False
        if tag in _BLOCKS:
            self._part("\n")

    def handle_data(self, data: str) -> None:
        if not self._in_code:
            self._parts.append(data)

    def _part(self, gap: str) -> None:
        if not self._parts[-1].endswith("\n"):
            self._parts.append(gap)


@dataclass(frozen=True, slots=True)
class Loose:
    """What is not there reads as empty."""

    value: object

    def __getitem__(self, dotted: str) -> "Loose":
        value = self.value
        for key in dotted.split("."):
            value = value.get(key) if isinstance(value, dict) else None
        return Loose(value)

    def __bool__(self) -> bool:
        return bool(self.value)

    @property
    def rows(self) -> list["Loose"]:
        return [Loose(it) for it in self.value] if isinstance(self.value, list) else []

    @property
    def words(self) -> str:
        """On one line."""
        if isinstance(self.value, bool) or not isinstance(self.value, str | int | float):
            return ""
        return " ".join(_SURROGATE.sub("", str(self.value)).split())

    @property
    def prose(self) -> str:
        """HTML or plain paragraphs, as plain text."""
        return _PlainText.of(_SURROGATE.sub("", self.value)) if isinstance(self.value, str) else ""

    @property
    def real(self) -> float | None:
        """A number, or the one that a string such as "14(4)" starts with."""
        value = self.value
        if isinstance(value, str) and (found := _NUMBER.match(value)):
            value = float(found[1])
        return float(value) if isinstance(value, int | float) and abs(value) < _FURTHEST else None

    @property
    def number(self) -> int:
        return int(self.real or 0)
