"""One character's version of an entry, kept beside the campaign's so that neither changes the other's numbers.

Its id is the original's with a mark of its contents, so equal versions share one. No name finds it, and a rule that
knows an entry by its id asks for the `original`.
"""

import re
from dataclasses import fields, is_dataclass
from functools import lru_cache
from typing import TypeVar
from zlib import crc32

from rules.catalogue.entries import Entry
from rules.core.values import replace

E = TypeVar("E", bound=Entry)
_MARK = re.compile(r"~[0-9a-f]{8}")


@lru_cache(maxsize=2048)
def original(entry_id: str) -> str:
    return _MARK.sub("", entry_id)


def is_version(entry_id: str) -> bool:
    return original(entry_id) != entry_id


def version_of(entry: E) -> E:
    unmarked: Entry = replace(entry, id=original(entry.id))
    return replace(entry, id=f"{unmarked.id}~{crc32(_contents(unmarked).encode()):08x}")


def _contents(value: object) -> str:
    """Defaults are left out, so that a new field changes no mark."""
    if is_dataclass(value):
        given = ((it.name, held) for it in fields(value) if (held := getattr(value, it.name)) != it.default)
        return "(" + ",".join(f"{name}={_contents(held)}" for name, held in sorted(given)) + ")"
    return "(" + ",".join(map(_contents, value)) + ")" if isinstance(value, tuple) else str(value)
