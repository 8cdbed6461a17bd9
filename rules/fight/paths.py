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

_CRAWL = 2


def threatens(scene: Scene, figure: Figure) -> bool:
    """Whether he has a zone of control."""
    profile = scene.profile(figure.id)
    if profile.character.shaken or figure.trance or profile.under("slumber"):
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
        self._first_strikers = {
            foe.id
            for foe in foes
            if (level := scene.profile(foe.id).level("first-strike"))
            and (level > 1 or foe.struck_first != scene.encounter.round)
        }
        self._zones: dict[Cell, list[str]] = defaultdict(list)
        for foe in foes:
            for cell in zone_of(scene, foe) if threatens(scene, foe) else ():
                self._zones[cell].append(foe.id)

    @property
    def is_rooted(self) -> bool:
        bonds = self._scene.profile(self.figure.id).under("entangle")
        return bool(self.turn.rooted or self._scene.holder_of(self.figure.id) or (bonds and bonds.raised))

    @property
    def pace_left(self) -> int:
        pace = self._scene.profile(self.figure.id).pace.total + (self.turn.run or 0)
        return 0 if self.is_rooted else max(0, (min(pace, _CRAWL) if self.figure.prone else pace) - self.turn.moved)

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

    def greeted(self, turn: Turn, start: Cell, end: Cell) -> tuple[Turn, list[str]]:
        """Those with First Strike who attack as this step brings him up to them, and the turn with that noted."""
        fresh = (
            self._first_strikers.difference(self._zones.get(start, ()), turn.greeted_by) if self._first_strikers else ()
        )
        strikers = [foe for foe in self._zones.get(end, ()) if foe in fresh]
        return (replace(turn, greeted_by=(*turn.greeted_by, *strikers)) if strikers else turn), strikers

    def leaves(self, foe: str, end: Cell) -> bool:
        return foe not in self._zones.get(end, ())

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
            state = (cell, frozenset(turn.steps_within), frozenset(turn.attacked_by + turn.greeted_by))
            if cheapest.get(state, budget + 1) <= route.cost:
                continue
            cheapest[state] = route.cost
            if self.can_stop(cell):
                best.setdefault(cell, route)
            for step in cell.neighbours():
                cost = route.cost + self._scene.terrain.cost(step)
                if cost <= budget and self.can_step(cell, step):
                    after, attackers = self.provoked(turn, cell, step)
                    after, strikers = self.greeted(after, cell, step)
                    provokes = (*route.provokes, *((len(route.path), foe) for foe in attackers + strikers))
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


def thrown_back(scene: Scene, figure: Figure, origin: Cell, cells: int) -> Cell:
    """Where a push away from a cell leaves him. Walls and figures stop him, and nobody gets a free attack."""
    direction = origin.direction_to(figure.cell) if origin != figure.cell else figure.facing.turned(4)
    here = figure.cell
    for _ in range(cells):
        if not scene.terrain.can_step(here, onward := here.toward(direction)) or onward in scene.occupants:
            break
        here = onward
    return here
