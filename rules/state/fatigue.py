"""Fatigue is one track, but each level remembers its cause, since each cause has its own cure."""

from rules.core.values import replace
from rules.state.character import MOST_FATIGUE, Character
from rules.state.hazards import Exposure, Hazard


def has_dropped(character: Character) -> bool:
    """Whether it is Fatigue that has Incapacitated him."""
    return character.out and not character.fate and character.fatigue == MOST_FATIGUE


def levels_of(character: Character) -> int:
    return character.fatigue + has_dropped(character)


def causes_of(character: Character) -> list[Hazard]:
    return [it.hazard for it in character.exposures if it.levels]


def unexplained(character: Character) -> int:
    """The levels that no hazard gave him. Rest ends them."""
    return max(0, levels_of(character) - sum(it.levels for it in character.exposures))


def exposure_to(character: Character, hazard: Hazard) -> Exposure:
    return next((it for it in character.exposures if it.hazard is hazard), None) or Exposure(hazard)


def with_exposure(character: Character, exposure: Exposure) -> Character:
    exposures = {it.hazard: it for it in (*character.exposures, exposure)}
    kept = tuple(it for it in exposures.values() if it.levels or it.endured or it.felled)
    return character if kept == character.exposures else replace(character, exposures=kept)


def eased(character: Character, levels: int) -> Character:
    """With so many levels fewer. Coming round takes one."""
    if levels and has_dropped(character):
        character, levels = replace(character, out=False), levels - 1
    return settled(replace(character, fatigue=max(0, character.fatigue - levels)))


def settled(character: Character) -> Character:
    """After his Fatigue was lowered with no regard to its causes: the latest of them go first."""
    room = levels_of(character)
    for exposure in character.exposures:
        levels = min(exposure.levels, room)
        room -= levels
        if not levels and exposure.levels:
            exposure = Exposure(exposure.hazard, endured=exposure.endured)
        elif exposure.felled and not character.out:
            exposure = replace(
                exposure, felled=False, left=exposure.left if exposure.hazard is Hazard.DISEASE else None
            )
        character = with_exposure(character, replace(exposure, levels=levels))
    return character
