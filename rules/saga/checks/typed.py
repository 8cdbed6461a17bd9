"""A check as it is typed: `Убеждение+2`, `Notice −1 tracks in the snow`."""

import re

from rules.catalogue.catalogue import ATTRIBUTES, COMMON_KNOWLEDGE, KNOWLEDGE
from rules.catalogue.names import folded
from rules.core import limits
from rules.core.refusal import No, Refusal
from rules.derived.profiles import profile_of
from rules.saga.checks.calling import CallCheck
from rules.state.campaign import Campaign

_LONGEST = 200
_SHORTEST_START = 3  # letters
_TYPED = re.compile(r"(?P<trait>[^\d+#]*?)\s*(?P<added>(?:[+-]\s*[0-9]+\s*)*)(?:(?:#|(?<=\d\s))\s*(?P<reason>.*))?")


def traits_in(campaign: Campaign) -> list[str]:
    """All that can be rolled: attributes, the catalogue's skills, and whatever else is on a sheet."""
    known = (skill for it in campaign.characters.values() for skill in profile_of(campaign, it.id).traits.skills)
    listed = (it.id for it in campaign.catalogue.skills.values() if not it.barred and it.id != KNOWLEDGE)
    return list(dict.fromkeys((*ATTRIBUTES, COMMON_KNOWLEDGE, *listed, *known)))


def find_trait(campaign: Campaign, name: str) -> str | None:
    """By its id, or its name in either language."""
    catalogue = campaign.catalogue
    if catalogue.skill(trait := catalogue.trait_id(name)) or trait in ATTRIBUTES:
        return trait
    return next((it for it in traits_in(campaign) if folded(name) in _spellings(campaign, it)), None)


def _spellings(campaign: Campaign, trait: str) -> set[str]:
    name = campaign.catalogue.trait_name(trait)
    return {folded(it) for it in (trait, name.en, name.ru) if it}


def typed_check(campaign: Campaign, who: str, text: str) -> CallCheck | None:
    """None unless it is one trait with only numbers added: `Strength+d6` is damage. A name's start will do."""
    typed = _TYPED.fullmatch(re.sub("[−–—]", "-", text.strip())) if len(text) <= _LONGEST else None
    if not typed or not (name := folded(typed["trait"])) or re.match(r"[+-]|[0-9]*[dкдk][0-9%]", typed["reason"] or ""):
        return None
    begun = [it for it in traits_in(campaign) if any(whole.startswith(name) for whole in _spellings(campaign, it))]
    trait = find_trait(campaign, typed["trait"]) or (len(begun) == 1 and len(name) >= _SHORTEST_START and begun[0])
    if not trait:
        return None
    modifier = sum(map(int, re.findall(r"[+-][0-9]+", "".join(typed["added"].split()))))
    if abs(modifier) > limits.NUMBER:
        raise Refusal(No.DICE, "too-many", most=limits.NUMBER)
    return CallCheck(trait, (who,), modifier, typed["reason"] or "")
