"""The shipped entries with a campaign's own laid over them."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from functools import cache, cached_property
from typing import Annotated, Any, TypeVar

import rtoml
from pydantic import PlainSerializer, PlainValidator, TypeAdapter

from resources import ROOT
from rules.catalogue.entries import SECTIONS, Edge, Entry, Gear, Hindrance, Power, Rune, Skill
from rules.catalogue.names import folded, split_detail
from rules.catalogue.parameters import parameters_of, read_parameters
from rules.catalogue.versions import is_version
from rules.core.facts import Label

ATTRIBUTES = {
    "agility": Label("Agility", "Ловкость"),
    "smarts": Label("Smarts", "Ум"),
    "spirit": Label("Spirit", "Дух"),
    "strength": Label("Strength", "Сила"),
    "vigor": Label("Vigor", "Выносливость"),
}
COMMON_KNOWLEDGE = "common-knowledge"
KNOWLEDGE = "knowledge"
_TRAIT_NAMES = {**ATTRIBUTES, COMMON_KNOWLEDGE: Label("Common Knowledge", "Общие Знания")}
_ATTRIBUTE_SPELLINGS = {
    **{folded(text): attribute for attribute, name in ATTRIBUTES.items() for text in (name.en, name.ru)},
    "смекалка": "smarts",
    "характер": "spirit",
    "vigour": "vigor",
    "str": "strength",
}

E = TypeVar("E", bound=Entry)


class Catalogue:
    """Immutable. A fight's record gives `as_shipped`: entries as they came with the app when it was played."""

    def __init__(self, own: Iterable[Entry] = (), as_shipped: Iterable[Entry] = ()) -> None:
        self.own = {(entry.section, entry.id): entry for entry in own}
        self.as_shipped = {(entry.section, entry.id): entry for entry in as_shipped}
        self.skills = self._section(Skill)
        self.edges = self._section(Edge)
        self.hindrances = self._section(Hindrance)
        self.powers = self._section(Power)
        self.gear = self._section(Gear)
        self.runes = self._section(Rune)
        self._hash = hash(frozenset(self.own.values()))

    def _section(self, shape: type[E]) -> Mapping[str, E]:
        return {entry.id: entry for entry in self._layers() if isinstance(entry, shape)}

    def _layers(self) -> Iterator[Entry]:
        yield from shipped().values()
        yield from self.as_shipped.values()
        yield from self.own.values()

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Catalogue) and (self.own, self.as_shipped) == (other.own, other.as_shipped)

    def __hash__(self) -> int:
        return self._hash

    def __reduce__(self) -> tuple[object, ...]:
        """A forecast's worker has the shipped entries already."""
        return Catalogue, (tuple(self.own.values()),)

    def entry(self, section: str, entry_id: str) -> Entry | None:
        key = (section, entry_id)
        return self.own.get(key) or self.as_shipped.get(key) or shipped().get(key)

    def with_entries(self, entries: Iterable[Entry]) -> "Catalogue":
        return Catalogue([*self.own.values(), *entries])

    def as_seen_with(self, entries: Sequence[Entry]) -> "Catalogue":
        """For reading a character who brings these entries. For him they come before the campaign's."""
        return self.with_entries(entries) if entries else self

    def without(self, section: str, entry_id: str) -> "Catalogue":
        return Catalogue(entry for key, entry in self.own.items() if key != (section, entry_id))

    @cached_property
    def _spellings(self) -> dict[tuple[str, str], str]:
        # Later ones win: an id beats a name, a name an alias, and a shipped name one that was added.
        entries = [entry for entry in (*self._layers(), *shipped().values()) if not is_version(entry.id)]
        spelled = [(entry, alias) for entry in entries for alias in entry.aliases]
        spelled += [(entry, name) for entry in entries for name in (entry.name.en, entry.name.ru)]
        spelled += [(entry, entry.id) for entry in entries]
        return {(entry.section, folded(text)): entry.id for entry, text in spelled if folded(text)}

    def find(self, shape: type[Entry], name: str) -> str | None:
        """The id of the entry with this id, English name or Russian name."""
        if self.entry(shape.section, name):
            return name
        return self._spellings.get((shape.section, folded(name)))

    def find_attribute(self, name: str) -> str | None:
        return _ATTRIBUTE_SPELLINGS.get(folded(name))

    def skill_id(self, name: str) -> str:
        """A skill's id. A new Knowledge topic gets one, and an unknown skill keeps its name in lower case."""
        if found := self.find(Skill, name):
            return found
        head, topic = split_detail(name)
        if topic and self.find(Skill, head) == KNOWLEDGE:
            return f"{KNOWLEDGE}:{' '.join(topic.lower().split())}"
        return " ".join(name.lower().split())

    def trait_id(self, name: str) -> str:
        return self.find_attribute(name) or self.skill_id(name)

    def edge_id(self, name: str) -> str:
        """An Edge's id, with its choice if it takes one. An unknown Edge keeps its name."""
        if found := self.find(Edge, name):
            return found
        head, choice = split_detail(name)
        found = self.find(Edge, head)
        if not found:
            return name.strip()
        if (ability := self.edges[found]).takes:
            parameters = read_parameters(ability, choice)
            return parameters.taken(ability) if parameters else name.strip()
        match self.edges[found].choice:
            case "trait":
                return f"{found}:{self.trait_id(choice)}"
            case "weapon":
                return f"{found}:{self.find(Gear, choice) or choice}"
        return found

    def skill(self, skill_id: str) -> Skill | None:
        return self.skills.get(skill_id) or self.skills.get(skill_id.partition(":")[0])

    def edge(self, taken: str) -> Edge | None:
        """An ability whose parameters make no sense is unknown."""
        head, _, choice = taken.partition(":")
        edge = self.edges.get(taken) or self.edges.get(head)
        return None if edge and edge.takes and choice and not read_parameters(edge, choice) else edge

    def item(self, gear_id: str) -> Gear:
        """Gear by id. What the catalogue lacks is a weightless thing of that name."""
        return self.gear.get(gear_id) or Gear(id=gear_id, name=Label.same(gear_id))

    def attribute_of(self, trait: str) -> str:
        """The attribute that a trait is, or is linked to."""
        if trait in ATTRIBUTES:
            return trait
        skill = self.skill(trait)
        return skill.attribute if skill else "smarts"

    def trait_name(self, trait: str) -> Label:
        if trait in _TRAIT_NAMES:
            return _TRAIT_NAMES[trait]
        skill = self.skill(trait)
        if not skill:
            return Label.same(trait.capitalize())
        return skill.name if skill.id == trait else skill.name.joined(Label.same(trait.partition(":")[2].capitalize()))

    def edge_name(self, taken: str) -> Label:
        edge = self.edge(taken)
        if not edge:
            return Label.same(taken)
        if edge.takes:
            return parameters_of(edge, taken).name(edge)
        choice = taken.removeprefix(edge.id).removeprefix(":")
        if not choice:
            return edge.name
        return edge.name.joined(self.trait_name(choice) if edge.choice == "trait" else self.item(choice).name)

    def name_of(self, shape: type[Entry], entry_id: str) -> Label:
        entry = self.entry(shape.section, entry_id)
        return entry.name if entry else Label.same(entry_id)


@cache
def entry_adapter(section: str) -> TypeAdapter[Entry]:
    return TypeAdapter(SECTIONS[section])


@cache
def shipped() -> Mapping[tuple[str, str], Entry]:
    """The entries that come with the app, validated."""
    entries = {}
    for section in SECTIONS:
        files = (section, "abilities") if section == Edge.section else (section,)
        tables = rtoml.loads("\n".join((ROOT / "catalogue" / f"{name}.toml").read_text("utf-8") for name in files))
        for entry_id, table in tables.items():
            entries[section, entry_id] = entry_adapter(section).validate_python({"id": entry_id, **table})
    return entries


def _with_section(entry: Entry) -> dict[str, Any]:
    return {
        "section": entry.section,
        "body": entry_adapter(entry.section).dump_python(entry, mode="json", exclude_defaults=True),
    }


def _by_section(data: Any) -> Entry:
    return data if isinstance(data, Entry) else entry_adapter(data["section"]).validate_python(data["body"])


AnyEntry = Annotated[Entry, PlainValidator(_by_section), PlainSerializer(_with_section)]
"""An entry of whatever section, in a command that is stored."""
