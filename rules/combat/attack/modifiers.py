"""What the situation does to an attack roll."""

from rules.catalogue.entries import Stat
from rules.core.sums import Part, Sum
from rules.derived import arms
from rules.derived.memo import remembered
from rules.derived.profile import Profile
from rules.derived.scene import Scene
from rules.engine.manner import CALLED_PENALTIES, Flurry, Manner
from rules.state.encounter import Figure, Turn

WILD = Part(2, "wild-attack")
POINT_BLANK, _CLOSE = 3, 6
_MOST_GANGING_UP = 4
_POOR_SIGHT_FROM = 5
_SIZE_BANDS = ((8, 4), (4, 2), (-1, 0))  # the least Size, and the bonus to hit it
_SIZE_ABILITIES = {"huge": 4, "large": 2, "small-creature": -2}
_PRONE_COVER = 2


def sight_parts(scene: Scene, attacker: Figure, victim: Figure, manner: Manner, *, missile: bool) -> list[Part]:
    """Light, cover, Size and whatever makes him hard to hit: for any attack, powers included."""
    distance = attacker.cell.distance(victim.cell)
    low = _PRONE_COVER if missile and victim.prone and distance > POINT_BLANK else 0
    darkness = scene.darkness_for(attacker.id, victim.cell)
    parts = list(_hard_to_hit(scene.profile(victim.id), darkness, manner.cover, low, missile, manner.drop))
    return [*parts, *scene.profile(attacker.id).parts(Stat.FAR_ATTACKS)] if distance >= _POOR_SIGHT_FROM else parts


@remembered
def _hard_to_hit(seen: Profile, darkness: int, cover: int, low: int, missile: bool, unawares: bool) -> tuple[Part, ...]:
    return Sum.of(
        Part(-darkness, "darkness"),
        Part(-cover, "cover") if cover >= low else Part(-low, "target-prone"),
        Part(_size_bonus(seen, missile=missile), "target-size"),
        *seen.parts(Stat.ATTACKS_ON_HIM),
        *(seen.parts(Stat.MISSILES_ON_HIM) if missile and not unawares else ()),
    ).parts


def _size_bonus(seen: Profile, *, missile: bool) -> int:
    """Small, Large, Huge and Gargantuan stand in place of what his Size gives."""
    if missile and seen.level("gargantuan"):
        return _SIZE_ABILITIES["huge"]
    by_size = next((bonus for least, bonus in _SIZE_BANDS if seen.bonus(Stat.SIZE) >= least), -2)
    return next((bonus for ability, bonus in _SIZE_ABILITIES.items() if seen.level(ability)), by_size)


def the_drop(drop: bool) -> Part:
    """To hit, and to damage."""
    return Part(4 * drop, "the-drop")


def manner_parts(profile: Profile, arm: arms.Arm, manner: Manner, *, missile: bool) -> list[Part]:
    parts = [the_drop(manner.drop)]
    if manner.called:
        parts.append(Part(CALLED_PENALTIES[manner.called], f"called-{manner.called}", 6 if missile else None))
    if not missile:
        parts += [Part(2 * manner.touch, "touch"), Part(-(manner.nonlethal and not arm.weapon.blunt), "nonlethal")]
    if manner.flurry is Flurry.RAPID:
        parts.append(Part(-4, "rapid-attack"))
    elif manner.flurry and profile.level(manner.flurry) < 2:
        parts.append(profile.edge_part(manner.flurry, -2, needed=False))
    return parts


@remembered
def _weapons_held(profile: Profile) -> int:
    return sum(bool(profile.gear(item).weapon) for item in profile.hands)


def lying(figure: Figure) -> Part:
    """On any Fighting roll of his."""
    return Part(-2 * figure.prone, "prone")


def fighting_parts(scene: Scene, attacker: Figure, victim: Figure) -> list[Part]:
    """On any Fighting roll against him, with a weapon or without."""
    friends = [it for it in scene.foes_beside(victim) if it.side is attacker.side and it.id != attacker.id]
    ganging = _ganging_up(scene.profile(victim.id), len(friends))
    return [*ganging, lying(attacker)] if attacker.prone else [*ganging]


@remembered
def _ganging_up(struck: Profile, friends: int) -> tuple[Part, Part]:
    parried = friends > 0 and _weapons_held(struck) == 2
    return Part(min(friends, _MOST_GANGING_UP), "ganging-up"), struck.edge_part("florentine", -parried)


def melee_parts(scene: Scene, attacker: Figure, victim: Figure) -> list[Part]:
    striker, struck = scene.profile(attacker.id), scene.profile(victim.id)
    parts = fighting_parts(scene, attacker, victim)
    if striker.level("florentine") and (_weapons_held(striker), _weapons_held(struck), struck.shield) == (2, 1, None):
        parts.append(striker.edge_part("florentine", 1))
    if not arms.is_armed(struck) and arms.is_armed(striker):
        parts.append(Part(2, "unarmed-defender"))
    return parts


def range_parts(profile: Profile, distance: int, bands: tuple[int, int, int]) -> list[Part]:
    """Farsight halves the penalty, and with a raise doubles the bands too."""
    sight = profile.setting(Stat.FARSIGHT)
    beyond = sum(distance > band * (2 if sight > 1 else 1) for band in bands[:2])
    return [Part(-2 * beyond, "range"), *(Part(beyond, part.reason) for part in profile.parts(Stat.FARSIGHT)[:1])]


def furthest(profile: Profile, bands: tuple[int, int, int]) -> int:
    return bands[-1] * (2 if profile.setting(Stat.FARSIGHT) > 1 else 1)


def close_range(distance: int) -> Part:
    """House rule 24."""
    return Part((distance <= POINT_BLANK) + (distance <= _CLOSE), "close-range", 24)


def steadiness(profile: Profile, turn: Turn, target: str) -> Part:
    """A round spent aiming, or a Marksman's standing still. They do not add."""
    if turn.aimed_at == target:
        return Part(2, "aim")
    return profile.edge_part("marksman", 2 * (not turn.moved))
