"""Whether a blow or a missile can get to its target."""

from rules.board.cells import Cell
from rules.core.refusal import No
from rules.derived.scene import Scene
from rules.engine.play import Play
from rules.state.encounter import DARKNESS, SEEN_IN_THE_DARK


def check_line_of_fire(play: Play, who: str, end: Cell, furthest: int) -> None:
    start = play.scene.figure(who).cell
    if not play.scene.terrain.in_sight(start, end):
        play.forbid(No.BLOCKED, "wall-in-the-way")
    if play.scene.darkness_for(who, end) >= DARKNESS["dark"]:
        furthest = min(furthest, SEEN_IN_THE_DARK)
    if start.distance(end) > furthest:
        play.forbid(No.TOO_FAR, "out-of-range", distance=start.distance(end), most=furthest)


def check_reach(play: Play, who: str, target: str, reach: int = 1) -> None:
    scene = play.scene
    start, end = scene.figure(who).cell, scene.figure(target).cell
    if start.distance(end) > reach:
        play.forbid(No.TOO_FAR, "out-of-reach", distance=start.distance(end), most=reach)
    elif obstacle := scene.what_blocks_a_blow(start, end):
        play.forbid(No.BLOCKED, obstacle)


def in_reach(scene: Scene, start: Cell, end: Cell, reach: int) -> bool:
    return start.distance(end) <= reach and not scene.what_blocks_a_blow(start, end)
