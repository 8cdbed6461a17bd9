"""The turns of figures who have a conduct. docs/rules.md says the same in words."""

from collections.abc import Callable, Iterator

from rules.board.cells import Cell, apart
from rules.combat.attack.reach import in_reach
from rules.combat.manoeuvres.defense import DEFEND
from rules.combat.monsters.burrowing import Burrow
from rules.combat.movement.move import Move
from rules.combat.movement.paths import Route, Walker, approach
from rules.combat.movement.run import Run
from rules.combat.setup.conduct import SetConduct
from rules.combat.setup.placing import Arrange
from rules.derived import arms
from rules.engine.steps import Step
from rules.state.encounter import Conduct, Figure, Tactic
from rules.tactics.approach import path_to_a_foe
from rules.tactics.turn import Battle, Tactics

_OUT_OF_MELEE = 2  # cells


def tactics_for(battle: Battle, who: str, conduct: Conduct | None, *, waits: bool = False) -> Tactics:
    match conduct and conduct.tactic:
        case Tactic.HOLD:
            return _Holding(battle, who, waits=True)
        case Tactic.KEEP_DISTANCE:
            return _KeepingAway(battle, who, waits=True)
        case Tactic.GO_FOR if conduct:
            return _GoingFor(battle, who, conduct.target, waits=waits)
        case Tactic.FLEE_WHEN_HURT if _is_hurt(battle, who):
            battle.do(SetConduct(battle.scene.encounter.id, who, Conduct(Tactic.FLEE)))
            return _Fleeing(battle, who, waits=True)
        case Tactic.FLEE:
            return _Fleeing(battle, who, waits=True)
    return Tactics(battle, who, waits=waits)


def _is_hurt(battle: Battle, who: str) -> bool:
    """Shaken counts, since an Extra has no wounds to take."""
    character = battle.scene.campaign.characters[who]
    return bool(character.wounds or character.shaken or battle.scene.figure(who).hits)


class _Holding(Tactics):
    def play(self, march: tuple[Cell, ...]) -> None:
        if self.rally():
            self._stand_and_fight()

    def _spare_actions(self) -> Iterator[Step]:
        return (it for it in super()._spare_actions() if not isinstance(it, Burrow))

    def _stand_and_fight(self) -> None:
        if not self._use_powers() and not self._battle.scene.foes_beside(self._figure):
            self._loose()
        if self._battle.scene.has_acted(self._who):
            return
        if (self._in_reach() or not arms.ready_arms(self._profile)[0].weapon.shoots) and not self._arm():
            return
        if targets := self._in_reach():
            self._strike(targets)
        elif not self._use_spare_action():
            self._battle.do(DEFEND.make(*self._ids))


class _Retreating(_Holding):
    def _gap(self, cell: Cell) -> int:
        return min(cell.distance(foe.cell) for foe in self._foes())

    def _retreat(self, worth: Callable[[Cell], tuple[int, ...]]) -> None:
        """Out of the melee if he can, past the fewest free attacks, and then to the cell of most worth."""

        def rank(route: Route) -> tuple[int, ...]:
            cell = (start, *route.path)[-1]
            return min(self._gap(cell), _OUT_OF_MELEE), -len(route.provokes), *worth(cell), -route.cost

        start, routes = self._figure.cell, Walker(self._battle.scene, self._who).routes()
        if path := max(routes.values(), key=rank, default=Route()).path:
            nearest = min(self._foes(), key=lambda it: apart(path[-1], it.cell))
            self._battle.do(Move(*self._ids, path, path[-1].direction_to(nearest.cell)))


class _KeepingAway(_Retreating):
    def play(self, march: tuple[Cell, ...]) -> None:
        able = self.rally()
        if self._profile.character.out or not self._foes():
            return
        scene, furthest = self._battle.scene, self._furthest_shot()
        safe = max(scene.profile(it.id).pace.total for it in self._foes()) + _OUT_OF_MELEE
        safe = min(safe, furthest or safe)

        def worth(cell: Cell) -> tuple[int, ...]:
            gap = self._gap(cell)
            return min(gap, safe), bool(self._in_clear_view(cell, furthest)), -max(gap, furthest) if furthest else 0

        self._retreat(worth)
        if able and self._can_still_act():
            self._stand_and_fight()

    def _furthest_shot(self) -> int:
        """0 if he has nothing to shoot, nor anything to throw but his last weapon."""
        held, spare = arms.ready_arms(self._profile)[0].weapon, self._spare_weapons()
        if held.shoots and held.range:
            return held.range[2]
        weapons = [weapon for _, weapon in spare] if spare[1:] else []
        weapons += [held] if spare else []
        return max((it.range[1] for it in weapons if it.throws and it.range), default=0)


class _Fleeing(_Retreating):
    def play(self, march: tuple[Cell, ...]) -> None:
        able, do = self.rally(), self._battle.do
        if self._profile.character.out or not self._foes():
            return
        start = self._figure.cell
        if not self._to_the_edge(start) and self._gap(start) >= _OUT_OF_MELEE:
            do(Arrange(*self._ids, hidden=True))
            return
        if able and len(Walker(self._battle.scene, self._who).routes()) > 1:
            do(Run(*self._ids))
        self._retreat(self._safety)
        if able and self._figure.cell == start and self._can_still_act():  # cornered
            self._stand_and_fight()

    def _safety(self, cell: Cell) -> tuple[int, ...]:
        """Any cell at the edge will do; short of one, the further from the foe and the nearer the edge, the better."""
        return (0, self._gap(cell) - 2 * edge) if (edge := self._to_the_edge(cell)) else (1, 0)

    def _to_the_edge(self, cell: Cell) -> int:
        terrain = self._battle.scene.terrain
        return min(cell.x, cell.y, terrain.width - 1 - cell.x, terrain.height - 1 - cell.y)


class _GoingFor(Tactics):
    """He passes other foes by, at the price of their free attacks, and fights them only if they bar his way."""

    def __init__(self, battle: Battle, who: str, target: str, *, waits: bool) -> None:
        super().__init__(battle, who, waits=waits)
        self._target = target

    def _foes(self) -> list[Figure]:
        foes = super()._foes()
        return [it for it in foes if it.id == self._target] or foes

    def _path_to_a_foe(self) -> tuple[Cell, ...]:
        return path_to_a_foe(self._battle.scene, self._figure, self._foes(), super()._foes())

    def _reach(self) -> int:
        return arms.reach_of(self._profile, arms.melee_arm(self._profile))

    def play(self, march: tuple[Cell, ...]) -> None:
        if all(it.id != self._target for it in self._foes()):
            super().play(march)
            return
        if not self.rally() or self._use_powers():
            return
        if (not self._battle.scene.foes_beside(self._figure) and self._loose()) or not self._arm():
            return
        if not self._within_reach() and not self._waits:
            self._go_up()
        if not (targets := self._within_reach() or self._battle.scene.foes_beside(self._figure)):
            self._use_spare_action()
        elif self._can_still_act():
            self._strike(targets)

    def _within_reach(self) -> list[Figure]:
        return [it for it in self._foes() if in_reach(self._battle.scene, self._figure.cell, it.cell, self._reach())]

    def _go_up(self) -> None:
        scene, goal = self._battle.scene, self._foes()[0].cell
        if route := approach(scene, Walker(scene, self._who).routes(), goal, self._reach()):
            self._battle.do(Move(*self._ids, route.path, self._facing(route.path[-1], goal)))
        else:
            self._close_in(())
