"""What the distance and the target do to a roll to cast."""

from collections.abc import Iterator

from rules.catalogue.entries import Power, Stat, Working
from rules.combat.attack.modifiers import furthest, range_parts, sight_parts, the_drop
from rules.combat.magic.power_effects import ARCANE
from rules.core.sums import Part
from rules.derived.profile import Profile
from rules.derived.scene import Scene
from rules.engine.manner import Manner
from rules.state.character import Timed
from rules.state.encounter import Figure

_BANDS = {"ranged": (12, 24, 48), "far": (24, 48, 96)}
_AS_FAR_AS_HE_SEES = 1000


def range_of(caster: Profile, power: Power) -> int:
    """In cells, for a power that is not cast by touch."""
    if bands := _BANDS.get(power.reach):
        return furthest(caster, bands)
    smarts = caster.attribute("smarts").sides
    return {"smarts": smarts, "twice-smarts": 2 * smarts}.get(power.reach, _AS_FAR_AS_HE_SEES)


def distance_parts(caster: Profile, power: Power, distance: int) -> list[Part]:
    return range_parts(caster, distance, bands) if (bands := _BANDS.get(power.reach)) else []


def target_parts(
    scene: Scene, who: str, working: Working, manner: Manner, victim: Figure, dispelled: Timed | None
) -> Iterator[Part]:
    caster, struck = scene.profile(who), scene.profile(victim.id)
    if working.damage:
        yield from sight_parts(scene, scene.figure(who), victim, manner, missile=True)
        yield the_drop(manner.drop)
    elif not working.resist:
        yield from (part._replace(value=-part.value) for part in struck.parts(Stat.RESIST_POWERS))
    if working.deed == "heal":
        yield Part(-struck.character.wounds, "patients-wounds")
        yield caster.edge_part("healer", 2)
    if working.resist == ARCANE:
        rival = dispelled.caster if dispelled else victim.id
        theirs = scene.profile(rival).arcane_skill if rival in scene.campaign.characters else None
        yield Part(-2 * (theirs not in (None, caster.casting_skill)), "other-background")
