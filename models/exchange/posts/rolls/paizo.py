"""Paizo: `Fighting: 1d8 + 1 ⇒ (5) + 1 = 6`. Rolls run together, so that `= 81d6` is 8 and then 1d6."""

import re
from collections.abc import Iterator

from models.exchange.posts.rolls.formula import FORMULA, GAP, NUMBER, by_formula, each
from models.exchange.posts.rolls.roll import Found

_LAST = r"[0-9]{1,4}?(?=[1-9]d[0-9]|(?![0-9]))"
_LIST = r"\([0-9]{1,4}(?:, [0-9]{1,4}){0,40}\)"
_ROLL = re.compile(
    rf"(?P<formula>{FORMULA}){GAP}⇒{GAP}(?P<shown>{_LIST}(?: [+-] (?:{_LIST}|{NUMBER})){{0,12}}|{_LAST})"
    rf"(?: = (?P<total>-?{_LAST}))?"
)


def rolls(text: str) -> Iterator[Found]:
    if "⇒" in text:
        yield from each(
            _ROLL.finditer(text), lambda match: by_formula(*match.group("formula", "shown", "total")), labelled=True
        )
