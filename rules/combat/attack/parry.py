"""Parry against an attack from a given cell (house rules 1, 3, 10, 13 and 14)."""

from rules.board.cells import Cell
from rules.combat.shields.cover import FRONT, bearing_of, in_shield_arc, wall_mates
from rules.core.sums import Part, Sum
from rules.derived.memo import remembered
from rules.derived.profile import Profile
from rules.derived.scene import Scene
from rules.state.encounter import Figure

_WILD_ATTACK = Part(-2, "wild-attack")
_PRONE = Part(-2, "prone")
_DEFEND = Part(2, "defending")


def ahead_of(figure: Figure) -> Cell:
    return figure.cell.toward(figure.facing)


def parry_against(scene: Scene, figure: Figure, origin: Cell, *, past_shield: bool = False) -> tuple[Sum, int]:
    """His whole Parry against a blow from this cell, and the shield's bonus within it."""
    turn, in_front = figure.turn, bearing_of(figure, origin) in FRONT
    return _parry(
        scene.profile(figure.id),
        not past_shield and (in_front or in_shield_arc(scene, figure, origin)),
        figure.hooked,
        len(wall_mates(scene, figure)) if in_front else 0,
        (_WILD_ATTACK,) * turn.wild + (_DEFEND,) * turn.defending + (_PRONE,) * figure.prone,
        turn.guard,
    )


@remembered
def _parry(
    profile: Profile, covered: bool, hooked: bool, mates: int, stance: tuple[Part, ...], guard: int | None
) -> tuple[Sum, int]:
    if profile.blinded:
        return profile.parry, 0
    bonus = profile.shield_bonus.total
    parts: list[Part] = []
    if bonus <= 0 or covered:
        parts += profile.shield_bonus.parts  # a penalty counts from every direction
        if hooked and bonus > 0:
            parts, bonus = [*parts, Part(-bonus, "hooked", 13)], 0
    else:
        bonus = 0
    parry = profile.parry_without_shield.plus(*parts, Part(mates, "shield-wall", 14), *stance)
    if guard is not None:
        parry = parry.plus(Part(max(0, guard - parry.total), "full-defense"))
    return parry, bonus


def front_parry(scene: Scene, figure: Figure) -> Sum:
    return parry_against(scene, figure, ahead_of(figure))[0]
