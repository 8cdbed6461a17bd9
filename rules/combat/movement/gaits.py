"""Flying, swimming, climbing and drifting through walls: the board and the Pace of one who does not walk."""

from functools import lru_cache

from rules.board.terrain import Ground, Terrain
from rules.board.ways import Ways, ways_of
from rules.core.values import replace
from rules.derived.profile import Profile
from rules.derived.scene import Scene
from rules.dice.die import D4
from rules.state.character import SWIMMING


def _flies(scene: Scene, who: str) -> bool:
    profile = scene.profile(who)
    return bool(profile.level("flight")) and not scene.figure(who).prone and not profile.under(SWIMMING)


def passes_figures(scene: Scene, who: str) -> bool:
    profile = scene.profile(who)
    return bool(profile.abilities) and (bool(profile.level("ethereal")) or _flies(scene, who))


def ways_for(scene: Scene, who: str) -> Ways:
    """Of a board on which whatever does not hinder him is open ground. He must still stop where one can stand."""
    profile = scene.profile(who)
    if not profile.abilities:
        return ways_of(scene.terrain)
    if profile.level("ethereal"):
        return _open_board(scene.terrain.width, scene.terrain.height)
    flies = _flies(scene, who)
    ignored = Ground.OBSTACLE * (flies or profile.level("wall-walker"))
    ignored += Ground.DIFFICULT * (flies or bool(profile.under(SWIMMING)))
    return _cleared(scene.terrain, ignored) if ignored else ways_of(scene.terrain)


@lru_cache(maxsize=2)
def _open_board(width: int, height: int) -> Ways:
    return Ways(Terrain.open(width, height))


@lru_cache(maxsize=4)
def _cleared(terrain: Terrain, ignored: str) -> Ways:
    opened = str.maketrans(ignored, Ground.OPEN * len(ignored))
    return Ways(replace(terrain, rows=tuple(row.translate(opened) for row in terrain.rows)))


def moving_pace(profile: Profile) -> int:
    """In water, its swimming Pace; with Flight, the better of its two. Wounds and load slow either."""
    walking = profile.pace.total
    if not profile.abilities:
        return walking
    slowed = profile.wound_penalty.value + profile.load_penalty
    if profile.under(SWIMMING) and (aquatic := profile.abilities.one("aquatic")):
        return max(1, (aquatic.given.number or (profile.traits.die("swimming") or D4).sides) + slowed)
    flight = profile.abilities.one("flight")
    return max(walking, flight.given.number + slowed) if flight and flight.given.number else walking
