"""Parry against an attack from a given cell (house rules 1, 3, 10, 13 and 14)."""

from rules.board.cells import Cell
from rules.combat.shields.cover import FRONT, bearing_of, in_shield_arc, wall_mates
from rules.core.sums import Part, Sum
from rules.derived.scene import Scene
from rules.state.encounter import Figure

_WILD_ATTACK = Part(-2, "wild-attack")
_PRONE = Part(-2, "prone")
_DEFEND = Part(2, "defending")


def ahead_of(figure: Figure) -> Cell:
    return figure.cell.toward(figure.facing)


def parry_against(scene: Scene, figure: Figure, origin: Cell, *, past_shield: bool = False) -> tuple[Sum, int]:
    """His whole Parry against a blow from this cell, and the shield's bonus within it."""
    profile = scene.profile(figure.id)
    if profile.blinded:
        return profile.parry, 0
    bonus, turn = profile.shield_bonus.total, figure.turn
    parts: list[Part] = []
    if bonus <= 0 or (in_shield_arc(scene, figure, origin) and not past_shield):
        parts += profile.shield_bonus.parts  # a penalty counts from every direction
        if figure.hooked and bonus > 0:
            parts, bonus = [*parts, Part(-bonus, "hooked", 13)], 0
    else:
        bonus = 0
    if bearing_of(figure, origin) in FRONT:
        parts.append(Part(len(wall_mates(scene, figure)), "shield-wall", 14))
    parts += [*[_WILD_ATTACK] * turn.wild, *[_DEFEND] * turn.defending, *[_PRONE] * figure.prone]
    parry = profile.parry_without_shield.plus(*parts)
    if figure.turn.guard is not None:
        parry = parry.plus(Part(max(0, figure.turn.guard - parry.total), "full-defense"))
    return parry, bonus


def front_parry(scene: Scene, figure: Figure) -> Sum:
    return parry_against(scene, figure, ahead_of(figure))[0]
