"""The way to the pickers, which a start can do without."""

from typing import Literal

from PySide6.QtWidgets import QWidget

from gui.desk import Desk

Picked = Literal["skill", "edge", "hindrance", "power"]


def pick(kind: Picked, parent: QWidget, desk: Desk, who: str) -> None:
    from gui.screens.party import pickers

    ask = {
        "skill": pickers.pick_skill,
        "edge": pickers.pick_edge,
        "hindrance": pickers.pick_hindrance,
        "power": pickers.pick_power,
    }
    ask[kind](parent, desk, who)
