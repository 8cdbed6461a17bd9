"""The way to the pickers, which a start can do without."""

from collections.abc import Callable
from functools import partial
from typing import Literal

from PySide6.QtWidgets import QWidget

from gui.desk import Desk
from rules.derived.abilities import Ability

Picked = Literal["skill", "edge", "ability", "hindrance", "power", "powers-due"]


def pick(kind: Picked, parent: QWidget, desk: Desk, who: str) -> None:
    from gui.screens.party import pickers, skills

    ask: dict[Picked, Callable[[QWidget, Desk, str], None]] = {
        "skill": skills.pick_skills,
        "edge": pickers.pick_edge,
        "ability": pickers.pick_ability,
        "hindrance": pickers.pick_hindrance,
        "power": pickers.pick_power,
        "powers-due": partial(pickers.pick_power, until_full=True),
    }
    ask[kind](parent, desk, who)


def change_ability(parent: QWidget, desk: Desk, who: str, ability: Ability) -> None:
    from gui.screens.party import ability_fields

    ability_fields.change_ability(parent, desk, who, ability.entry, ability.taken)
