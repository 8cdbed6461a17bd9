"""Putting together two campaigns that grew from one: what a correction changed, and what has happened since."""

from collections.abc import Callable, Iterator, Mapping
from dataclasses import fields, is_dataclass
from typing import Any, NamedTuple

from rules.catalogue.catalogue import Catalogue
from rules.core.values import replace
from rules.state import pack
from rules.state.campaign import Campaign
from rules.state.character import MOST_FATIGUE, MOST_WOUNDS, Item

# What both sides did to these adds up, within the least and the most.
_COUNTS: dict[str, tuple[int, int | None]] = {
    "bennies": (0, None),
    "wounds": (0, MOST_WOUNDS),
    "fatigue": (0, MOST_FATIGUE),
    "power_spent": (0, None),
    "count": (1, None),
    "damage": (0, None),
}
_KEYED: dict[str, Callable[[Any], int]] = {"items": lambda item: item.id, "ground": lambda lying: lying.item.id}
_LISTS = ("ledger", "injuries")


class Merged(NamedTuple):
    campaign: Campaign
    overlap: bool  # both changed the same thing, so the result is a guess


def merged(base: Campaign, corrected: Campaign, later: Campaign) -> Merged:
    """Where both have changed a thing, counts add up and anything else stays as `later` has it."""
    if later is base:
        return Merged(corrected, False)
    merge = _Merge()
    counters = {"next_id": corrected.next_id, "throws": corrected.throws}
    base, later = (replace(it, **counters) for it in (base, later))  # type: ignore[arg-type]
    campaign = merge.of(base, corrected, later)
    return Merged(_mended(campaign, base, later) if merge.overlap else campaign, merge.overlap)


class _Merge:
    def __init__(self) -> None:
        self.overlap = False

    def of(self, base: Any, ours: Any, later: Any, name: str = "") -> Any:
        """None stands for a thing that is not there."""
        if ours is base or ours == base:
            return later
        if later is base or later == base:
            return ours
        if None not in (base, ours, later) and (parts := self._by_parts(base, ours, later, name)) is not None:
            return parts
        self.overlap = True
        if name not in _COUNTS or not isinstance(later, int):
            return later
        (least, most), count = _COUNTS[name], later + ours - base
        return max(least, count if most is None else min(count, most))

    def _by_parts(self, base: Any, ours: Any, later: Any, name: str) -> Any:
        if isinstance(later, Mapping):
            both = {key: self.of(base.get(key), ours.get(key), later.get(key)) for key in {**later, **ours}}
            return {key: value for key, value in both.items() if value is not None}
        if isinstance(later, Catalogue):
            return Catalogue(self.of(base.own, ours.own, later.own).values())
        if name in _KEYED:
            keyed = [{_KEYED[name](thing): thing for thing in things} for things in (base, ours, later)]
            self.overlap |= bool(keyed[0].keys() - keyed[1].keys() - keyed[2].keys())  # each took it somewhere
            return tuple(self.of(keyed[0], keyed[1], keyed[2]).values())
        if name in _LISTS:
            return (*_less(later, _less(base, ours)), *_less(ours, base))
        if type(base) is type(ours) is type(later) and is_dataclass(later):
            names = [field.name for field in fields(later)]
            parts = {it: self.of(getattr(base, it), getattr(ours, it), getattr(later, it), it) for it in names}
            return type(ours)(**parts)
        return None


def _less(things: tuple[Any, ...], others: tuple[Any, ...]) -> tuple[Any, ...]:
    left = list(things)
    for other in others:
        if other in left:
            left.remove(other)
    return tuple(left)


def _places(campaign: Campaign) -> Iterator[tuple[int, object]]:
    """Each item's id, and who or what holds it."""
    held = [(item, who) for who, character in campaign.characters.items() for item in character.items]
    lying = [(it.item, (key,)) for key, encounter in campaign.encounters.items() for it in encounter.ground]
    for item, holder in (*held, *lying):
        yield item.id, holder
        yield from ((stuck.id, item.id) for stuck in item.stuck)


def _mended(campaign: Campaign, base: Campaign, later: Campaign) -> Campaign:
    """A thing that the two put in different places is where `later` has it, and nobody holds more than he can.

    That is with nobody, if it has since been sold or put in the ship's chest.
    """
    gone = dict(_places(base)).keys() - dict(_places(later)).keys()
    settled = dict.fromkeys(gone) | dict(set(_places(campaign)) & set(_places(later)))

    def belongs(item: Item, holder: object) -> bool:
        return settled.get(item.id, holder) == holder

    def alone(item: Item) -> Item:
        return replace(item, stuck=tuple(it for it in item.stuck if belongs(it, item.id)))

    characters, encounters = dict(campaign.characters), dict(campaign.encounters)
    for who, character in characters.items():
        if character is not later.characters.get(who):
            items = tuple(alone(item) for item in character.items if belongs(item, who))
            characters[who] = pack.refitted(replace(character, items=items), campaign.catalogue)
    for key, encounter in encounters.items():
        if encounter is not later.encounters.get(key):
            ground = tuple(replace(it, item=alone(it.item)) for it in encounter.ground if belongs(it.item, (key,)))
            encounters[key] = replace(encounter, ground=ground)
    return replace(campaign, characters=characters, encounters=encounters)
