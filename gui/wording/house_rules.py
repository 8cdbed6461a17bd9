"""The house rules in short, with our readings."""

from dataclasses import dataclass
from functools import cache

import rtoml
from pydantic import TypeAdapter

from resources import ROOT
from rules.core.facts import Label


@dataclass(frozen=True, slots=True)
class HouseRule:
    number: int
    title: Label
    text: Label  # the page's word
    reading: Label = Label()  # ours, where the page leaves something open
    chapter: Label = Label()  # on the rule that opens one
    option: str = ""

    @property
    def silent(self) -> bool:
        """Whether the page says next to nothing, and the rule is our reading."""
        return self.text.en.startswith("The page ")


@cache
def house_rules() -> dict[int, HouseRule]:
    tables = rtoml.loads((ROOT / "house_rules.toml").read_text("utf-8"))["rules"]
    return {rule.number: rule for rule in TypeAdapter(list[HouseRule]).validate_python(tables)}
