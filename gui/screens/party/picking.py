"""The way to the pickers, which a start can do without."""

from typing import Literal

from PySide6.QtWidgets import QWidget

from gui.desk import Desk
from rules.derived.abilities import Ability

Picked = Literal["skill", "edge", "ability", "hindrance", "power"]


def pick(kind: Picked, parent: QWidget, desk: Desk, who: str) -> None:
    from gui.screens.party import pickers

    ask = {
        "skill": pickers.pick_skill,
        "edge": pickers.pick_edge,
        "ability": pickers.pick_ability,
        "hindrance": pickers.pick_hindrance,
        "power": pickers.pick_power,
    }
    ask[kind](parent, desk, who)


def change_ability(parent: QWidget, desk: Desk, who: str, ability: Ability) -> None:
    from gui.screens.party import ability_fields

    ability_fields.change_ability(parent, desk, who, ability.entry, ability.taken)
