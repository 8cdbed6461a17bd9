"""Each figure's one-character mark on a post's map. He keeps it, and none looks like a column's letter."""

import re
from collections.abc import Mapping

from rules.state.character import Character
from rules.state.encounter import Figure, Side

UNMARKED = "*"
_SIGNS = "@$&%§£¥¢¤"
_CYRILLIC = "БГДЖИЛПФЦЧШЩЭЮЯ"
_GREEK = "βγδεζθλμξπσφψω"


def marks_of(figures: Mapping[str, Figure], characters: Mapping[str, Character]) -> dict[str, str]:
    """Those who have none yet get one. A digit only ever marks the foe of that number."""
    marks = {who: figure.mark for who, figure in figures.items()}
    for who in (who for who, mark in marks.items() if not mark):
        choices = _choices(characters[who].name, figures[who].side)
        marks[who] = next((mark for mark in choices if mark not in marks.values()), UNMARKED)
    return marks


def _choices(name: str, side: Side) -> str:
    if side is Side.PARTY:
        return _SIGNS + _GREEK[::-1]
    number = re.search(r"(?<= )[1-9]$", name)
    if not re.search("[а-я]", name.lower()):
        return (number[0] if number else "") + _GREEK + _CYRILLIC
    initial = name[0].upper()
    return (number[0] if number else "") + initial * (initial in _CYRILLIC) + _CYRILLIC + _GREEK
