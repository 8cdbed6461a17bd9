"""What a power can be told besides its target: a trait, an Edge to lend, or another power to end."""

from rules.catalogue.entries import Edge
from rules.derived.profile import Profile
from rules.derived.scene import Scene
from rules.state.character import Timed


def is_lendable(edge: Edge) -> bool:
    return edge.group == "combat" and not edge.barred and not edge.choice


def can_lend(caster: Profile, edge: Edge) -> bool:
    """Warrior's Gift: a Combat Edge at least one rank below the caster. A foe with no XP has any rank."""
    rank = caster.rank if caster.build.xp else caster.rank_to_qualify
    return is_lendable(edge) and edge.rank.level < rank.level


def powers_in_force(scene: Scene) -> list[tuple[str, Timed]]:
    """Each with its bearer."""
    return [(it.id, effect) for it in scene.not_out for effect in scene.profile(it.id).character.timed if effect.caster]


def power_to_dispel(scene: Scene, who: str, target: str, named: str) -> Timed | None:
    """One that the target is under, or else one that he has cast. Of several, an enemy's, and then the latest."""
    side, figures = scene.figure(who).side, scene.encounter.figures
    found = [
        ((bearer == target, it.caster not in figures or figures[it.caster].side is not side, it.id), it)
        for bearer, it in powers_in_force(scene)
        if target in (bearer, it.caster) and (not named or it.goes_by(named))
    ]
    return max(found, key=lambda it: it[0])[1] if found else None
