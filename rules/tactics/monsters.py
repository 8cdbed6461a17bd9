"""When the app uses a figure's Monstrous Abilities, and how it meets another's."""

from collections.abc import Sequence

from rules.board.cells import apart
from rules.combat.damage.harm import can_wound, harms_of, weapon_marks
from rules.combat.monsters.breath import Breathe
from rules.combat.monsters.burrowing import Burrow, Emerge, way_up
from rules.combat.monsters.frighten import Frighten
from rules.derived import arms
from rules.derived.profile import Profile
from rules.derived.scene import Scene
from rules.state.encounter import Cause, Figure


def best_breath(scene: Scene, who: str, foes: Sequence[Figure]) -> Breathe | None:
    """The one at any of these that catches the most enemies, and no friend."""
    if not scene.profile(who).level("breath"):
        return None
    side, caught = scene.figure(who).side, dict[Breathe, int]()
    for foe in foes:
        breath = Breathe(scene.id, who, foe.id)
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
    return Emerge(scene.id, who, tuple(it.id for it in foes if way_up(scene, who, it.id))[:1])


def going_under(scene: Scene, who: str) -> Burrow | None:
    """If it could come up beside an enemy in its next turn."""
    if not scene.profile(who).level("burrowing") or not coming_up(scene, who).targets:
        return None
    return Burrow(scene.id, who)


def first_fright(scene: Scene, who: str) -> Frighten | None:
    """For one that has just come out of hiding, unless another of its kind has been seen."""
    profile = scene.profile(who)
    if not profile.level("fear") or scene.figure(who).hidden:
        return None
    seen = (it.id for it in scene.figures.values() if it.id != who and not it.hidden)
    return None if any(scene.profile(it).build == profile.build for it in seen) else Frighten(scene.id, who)


def can_be_wounded(striker: Profile, foe: Profile) -> bool:
    """By the weapon that he would strike with."""
    if not foe.abilities:
        return True
    arm = arms.melee_arm(striker)
    return can_wound(foe, Cause(harms=harms_of(striker, weapon_marks(striker, arm.weapon, arm.id))))
