"""A build's dice and Edges as they stood at creation and after each advance."""

from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass
from functools import lru_cache

from rules.catalogue.catalogue import ATTRIBUTES, COMMON_KNOWLEDGE, Catalogue
from rules.catalogue.entries import Effect, Rank, Stat
from rules.catalogue.versions import original
from rules.core.values import replace
from rules.dice.die import D4, Die
from rules.state.character import Advance, Build

CHOSEN = "chosen"
ARCANE_BACKGROUND = "arcane-background"
_XP_A_RANK = 20
_XP_AN_ADVANCE = 5
_LEGENDARY_XP = 80
_ADVANCES_TO_LEGENDARY = _LEGENDARY_XP // _XP_AN_ADVANCE


@dataclass(frozen=True, slots=True)
class Traits:
    dice: Mapping[str, Die]  # every attribute, and the trained skills
    edges: tuple[str, ...]
    hindrances: tuple[str, ...]
    wild_card: bool

    @property
    def skills(self) -> dict[str, Die]:
        return {trait: die for trait, die in self.dice.items() if trait not in ATTRIBUTES}

    def die(self, trait: str) -> Die | None:
        return self.dice.get("smarts" if trait == COMMON_KNOWLEDGE else trait)

    def has(self, feature: str) -> bool:
        """Whether he has this Edge or Hindrance, with whatever choice."""
        return any(
            feature in (taken, taken.partition(":")[0]) for taken in map(original, (*self.edges, *self.hindrances))
        )

    def stepped(self, effects: Iterable[Effect], chosen: str = "", *, teaches: bool = False) -> "Traits":
        """With `teaches`, the first step up gives an untrained skill its d4."""
        dice = dict(self.dice)
        for effect in effects:
            for trait in (chosen if target == CHOSEN else target for target in effect.on):
                if effect.steps and trait in dice:
                    dice[trait] = dice[trait].stepped(effect.steps)
                elif effect.steps > 0 and teaches and trait not in set(Stat):
                    dice[trait] = D4.stepped(effect.steps - 1)
        return replace(self, dice=dice)


def which_edge(taken: str) -> str:
    """What may not be taken twice: every Arcane Background is the one Edge."""
    return ARCANE_BACKGROUND if taken.partition(":")[0] == ARCANE_BACKGROUND else taken


def rank_at(xp: int) -> Rank:
    return list(Rank)[min(xp // _XP_A_RANK, Rank.LEGENDARY.level)]


def xp_for_advance(number: int) -> int:
    """The XP that the first, second... advance takes. A Legendary one costs double."""
    return _XP_AN_ADVANCE * (number + max(0, number - _ADVANCES_TO_LEGENDARY))


def advances_earned(xp: int) -> int:
    return min(xp, _LEGENDARY_XP) // _XP_AN_ADVANCE + max(0, xp - _LEGENDARY_XP) // (2 * _XP_AN_ADVANCE)


def hindrance_effects(build: Build, catalogue: Catalogue) -> Iterator[tuple[str, Effect]]:
    for flaw in dict.fromkeys(build.hindrances):
        hindrance = catalogue.hindrances.get(flaw.id)
        for effect in hindrance.effects if hindrance else ():
            if effect.grade in (None, flaw.grade):
                yield flaw.id, effect


def before_edges(build: Build, catalogue: Catalogue) -> Traits:
    """The dice as bought, lowered by Hindrances: what skill costs go by."""
    dice = {attribute: build.attributes.get(attribute, D4) for attribute in ATTRIBUTES} | dict(build.skills)
    traits = Traits(dice, (), tuple(flaw.id for flaw in build.hindrances), build.wild_card)
    return traits.stepped(effect for _, effect in hindrance_effects(build, catalogue))


@lru_cache(maxsize=2048)
def history(build: Build, catalogue: Catalogue) -> tuple[Traits, ...]:
    """The traits at creation, then after each advance. A faulty choice is applied all the same."""
    traits = before_edges(build, catalogue)
    for edge in build.edges:
        traits = _with_edge(traits, edge, catalogue)
    stages = [traits]
    for advance in build.advances:
        stages.append(_advanced(stages[-1], advance, catalogue))
    return tuple(stages)


def _with_edge(traits: Traits, taken: str, catalogue: Catalogue) -> Traits:
    edge = catalogue.edge(taken)
    traits = replace(traits, edges=(*traits.edges, taken))
    return traits.stepped(edge.effects, taken.partition(":")[2]) if edge else traits


def _advanced(traits: Traits, advance: Advance, catalogue: Catalogue) -> Traits:
    if advance.edge:
        return _with_edge(traits, advance.edge, catalogue)
    dice = dict(traits.dice)
    for trait in advance.skills or (advance.attribute,):
        dice[trait] = dice[trait].stepped(1) if trait in dice else D4
    return replace(traits, dice=dice)
