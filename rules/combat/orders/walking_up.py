"""Getting into position for an action."""

from collections.abc import Mapping

from rules.board.cells import Cell, Facing
from rules.combat.attack.reach import in_reach
from rules.combat.movement.paths import Route, Walker, approach
from rules.combat.shields.cover import FRONT, bearing_of
from rules.derived.scene import Scene
from rules.engine.actions import action_of
from rules.engine.commands import FigureCommand


def within_reach(scene: Scene, command: FigureCommand) -> bool:
    """Whether he is as near as the action needs."""
    reach = action_of(command).reach_of(scene, command)
    start, targets = scene.figure(command.who).cell, command.aimed_at[:1]
    return not reach or all(in_reach(scene, start, scene.figure(it).cell, reach) for it in targets)


def route_for(scene: Scene, command: FigureCommand, routes: Mapping[Cell, Route] | None = None) -> Route | None:
    """The safest way to where he can do it. None if he need not move, or cannot get there."""
    if within_reach(scene, command):
        return None
    routes = Walker(scene, command.who).routes() if routes is None else routes
    return approach(scene, routes, scene.figure(command.aimed_at[0]).cell, action_of(command).reach_of(scene, command))


def facing_for(scene: Scene, command: FigureCommand) -> Facing | None:
    """House rule 28: where he turns first, if he acts on a foe who is not in his front."""
    if not command.aimed_at:
        return None
    figure, target = scene.figure(command.who), scene.figure(command.aimed_at[0])
    if target.side is figure.side or target.cell == figure.cell or bearing_of(figure, target.cell) in FRONT:
        return None
    return figure.cell.direction_to(target.cell)
