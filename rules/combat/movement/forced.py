"""Being pushed, thrown or knocked down. Nobody gets a free attack for it."""

from rules.board.cells import Cell, Facing
from rules.core.values import replace
from rules.engine.play import Play
from rules.events.manoeuvres import FallsProne, Pushed
from rules.state.encounter import Figure


def away_from(figure: Figure, origin: Cell) -> Facing:
    return origin.direction_to(figure.cell) if origin != figure.cell else figure.facing.turned(4)


def push_back(play: Play, who: str, direction: Facing, cells: int) -> bool:
    """Returns whether a wall, an obstacle or a figure stopped him short."""
    scene, figure = play.scene, play.scene.figure(who)
    here, stopped = figure.cell, False
    for _ in range(cells):
        if not scene.terrain.can_step(here, onward := here.toward(direction)) or onward in scene.occupants:
            stopped = onward in scene.terrain
            break
        here = onward
    play.put_figure(replace(figure, cell=here))
    play.tell(Pushed(target=play.named(who), cell=str(here)))
    for held in play.scene.not_out:
        if held.held_by and not play.scene.holder_of(held.id):
            play.put_figure(replace(held, held_by=None))
    return stopped


def knock_prone(play: Play, who: str) -> None:
    play.put_figure(replace(play.scene.figure(who), prone=True))
    play.tell(FallsProne(who=play.named(who)))
