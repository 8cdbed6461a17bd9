"""Profiles, kept: most changes to a character leave his numbers as they were."""

from collections.abc import Iterable, Mapping
from dataclasses import fields
from operator import attrgetter

from rules.catalogue.catalogue import Catalogue
from rules.core.refusal import No, Refusal
from rules.derived.profile import Profile
from rules.state.campaign import Campaign, Loan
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

    def __init__(self, characters: Mapping[str, Character], loans: Mapping[int, Loan], catalogue: Catalogue) -> None:
        self.characters, self.loans, self.catalogue = characters, loans, catalogue

    def __missing__(self, who: str) -> Profile:
        if not (character := self.characters.get(who)):
            raise Refusal(No.NO_TARGET, "gone")
        owes = bool(self.loans) and any(loan.borrower == who for loan in self.loans.values())
        profile = self[who] = _shared_profile(character, self.catalogue, owes)
        return profile

    def with_character(self, character: Character) -> "Profiles":
        global _latest
        _latest = later = Profiles({**self.characters, character.id: character}, self.loans, self.catalogue)
        later.update(self)
        if earlier := later.pop(character.id, None):
            later.take_over(earlier)
        return later

    def take_over(self, profile: Profile) -> None:
        """Keep an earlier profile's numbers, if they still hold."""
        who = profile.character.id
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
    earlier = _latest
    if earlier is None or earlier.loans is not campaign.loans or earlier.catalogue is not campaign.catalogue:
        earlier = None
    elif earlier.characters is campaign.characters:
        return earlier
    _latest = profiles = Profiles(campaign.characters, campaign.loans, campaign.catalogue)
    for profile in earlier.values() if earlier else ():
        profiles.take_over(profile)
    return profiles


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
