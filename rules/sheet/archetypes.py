"""A legal random Novice of a given kind. Each choice is kept only if the sheet stays free of problems."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import cache
from itertools import count
from random import Random

import rtoml
from pydantic import TypeAdapter

from resources import ROOT
from rules.catalogue.catalogue import ATTRIBUTES, Catalogue
from rules.catalogue.entries import Grade, Hindrance
from rules.core.facts import Label, phrase
from rules.core.values import replace
from rules.derived.problems import problems_of
from rules.derived.profile import Profile
from rules.dice.die import D4, Die
from rules.shop.trade import new_items
from rules.state import pack
from rules.state.character import Build, Character, Coin, Flaw, KnownPower, starting_bennies

_TRIES = 60


@dataclass(frozen=True, slots=True)
class Archetype:
    name: Label
    core: Mapping[str, int]  # the dice that he always has
    leanings: tuple[str, ...]  # where spare points go; a trait named twice is twice as likely
    edges: tuple[tuple[str, ...], ...]  # one from each list
    gear: tuple[tuple[str, ...], ...]
    powers: tuple[str, ...] = ()


@dataclass(frozen=True, slots=True)
class Lore:
    names: tuple[Label, ...]
    hindrances: tuple[str, ...]
    archetypes: Mapping[str, Archetype]


@cache
def lore() -> Lore:
    return TypeAdapter(Lore).validate_python(rtoml.loads((ROOT / "catalogue" / "archetypes.toml").read_text("utf-8")))


def random_hero(archetype: Archetype, name: str, catalogue: Catalogue, chance: Random) -> Character:
    draft = _Draft(name, catalogue)
    flaws = [catalogue.hindrances[flaw] for flaw in _shuffled(lore().hindrances, chance)]
    for grade in (Grade.MAJOR, Grade.MINOR, Grade.MINOR):
        draft.first_legal(draft.with_flaw(flaw, grade) for flaw in flaws if flaw.id not in draft.flaws)
    for trait, sides in archetype.core.items():
        draft.first_legal(iter([draft.with_die(trait, Die(sides))]))
    for edges in archetype.edges:
        draft.first_legal(
            draft.rebuilt(replace(draft.build, edges=(*draft.build.edges, edge))) for edge in _shuffled(edges, chance)
        )
    for power in _shuffled(archetype.powers, chance):
        draft.first_legal(iter([draft.rebuilt(replace(draft.build, powers=(*draft.build.powers, KnownPower(power))))]))
    attributes = [trait for trait in archetype.leanings if trait in ATTRIBUTES]
    # Attributes first, since they make skills cheaper; then anything, so that no point is left over.
    for traits in (
        attributes,
        archetype.leanings,
        list(catalogue.skills.keys() - {"knowledge", "faith", "spellcasting"}),
    ):
        for trait in chance.choices(sorted(traits), k=_TRIES):
            draft.first_legal(iter([draft.with_die(trait, draft.next_die(trait))]))
    for choices in archetype.gear:
        draft.first_legal(draft.with_gear(gear) for gear in _shuffled(choices, chance))
    return draft.character


def _shuffled(choices: Sequence[str], chance: Random) -> list[str]:
    return chance.sample(choices, len(choices))


class _Draft:
    def __init__(self, name: str, catalogue: Catalogue) -> None:
        self.character = Character("", name, bennies=starting_bennies(wild_card=True, in_party=True))
        self._catalogue = catalogue
        self._ids = count(1)

    @property
    def build(self) -> Build:
        return self.character.build

    @property
    def flaws(self) -> list[str]:
        return [flaw.id for flaw in self.build.hindrances]

    def first_legal(self, candidates: Iterator[Character]) -> None:
        for candidate in candidates:
            profile = Profile(candidate, self._catalogue)
            if not problems_of(profile) and not profile.load_penalty:
                self.character = candidate
                return

    def rebuilt(self, build: Build) -> Character:
        return replace(self.character, build=build)

    def next_die(self, trait: str) -> Die:
        die = self.build.attributes.get(trait, D4) if trait in ATTRIBUTES else self.build.skills.get(trait)
        return die.stepped(1) if die else D4

    def with_die(self, trait: str, die: Die) -> Character:
        if trait in ATTRIBUTES:
            return self.rebuilt(replace(self.build, attributes={**self.build.attributes, trait: die}))
        return self.rebuilt(replace(self.build, skills={**self.build.skills, trait: die}))

    def with_flaw(self, hindrance: Hindrance, grade: Grade) -> Character:
        return self.rebuilt(replace(self.build, hindrances=(*self.build.hindrances, Flaw(hindrance.id, grade))))

    def with_gear(self, gear_id: str) -> Character:
        gear = self._catalogue.item(gear_id)
        number = pack.A_QUIVER if gear_id == "arrow" else 1
        coin = Coin(-gear.cost * number, phrase("bought", item=gear.name, count=number))
        character = replace(self.character, ledger=(*self.character.ledger, coin))
        for item in new_items(gear, number, gear.cost, self._ids.__next__):
            character = pack.receive_and_equip(character, item, self._catalogue)
        return character
