"""House rules 3 and 14: the directions that a shield covers, and the shield wall."""

from rules.board.cells import Cell
from rules.board.ways import ways_of
from rules.derived.scene import Scene
from rules.state.encounter import Figure

FRONT = (-1, 0, 1)


_LEFT, _RIGHT = -2, 2


def bearing_of(figure: Figure, origin: Cell) -> int:
    return figure.facing.bearing(figure.cell.direction_to(origin))


def in_shield_arc(scene: Scene, figure: Figure, origin: Cell) -> bool:
    """House rule 3: the three front directions and the left."""
    return scene.options.shield_arc == "all-round" or bearing_of(figure, origin) in (*FRONT, _LEFT)


def shield_covers(scene: Scene, figure: Figure, origin: Cell) -> bool:
    return bool(scene.profile(figure.id).shield) and in_shield_arc(scene, figure, origin)


def faces_away(scene: Scene, figure: Figure, origin: Cell) -> bool:
    """Whether he has a shield, and it does not cover him from there."""
    return not in_shield_arc(scene, figure, origin) and bool(scene.profile(figure.id).shield)


def wall_mates(scene: Scene, figure: Figure) -> list[Figure]:
    """House rule 14: the shield-bearers at his shoulders who face the same way."""
    if not scene.profile(figure.id).shield or figure.prone:
        return []
    occupants, shoulders = scene.occupants, ways_of(scene.terrain).shoulders(figure.cell, figure.facing)
    if (present := occupants.get(figure.cell)) is not figure and present != figure:
        return []
    return [
        mate
        for cell in shoulders
        if (mate := occupants.get(cell))
        and mate.side is figure.side
        and mate.facing is figure.facing
        and not mate.prone
        and scene.profile(mate.id).shield
    ]
