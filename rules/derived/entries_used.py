"""The catalogue's entries that a character uses."""

from collections.abc import Hashable, Iterable
from dataclasses import fields, is_dataclass
from functools import lru_cache

from rules.catalogue.catalogue import Catalogue
from rules.derived.traits import history
from rules.state.character import Character, Item


def gear_ids(items: tuple[Item, ...]) -> set[str]:
    return {gear for item in items for gear in (item.gear, *gear_ids(item.stuck))}


def entries_used(character: Character, catalogue: Catalogue) -> set[tuple[str, str]]:
    """The sections and ids of what his sheet names."""
    traits = history(character.build, catalogue)[-1]
    return {
        *(("skills", skill.id) for trait in traits.skills if (skill := catalogue.skill(trait))),
        *(("edges", edge.id) for taken in traits.edges if (edge := catalogue.edge(taken))),
        *(("hindrances", flaw) for flaw in traits.hindrances),
        *(("powers", power.id) for power in character.build.powers),
        *(("gear", gear) for gear in gear_ids(character.items)),
    }


def with_entries_named(keys: Iterable[tuple[str, str]], catalogue: Catalogue) -> list[tuple[str, str]]:
    """The campaign's own among these, and those that they in turn name: an Edge's required skill, a bow's arrows."""
    wanted = sorted(catalogue.own.keys() & keys)
    for key in wanted:
        words = _words_in(catalogue.own[key])
        wanted += [other for other in catalogue.own if other[1] in words and other not in wanted]
    return wanted


@lru_cache(maxsize=1024)
def _words_in(value: Hashable) -> frozenset[str]:
    parts = [getattr(value, it.name) for it in fields(value) if it.name != "id"] if is_dataclass(value) else value
    if isinstance(parts, list | tuple):
        return frozenset(word for part in parts for word in _words_in(part))
    return frozenset([value] if isinstance(value, str) else ())
