"""Profiles, kept: most changes to a character leave his numbers as they were."""

from collections.abc import Iterable
from dataclasses import fields
from operator import attrgetter

from rules.catalogue.catalogue import Catalogue
from rules.core.refusal import No, Refusal
from rules.derived.profile import Profile
from rules.state.campaign import Campaign
from rules.state.character import Character, Item

_MOST_KEPT = 4096
_BUT_FOR_DAMAGE = attrgetter(*(it.name for it in fields(Item) if it.name != "damage"))
_STATE = ("debt_paid", "injuries", "timed", "wounds", "fatigue")
_STATE_OF, _NUMBERS_FOLLOW_FROM = attrgetter(*_STATE), attrgetter(*_STATE, "items", "build", "ledger")
# Keyed by ids, which stay good because a profile holds its build, ledger and catalogue.
_by_numbers: dict[object, Profile] = {}


class Profiles(dict[str, Profile]):
    """Everyone's, by id, each made when it is first asked for. An attack asks some forty times."""

    __slots__ = ("catalogue", "characters", "loans")

    def __init__(self, campaign: Campaign) -> None:
        self.characters, self.loans, self.catalogue = campaign.characters, campaign.loans, campaign.catalogue

    def __missing__(self, who: str) -> Profile:
        if not (character := self.characters.get(who)):
            raise Refusal(No.NO_TARGET, "gone")
        owes = bool(self.loans) and any(loan.borrower == who for loan in self.loans.values())
        profile = self[who] = _shared_profile(character, self.catalogue, owes)
        return profile

    def take_over(self, earlier: "Profiles") -> None:
        for who, profile in earlier.items():
            if (character := self.characters.get(who)) is profile.character:
                self[who] = profile
            elif character and _NUMBERS_FOLLOW_FROM(character) == _NUMBERS_FOLLOW_FROM(profile.character):
                self[who] = profile.worn_by(character)

    def anyone_has(self, edge: str, among: Iterable[str]) -> bool:
        for who in among:  # noqa: SIM110 - a generator takes twice as long, and every blow asks
            if edge in self[who].effects.levels:
                return True
        return False


_latest: Profiles | None = None


def profiles_of(campaign: Campaign) -> Profiles:
    global _latest
    earlier, characters = _latest, campaign.characters
    if earlier is None or earlier.loans is not campaign.loans or earlier.catalogue is not campaign.catalogue:
        _latest = Profiles(campaign)
    elif earlier.characters is characters:
        return earlier
    else:
        _latest = Profiles(campaign)
        _latest.take_over(earlier)
    return _latest


def profile_of(campaign: Campaign, who: str) -> Profile:
    return profiles_of(campaign)[who]


def _shared_profile(character: Character, catalogue: Catalogue, owes: bool) -> Profile:
    """One that shares all that has been worked out for the same build, gear and hurts."""
    items = tuple(map(_BUT_FOR_DAMAGE, character.items))
    key = id(character.build), id(character.ledger), id(catalogue), owes, items, _STATE_OF(character)
    if not (known := _by_numbers.get(key)):
        if len(_by_numbers) > _MOST_KEPT:
            _by_numbers.clear()
        known = _by_numbers[key] = Profile(character, catalogue, owes=owes)
    return known.worn_by(character)
