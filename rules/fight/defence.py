"""Parry, bands and Toughness against an attack from a given cell (house rules 1-5, 10, 13 and 14)."""

from dataclasses import dataclass
from enum import StrEnum

from rules.board.cells import Cell
from rules.board.ways import ways_of
from rules.catalogue.entries import Weapon
from rules.character.profile import Profile
from rules.dice.roll import RAISE
from rules.fight.encounter import Figure
from rules.fight.scene import Scene
from rules.options import Options
from rules.reasons import Part, Sum

_FRONT = (-1, 0, 1)
_LEFT, _RIGHT = -2, 2
_WILD_ATTACK = Part(-2, "wild-attack")
_PRONE = Part(-2, "prone")
_DEFEND = Part(2, "defending")


class Band(StrEnum):
    MISS = "miss"
    SHIELD = "shield"
    BODY = "body"
    RAISE = "raise"


@dataclass(frozen=True, slots=True)
class Bands:
    """The least total for each result. Where no shield is in play, `shield` equals `body`."""

    shield: int
    body: int
    raises: int

    @classmethod
    def plain(cls, target: int) -> "Bands":
        return cls(target, target, target + RAISE)

    @classmethod
    def melee(cls, parry: int, shield_bonus: int, options: Options) -> "Bands":
        """House rule 5."""
        if shield_bonus <= 0:
            return cls.plain(parry)
        over = options.shield_band == "exceeds"
        return cls(parry - shield_bonus + over, parry + over, parry + RAISE)

    def of(self, total: int) -> Band:
        if total >= self.body:
            return Band.RAISE if total >= self.raises else Band.BODY
        return Band.SHIELD if total >= self.shield else Band.MISS


def sheet_bands(profile: Profile, options: Options) -> Bands:
    """Against a blow from the front, with no fight around him."""
    return Bands.melee(profile.parry.total, profile.shield_bonus.total, options)


def _bearing(figure: Figure, origin: Cell) -> int:
    return figure.facing.bearing(figure.cell.direction_to(origin))


def ahead_of(figure: Figure) -> Cell:
    return figure.cell.toward(figure.facing)


def shield_covers(scene: Scene, figure: Figure, origin: Cell) -> bool:
    """House rule 3: the three front directions and the left."""
    if not scene.profile(figure.id).shield:
        return False
    return scene.options.shield_arc == "all-round" or _bearing(figure, origin) in (*_FRONT, _LEFT)


def wall_mates(scene: Scene, figure: Figure) -> list[Figure]:
    """House rule 14: the shield-bearers at his shoulders who face the same way."""
    if not scene.profile(figure.id).shield or figure.prone:
        return []
    occupants, shoulders = scene.occupants, ways_of(scene.terrain).shoulders(figure.cell, figure.facing)
    if (present := occupants.get(figure.cell)) is not figure and present != figure:
        return []
    return [
        mate
        for cell in shoulders
        if (mate := occupants.get(cell))
        and mate.side is figure.side
        and mate.facing is figure.facing
        and not mate.prone
        and scene.profile(mate.id).shield
    ]


def parry_against(scene: Scene, figure: Figure, origin: Cell, *, past_shield: bool = False) -> tuple[Sum, int]:
    """His whole Parry against a blow from this cell, and the shield's bonus within it."""
    profile = scene.profile(figure.id)
    bonus, turn = profile.shield_bonus.total, figure.turn
    parts: list[Part] = []
    if bonus <= 0 or (shield_covers(scene, figure, origin) and not past_shield):
        parts += profile.shield_bonus.parts  # a penalty counts from every direction
        if figure.hooked and bonus > 0:
            parts, bonus = [*parts, Part(-bonus, "hooked", 13)], 0
    else:
        bonus = 0
    if _bearing(figure, origin) in _FRONT:
        parts.append(Part(len(wall_mates(scene, figure)), "shield-wall", 14))
    parts += [*[_WILD_ATTACK] * turn.wild, *[_DEFEND] * turn.defending, *[_PRONE] * figure.prone]
    parry = profile.parry_without_shield.plus(*parts)
    if figure.turn.guard is not None:
        parry = parry.plus(Part(max(0, figure.turn.guard - parry.total), "full-defense"))
    return parry, bonus


def front_parry(scene: Scene, figure: Figure) -> Sum:
    return parry_against(scene, figure, ahead_of(figure))[0]


def toughness_against(
    scene: Scene, figure: Figure, origin: Cell, weapon: Weapon | None = None, place: str = "torso"
) -> Sum:
    """House rule 2: the shield's Armor adds to what he wears there, and AP comes off both."""
    profile = scene.profile(figure.id)
    armor = profile.armor_on(place).plus(*[profile.shield_armor] * shield_covers(scene, figure, origin))
    item = profile.worn_on(place)
    worn = profile.gear(item).armor if item else None
    piercing = max(weapon.ap, weapon.ap_rigid if worn and worn.rigid else 0) if weapon else 0
    pierced = Part(-min(piercing, max(0, armor.total)), "ap")
    return profile.bare_toughness.plus(*armor.parts, pierced, scene.leadership(figure.id, "hold-the-line", 1))
