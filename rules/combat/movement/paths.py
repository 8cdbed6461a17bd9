"""Where a figure can go, and what free attacks a path draws (house rules 28, 30 and 31)."""

from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence, Set
from heapq import heappop, heappush
from itertools import count, pairwise
from typing import NamedTuple

from rules.board.cells import Cell
from rules.board.ways import ways_of
from rules.combat.attack.reach import in_reach
from rules.combat.movement.gaits import moving_pace, passes_figures, ways_for
from rules.combat.turns.turn import declared_turn
from rules.core.refusal import No, Refusal
from rules.core.values import replace
from rules.derived.scene import Scene
from rules.derived.zones import threatens
from rules.state.encounter import Turn

_CRAWL = 2


def pace_left(scene: Scene, who: str) -> int:
    profile, turn = scene.profile(who), declared_turn(scene, who, 1)
    if turn.rooted or scene.holder_of(who) or profile.bound:
        return 0
    pace = moving_pace(profile) + (turn.run or 0)
    return max(0, (min(pace, _CRAWL) if scene.figure(who).prone else pace) - turn.moved)


class Route(NamedTuple):
    path: tuple[Cell, ...] = ()
    cost: int = 0
    provokes: tuple[tuple[int, str], ...] = ()  # the index of a step, and who attacks before it


_Reached = tuple[int, int, int, int, Cell, Turn, frozenset[object], tuple[Cell, ...], tuple[tuple[int, str], ...]]
"""In a search: a route's risks, cost, diagonals and number, which rank it; its end; and how he got there."""


class Walker:
    """The board as one figure sees it when moving."""

    def __init__(self, scene: Scene, who: str) -> None:
        self._scene = scene
        self.figure = scene.figure(who)
        self.turn = declared_turn(scene, who, 1)
        self._ways, self._beside = ways_for(scene, who), ways_of(scene.terrain).beside
        self._foes = {other.cell for other in scene.standing if other.side is not self.figure.side}
        self._barred = set() if passes_figures(scene, who) else self._foes
        self._zones: dict[Cell, list[str]] = {}

    def _watching(self, cell: Cell) -> list[str]:
        """The foes in whose zone this cell lies."""
        if (watching := self._zones.get(cell)) is None:
            watching = self._zones[cell] = []
            # Over an obstacle he is out of reach.
            if (near := self._beside(cell) & self._foes) and self._scene.terrain.can_stand(cell):
                watching += [it.id for it in self._scene.standing_on(near) if threatens(self._scene, it)]
        return watching

    def _strikes_first(self, foe: str) -> bool:
        level = self._scene.profile(foe).level("first-strike")
        return level > 1 or (level == 1 and self._scene.figure(foe).struck_first != self._scene.encounter.round)

    @property
    def pace_left(self) -> int:
        return pace_left(self._scene, self.figure.id)

    def can_step(self, start: Cell, end: Cell) -> bool:
        step = self._ways.stride(start, end)
        return step is not None and self._barred.isdisjoint(step.passed)

    def can_stop(self, cell: Cell) -> bool:
        free = self._scene.occupants.get(cell, self.figure).id == self.figure.id
        return free and (self._ways.terrain is self._scene.terrain or self._scene.terrain.can_stand(cell))

    def cost(self, path: Iterable[Cell]) -> int:
        return sum(map(self._ways.cost, path))

    def first_blocked(self, path: Sequence[Cell]) -> int | None:
        """The index of the first step that cannot be made."""
        open_steps = list(map(self.can_step, (self.figure.cell, *path), path))
        return None if all(open_steps) else open_steps.index(False)

    def provoked(self, turn: Turn, start: Cell, end: Cell) -> tuple[Turn, list[str]]:
        """Those who attack before this step, and the turn with that noted."""
        attackers, within, attacked_by, beyond = [], turn.steps_within, turn.attacked_by, self._watching(end)
        for foe in self._watching(start):
            if foe in beyond and foe not in within:
                within += (foe,)
            elif foe not in attacked_by:
                attacked_by += (foe,)
                attackers.append(foe)
            elif self._scene.options.free_attacks == "every-trigger":
                attackers.append(foe)
        if within is not turn.steps_within or attacked_by is not turn.attacked_by:
            turn = replace(turn, steps_within=within, attacked_by=attacked_by)
        return turn, attackers

    def greeted(self, turn: Turn, start: Cell, end: Cell) -> tuple[Turn, list[str]]:
        """Those with First Strike who attack as this step brings him up to them, and the turn with that noted."""
        strikers = [
            foe
            for foe in self._watching(end)
            if self._strikes_first(foe) and foe not in (*self._watching(start), *turn.greeted_by)
        ]
        return (replace(turn, greeted_by=(*turn.greeted_by, *strikers)) if strikers else turn), strikers

    def leaves(self, foe: str, end: Cell) -> bool:
        return foe not in self._watching(end)

    def _stepped(self, turn: Turn, start: Cell, end: Cell) -> tuple[Turn, list[str]]:
        turn, attackers = self.provoked(turn, start, end)
        turn, strikers = self.greeted(turn, start, end)
        return turn, attackers + strikers

    def routes(self, pace: int | None = None) -> dict[Cell, Route]:
        """The best route to each cell that he can reach: the safest, then the shortest, then the straightest."""
        budget = self.pace_left if pace is None else pace
        best: dict[Cell, Route] = {}
        unspent: dict[Cell, int] = {}  # the least cost of a cell reached with nothing used up, which outdoes any other
        reached = defaultdict[Cell, list[tuple[int, frozenset[object]]]](list)  # with something used up

        def is_outdone(cell: Cell, cost: int, used: frozenset[object]) -> bool:
            """A riskier route is worth following only if it has more Pace in hand, or has used up less."""
            for spent, others in reached[cell]:  # noqa: SIM110 - a generator doubles the time of the whole search
                if spent <= cost and others <= used:
                    return True
            return False

        offers = defaultdict[tuple[Cell | None, frozenset[object]], dict[Cell, tuple[int, int, int]]](dict)
        order, steps, is_open, too_far = count(), self._ways.steps, self._barred.isdisjoint, budget + 1
        watched, greeting = self._zones_within(budget)
        heap: list[_Reached] = [(0, 0, 0, next(order), self.figure.cell, self.turn, _used_up(self.turn), (), ())]
        while heap:
            risks, spent, slants, _, cell, turn, used, path, provokes = heappop(heap)
            if spent >= unspent.get(cell, too_far) or (used and is_outdone(cell, spent, used)):
                continue
            if used:
                reached[cell].append((spent, used))
            else:
                unspent[cell] = spent
            if cell not in best and self.can_stop(cell):
                best[cell] = Route(path, spent, provokes)
            if spent >= budget:
                continue
            in_a_zone = cell in watched
            offered = offers[cell if in_a_zone else None, used]  # from anywhere else, a step draws the same
            for end, cost, passed in steps(cell):
                if (total := spent + cost) >= unspent.get(end, too_far):
                    continue
                worth, earlier = (total, risks, slants + (len(passed) > 1)), offered.get(end)
                if (earlier and earlier <= worth and earlier[1] <= risks) or not is_open(passed):
                    continue
                if used and is_outdone(end, total, used):
                    continue
                offered[end], after, drawn = worth, turn, provokes
                if in_a_zone or end in greeting:
                    after, attackers = self._stepped(turn, cell, end)
                    drawn += tuple([(len(path), foe) for foe in attackers])
                spends = used if after is turn else _used_up(after)
                heappush(heap, (len(drawn), total, worth[2], next(order), end, after, spends, (*path, end), drawn))
        return best

    def _zones_within(self, steps: int) -> tuple[Set[Cell], Set[Cell]]:
        """The cells in a foe's zone, and those where he has First Strike. It answers `_watching` for them at once."""
        scene, start, footing_beside = self._scene, self.figure.cell, ways_of(self._scene.terrain).footing_beside
        zones, greeting = defaultdict[Cell, list[str]](list), set[Cell]()
        for foe in scene.standing:
            if foe.cell in self._foes and foe.cell.distance(start) <= steps + 1 and threatens(scene, foe):
                for cell in (zone := footing_beside(foe.cell)):
                    zones[cell].append(foe.id)
                if self._strikes_first(foe.id):
                    greeting |= zone
        self._zones |= {cell: foes for cell, foes in zones.items() if cell.distance(start) <= steps}
        return zones.keys(), greeting

    def route_beyond_pace(self, goal: Cell, further: int) -> Route | None:
        """The shortest, whatever it draws, if it is at most so much beyond his Pace."""
        start, most = self.figure.cell, self.pace_left + further
        if start.distance(goal) > most or not self._scene.terrain.can_stand(goal):
            return None
        path = self._ways.shortest(
            start,
            goal,
            self._barred,
            lambda cell: cell == goal or (None if start.distance(cell) + cell.distance(goal) > most else False),
        )
        turn, provokes = self.turn, list[tuple[int, str]]()
        for index, (here, end) in enumerate(pairwise((start, *path))):
            turn, attackers = self._stepped(turn, here, end)
            provokes += [(index, foe) for foe in attackers]
        return Route(path, cost, tuple(provokes)) if path and (cost := self.cost(path)) <= most else None

    def why_no_way(self, goal: Cell) -> Refusal:
        """For a cell to which he has no route."""
        name, distance = self._scene.name(self.figure.id), self.figure.cell.distance(goal)
        if not self._scene.terrain.can_stand(goal):
            return Refusal(No.BLOCKED, "cannot-stand", cell=str(goal))
        if distance > self.pace_left:
            return Refusal(No.TOO_FAR, "too-far-to-walk", who=name, distance=distance, left=self.pace_left)
        return Refusal(No.BLOCKED, "way-barred", cell=str(goal))


def _used_up(turn: Turn) -> frozenset[object]:
    marks = turn.steps_within, turn.attacked_by, turn.greeted_by
    return frozenset([(kind, foe) for kind, foes in enumerate(marks) for foe in foes])


def approach(scene: Scene, routes: Mapping[Cell, Route], target: Cell, reach: int) -> Route | None:
    """The safest and shortest of these routes that ends where he can strike the target."""
    near = (route for cell, route in routes.items() if in_reach(scene, cell, target, reach))
    return min(near, key=lambda route: (len(route.provokes), route.cost), default=None)
