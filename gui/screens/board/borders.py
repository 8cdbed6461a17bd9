"""The menu of a cell's four sides: its doors, and the thin walls between cells."""

from functools import partial

from PySide6.QtWidgets import QMenu

from gui.desk import Desk
from gui.language import later, tr
from gui.widgets.basics import Action, add_action
from gui.wording.sight import BORDERS
from rules.board.cells import Cell, Facing
from rules.board.terrain import Border
from rules.combat.setup.encounters import SetBorder
from rules.derived.scene import Scene

_SIDES = {
    Facing.N: later("North side"),
    Facing.E: later("East side"),
    Facing.S: later("South side"),
    Facing.W: later("West side"),
}


def fill_border_menu(desk: Desk, scene: Scene, cell: Cell, menu: QMenu) -> None:
    beside = {side: cell.toward(side) for side in _SIDES if cell.toward(side) in scene.terrain}

    def setting(other: Cell, border: Border) -> Action:
        return partial(desk.do, SetBorder(scene.encounter.id, cell, other, border))

    for other in beside.values():
        if (now := scene.terrain.border(cell, other)) is Border.DOOR:
            add_action(
                menu, tr("Open the door to {cell}", cell=str(other)), setting(other, Border.OPEN_DOOR), "open-door"
            )
        elif now is Border.OPEN_DOOR:
            add_action(menu, tr("Shut the door to {cell}", cell=str(other)), setting(other, Border.DOOR), "shut-door")
    menu.addSeparator()
    for side, other in beside.items():
        inner = menu.addMenu(tr(_SIDES[side]))
        for border, words in BORDERS.items():
            now = scene.terrain.border(cell, other)
            add_action(inner, tr(words), setting(other, border), f"border:{side}:{border}", checked=border is now)
