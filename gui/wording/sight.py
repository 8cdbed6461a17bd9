"""The words of the fog of war, and of what stands between two cells."""

from gui.language import later, tr
from rules.board.terrain import Border
from rules.core.facts import Named
from rules.history.players_view import UNSEEN

EVENTS = {
    "comes-into-view": later("{who} comes into view on {cell}"),
    "goes-out-of-sight": later("{who} goes out of sight, last seen on {cell}"),
    "sighted": later("Now in sight: {names}"),
    "glimpsed": later("Someone is glimpsed on {cell}"),
    "torch-lit": later("{who} strikes a light: {item}"),
    "torch-out": later("{who} puts out the light: {item}"),
}
BORDERS = {
    Border.NONE: later("Nothing"),
    Border.WALL: later("A wall"),
    Border.DOOR: later("A shut door"),
    Border.OPEN_DOOR: later("An open door"),
    Border.WINDOW: later("A window"),
}
RULINGS = {
    "fog-on": later("Fog of war is on"),
    "fog-off": later("Fog of war is off"),
    "fog-reveal": later("Ground is revealed to the players"),
    "fog-cover": later("Ground is covered from the players"),
    "fog-restore": later("Ground is left to the heroes' eyes"),
    "fog-forget": later("The explored ground is forgotten"),
    "fire-lit": later("A fire burns on {cell}"),
    "fire-out": later("The fire on {cell} is out"),
}


def or_unseen(named: Named) -> Named:
    return named._replace(name=tr("Someone unseen")) if named == UNSEEN else named
