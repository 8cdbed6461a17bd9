"""House rules 3 and 14: the directions that a shield covers, and the shield wall."""

from collections.abc import Iterator
from functools import lru_cache

from rules.board.cells import Cell, Facing
from rules.board.ways import ways_of
from rules.derived.scene import Scene
from rules.state.encounter import Figure

FRONT = (-1, 0, 1)
_FRONT_AND_LEFT = (*FRONT, -2)


def bearing_of(figure: Figure, origin: Cell) -> int:
    return _bearing(figure.cell, figure.facing, origin)


@lru_cache(maxsize=4096)
def _bearing(cell: Cell, facing: Facing, origin: Cell) -> int:
    return facing.bearing(cell.direction_to(origin))


def in_shield_arc(scene: Scene, figure: Figure, origin: Cell) -> bool:
    """House rule 3: the three front directions and the left."""
    return scene.options.shield_arc == "all-round" or bearing_of(figure, origin) in _FRONT_AND_LEFT


def shield_covers(scene: Scene, figure: Figure, origin: Cell) -> bool:
    return bool(scene.profile(figure.id).shield) and in_shield_arc(scene, figure, origin)


def faces_away(scene: Scene, figure: Figure, origin: Cell) -> bool:
    """Whether he has a shield, and it does not cover him from there."""
    return not in_shield_arc(scene, figure, origin) and bool(scene.profile(figure.id).shield)


def open_side(scene: Scene, figure: Figure) -> frozenset[Cell]:
    """The cells around him from which his shield does not cover him. None if he has no shield to get round."""
    turns_away = scene.options.shield_arc != "all-round" and scene.profile(figure.id).shield
    return _open_side(figure.cell, figure.facing) if turns_away else frozenset()


@lru_cache(maxsize=1024)
def _open_side(cell: Cell, facing: Facing) -> frozenset[Cell]:
    return frozenset(it for it in cell.neighbours() if _bearing(cell, facing, it) not in _FRONT_AND_LEFT)


def wall_mates(scene: Scene, figure: Figure) -> list[Figure]:
    """House rule 14: the shield-bearers at his shoulders who face the same way."""
    if not scene.profile(figure.id).shield or figure.prone:
        return []
    facing, mates = figure.facing, []
    for mate in scene.standing_on(ways_of(scene.terrain).shoulders(figure.cell, facing)):
        if mate.side is figure.side and mate.facing is facing and not mate.prone and scene.profile(mate.id).shield:
            mates.append(mate)
    return mates if mates and _stands_there(scene, figure) else []


def wall_links(scene: Scene) -> Iterator[tuple[Figure, Cell]]:
    """Each pair of `wall_mates` once: one of them, and the other's cell."""
    bearers = [it for it in scene.standing if not it.prone and scene.profile(it.id).shield]
    places, shoulders = {(it.cell, it.side, it.facing) for it in bearers}, ways_of(scene.terrain).shoulders
    for figure in bearers:
        for cell in shoulders(figure.cell, figure.facing):
            if figure.cell < cell and (cell, figure.side, figure.facing) in places:
                yield figure, cell


def _stands_there(scene: Scene, figure: Figure) -> bool:
    placed = scene.figures.get(figure.id)
    return (placed is figure or placed == figure) and not (figure.hidden or scene.is_out(figure.id))
