"""What the text formats share: strict shapes, forgiving spellings, and errors that name the key."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Annotated, Any, TypeVar
from unicodedata import normalize

from pydantic import BaseModel, BeforeValidator, ConfigDict, PlainValidator, ValidationError, model_validator

from models.errors import FileError
from models.storage.codec import load
from rules.board.cells import Cell
from rules.board.terrain import Ground
from rules.core.options import CHOICES, Options
from rules.dice.die import Die

T = TypeVar("T")


def plain_word(value: object) -> object:
    return "-".join(normalize("NFKC", value).lower().replace("_", " ").split()) if isinstance(value, str) else value


def map_signs(drawn: str) -> str:
    """An obstacle's o may be a capital, or Cyrillic."""
    return "".join(drawn.split()).translate(str.maketrans("OоО", "ooo"))


def _listed(value: object) -> object:
    return value if isinstance(value, list | tuple) else [value]


def _die(value: object) -> Die:
    try:
        return Die.parse(f"d{value}" if isinstance(value, int) else str(value))
    except ValueError:
        raise ValueError("bad-die") from None


def _cell(value: object) -> Cell:
    try:
        return Cell.parse(str(value))
    except ValueError:
        raise ValueError("bad-cell") from None


Word = Annotated[T, BeforeValidator(plain_word)]
"""A fixed word, in any letter case."""
Many = Annotated[list[T], BeforeValidator(_listed)]
"""A list, or its one member."""
WrittenDie = Annotated[Die, PlainValidator(_die)]
WrittenGround = Annotated[Ground, BeforeValidator(lambda value: map_signs(str(value)))]
WrittenCell = Annotated[Cell, PlainValidator(_cell)]


def plain_keys(table: dict[str, Any]) -> dict[str, Any]:
    plain = {str(plain_word(key)).replace("-", "_"): value for key, value in table.items()}
    if len(plain) < len(table):
        raise ValueError("key-twice")
    return plain


class Shape(BaseModel):
    model_config = ConfigDict(extra="forbid", str_strip_whitespace=True, coerce_numbers_to_str=True, defer_build=True)

    @model_validator(mode="before")
    @classmethod
    def _any_spelling(cls, data: object) -> object:
        return plain_keys(data) if isinstance(data, dict) else data


_CAUSES = {"extra_forbidden": "unknown-key", "unexpected_keyword_argument": "unknown-key", "missing": "key-missing"}
_OUR_CAUSES = ("bad-die", "bad-conduct", "bad-cell", "key-twice", "one-of")


@contextmanager
def checking(path: Path, *place: str) -> Iterator[None]:
    """Turn a failed validation into a `FileError` that names the key and the value."""
    try:
        yield
    except ValidationError as error:
        # An unknown key is often the misspelling of a missing one, and says more.
        first = min(error.errors(), key=lambda fault: _CAUSES.get(fault["type"]) != "unknown-key")
        key = ".".join((*place, *(str(part + 1 if isinstance(part, int) else part) for part in first["loc"])))
        context = first.get("ctx", {})
        if first["type"] == "too_long":
            count, most = str(len(first["input"])), str(context["max_length"])
            raise FileError(path, "too-long", key=key, count=count, most=most) from error
        cause = str(context.get("error"))
        code = (
            cause
            if cause in _OUR_CAUSES
            else _CAUSES.get(first["type"], "bad-choice" if "expected" in context else "bad-value")
        )
        choices = str(context.get("expected", "")).replace(" or ", ", ")
        raise FileError(path, code, key=key, value=repr(first["input"])[:60], choices=choices) from error
    except ValueError as error:
        raise FileError(path, str(error), key=".".join(place)) from error


def options_from(table: dict[str, Any], path: Path, key: str = "options") -> Options:
    with checking(path, key):
        chosen = {option: plain_word(value) for option, value in plain_keys(table).items()}
        for option in chosen.keys() - CHOICES.keys():
            raise FileError(path, "unknown-key", key=f"{key}.{option}")
        return load(Options, chosen)
