"""The Toughness that damage meets."""

from rules.board.cells import Cell
from rules.catalogue.entries import Stat, Weapon
from rules.combat.shields.cover import shield_covers
from rules.core.sums import Part, Sum
from rules.derived.memo import remembered
from rules.derived.profile import Profile
from rules.derived.scene import Scene
from rules.state.encounter import Figure


def toughness_against(
    scene: Scene, figure: Figure, origin: Cell | None, weapon: Weapon | None = None, place: str = "torso"
) -> Sum:
    """House rule 2: the shield's Armor adds to what he wears there, and AP comes off both. No origin, no shield."""
    covered, led = (
        bool(origin and shield_covers(scene, figure, origin)),
        scene.leadership(figure.id, "hold-the-line", 1),
    )
    ap, ap_rigid = (weapon.ap, weapon.ap_rigid) if weapon else (0, 0)
    return _toughness(scene.profile(figure.id), place, covered, ap, ap_rigid, led)


@remembered
def _toughness(profile: Profile, place: str, covered: bool, ap: int, ap_rigid: int, led: Part) -> Sum:
    armor = profile.armor_on(place).plus(*[profile.shield_armor] * covered)
    item = profile.worn_on(place)
    worn = profile.gear(item).armor if item else None
    piercing = max(ap, ap_rigid if worn and worn.rigid else 0)
    pierced = Part(-min(piercing, max(0, armor.total)), "ap")
    return profile.bare_toughness.plus(*armor.parts, pierced, led)


def least_armored(profile: Profile) -> str:
    return min(("torso", "arms", "legs", "head"), key=lambda place: profile.armor_on(place).total)


def area_armor(victim: Profile) -> list[Part]:
    """Against a template, Deflection gives as much Armor as it takes from an attack."""
    shield = victim.under("deflection")
    return [Part(-it.value, shield.name) for it in shield.effects if Stat.ATTACKS_ON_HIM in it.on] if shield else []
