"""The lists in `resources/orders`, which say how they are written."""

from collections.abc import Mapping
from functools import cache
from typing import Any

import rtoml

from resources import ROOT


@cache
def _lists() -> dict[str, Any]:
    files = sorted((ROOT / "orders").glob("*.toml"))
    return {key: it for file in files for key, it in rtoml.loads(file.read_text("utf-8").replace("ё", "е")).items()}


def table(name: str) -> Mapping[str, str]:
    return _lists()[name]  # type: ignore[no-any-return]


def entries(words: str) -> list[str]:
    return [" ".join(entry.split()) for entry in words.split(",") if entry.strip()]


@cache
def listed(name: str) -> frozenset[str]:
    return frozenset(entries(table("words")[name]))
