"""The one command that an order's deeds come to. Each deed is read on the board that the earlier ones leave."""

from collections.abc import Sequence

from models.exchange.posts.drafts import moving
from models.exchange.posts.drafts.acting import command_for
from models.exchange.posts.drafts.plan import Plan
from models.exchange.posts.orders.order import FACE, MOVE, Deed
from models.exchange.posts.orders.reasons import Why
from rules.combat.movement.move import Move
from rules.combat.movement.run import Run
from rules.combat.orders.order import Order
from rules.combat.turns.bennies import Declare, Settle, Unshake
from rules.combat.turns.turn import BeginTurn
from rules.core.facts import phrase
from rules.engine.actions import action_of
from rules.engine.commands import FigureCommand


def whole_order(plan: Plan, deeds: Sequence[Deed]) -> Order | None:
    """Raises `UnclearError` where the words allow several things, and `Refusal` for a cell that he cannot get to."""
    _begin(plan)
    left, turn = _without_twins(plan, deeds), None
    while left:
        deed = left.pop(0)
        if deed.verb == FACE:
            turn = deed if deed.whom or deed.direction or deed.cells else turn
        elif deed.verb == MOVE:
            moving.move(plan, deed)
        elif not action_of(command := command_for(plan, deed)).in_turn:
            plan.commands.append(command)
        else:
            if left and _comes_first(plan, left[0], command):
                moving.move(plan, left.pop(0))
            _end_of_move(plan, turn, command)
            plan.commands.append(command)
            turn = None
    _end_of_move(plan, turn, None)
    return _as_one(plan) if plan.commands else None


def _begin(plan: Plan) -> None:
    order, scene, ids = plan.order, plan.start, (plan.encounter, plan.who)
    plan.commands += [Declare(*ids, it.text, it.kind) for it in order.declarations]
    pays_at_once = order.unshake and not order.rolls_first and not scene.figure(plan.who).hits
    if (order.soak or order.recover or order.unshake) and not pays_at_once and scene.begins_with_rolls(plan.who):
        plan.commands.append(BeginTurn(*ids))
    elif order.soak:
        plan.commands.append(Settle(*ids))
    plan.commands += [Unshake(*ids)] * order.unshake


def _without_twins(plan: Plan, deeds: Sequence[Deed]) -> list[Deed]:
    """One action with two targets is a slip of the pen, or a choice: «рубит первого (атака по Дану 2)»."""
    kept = list(deeds)
    for deed in (it for it in deeds if it.verb not in (MOVE, FACE)):
        alike = (it for it in kept if it.verb == deed.verb and it.items in (None, deed.items))
        twins = {at: it for at, it in enumerate(alike) if it.whom and it.whom.figures}
        if len(twins) > 1 and deed in twins.values():
            names = {at: plan.start.name(min(it.whom.figures)) for at, it in twins.items() if it.whom}
            options = [(phrase("target", target=name), at) for at, name in names.items()]
            chosen = twins[plan.ask(deed, "twin", Why.TWO_TARGETS, options)]
            kept = [it for it in kept if it is chosen or it not in twins.values()]
    return kept


def _comes_first(plan: Plan, deed: Deed, command: FigureCommand) -> bool:
    """«Бью второго, встаю на F5»: a cell named after the blow is where he strikes from, if he needs one."""
    if deed.verb != MOVE or not deed.cells or deed.afterwards or any(isinstance(it, Move) for it in plan.commands):
        return False
    return not moving.reaches(plan, command, plan.here) and moving.reaches(plan, command, deed.cells[-1])


def _end_of_move(plan: Plan, turn: Deed | None, command: FigureCommand | None) -> None:
    moving.settle_walk(plan, command)
    if turn:
        moving.face(plan, turn, command)


def _as_one(plan: Plan) -> Order:
    """A first run and move become the order's own path, which a correction can change."""
    rest = list(plan.commands)
    at = next((at for at, it in enumerate(rest) if action_of(it).in_turn), len(rest))
    run = rest.pop(at) if rest[at:] and isinstance(rest[at], Run) else None
    move = rest.pop(at) if rest[at:] and isinstance(rest[at], Move) else None
    path, facing = (move.path or None, move.facing) if isinstance(move, Move) else (None, None)
    stays = plan.order.stays and not any(isinstance(it, Move) and it.path for it in plan.commands)
    return Order(plan.encounter, plan.who, tuple(rest), () if stays else path, facing, runs=bool(run))
