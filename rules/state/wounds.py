"""Taking and losing wounds."""

from rules.core.values import replace
from rules.state.character import MOST_WOUNDS, Character, Fate, Lasts
from rules.state.fatigue import has_dropped, settled


def wound(character: Character, wounds: int, *, lasting: bool = False) -> Character:
    """An Extra is out at the first wound, a Wild Card at the fourth. `lasting` ones do not regenerate."""
    total = character.wounds + wounds
    bears = MOST_WOUNDS if character.build.wild_card else 0
    kept = min(total, max(1, bears))
    fresh = min(kept, character.fresh_wounds + wounds)
    unhealing = min(character.lasting_wounds, character.wounds)
    if lasting:  # one whom they fell does not rise
        unhealing = bears + 1 if total > bears else unhealing + wounds
    character = replace(
        character, wounds=kept, fresh_wounds=fresh, tended_by=(), lasting_wounds=unhealing, minutes_hurt=0
    )
    return replace(character, out=True, fate=Fate.DUE, struck="") if total > bears and not character.out else character


def heal(character: Character, wounds: int) -> Character:
    """Coming round takes one level of its own. With the last wound go the injuries that waited for it."""
    if character.fate is Fate.DEAD:
        return character
    if character.out and wounds and not has_dropped(character):
        character = settled(replace(character, out=False, fate=None, shaken=False))
        wounds -= character.build.wild_card
    left = max(0, character.wounds - wounds)
    injuries = tuple(injury for injury in character.injuries if left or injury.lasts is Lasts.FOR_GOOD)
    return replace(
        character,
        wounds=left,
        fresh_wounds=max(0, character.fresh_wounds - wounds),
        injuries=injuries,
        lasting_wounds=min(character.lasting_wounds, left),
        healing_hours=character.healing_hours if left else 0,
    )


def treatable(character: Character, wounds: int) -> int:
    """The levels that healing can restore, given so many wounds to work on. It does nothing for Fatigue."""
    return wounds + (character.out and not has_dropped(character))


def regenerable(character: Character) -> int:
    """The levels that Regeneration can heal. It does not rouse one who is out for anything but wounds."""
    wild_card = character.build.wild_card
    if character.fate is Fate.DEAD or (character.out and character.wounds < (MOST_WOUNDS if wild_card else 1)):
        return 0
    return max(0, character.wounds + (character.out and wild_card) - character.lasting_wounds)


def awaits_fate(character: Character) -> bool:
    return character.fate in (Fate.DUE, Fate.BLEEDING)
