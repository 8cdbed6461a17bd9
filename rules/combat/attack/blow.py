"""The weapon's side of an attack, and the damage rolls that it leads to."""

from enum import StrEnum

from rules.board.cells import Cell
from rules.catalogue.entries import Stat, Weapon
from rules.catalogue.marks import HEAD
from rules.combat.attack.modifiers import POINT_BLANK, the_drop
from rules.combat.damage.harm import afflictions_of, crushing, harms_of, weakness_part, weapon_marks
from rules.combat.damage.toughness import least_armored, toughness_against
from rules.core.facts import Label
from rules.core.sums import Part, Sum
from rules.core.values import value
from rules.derived import arms
from rules.derived.arms import Arm
from rules.derived.memo import remembered
from rules.derived.profile import Profile
from rules.derived.scene import Scene
from rules.dice.roll import Ask, Count
from rules.engine.manner import Called, Manner
from rules.state.encounter import RAGE, Cause, Figure

_RAISE_DIE, _BRUISERS_RAISE_DIE = 6, 8
_A_GIANT_IS_LARGER_BY = 3
_POINT_BLANK = Part(2, "close-range", 24)
_ARMORED_PLACES = {Called.HEAD: "head", Called.LIMB: "arms", Called.SMALL: "", Called.TINY: ""}


class Way(StrEnum):
    MELEE = "melee"
    FREE = "free"  # house rule 32: a plain blow with the modifiers of his last turn
    THROW = "throw"
    SHOT = "shot"

    @property
    def missile(self) -> bool:
        return self in (Way.THROW, Way.SHOT)


@value()
class Blow:
    """It is the same whoever it ends up hitting."""

    who: str
    origin: Cell
    way: Way
    item: int
    name: Label
    weapon: Weapon
    can_stick: bool
    dice: tuple[int, ...]
    flat: Sum  # of Strength and weapon
    bonuses: Sum  # what a shield takes only from an axe
    engaged: bool = False  # he is adjacent to a foe, which forfeits close range
    called: Called | None = None
    nonlethal: bool = False
    touch: bool = False
    raise_die: int = _RAISE_DIE
    doubled_by: Label | None = None

    def doubling(self, damage: int) -> int:
        """What Mighty Blow or Dead Shot adds to this damage."""
        return damage if self.doubled_by else 0


def drop_damage(striker: Profile, *, drop: bool) -> tuple[Part, ...]:
    return (the_drop(drop), striker.edge_part("assassin", 2)) if drop else ()


def edges_against(striker: Profile, struck: Profile) -> tuple[tuple[int, ...], Part, Part]:
    """Giant Killer's die, and what Champion adds to damage and to Toughness: for weapons and powers alike."""
    giant = (
        striker.level("giant-killer") and struck.bonus(Stat.SIZE) - striker.bonus(Stat.SIZE) >= _A_GIANT_IS_LARGER_BY
    )
    return (
        (6,) * bool(giant),
        striker.edge_part("champion", 2 * struck.level("undead")),
        struck.edge_part("champion", 2 * striker.level("undead")),
    )


def blow_of(scene: Scene, attacker: Figure, arm: Arm, way: Way, manner: Manner, shared: tuple[Part, ...]) -> Blow:
    who = attacker.id
    fervor, engaged = scene.leadership(who, "fervor", 1), bool(scene.foes_beside(attacker))
    return _blow(
        scene.profile(who), who, attacker.cell, arm, way, manner, shared, fervor, engaged, scene.has_joker(who)
    )


@remembered
def _blow(
    profile: Profile,
    who: str,
    origin: Cell,
    arm: Arm,
    way: Way,
    manner: Manner,
    shared: tuple[Part, ...],
    fervor: Part,
    engaged: bool,
    joker: bool,
) -> Blow:
    missile = way.missile
    dice, flat = arms.damage_of(profile, arm, missile=missile)
    bonuses = [
        *shared,
        *drop_damage(profile, drop=manner.drop),
        *arms.damage_parts(profile, arm, missile=missile),
    ]
    if not missile:
        bonuses.append(fervor)
    doubling = "dead-shot" if missile else "mighty-blow"
    return Blow(
        *(who, origin, way, arm.id, arm.name, arm.weapon, arm.can_stick, dice, flat, Sum.of(*bonuses)),
        engaged=engaged,
        called=manner.called,
        nonlethal=manner.nonlethal,
        touch=manner.touch,
        raise_die=_BRUISERS_RAISE_DIE if not arm.item and profile.level("bruiser") else _RAISE_DIE,
        doubled_by=profile.catalogue.edge_name(doubling) if joker and profile.level(doubling) else None,
    )


def _bonuses_at(blow: Blow, victim: Figure) -> Sum:
    point_blank = not blow.engaged and blow.way.missile and blow.origin.distance(victim.cell) <= POINT_BLANK
    return blow.flat.plus(*blow.bonuses.parts, *[_POINT_BLANK] * point_blank)


def cause_of(striker: Profile, blow: Blow) -> Cause:
    marks = (*weapon_marks(striker, blow.weapon, blow.item), *[HEAD] * (blow.called is Called.HEAD))
    carries = afflictions_of(striker, natural=blow.weapon.natural) if striker.abilities else ()
    return Cause(blow.called or "", blow.nonlethal, harms_of(striker, marks), carries)


def body_damage(
    scene: Scene, blow: Blow, victim: Figure, *, raised: bool = False, bare: bool = False
) -> tuple[Ask, Sum]:
    """The damage roll, and the Toughness that it meets. With `bare`, the blow has found a gap in a helm."""
    striker, struck = scene.profile(blow.who), scene.profile(victim.id)
    more_dice, bonus, ward = edges_against(striker, struck)
    dice = (*blow.dice, *[blow.raise_die] * raised, *more_dice)
    bonuses = _bonuses_at(blow, victim).plus(
        Part(4 * (blow.called is Called.HEAD and "called-shots" not in struck.abilities.immune), "called-head"),
        bonus,
        *(weakness_part(struck, cause_of(striker, blow)) if struck.abilities else ()),
        *([crushing(striker, struck)] if blow.weapon.natural and blow.weapon.blunt and not blow.way.missile else ()),
    )
    place = "" if bare else _ARMORED_PLACES.get(blow.called or Called.WEAK_SPOT, "torso")
    if raised and not blow.called and striker.level("go-for-the-throat"):
        place = least_armored(struck)
    toughness = toughness_against(scene, victim, blow.origin, blow.weapon, place)
    return Ask(blow.who, "damage", dice, Count.SUM, bonuses), toughness.plus(ward)


def may_find_gap(scene: Scene, blow: Blow, victim: Figure) -> bool:
    """Whether it is a blow at an open helm, which stops half of them."""
    struck = scene.profile(victim.id)
    helm = struck.worn_on("head") if blow.called is Called.HEAD else None
    return bool(helm and (armor := struck.gear(helm).armor) and armor.partial)


def swings_blindly_on_one(striker: Profile, blow: Blow) -> bool:
    return bool(striker.under(RAGE)) and not blow.way.missile


def shield_damage(scene: Scene, blow: Blow, victim: Figure) -> Ask:
    """House rule 7: only an axe aces against a shield, and keeps its bonuses."""
    may_stick = blow.can_stick and not blow.way.missile and scene.options.stuck_on == "weapon-die"
    if blow.weapon.axe:
        return Ask(blow.who, "damage", blow.dice, Count.SUM, _bonuses_at(blow, victim), needs_faces=may_stick)
    by_size = blow.weapon.strength and scene.options.shield_damage == "strength-size"
    return Ask(blow.who, "damage", blow.dice, Count.FIRST_FACES, blow.flat, needs_faces=may_stick, by_size=by_size)
