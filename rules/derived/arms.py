"""What a character can attack with, and for how much."""

from collections.abc import Sequence
from dataclasses import dataclass

from rules.catalogue.entries import Stat, Weapon
from rules.catalogue.versions import original
from rules.core.facts import Label
from rules.core.sums import Part, Sum
from rules.core.values import replace
from rules.derived.memo import remembered
from rules.derived.profile import Profile
from rules.dice.die import SIZES
from rules.state.character import Item, Place

FISTS = 0
"""Stands where an item's id would."""

_BASH = Weapon(dice=(3,), blunt=True)  # house rule 12
_OFF_HAND = -2


@dataclass(frozen=True, slots=True)
class Arm:
    """A weapon, a shield or a fist, as one character wields it."""

    name: Label
    weapon: Weapon
    item: Item | None = None  # without its damage, since arms are remembered from one blow on a shield to the next
    bash: bool = False

    def __hash__(self) -> int:
        return self.item.id if self.item else FISTS

    @property
    def id(self) -> int:
        return self.item.id if self.item else FISTS

    @property
    def can_stick(self) -> bool:
        """House rule 8: fists, natural weapons and shields never do."""
        return bool(self.item) and not self.bash and not self.weapon.natural


def arm_of(profile: Profile, item: Item) -> Arm | None:
    gear = profile.gear(item)
    weapon = _BASH if gear.shield else gear.weapon
    if not weapon:
        return None
    ammo = (it for it in profile.character.items if it.gear == weapon.ammo and it.place is not Place.SHIP)
    if marks := (*item.marks, *next((it.marks for it in ammo), ())):
        weapon = replace(weapon, marks=tuple(dict.fromkeys((*weapon.marks, *marks))))
    return Arm(profile.item_name(item), weapon, replace(item, damage=0), bash=bool(gear.shield))


@remembered
def fists(profile: Profile) -> Arm:
    die = profile.setting(Stat.UNARMED_DIE)
    return Arm(Label("Fists", "Кулаки"), Weapon(dice=(die,) if die > 1 else (), natural=True, blunt=True))


@remembered
def ready_arms(profile: Profile) -> Sequence[Arm]:
    """What he can attack with now. The first is what he uses unless told otherwise."""
    natural = [item for item in profile.character.items if profile.gear(item).natural]
    arms = [arm for item in (*profile.hands, *natural) if (arm := arm_of(profile, item))]
    return [*sorted(arms, key=lambda arm: arm.bash), fists(profile)]


@remembered
def ready_arm(profile: Profile, weapon: int | None) -> Arm | None:
    """The one with this id, or with None his usual one."""
    return next((arm for arm in ready_arms(profile) if weapon in (None, arm.id)), None)


@remembered
def melee_arm(profile: Profile) -> Arm:
    return next(arm for arm in ready_arms(profile) if not arm.weapon.shoots)


@remembered
def is_armed(profile: Profile) -> bool:
    """A bow does not arm him. Martial Artist does."""
    arm = melee_arm(profile)
    return bool(arm.item or arm.weapon.dice)


@remembered
def reach_of(profile: Profile, arm: Arm) -> int:
    """The furthest cell that he can strike."""
    too_weak = arm.item and profile.too_weak_for(profile.gear(arm.item))
    return 1 if too_weak else 1 + arm.weapon.reach


def attack_skill(arm: Arm, *, missile: bool) -> str:
    if not missile:
        return "fighting"
    return arm.weapon.endless or ("shooting" if arm.weapon.shoots else "throwing")


def off_hand(profile: Profile) -> Part:
    return Part(min(0, _OFF_HAND + profile.bonus(Stat.OFF_HAND)), "off-hand")


def wielding_parts(profile: Profile, arm: Arm, *, missile: bool) -> list[Part]:
    """What the weapon itself does to the attack roll."""
    parts = [*profile.parts(Stat.CHOSEN_WEAPON, original(arm.item.gear))] if arm.item else []
    if arm.item and arm.item.place is Place.OFF_HAND and not arm.bash:
        parts.append(off_hand(profile))
    if arm.weapon.improvised and not profile.level("improvisational-fighter"):
        parts.append(Part(-1, "improvised"))
    if missile:
        sides = profile.attribute("strength").sides
        parts.append(Part(-sum(sides < size <= arm.weapon.min_strength for size in SIZES), "min-strength"))
    return parts


def damage_parts(profile: Profile, arm: Arm, *, missile: bool) -> tuple[Part, ...]:
    """What his Edges and the effects on him add, whoever is struck."""
    return (
        *(it.part for it in profile.active(Stat.DAMAGE) if it.item in (None, arm.id)),
        *(() if missile else profile.parts(Stat.MELEE_DAMAGE)),
        *(() if arm.item else profile.parts(Stat.UNARMED_DAMAGE)),
    )


def damage_of(profile: Profile, arm: Arm, *, missile: bool) -> tuple[tuple[int, ...], Sum]:
    """Its dice, Strength first, and the flat part of Strength and weapon."""
    weapon, strength = arm.weapon, profile.attribute("strength")
    flat = Sum.of(Part(weapon.plus, arm.name))
    if not weapon.strength:
        return weapon.dice, flat
    capped = not missile and not weapon.natural
    dice = tuple(min(sides, strength.sides) if capped else sides for sides in weapon.dice)
    return (strength.sides, *dice), flat.plus(Part(strength.plus, "above-d12"))
