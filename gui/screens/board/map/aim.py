"""What a click on a cell would do. The pointing card shows it, and the click does it."""

from dataclasses import dataclass, replace
from functools import partial
from typing import Any

from gui.screens.board.map.orders import Orders
from rules.board.cells import Cell, Facing
from rules.combat.magic.casting import CAST, Cast
from rules.combat.monsters.breath import Breathe
from rules.combat.movement.move import MOVE, Move, MoveTogether
from rules.combat.movement.paths import Route, Walker
from rules.combat.orders.order import Foreseen, Order
from rules.combat.orders.walking_up import route_for
from rules.core.refusal import Refusal
from rules.derived.scene import Scene
from rules.engine.commands import FigureCommand
from rules.engine.play import trial
from rules.engine.steps import Step
from rules.state.encounter import Figure, Stage

_BEYOND_PACE = 12  # how much further a path is still drawn, so that the GM can overrule


@dataclass(frozen=True, slots=True)
class Aim:
    choose: str = ""
    command: Step | None = None  # what the click does
    why_not: Refusal | None = None  # why it does nothing, or the rules would refuse it
    route: Route | None = None
    turns: Facing | None = None
    target: Figure | None = None
    area: frozenset[Cell] = frozenset()
    action: FigureCommand | None = None  # what he does at the end of it
    there: Scene | None = None  # the board once he has walked up and turned


def figure_at(scene: Scene, cell: Cell) -> Figure | None:
    here = [figure for figure in scene.encounter.figures.values() if figure.cell == cell]
    return min(here, key=lambda figure: scene.is_out(figure.id), default=None)


def turning(encounter: str, who: str, facing: Facing) -> Order:
    return Order(encounter, who, (Move(encounter, who, (), facing),))


class Aiming:
    """The chosen figure's prospects, worked out once for each change and not for each move of the pointer."""

    def __init__(self, scene: Scene, orders: Orders) -> None:
        self.scene, self.orders = scene, orders
        self.figure = scene.encounter.figures.get(orders.chosen)
        who = orders.chosen
        self.active = bool(self.figure) and scene.in_phase(who) and not scene.campaign.question_holding(who)
        self._walker = Walker(scene, who) if self.active else None
        self.routes = self._walker.routes() if self._walker else {}
        self._last: tuple[Cell, Aim] | None = None

    def at(self, cell: Cell) -> Aim:
        """A click falls on the cell that was last pointed at."""
        if not self._last or self._last[0] != cell:
            self._last = cell, self._aim_at(cell)
        return self._last[1]

    def _aim_at(self, cell: Cell) -> Aim:
        scene, figure, wanted = self.scene, self.figure, self.orders.next
        other = figure_at(scene, cell)
        if not figure or scene.encounter.stage is not Stage.RUNNING:
            return Aim(choose=other.id if other else "")
        ids = (scene.encounter.id, figure.id)
        if wanted.action is MOVE:
            return Aim(command=turning(*ids, figure.cell.direction_to(cell))) if cell != figure.cell else Aim()
        if wanted.action is CAST:
            return self._casting(figure, cell, other)
        if other and other is not figure and (wanted.armed or not scene.is_out(other.id)) and not other.hidden:
            ready = self.active and not scene.has_acted(figure.id) and other.side is not figure.side
            further: dict[str, Any] = {"also": self._further} if wanted.action.has("also") else {}
            return (
                self._acting(wanted.commands(*ids, [other.id], **further)) if wanted.armed or ready else Aim(other.id)
            )
        return self._moving(figure, cell, other)

    @property
    def _further(self) -> tuple[str, ...]:
        return tuple(who for who in self.orders.group if who in self.scene.encounter.figures)

    def _checked(self, aim: Aim, command: Step) -> Aim:
        try:
            command.run(trial(self.scene))
        except Refusal as refusal:
            return replace(aim, why_not=refusal)
        return aim

    def _moving(self, figure: Figure, cell: Cell, other: Figure | None) -> Aim:
        scene, route = self.scene, self.routes.get(cell)
        if not route and not other and self._walker:
            route = self._walker.route_beyond_pace(cell, _BEYOND_PACE)
            if not route:
                return Aim(why_not=self._walker.why_no_way(cell))
        if not route or not route.path:
            return Aim(choose=other.id if other else "")
        command: Step = Order(scene.encounter.id, figure.id, path=route.path, actions=self.orders.next.manner.actions)
        if self.orders.group and not self.orders.next.armed:
            offset = Cell(cell.x - figure.cell.x, cell.y - figure.cell.y)
            command = MoveTogether(scene.encounter.id, (figure.id, *self.orders.group), offset)
        return self._checked(
            Aim(command=command, route=route, there=scene.with_figure(replace(figure, cell=cell))), command
        )

    def _casting(self, figure: Figure, cell: Cell, other: Figure | None) -> Aim:
        commands = partial(self.orders.next.commands, self.scene.encounter.id, figure.id)
        (cast,) = commands(at=cell)
        assert isinstance(cast, Cast)
        if cast.parts_of(self.scene)[1].area:
            return replace(self._acting((cast,)), area=frozenset(cast.area(self.scene)))
        return self._acting(commands([other.id, *self._further])) if other else Aim()

    def _acting(self, commands: tuple[FigureCommand, ...]) -> Aim:
        scene, action = self.scene, commands[-1]
        order = Order(action.encounter, action.who, commands)
        # The order would find the same route itself, but these are already worked out.
        armed = self._before_last(action, replace(order, path=()).foreseen(scene)).scene if commands[1:] else scene
        route = route_for(armed, action, self.routes)
        shown = replace(order, path=route.path if route else ())
        foreseen, allowed = shown.rehearsed(scene)
        there, action = self._before_last(action, foreseen)
        facing = there.figure(action.who).facing
        aim = Aim(
            command=order,
            route=route,
            turns=facing if facing is not scene.figure(action.who).facing else None,
            target=scene.figure(action.aimed_at[0]) if action.aimed_at else None,
            area=frozenset(action.area(there) if isinstance(action, Breathe) else ()),
            action=action,
            there=there,
        )
        return aim if allowed else self._checked(aim, shown)

    def _before_last(self, last: FigureCommand, foreseen: list[Foreseen]) -> Foreseen:
        """An order's last action, and how things would then stand."""
        reached = (it for it in reversed(foreseen) if type(it.command) is type(last))
        return next(reached, Foreseen(self.scene, last))
