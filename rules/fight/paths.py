"""Where a figure can go, and what free attacks a path draws (house rules 28, 30 and 31)."""

from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, replace
from heapq import heappop, heappush
from itertools import count

from rules.board.cells import Cell
from rules.board.terrain import cells_beside
from rules.character import arms
from rules.fight.encounter import Figure, Turn
from rules.fight.scene import Scene
from rules.fight.turn import declared_turn


def threatens(scene: Scene, figure: Figure) -> bool:
    """Whether he has a zone of control."""
    profile = scene.profile(figure.id)
    if profile.character.shaken:
        return False
    shooter = any(arm.weapon.shoots for arm in arms.ready_arms(profile))
    return not shooter or bool(arms.fists(profile).weapon.dice)


def zone_of(scene: Scene, figure: Figure) -> list[Cell]:
    return [cell for cell in figure.cell.neighbours() if scene.terrain.adjacent(figure.cell, cell)]


@dataclass(frozen=True, slots=True)
class Route:
    path: tuple[Cell, ...] = ()
    cost: int = 0
    provokes: tuple[tuple[int, str], ...] = ()  # the index of a step, and who attacks before it


class Walker:
    """The board as one figure sees it when moving."""

    def __init__(self, scene: Scene, who: str) -> None:
        self._scene = scene
        self.figure = scene.figure(who)
        self.turn = declared_turn(scene, who, 1)
        others = [other for other in scene.standing if other.id != who]
        foes = [other for other in others if other.side is not self.figure.side]
        self._taken = {other.cell for other in others}
        self._foes = {foe.cell for foe in foes}
        self._zones: dict[Cell, list[str]] = defaultdict(list)
        for foe in foes:
            for cell in zone_of(scene, foe) if threatens(scene, foe) else ():
                self._zones[cell].append(foe.id)

    @property
    def pace_left(self) -> int:
        return max(0, self._scene.profile(self.figure.id).pace.total + (self.turn.run or 0) - self.turn.moved)

    def can_step(self, start: Cell, end: Cell) -> bool:
        return self._scene.terrain.can_step(start, end) and self._foes.isdisjoint((end, *cells_beside(start, end)))

    def can_stop(self, cell: Cell) -> bool:
        return cell not in self._taken

    def cost(self, path: Iterable[Cell]) -> int:
        return sum(map(self._scene.terrain.cost, path))

    def first_blocked(self, path: Sequence[Cell]) -> int | None:
        """The index of the first step that cannot be made."""
        starts = (self.figure.cell, *path)
        return next((index for index, end in enumerate(path) if not self.can_step(starts[index], end)), None)

    def provoked(self, turn: Turn, start: Cell, end: Cell) -> tuple[Turn, list[str]]:
        """Those who attack before this step, and the turn with that noted."""
        attackers = []
        for foe in self._zones.get(start, ()):
            if foe in self._zones.get(end, ()) and foe not in turn.steps_within:
                turn = replace(turn, steps_within=(*turn.steps_within, foe))
            elif foe not in turn.attacked_by:
                turn = replace(turn, attacked_by=(*turn.attacked_by, foe))
                attackers.append(foe)
            elif self._scene.options.free_attacks == "every-trigger":
                attackers.append(foe)
        return turn, attackers

    def routes(self, budget: int | None = None) -> dict[Cell, Route]:
        """The best route to each cell that he can reach: the safest, then the shortest, then the straightest."""
        budget = self.pace_left if budget is None else budget
        best: dict[Cell, Route] = {}
        cheapest: dict[tuple[Cell, frozenset[str], frozenset[str]], int] = {}
        order = count()
        heap = [(0, 0, 0, next(order), self.figure.cell, self.turn, Route())]
        while heap:
            _, _, slants, _, cell, turn, route = heappop(heap)
            # A riskier route is worth following only if it gets here with more Pace in hand.
            state = (cell, frozenset(turn.steps_within), frozenset(turn.attacked_by))
            if cheapest.get(state, budget + 1) <= route.cost:
                continue
            cheapest[state] = route.cost
            if self.can_stop(cell):
                best.setdefault(cell, route)
            for step in cell.neighbours():
                cost = route.cost + self._scene.terrain.cost(step)
                if cost <= budget and self.can_step(cell, step):
                    after, attackers = self.provoked(turn, cell, step)
                    provokes = (*route.provokes, *((len(route.path), foe) for foe in attackers))
                    slanted = slants + (step.x != cell.x and step.y != cell.y)
                    onward = Route((*route.path, step), cost, provokes)
                    heappush(heap, (len(provokes), cost, slanted, next(order), step, after, onward))
        return best


def approach(scene: Scene, routes: Mapping[Cell, Route], target: Cell, reach: int) -> Route | None:
    """The safest and shortest of these routes that ends where he can strike the target."""
    near = (
        route
        for cell, route in routes.items()
        if cell.distance(target) <= reach and not scene.what_blocks_a_blow(cell, target)
    )
    return min(near, key=lambda route: (len(route.provokes), route.cost), default=None)
