"""The commands for his moves, his run and his facing."""

from collections.abc import Sequence

from models.exchange.posts.drafts import walking
from models.exchange.posts.drafts.draft import Question
from models.exchange.posts.drafts.plan import Plan
from models.exchange.posts.drafts.targets import meant_by
from models.exchange.posts.orders.order import MOVE, Deed
from models.exchange.posts.orders.reasons import Why
from rules.board.cells import Cell, Facing
from rules.combat.attack.reach import in_reach
from rules.combat.movement.move import Move
from rules.combat.movement.paths import pace_left
from rules.combat.movement.run import Run
from rules.combat.orders.walking_up import route_for
from rules.core.facts import phrase
from rules.core.values import replace
from rules.engine.actions import action_of
from rules.engine.commands import FigureCommand

RUN: Question = (-1, "run")


def move(plan: Plan, deed: Deed) -> None:
    if deed.other_cells:
        ways = [(phrase("cell", cell=str(cells[-1])), cells) for cells in (deed.other_cells, deed.cells)]
        _go(plan, deed, plan.ask(deed, "cells", Why.CORRECTED, ways))
    elif deed.cells:
        _go(plan, deed, deed.cells)
    elif counted := walking.counted_cell(plan.scene, plan.who, deed):
        _go(plan, deed, [counted])
    else:
        plan.walk = deed


def _go(plan: Plan, deed: Deed, cells: Sequence[Cell]) -> None:
    scene = plan.scene
    path = walking.path_through(scene, plan.who, cells)
    _run(plan, deed, far=sum(map(scene.terrain.cost, path)) > pace_left(scene, plan.who))
    if path:
        plan.commands.append(Move(plan.encounter, plan.who, path))


def _run(plan: Plan, deed: Deed | None, *, far: bool) -> None:
    """«Бегу» is often only colour, and a running die is often thrown just in case."""
    ways, rolled = deed.ways if deed else set(), "run" in plan.order.rolled
    meant = (far and ("run" in ways or rolled)) or (rolled and ways - {MOVE} and not plan.order.run_if_far)
    if (meant or plan.answers.get(RUN)) and not any(isinstance(it, Run) for it in plan.commands):
        plan.commands.append(Run(plan.encounter, plan.who))


def reaches(plan: Plan, command: FigureCommand, start: Cell) -> bool:
    reach = action_of(command).reach_of(plan.scene, command) if command.aimed_at else 0
    return not reach or in_reach(plan.scene, start, plan.scene.figure(command.aimed_at[0]).cell, reach)


def settle_walk(plan: Plan, command: FigureCommand | None) -> None:
    """A move with no cell is the walk up to the next action's target, or up to a foe. Any other is asked about."""
    walk, plan.walk = plan.walk, None
    walks_up = command and command.aimed_at and action_of(command).reach_of(plan.scene, command)
    if command and walks_up and not (walk and (_is_away(walk) or _leads_elsewhere(walk, command))):
        _run(plan, walk, far=not reaches(plan, command, plan.here) and not route_for(plan.scene, command))
        return
    has_acted = any(action_of(it).main_roll and action_of(it).in_turn for it in plan.commands)
    if walk and (_is_away(walk) or walk.whom or walk.direction or has_acted or "run" in plan.order.rolled):
        _go(plan, walk, [_goal(plan, walk, command)])


def _is_away(walk: Deed) -> bool:
    return "retreat" in walk.ways or walk.direction == "aside" or walk.aimless


def _leads_elsewhere(walk: Deed, command: FigureCommand) -> bool:
    return bool(walk.whom and not walk.whom.pronoun and command.aimed_at[0] not in walk.whom.figures)


def _goal(plan: Plan, walk: Deed, command: FigureCommand | None) -> Cell:
    scene, who = plan.scene, plan.who
    if walk.whom and not _is_away(walk) and not command:
        meant = meant_by(scene, who, plan.order, walk, plan.foes, 0, walks=True)
        if meant.sure and (cell := walking.cell_beside(scene, who, meant.figures[0])):
            return cell
    cells = walking.likely_cells(scene, who, walk)
    if command and command.aimed_at and (fitting := [it for it in cells if reaches(plan, command, it)]):
        if walk.beside and len(fitting) == 1:  # «встаю рядом с Гуннаром и бью первого»
            return fitting[0]
        cells = fitting
    elif command and not reaches(plan, command, plan.here) and (route := route_for(scene, command)):
        cells = [*route.path[-1:]]
    options = [(phrase("cell", cell=str(it)), it) for it in cells]
    # An order with no move walks up to its target, so he can stay only if that is in reach.
    if not (command and cells) or reaches(plan, command, plan.here):
        options.append((phrase("stay"), plan.here))
    return plan.ask(walk, "cell", Why.WHICH_CELL, options)


def face(plan: Plan, turn: Deed, command: FigureCommand | None) -> None:
    """He turns at the end of his move, if he has just made one."""
    facing, commands = _facing(plan, turn, command), plan.commands
    if facing and commands and isinstance(commands[-1], Move):
        commands[-1] = replace(commands[-1], facing=facing)
    elif facing:
        commands.append(Move(plan.encounter, plan.who, (), facing))


def _facing(plan: Plan, turn: Deed, command: FigureCommand | None) -> Facing | None:
    """Turning to a friend is only colour, and to the one that he acts on he turns anyway."""
    whom, aimed_at = turn.whom, command.aimed_at[:1] if command else ()
    if turn.direction in set(Facing):
        return Facing(turn.direction)
    if turn.cells and turn.cells[-1] != plan.here:
        return plan.here.direction_to(turn.cells[-1])
    if whom and aimed_at and (whom.pronoun or aimed_at[0] in whom.figures):
        return None
    if whom and (turn.noun or not whom.figures.isdisjoint(plan.foes)):
        pool = [it.id for it in plan.scene.standing if it.id != plan.who] if len(whom.figures) == 1 else plan.foes
        return plan.here.direction_to(plan.scene.figure(plan.target(turn, pool, 1)).cell)
    if turn.direction == "aside" and not aimed_at:
        return plan.ask(turn, "facing", Why.WHICH_CELL, [(phrase("facing", facing=it), it) for it in Facing])
    return None
