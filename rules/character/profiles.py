"""Profiles, kept: most changes to a character leave his numbers as they were."""

from rules.catalogue.catalogue import Catalogue
from rules.character.character import Character
from rules.character.profile import Profile

_MOST_KEPT = 4096
# Keyed by ids, which stay good because a profile holds its build, ledger and catalogue.
_by_numbers: dict[object, Profile] = {}


def profile_of(character: Character, catalogue: Catalogue, owes: bool) -> Profile:
    """One that shares all that has been worked out for the same build, gear and hurts."""
    state = character.items, character.injuries, character.timed, character.wounds, character.fatigue
    key = id(character.build), id(character.ledger), id(catalogue), owes, character.debt_paid, state
    if not (known := _by_numbers.get(key)):
        if len(_by_numbers) > _MOST_KEPT:
            _by_numbers.clear()
        known = _by_numbers[key] = Profile(character, catalogue, owes=owes)
    return known.worn_by(character)
