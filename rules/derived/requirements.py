"""Checking what an entry needs, and saying what is missing."""

from collections.abc import Iterable
from dataclasses import dataclass

from rules.catalogue.catalogue import KNOWLEDGE, Catalogue
from rules.catalogue.entries import Edge, Hindrance, Power, Rank, Requirement
from rules.core.facts import Phrase, phrase
from rules.derived.traits import ARCANE_BACKGROUND, CHOSEN, Traits
from rules.dice.die import Die


@dataclass(frozen=True, slots=True)
class Lack:
    """One unmet requirement. Any of `ways` would meet it."""

    ways: tuple[Phrase, ...]
    trait: str = ""  # set when raising this trait to `die` is the one way
    die: Die | None = None


def edge_lacks(taken: str, edge: Edge, traits: Traits, rank: Rank, catalogue: Catalogue) -> tuple[Lack, ...]:
    choice = taken.removeprefix(edge.id)[1:]
    return (*_rank_lack(edge.rank, rank), *lacks(edge.needs, traits, catalogue, choice))


def power_lacks(power: Power, traits: Traits, rank: Rank, catalogue: Catalogue) -> tuple[Lack, ...]:
    return (*_rank_lack(power.rank, rank), *lacks([Requirement(edge=ARCANE_BACKGROUND)], traits, catalogue))


def lacks(needs: Iterable[Requirement], traits: Traits, catalogue: Catalogue, choice: str = "") -> tuple[Lack, ...]:
    return tuple(lack for need in needs if (lack := _lack(need, traits, catalogue, choice)))


def _rank_lack(needed: Rank, rank: Rank) -> tuple[Lack, ...]:
    return (Lack((phrase("rank", rank=needed),)),) if rank.level < needed.level else ()


def _lack(need: Requirement, traits: Traits, catalogue: Catalogue, choice: str) -> Lack | None:
    if need.any:
        unmet = lacks(need.any, traits, catalogue, choice)
        return Lack(tuple(way for lack in unmet for way in lack.ways)) if len(unmet) == len(need.any) else None
    if need.wild_card and not traits.wild_card:
        return Lack((phrase("wild-card"),))
    if need.without and traits.has(need.without):
        shape = Hindrance if need.without in catalogue.hindrances else Edge
        return Lack((phrase("without", name=catalogue.name_of(shape, need.without)),))
    if need.edge:
        return _edge_lack(need.edge, traits, catalogue, choice)
    if need.trait:
        return _trait_lack(need, traits, catalogue, choice)
    return None


def _edge_lack(needed: str, traits: Traits, catalogue: Catalogue, choice: str) -> Lack | None:
    basic = catalogue.edges.get(needed)
    if choice and basic and basic.choice:
        needed = f"{needed}:{choice}"
    if traits.has(needed):
        return None
    if needed == ARCANE_BACKGROUND:
        return Lack((phrase("arcane-background"),))
    return Lack((phrase("edge", name=catalogue.edge_name(needed)),))


def _trait_lack(need: Requirement, traits: Traits, catalogue: Catalogue, choice: str) -> Lack | None:
    die = Die(need.die)
    trait = choice if need.trait == CHOSEN else need.trait
    if trait in ("", KNOWLEDGE):
        enough = [name for name, has in traits.dice.items() if name.startswith(trait) and has >= die]
        way = phrase("topics", count=need.count, die=str(die)) if trait else phrase("some-trait", die=str(die))
        return Lack((way,)) if len(enough) < need.count else None
    has = traits.die(trait)
    if has and has >= die:
        return None
    name = catalogue.trait_name(trait)
    way = (
        phrase("trait", name=name, die=str(die), has=str(has)) if has else phrase("untrained", name=name, die=str(die))
    )
    return Lack((way,), trait, die)
