"""What a click on a cell would do. The pointing card shows it, and the click does it."""

from dataclasses import dataclass, replace

from gui.screens.board.orders import Intent, Order, Orders
from rules.board.cells import Cell
from rules.combat.attack.command import Attack
from rules.combat.attack.plan import way_of
from rules.combat.magic.casting import Cast
from rules.combat.manoeuvres.contests import Contest, StartContest
from rules.combat.manoeuvres.finishing_blow import FinishOff
from rules.combat.manoeuvres.hook import Hook
from rules.combat.manoeuvres.stabilise import Stabilise
from rules.combat.movement.move import Move, MoveTogether
from rules.combat.movement.paths import Route, Walker, approach
from rules.derived import arms
from rules.derived.scene import Scene
from rules.engine.actions import action_of
from rules.engine.steps import Step
from rules.state.encounter import Figure, Stage

_BEYOND_PACE = 12  # how much further a path is still drawn, so that the GM can overrule


@dataclass(frozen=True, slots=True)
class Aim:
    choose: str = ""
    route: Route | None = None
    move: Step | None = None
    target: Figure | None = None
    action: Step | None = None
    area: frozenset[Cell] = frozenset()
    there: Scene | None = None  # the board once he has walked the route


def figure_at(scene: Scene, cell: Cell) -> Figure | None:
    here = [figure for figure in scene.encounter.figures.values() if figure.cell == cell]
    return min(here, key=lambda figure: scene.is_out(figure.id), default=None)


class Aiming:
    """The chosen figure's prospects, worked out once for each change and not for each move of the pointer."""

    def __init__(self, scene: Scene, orders: Orders) -> None:
        self.scene, self.orders = scene, orders
        self.figure = scene.encounter.figures.get(orders.chosen)
        who = orders.chosen
        self.active = bool(self.figure) and scene.in_phase(who) and not scene.campaign.question_holding(who)
        self._walker = Walker(scene, who) if self.active else None
        self.routes = self._walker.routes() if self._walker else {}

    def at(self, cell: Cell) -> Aim:
        scene, figure, order = self.scene, self.figure, self.orders.order
        other = figure_at(scene, cell)
        if not figure or scene.encounter.stage is not Stage.RUNNING:
            return Aim(choose=other.id if other else "")
        if order.intent is Intent.TURN:
            turn = Move(scene.encounter.id, figure.id, (), figure.cell.direction_to(cell))
            return Aim(move=turn if cell != figure.cell else None)
        if isinstance(order.intent, Cast):
            return self._casting(order.intent, cell, other)
        if other and other is not figure and (order.armed or not scene.is_out(other.id)) and not other.hidden:
            ready = self.active and not scene.has_acted(figure.id) and other.side is not figure.side
            return self._against(figure, other, order) if order.armed or ready else Aim(choose=other.id)
        route = self.routes.get(cell)
        if not route and not other and self._walker:
            route = self._walker.route_beyond_pace(cell, _BEYOND_PACE)
        if not route or not route.path:
            return Aim(choose=other.id if other else "")
        if self.orders.group and not order.armed:
            offset = Cell(cell.x - figure.cell.x, cell.y - figure.cell.y)
            return Aim(route=route, move=MoveTogether(scene.encounter.id, (figure.id, *self.orders.group), offset))
        return Aim(route=route, move=Move(scene.encounter.id, figure.id, route.path, None, order.manner.actions))

    def _casting(self, cast: Cast, cell: Cell, other: Figure | None) -> Aim:
        cast = replace(cast, manner=self.orders.order.manner)
        if cast.parts_of(self.scene)[1].area:
            cast = replace(cast, at=cell)
            return Aim(action=cast, area=frozenset(cast.area(self.scene)), there=self.scene)
        return (
            Aim(target=other, action=replace(cast, targets=(other.id, *self._further)), there=self.scene)
            if other
            else Aim()
        )

    @property
    def _further(self) -> tuple[str, ...]:
        return tuple(who for who in self.orders.group if who in self.scene.encounter.figures)

    def _against(self, figure: Figure, target: Figure, order: Order) -> Aim:
        scene, encounter, intent = self.scene, self.scene.encounter.id, order.intent
        profile = scene.profile(figure.id)
        action: Step
        if isinstance(intent, Contest):
            action = StartContest(encounter, figure.id, target.id, intent, order.manner)
            reach = action_of(action).reach_of(scene, action)
        elif isinstance(intent, type):
            action, reach = (
                intent(encounter, figure.id, target.id, order.manner.actions),
                intent in (FinishOff, Stabilise),
            )
        elif intent is Intent.HOOK:
            action, reach = Hook(encounter, figure.id, target.id, order.contest, order.manner), 1
        else:
            arm = arms.ready_arm(profile, order.weapon)
            action = Attack(encounter, figure.id, target.id, order.weapon, order.manner, self._further)
            reach = arms.reach_of(profile, arm) if arm and not way_of(arm, order.manner).missile else 0
        route = approach(scene, self.routes, target.cell, reach) if reach else None
        if not route or not route.path:
            return Aim(target=target, action=action, there=scene)
        there = scene.with_figure(replace(figure, cell=route.path[-1]))
        return Aim(route=route, move=Move(encounter, figure.id, route.path), target=target, action=action, there=there)
