"""The entries that travel with a character, where the campaign has others of the same ids."""

from collections.abc import Iterable, Mapping, Sequence

from rules.catalogue.catalogue import Catalogue
from rules.catalogue.entries import Edge, Entry, Gear, Hindrance, Power
from rules.catalogue.versions import version_of
from rules.core.values import replace
from rules.derived.effects import DEBTOR
from rules.state.character import Character, Item


def clashing(entries: Iterable[Entry], catalogue: Catalogue) -> list[Entry]:
    return [entry for entry in entries if catalogue.entry(entry.section, entry.id) not in (None, entry)]


def can_have_his_own(entry: Entry) -> bool:
    """Skills, runes and debts are the same for the whole table."""
    return isinstance(entry, Gear | Edge | Hindrance | Power) and entry.id != DEBTOR


def set_apart(character: Character, entries: Sequence[Entry], catalogue: Catalogue) -> tuple[Character, Catalogue]:
    """He with a version of his own for each entry that clashes, and the catalogue with all that he brings."""
    versions = {(it.section, it.id): version_of(it) for it in clashing(entries, catalogue) if can_have_his_own(it)}
    brought = (versions.get((it.section, it.id), it) for it in entries)
    if fresh := [entry for entry in brought if not catalogue.entry(entry.section, entry.id)]:
        catalogue = catalogue.with_entries(fresh)
    return _renamed(character, {key: it.id for key, it in versions.items()}) if versions else character, catalogue


def _renamed(character: Character, ids: Mapping[tuple[str, str], str]) -> Character:
    def item(old: Item) -> Item:
        return replace(old, gear=ids.get(("gear", old.gear), old.gear), stuck=tuple(map(item, old.stuck)))

    def edge(taken: str) -> str:
        head, colon, choice = taken.partition(":")
        return ids.get(("edges", taken)) or ids.get(("edges", head), head) + colon + choice

    build = character.build
    build = replace(
        build,
        edges=tuple(map(edge, build.edges)),
        advances=tuple(replace(it, edge=edge(it.edge)) for it in build.advances),
        hindrances=tuple(replace(it, id=ids.get(("hindrances", it.id), it.id)) for it in build.hindrances),
        powers=tuple(replace(it, id=ids.get(("powers", it.id), it.id)) for it in build.powers),
    )
    return replace(character, build=build, items=tuple(map(item, character.items)))
