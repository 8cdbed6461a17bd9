"""What the rules say, as codes and values. Wording and language belong to `gui`."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from decimal import Decimal
from functools import lru_cache
from typing import NamedTuple, cast


@dataclass(frozen=True, slots=True)
class Label:
    """A piece of content in both languages."""

    en: str = ""
    ru: str = ""

    @classmethod
    def same(cls, text: str) -> "Label":
        return cls(text, text)

    def __bool__(self) -> bool:
        return bool(self.en or self.ru)

    def joined(self, detail: "Label") -> "Label":
        return Label(f"{self.en} ({detail.en})", f"{self.ru} ({detail.ru})")


class Named(NamedTuple):
    """A character, and what he was called at the time. Someone who is on no sheet has no id."""

    id: str
    name: str


named = lru_cache(maxsize=1024)(Named)
"""The same, without making one anew for every event."""


@dataclass(frozen=True, slots=True)
class Amount:
    """Money or kilograms. Wrapped, so that a stored fact comes back as a number and not as text."""

    amount: Decimal


Fact = int | str | Amount | Label


@dataclass(frozen=True, slots=True)
class Phrase:
    """A refusal, a problem or a ledger's line: `code` picks the sentence and `facts` fill it in."""

    code: str
    facts: Mapping[str, Fact] = field(default_factory=dict, hash=False)


def phrase(code: str, /, **facts: Fact | Decimal) -> Phrase:
    if Decimal in map(type, facts.values()):
        facts = {name: Amount(fact) if isinstance(fact, Decimal) else fact for name, fact in facts.items()}
    return Phrase(code, cast(Mapping[str, Fact], facts))
