"""The path of a move, and the way that he then faces."""

from collections.abc import Sequence

from models.exchange.posts.orders.order import Deed
from rules.board.cells import Cell, Facing
from rules.combat.movement.paths import Route, Walker, approach
from rules.core.refusal import No, Refusal
from rules.core.values import replace
from rules.derived.scene import Scene

_BEYOND_PACE = 24  # how much further a path is still sought, so that he can run it or the GM allow it


def path_through(scene: Scene, who: str, cells: Sequence[Cell]) -> tuple[Cell, ...]:
    """The safest that his Pace allows from each cell to the next, or else the shortest."""
    path: tuple[Cell, ...] = ()
    for place, goal in enumerate(cells, 1):
        figure = scene.figure(who)
        walker, is_last = Walker(scene, who), place == len(cells)
        if is_last and not walker.can_stop(goal):
            raise Refusal(No.BLOCKED, "cell-taken", cell=str(goal))
        if goal == figure.cell:
            continue
        if len(cells) > 1 and walker.can_step(figure.cell, goal):
            path += (goal,)
        elif route := goal in scene.terrain and _route(walker, goal):
            path += route.path
        else:
            raise Refusal(No.BLOCKED, "cannot-get-there", who=scene.name(who), cell=str(goal))
        scene = scene.with_figure(replace(figure, cell=goal)) if not is_last else scene
    return path


def _route(walker: Walker, goal: Cell) -> Route | None:
    """A straight way that draws no free attack cannot be bettered, and is far quicker to find."""
    straight = walker.routes(min(walker.pace_left, walker.figure.cell.distance(goal))).get(goal)
    if straight and not straight.provokes:
        return straight
    return walker.routes().get(goal) or walker.route_beyond_pace(goal, _BEYOND_PACE)


def cell_beside(scene: Scene, who: str, other: str) -> Cell | None:
    """Where the safe path up to another figure ends."""
    route = approach(scene, Walker(scene, who).routes(), scene.figure(other).cell, 1)
    return (scene.figure(who).cell, *route.path)[-1] if route else None


def counted_cell(scene: Scene, who: str, deed: Deed) -> Cell | None:
    """«На две клетки на север»."""
    cell = scene.figure(who).cell
    if not deed.steps or deed.direction not in set(Facing):
        return None
    for _ in range(min(deed.steps, _BEYOND_PACE)):
        cell = cell.toward(Facing(deed.direction))
    return cell if cell in scene.terrain else None


def likely_cells(scene: Scene, who: str, deed: Deed) -> list[Cell]:
    """For a move that names none: a step the way that he says, or up to the figure that he names."""
    figure = scene.figure(who)
    if near := deed.beside or (deed.aimless and deed.whom and len(deed.whom.figures) == 1 and min(deed.whom.figures)):
        routes = Walker(scene, who).routes()
        cells: list[Cell | None] = [it for it in scene.figure(near).cell.neighbours() if it in routes]
    elif deed.whom and "retreat" not in deed.ways:
        cells = [cell_beside(scene, who, it) for it in sorted(deed.whom.figures)[:3] if not scene.figure(it).hidden]
    elif deed.direction in set(Facing):
        cells = [figure.cell.toward(Facing(deed.direction))]
    else:
        backwards = "retreat" in deed.ways or deed.direction == "aside"
        cells = [figure.cell.toward(figure.facing.turned(turn + 4 * backwards)) for turn in (0, -1, 1)]
    free = (
        it for it in cells if it and it in scene.terrain and scene.terrain.can_stand(it) and it not in scene.occupants
    )
    return list(dict.fromkeys(free))
