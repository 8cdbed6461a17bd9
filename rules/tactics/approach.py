"""Where figures walk when the app plays them."""

from collections.abc import Iterable, Sequence, Set
from functools import lru_cache, partial
from itertools import accumulate

from rules.board.cells import Cell, apart
from rules.board.ways import Ways, ways_of
from rules.combat.movement.gaits import ways_for
from rules.combat.movement.paths import pace_left
from rules.combat.shields.cover import open_side, wall_mates
from rules.derived.scene import Scene
from rules.state.encounter import Figure, Side

_Path = tuple[Cell, ...]
_SIDES = tuple(Side)


def path_to_a_foe(scene: Scene, figure: Figure, foes: Sequence[Figure], others: Sequence[Figure] = ()) -> _Path:
    """All the way to where he can strike, however far. If those places are taken, up to the friends who hold them.

    It ends at the first of the `foes` he comes up to. The `others` are only in the way. A place in the wall, or on a
    foe's open side, is worth one step more.
    """
    board, good = ways_of(scene.terrain), _shoulders(scene, figure)
    beside: set[Cell] = set()
    goals: set[Cell] = set()
    for foe in foes:
        beside |= board.beside(foe.cell)
        goals |= board.footing_beside(foe.cell)
        good |= open_side(scene, foe)
    taken, blocked = scene.occupants.keys(), frozenset(foe.cell for foe in (*foes, *others))
    to = partial(_path_to, ways_for(scene, figure.id), figure.cell)
    if path := to(frozenset(goals - taken), frozenset(beside), blocked, frozenset(good & goals - taken)):
        return path
    queue = () if figure.cell in beside else to(frozenset(goals - blocked), frozenset(beside), blocked, frozenset())
    return queue[: max((at for at, cell in enumerate(queue, 1) if cell not in taken), default=0)]


@lru_cache(maxsize=1024)
def _path_to(
    ways: Ways, start: Cell, goals: Set[Cell], beside: Set[Cell], blocked: Set[Cell], good: Set[Cell]
) -> _Path:
    """Kept, since a forecast's fights all start alike."""
    if not goals:
        return ()

    def rank(cell: Cell) -> tuple[object, ...]:
        gap, is_good = apart(start, cell), cell in good
        return gap[0] - is_good, not is_good, gap, cell

    # Going on through a friend who is beside a foe would draw a free attack.
    return ways.shortest(start, min(goals, key=rank), blocked, lambda cell: cell in beside and (cell in goals or None))


def _shoulders(scene: Scene, figure: Figure) -> set[Cell]:
    if not scene.profile(figure.id).shield:
        return set()
    friends = [it for it in scene.standing if it.side is figure.side and it is not figure]
    shoulders = ways_of(scene.terrain).shoulders
    return {cell for it in friends if scene.profile(it.id).shield for cell in shoulders(it.cell, it.facing)}


def round_the_shield(scene: Scene, figure: Figure, path: _Path) -> _Path:
    """With one step more, to a foe's open side, if he has the Pace and it leaves no zone and no place in the wall."""
    end, board = path[-1], ways_of(scene.terrain)
    foes = scene.standing_on(board.beside(end), but_for=figure.side)
    sides = frozenset().union(*(open_side(scene, foe) for foe in foes))
    if not sides or end in sides or end in _shoulders(scene, figure):
        return path
    taken = {foe.cell for foe in foes}
    for step in ways_for(scene, figure.id).steps(end):
        stays_close = step.end in sides and taken <= board.beside(step.end) and taken.isdisjoint(step.passed)
        if stays_close and not scene.standing_on(step.passed):
            return as_far_as(scene, figure.id, (*path, step.end))
    return path


def as_far_as(scene: Scene, who: str, path: _Path) -> _Path:
    """The part of it that his Pace pays for, and that ends where he can stop."""
    spent, pace = accumulate(map(ways_for(scene, who).cost, path)), pace_left(scene, who)
    stops = [at for at, cost in enumerate(spent, 1) if cost <= pace and path[at - 1] not in scene.occupants]
    return path[: next((at for at in reversed(stops) if scene.terrain.can_stand(path[at - 1])), 0)]


def order_of_play(scene: Scene, figures: Iterable[Figure]) -> list[tuple[Figure, _Path]]:
    """The nearest to the enemy go first, which clears the way for those behind. Each has his wall's march, if any."""
    foes = {side: [it.cell for it in scene.not_out if it.side is not side] for side in _SIDES}
    gaps = {it.id: min(map(it.cell.distance, foes[it.side]), default=0) for it in figures}
    due = [scene.figure(who) for who in sorted(gaps, key=gaps.__getitem__)]
    marches = wall_marches(scene, [it for it in due if gaps[it.id] > 2 and not it.hidden])
    return [(it, marches.get(it.id, ())) for it in due]


def wall_marches(scene: Scene, figures: Iterable[Figure]) -> dict[str, _Path]:
    """A wall that is too far to charge goes straight ahead at its slowest man's Pace, while that brings it nearer."""
    marches: dict[str, _Path] = {}
    seen: set[str] = set()
    for first in figures:
        if first.id in seen:
            continue
        wall = [first]
        for figure in wall:
            wall += [mate for mate in wall_mates(scene, figure) if mate not in wall]
        seen.update(it.id for it in wall)
        if wall[1:] and (foes := [it.cell for it in scene.standing if it.side is not first.side]):
            marches |= _march(scene, wall, foes)
    return marches


def _march(scene: Scene, wall: Sequence[Figure], foes: Sequence[Cell]) -> dict[str, _Path]:
    def gap(cells: Iterable[Cell]) -> int:
        return min(cell.distance(foe) for cell in cells for foe in foes)

    pace, facing = min(scene.profile(it.id).pace.total for it in wall), wall[0].facing
    ranks = [[it.cell for it in wall]]
    if gap(ranks[0]) <= pace + 1:
        return {}
    while True:
        ahead = [cell.toward(facing) for cell in ranks[-1]]
        pace -= max(map(scene.terrain.cost, ahead))
        clear = all(map(scene.terrain.can_step, ranks[-1], ahead)) and scene.occupants.keys().isdisjoint(ahead)
        if pace < 0 or not clear or gap(ahead) >= gap(ranks[-1]):
            break
        ranks.append(ahead)
    return {it.id: tuple(rank[at] for rank in ranks[1:]) for at, it in enumerate(wall) if ranks[1:]}


def place_for_reserve(scene: Scene, side: Side) -> Cell:
    """A free cell beside his own side: in its front rank if there is room, and not ahead of it."""
    figures = scene.not_out
    taken, enemy = {it.cell for it in figures}, [it.cell for it in figures if it.side is not side]
    ways, ring = ways_of(scene.terrain), {it.cell for it in figures if it.side is side} or {Cell(0, 0)}
    seen = set(ring)
    while ring and not ring - taken:
        ring = {step.end for cell in ring for step in ways.steps(cell)} - seen
        seen |= ring
    gaps = {cell: min(map(cell.distance, enemy), default=0) for cell in sorted(ring - taken or seen)}
    front = min((min(map(it.cell.distance, enemy), default=0) for it in figures if it.side is side), default=0)
    return min(gaps, key=lambda cell: (gaps[cell] < front, gaps[cell]))


def holds_ground(scene: Scene) -> bool:
    """Whether the side now acting stays put because initiative has split the party.

    Its quick ones wait for the slow, or they would be cut down alone. If most of it won, the foes wait too, so that
    each side is the first to advance half the time.
    """
    encounter = scene.encounter
    if encounter.round > 1:
        return False
    won = [scene.won_initiative(it.id) for it in encounter.figures.values() if it.side is Side.PARTY]
    if len(set(won)) < 2:
        return False
    return encounter.phase is Side.PARTY or (2 * sum(won), won[0]) > (len(won), False)
