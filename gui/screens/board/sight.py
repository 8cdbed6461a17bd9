"""The board's controls for what the players see."""

from dataclasses import replace
from functools import partial

from PySide6.QtWidgets import QLayout, QMenu, QWidget

from gui.desk import Desk
from gui.language import later, tr
from gui.screens.board.map.orders import FOG_BRUSHES, Tool
from gui.screens.board.players.handouts import fill_handout_menu
from gui.screens.board.steering import Steering
from gui.widgets.basics import Elided, add_action, button, grown, menu_button, row
from gui.widgets.inputs import Segments
from gui.wording.terms import LIGHTS, term
from rules.combat.setup.encounters import SetLight
from rules.combat.setup.lighting import ForgetExplored, SetFog
from rules.state.encounter import DARKNESS, Encounter

SIGHT_TOOLS = {
    Tool.REVEAL: (later("Reveal"), later("Drag a box: the players see it, and whoever is in it")),
    Tool.COVER: (later("Cover"), later("Drag a box: the players do not see it")),
    Tool.RESTORE: (later("By sight"), later("Drag a box: the heroes' eyes decide again")),
    Tool.FIRE: (later("Fire"), later("Click a cell to light a fire or put it out")),
}


def sight_button(steering: Steering, *, fog: bool) -> QWidget:
    words = tr("Players' eyes") if steering.through_players_eyes else tr("Fog") if fog else tr("Sight")
    look = "dark" if steering.through_players_eyes else "link"
    return menu_button(
        words, partial(_fill, steering), look, glyph="eye", name="sight", hint=tr("What the players see")
    )


def _take(steering: Steering, tool: str) -> None:
    steering.give(replace(steering.orders, tool=Tool(tool)))


def _fill(steering: Steering, menu: QMenu) -> None:
    desk, encounter = steering.desk, steering.scene.encounter
    on, eyes = encounter.fog.on, steering.through_players_eyes
    add_action(menu, tr("Fog of war"), partial(desk.do, SetFog(encounter.id, not on)), "fog", checked=on)
    add_action(menu, tr("Look through the players' eyes") + "\tV", steering.switch_eyes, "players-eyes", checked=eyes)
    menu.addSeparator()
    if on:
        add_action(menu, tr("Reveal or cover by hand"), partial(_take, steering, Tool.REVEAL), "fog-by-hand")
        add_action(menu, tr("Forget the explored ground"), partial(desk.do, ForgetExplored(encounter.id)), "forget")
    add_light_menu(menu, desk, encounter)
    add_action(menu, tr("Place fires"), partial(_take, steering, Tool.FIRE), "place-fires")
    menu.addSeparator()
    fill_handout_menu(steering.view, desk, menu.addMenu(tr("Show the players")))


def add_light_menu(menu: QMenu, desk: Desk, encounter: Encounter) -> None:
    lights = menu.addMenu(tr("Light"))
    for light, darkness in DARKNESS.items():
        setting = partial(desk.do, SetLight(encounter.id, light))
        add_action(lights, term(LIGHTS, light), setting, f"light:{light}", checked=darkness == encounter.darkness)


def sight_tools(steering: Steering, *, fog: bool) -> QLayout:
    """In the place of the board's other tools."""
    tool = steering.orders.tool
    names = {str(it): tr(words) for it, (words, _) in SIGHT_TOOLS.items() if fog or it is tool or it not in FOG_BRUSHES}
    return row(
        button("", steering.cancel, "quiet", glyph="close", name="leave-sight-tools", hint=tr("Back to play")),
        Segments(names, tool, partial(_take, steering), "tool"),
        grown(Elided(tr(SIGHT_TOOLS[tool][1]), "muted")),
    )
