"""When the app uses a figure's Monstrous Abilities."""

from rules.board.cells import apart
from rules.combat.monsters.breath import Breathe
from rules.combat.monsters.burrowing import Emerge, way_up
from rules.derived.scene import Scene


def best_breath(scene: Scene, who: str) -> Breathe | None:
    """The one that catches the most enemies, and no friend."""
    if not scene.profile(who).level("breath"):
        return None
    side, caught = scene.figure(who).side, dict[Breathe, int]()
    for foe in (it for it in scene.standing if it.side is not side):
        breath = Breathe(scene.encounter.id, who, foe.id)
        victims = breath.victims(scene)
        if foe in victims and all(it.side is not side for it in victims):
            caught[breath] = len(victims)
    return max(caught, key=caught.__getitem__, default=None)


def coming_up(scene: Scene, who: str) -> Emerge:
    """Beside the nearest enemy within range, or else where it went under."""
    figure = scene.figure(who)
    foes = sorted(
        (it for it in scene.standing if it.side is not figure.side), key=lambda it: apart(figure.cell, it.cell)
    )
    return Emerge(scene.encounter.id, who, tuple(it.id for it in foes if way_up(scene, who, it.id))[:1])
