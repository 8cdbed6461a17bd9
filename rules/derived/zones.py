"""House rules 30 and 31: who has a zone of control, and where."""

from rules.board.cells import Cell
from rules.board.ways import ways_of
from rules.derived import arms
from rules.derived.memo import remembered
from rules.derived.profile import Profile
from rules.derived.scene import Scene
from rules.state.encounter import Figure


def threatens(scene: Scene, figure: Figure) -> bool:
    """Whether he has a zone of control."""
    profile = scene.profile(figure.id)
    if profile.character.shaken or figure.trance or profile.helpless or profile.bound:
        return False
    return _has_a_blow(profile)


@remembered
def _has_a_blow(profile: Profile) -> bool:
    if profile.abilities.swarm:
        return False
    shooter = any(arm.weapon.shoots for arm in arms.ready_arms(profile))
    return not shooter or bool(arms.fists(profile).weapon.dice)


def zone_of(scene: Scene, figure: Figure) -> frozenset[Cell]:
    return ways_of(scene.terrain).beside(figure.cell)
