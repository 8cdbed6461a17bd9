"""What the party sees of an encounter that has fog of war."""

from collections import deque
from functools import lru_cache
from operator import attrgetter
from typing import NamedTuple

from rules.board.cell_sets import NO_CELLS, CellSet
from rules.board.cells import Cell
from rules.board.sight import views_of
from rules.board.terrain import Terrain
from rules.catalogue.entries import Stat
from rules.core.limits import BOARD_SIDE
from rules.core.values import replace, value
from rules.derived.memo import remembered
from rules.derived.profile import Profile
from rules.derived.scene import Scene, in_the_dark
from rules.state.encounter import DARKNESS, SEEN_IN_THE_DARK, Side


class _Eyes(NamedTuple):
    """How many cells away he sees each kind of thing."""

    unlit: int
    lit: int
    warm: int


@value()
class Sight:
    scene: Scene
    cells: CellSet  # in sight now, or revealed by the GM
    looked_at: CellSet  # of those, what the party's own eyes see
    in_line: CellSet  # where a light would be seen
    warm: CellSet  # where Infravision would find a warm body
    unseen: frozenset[str]  # the foes who are on none of `cells`

    @property
    def known(self) -> CellSet:
        encounter = self.scene.encounter
        return self.cells | (encounter.fog.explored & views_of(encounter.terrain).board)

    def would_see(self, who: str, cell: Cell) -> bool:
        """If he stood there, with whatever light he carries."""
        return (
            cell in self.cells
            or (cell in self.warm and self.scene.is_warm(who))
            or (cell in self.in_line and self.scene.light_of(who) > 0)
        )


_PLACE = attrgetter("id", "cell", "side", "hidden", "conduct")
_latest = deque[tuple[object, Sight]](maxlen=4)


@lru_cache(maxsize=16)
def sight_of(scene: Scene) -> Sight:
    """A blow passes through several scenes, and in most of them nobody has moved or fallen."""
    campaign, encounter, fog = scene.campaign, scene.encounter, scene.encounter.fog
    places = list(map(_PLACE, encounter.figures.values()))
    bodies = list(map(campaign.characters.__getitem__, encounter.figures))
    light = encounter.darkness, scene.lit, fog.revealed, fog.covered
    depends_on = places, bodies, light, encounter.terrain, campaign.catalogue
    for earlier, sight in _latest:
        if earlier == depends_on:
            return replace(sight, scene=scene)
    _latest.appendleft((depends_on, sight := _worked_out(scene)))
    return sight


def _worked_out(scene: Scene) -> Sight:
    encounter, fog = scene.encounter, scene.encounter.fog
    party = [it for it in encounter.figures.values() if it.side is Side.PARTY]
    seers = tuple(
        (it.cell, _eyes_of(scene.profile(it.id), encounter.darkness))
        for it in party
        if not (scene.is_out(it.id) or it.has_fled)
    )
    looked_at, in_line, warm = (it - fog.covered for it in _seen_by(scene.terrain, seers, scene.lit))
    others = encounter.figures.values() if warm else ()
    glowing = [it.cell for it in others if not it.hidden and it.cell in warm and scene.is_warm(it.id)]
    bodies = CellSet.of([*(it.cell for it in party if not it.hidden), *glowing])
    cells = looked_at | (fog.revealed & views_of(scene.terrain).board) | (bodies - fog.covered)
    unseen = frozenset(who for who, it in encounter.figures.items() if it.side is Side.FOES and it.cell not in cells)
    return Sight(scene, cells, looked_at, in_line, warm, unseen)


def unseen_in(scene: Scene) -> frozenset[str]:
    """The foes whom the fog hides. The players always know where their own side is."""
    if not scene.encounter.fog.on:
        return frozenset()
    return sight_of(scene).unseen


def _range_at(penalty: int) -> int:
    return 1 if penalty >= DARKNESS["pitch"] else SEEN_IN_THE_DARK if penalty >= DARKNESS["dark"] else BOARD_SIDE


@remembered
def _eyes_of(seer: Profile, darkness: int) -> _Eyes:
    """As `Scene.darkness_for`. One who is blind knows only what is beside him."""
    if seer.blinded or seer.traits.has("blind"):
        return _Eyes(1, 1, 0)
    low_light = 2 * (seer.level("low-light-vision") > 0 and darkness < DARKNESS["pitch"])
    unlit = _range_at(in_the_dark(darkness, max(seer.setting(Stat.DARKSIGHT), low_light)))
    if darkvision := seer.abilities.one("darkvision"):
        unlit = max(unlit, darkvision.given.number or BOARD_SIDE)
    return _Eyes(
        unlit, BOARD_SIDE, _range_at(in_the_dark(darkness, 1)) if darkness and seer.level("infravision") else 0
    )


@lru_cache(maxsize=32)
def _seen_by(terrain: Terrain, seers: tuple[tuple[Cell, _Eyes], ...], lit: CellSet) -> tuple[CellSet, CellSet, CellSet]:
    views, seen, in_line, warm = views_of(terrain), NO_CELLS, NO_CELLS, NO_CELLS
    for cell, eyes in seers:
        view = views.of(cell, eyes.lit)
        in_line |= view
        seen |= view & CellSet.around(cell, eyes.unlit) if eyes.unlit < eyes.lit else view
        if eyes.warm:
            warm |= view & CellSet.around(cell, eyes.warm)
    return seen | (in_line & lit), in_line, warm
