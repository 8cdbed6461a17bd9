"""The kinds of harm in a hit, and how Immunity, Invulnerability and Weakness meet them."""

from collections.abc import Iterable

from rules.catalogue.entries import Stat, Weapon
from rules.catalogue.marks import BLUNT, CUTTING, HEAD, HEAVY, MAGIC, MUNDANE, PIERCING, harms_in
from rules.core.sums import Part
from rules.derived.abilities import Ability
from rules.derived.profile import Profile
from rules.state.encounter import Cause

_AFFLICTING = ("stun", "poison", "paralysis", "infection")


def harms_of(striker: Profile, marks: Iterable[str]) -> tuple[str, ...]:
    """These marks, and what follows from them and from who strikes."""
    harms = [*marks, *[HEAVY] * striker.level("gargantuan")]
    return tuple(harms if MAGIC in harms else (*harms, MUNDANE))


def weapon_marks(wielder: Profile, weapon: Weapon, item: int) -> tuple[str, ...]:
    """Smite makes it magic. Unless it is blunt or marked otherwise, what is shot pierces and the rest cuts."""
    smitten = any(it.key == "smite" and it.item in (None, item) for it in wielder.character.timed)
    marks = (*weapon.marks, *[MAGIC] * smitten)
    if not {CUTTING, PIERCING, BLUNT}.isdisjoint(marks):
        return marks
    return (*marks, BLUNT if weapon.blunt else PIERCING if weapon.shoots or weapon.javelin else CUTTING)


def power_marks(caster: Profile, power: str) -> tuple[str, ...]:
    """Trappings that name a kind of harm outright count as its mark."""
    known = [it for it in caster.build.powers if it.id == power]
    return tuple(mark for it in known for mark in (*it.marks, *harms_in(it.trappings)))


def afflictions_of(striker: Profile, *, natural: bool) -> tuple[str, ...]:
    """Its poison and the like go with its natural weapons, or with any if it has none."""
    carried = striker.abilities.each(*_AFFLICTING)
    if carried and not natural and any(striker.gear(item).natural for item in striker.character.items):
        return ()
    return tuple(ability.taken for ability in carried)


def crushing(striker: Profile, struck: Profile) -> Part:
    """A Gargantuan creature's weight."""
    return striker.edge_part("gargantuan", max(0, striker.bonus(Stat.SIZE) - struck.bonus(Stat.SIZE)))


def _weaknesses(victim: Profile, harms: Iterable[str]) -> list[Ability]:
    return [it for it in victim.abilities.each("weakness") if not set(it.given.harms).isdisjoint(harms)]


def weakness_part(victim: Profile, cause: Cause) -> list[Part]:
    """Of several Weaknesses that one hit finds, the worst counts."""
    return sorted((it.modifier for it in _weaknesses(victim, cause.harms)), key=lambda part: part.value)[-1:]


def immunity_to(victim: Profile, cause: Cause) -> Ability | None:
    """The ability by which this hit does nothing at all. A Weakness to what he is hit with gets past it."""
    abilities = victim.abilities
    if not abilities or _weaknesses(victim, set(cause.harms) - {HEAD}):
        return None
    only = (it for it in abilities.all if it.entry.harmed_only_by)
    proof = [it for it in only if set(it.entry.harmed_only_by).isdisjoint(cause.harms)]
    return next(iter([*proof, *filter(None, map(abilities.immune.get, cause.harms))]), None)


def invulnerability_to(victim: Profile, cause: Cause) -> Ability | None:
    """The ability by which this hit can Shake him and no more."""
    ability = victim.abilities.one("invulnerability")
    wounds = ability and (_weaknesses(victim, cause.harms) or set(ability.given.harms).intersection(cause.harms))
    return None if wounds else ability


def can_wound(victim: Profile, cause: Cause) -> bool:
    return not (immunity_to(victim, cause) or invulnerability_to(victim, cause))
