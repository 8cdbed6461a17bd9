"""A character's Monstrous Abilities, with their parameters read."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field

from rules.catalogue.catalogue import Catalogue
from rules.catalogue.entries import Edge
from rules.catalogue.parameters import Parameters, parameters_of
from rules.catalogue.versions import original
from rules.core.facts import Label
from rules.core.sums import Part

ABILITY = "ability"
"""The group of Edges that they are."""


@dataclass(frozen=True, slots=True)
class Ability:
    taken: str
    entry: Edge
    given: Parameters

    @property
    def name(self) -> Label:
        return self.given.name(self.entry)

    @property
    def modifier(self) -> Part:
        """Under its bare name, since players read the modifiers of their own rolls."""
        return Part(self.given.number or 0, self.entry.name)


@dataclass(frozen=True, slots=True)
class Abilities:
    all: tuple[Ability, ...] = ()
    immune: Mapping[str, Ability] = field(default_factory=dict)  # by the kind of harm

    def __bool__(self) -> bool:
        return self.all != ()

    def __contains__(self, taken: str) -> bool:
        return any(ability.taken == taken for ability in self.all)

    def each(self, *ids: str) -> list[Ability]:
        return [ability for ability in self.all if original(ability.entry.id) in ids]

    def one(self, *ids: str) -> Ability | None:
        return next(iter(self.each(*ids)), None) if self.all else None

    @property
    def swarm(self) -> Ability | None:
        return self.one("small-swarm") or self.one("swarm") if self.all else None


def ability_of(taken: str, catalogue: Catalogue) -> Ability | None:
    edge = catalogue.edge(taken)
    if edge and (edge.group == ABILITY or edge.immune_to or edge.harmed_only_by):
        return Ability(taken, edge, parameters_of(edge, taken))
    return None


def abilities_of(edges: Iterable[str], catalogue: Catalogue) -> Abilities:
    found = tuple(filter(None, (ability_of(taken, catalogue) for taken in dict.fromkeys(edges))))
    immune = {
        harm: it
        for it in found
        for harm in (it.given.harms if original(it.entry.id) == "immunity" else it.entry.immune_to)
    }
    return Abilities(found, immune)
