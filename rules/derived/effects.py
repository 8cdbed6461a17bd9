"""The effects that a character's Edges, Hindrances, injuries and gear have on him, found by what they change."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass
from functools import lru_cache

from rules.catalogue.catalogue import KNOWLEDGE, Catalogue
from rules.catalogue.entries import Effect, Stat
from rules.catalogue.versions import original
from rules.core.facts import Label
from rules.core.sums import Part
from rules.core.values import replace
from rules.derived.abilities import Abilities, abilities_of
from rules.derived.traits import ARCANE_BACKGROUND, CHOSEN, Traits, hindrance_effects, history, which_edge
from rules.state.character import Build, Timed
from rules.state.injuries import INJURIES, TAKES_THE_PLACE_OF, hindrances_from

DEBTOR = "debtor"
_SCHOLARS_TOPICS = 2
_IMPROVED = "improved-"
_TWEAK_REASONS: dict[str, str] = {Stat.SIZE: "size", Stat.ARMOR: "natural-armor"}


@dataclass(frozen=True, slots=True)
class ActiveEffect:
    """An effect together with where it comes from. It may well be a bane."""

    effect: Effect
    source: str | Label
    rule: int | None = None
    choice: str = ""
    of_power: bool = False
    item: int | None = None  # the one weapon that it is on

    @property
    def part(self) -> Part:
        return Part(self.effect.value, self.source, self.rule)


@dataclass(frozen=True, slots=True)
class ActiveEffects:
    traits: Traits  # after advances and injuries
    by_target: Mapping[str, list[ActiveEffect]]
    levels: Mapping[str, int]  # of his Edges: 2 where he has the improved form
    abilities: Abilities

    def on(self, target: str) -> list[ActiveEffect]:
        return self.by_target.get(target, [])


@lru_cache(maxsize=2048)
def effects_of(
    build: Build,
    catalogue: Catalogue,
    injuries: tuple[str, ...],
    gear: tuple[str, ...],
    timed: tuple[Timed, ...],
    debtor: bool,
) -> ActiveEffects:
    traits = history(build, catalogue)[-1].stepped(effect for kind in injuries for effect in INJURIES[kind].effects)
    traits = traits.stepped((effect for it in timed for effect in it.effects), teaches=True)
    traits = replace(traits, edges=(*traits.edges, *(it.edge for it in timed if it.edge)))
    counted = _with_one_background(traits.edges)
    passing = (
        ActiveEffect(effect, it.name, of_power=bool(it.caster), item=it.item) for it in timed for effect in it.effects
    )
    by_target: dict[str, list[ActiveEffect]] = defaultdict(list)
    for active in (
        *edge_effects(counted, catalogue),
        *_other_effects(build, catalogue, injuries, gear, debtor),
        *passing,
    ):
        for target in active.effect.on if active.effect.value else ():
            for meant in _meant_by(target, active, traits):
                by_target[meant].append(active)
    levels = dict.fromkeys(map(original, counted), 1)
    levels |= {original(edge.id): 1 for edge in map(catalogue.edge, traits.edges) if edge and edge.takes}
    levels |= {edge.removeprefix(_IMPROVED): 2 for edge in levels if edge.startswith(_IMPROVED)}
    return ActiveEffects(traits, dict(by_target), levels, abilities_of(traits.edges, catalogue))


def _with_one_background(edges: tuple[str, ...]) -> list[str]:
    """A second Arcane Background gives nothing, as no Edge taken twice does."""
    backgrounds = [edge for edge in edges if which_edge(edge) == ARCANE_BACKGROUND]
    return [edge for edge in edges if edge not in backgrounds or edge == backgrounds[0]]


def edge_effects(edges: Iterable[str], catalogue: Catalogue) -> Iterator[ActiveEffect]:
    known = [
        (edge, "" if edge.takes else original(taken.removeprefix(edge.id)[1:]))
        for taken in edges
        if (edge := catalogue.edge(taken))
    ]
    replaced = {(edge.replaces, choice) for edge, choice in known}
    counted: set[tuple[str, str]] = set()
    for edge, choice in known:
        key = (original(edge.id), choice)
        if key not in replaced and (edge.repeat != "never" or key not in counted):
            counted.add(key)
            yield from (ActiveEffect(effect, edge.name, edge.rule, choice) for effect in edge.effects)


def _other_effects(
    build: Build, catalogue: Catalogue, injuries: tuple[str, ...], gear: tuple[str, ...], debtor: bool
) -> Iterator[ActiveEffect]:
    # Debtor counts by the state of his debts, picked or not (house rule 39).
    harms = hindrances_from(injuries, {flaw.id for flaw in build.hindrances})
    lifted = (DEBTOR, *(it for worse in harms if (it := TAKES_THE_PLACE_OF.get(worse))))
    hindrances = [pair for pair in hindrance_effects(build, catalogue) if pair[0] not in lifted]
    if debtor:
        hindrances += [(DEBTOR, effect) for effect in catalogue.hindrances[DEBTOR].effects]
    for hindrance_id, effect in hindrances:
        hindrance = catalogue.hindrances[hindrance_id]
        yield ActiveEffect(effect, hindrance.name, hindrance.rule)
    for hindrance_id, harm in harms.items():
        if hindrance_id not in lifted:
            yield from (ActiveEffect(effect, harm.name) for effect in catalogue.hindrances[hindrance_id].effects)
    for kind in injuries:
        yield from (ActiveEffect(effect, INJURIES[kind].name) for effect in INJURIES[kind].effects)
    for item in map(catalogue.item, gear):
        yield from (ActiveEffect(effect, item.name, item.rule) for effect in item.effects)
    for stat, value in build.tweaks.items():
        yield ActiveEffect(Effect((stat,), value), _TWEAK_REASONS.get(stat, "gm"))


def _meant_by(target: str, active: ActiveEffect, traits: Traits) -> list[str]:
    if target == CHOSEN:
        return [active.choice]
    if target == Stat.BEST_KNOWLEDGE:
        topics = [skill for skill in traits.skills if skill.startswith(KNOWLEDGE)]
        return sorted(topics, key=lambda topic: traits.dice[topic], reverse=True)[:_SCHOLARS_TOPICS]
    return [target]
