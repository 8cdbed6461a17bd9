"""Profiles, kept: most changes to a character leave his numbers as they were."""

from rules.catalogue.catalogue import Catalogue
from rules.core.refusal import No, Refusal
from rules.derived.profile import Profile
from rules.state.campaign import Campaign
from rules.state.character import Character

_MOST_KEPT = 4096
# Keyed by ids, which stay good because a profile holds its build, ledger and catalogue.
_by_numbers: dict[object, Profile] = {}
# Each character's last profile, with what it was made from. An attack asks for one some forty times.
_latest: dict[str, tuple[Character, object, Profile]] = {}


def profile_of(campaign: Campaign, who: str) -> Profile:
    character, last = campaign.characters.get(who), _latest.get(who)
    if last and last[0] is character and last[1] is campaign.loans and last[2].catalogue is campaign.catalogue:
        return last[2]
    if not character:
        raise Refusal(No.NO_TARGET, "gone")
    owes = any(loan.borrower == who for loan in campaign.loans.values())
    _latest[who] = character, campaign.loans, _shared_profile(character, campaign.catalogue, owes)
    return _latest[who][2]


def _shared_profile(character: Character, catalogue: Catalogue, owes: bool) -> Profile:
    """One that shares all that has been worked out for the same build, gear and hurts."""
    state = character.items, character.injuries, character.timed, character.wounds, character.fatigue
    key = id(character.build), id(character.ledger), id(catalogue), owes, character.debt_paid, state
    if not (known := _by_numbers.get(key)):
        if len(_by_numbers) > _MOST_KEPT:
            _by_numbers.clear()
        known = _by_numbers[key] = Profile(character, catalogue, owes=owes)
    return known.worn_by(character)
