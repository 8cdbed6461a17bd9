"""The gear, powers and cells that a clause names."""

import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from functools import lru_cache

from models.exchange.posts.orders.clauses import Clause
from models.exchange.posts.orders.names import is_form_of, name_words
from models.exchange.posts.orders.order import GAITS
from models.exchange.posts.orders.phrases import Phrases, Term, phrases
from models.exchange.posts.orders.word_lists import table
from models.exchange.posts.orders.words import Kind, Span, Word
from rules.board.cells import Cell
from rules.catalogue.names import names_of
from rules.derived.arms import FISTS
from rules.derived.scene import Scene
from rules.state.character import Item, Place

_BY_SOUND = str.maketrans("БДФГИЛЖ", "BDFGILJ")
_DIE = re.compile(r"[dдкk](4|6|8|10|12|20|100|3)")


@dataclass(frozen=True, slots=True)
class Thing:
    """A word for gear, with the ids of the things that it fits."""

    at: int
    span: Span
    kind: str  # a key of the list `gear`, where it has one
    held: tuple[int, ...] = ()
    packed: tuple[int, ...] = ()
    lying: tuple[int, ...] = ()

    @property
    def owned(self) -> tuple[int, ...]:
        return self.held + self.packed


class Things:
    """Those of one figure."""

    def __init__(self, scene: Scene, who: str) -> None:
        self._scene, self._profile = scene, scene.profile(who)
        self._items = [item for item in self._profile.character.items if item.place is not Place.SHIP]
        self.powers = [known.id for known in self._profile.build.powers]

    def is_his(self, word: Word) -> bool:
        clause = Clause([word], frozenset())
        return any(thing.owned for thing in self.gear_in(clause)) or bool(self.powers and self.powers_in(clause))

    def gear_in(self, clause: Clause) -> list[Thing]:
        kinds = {term.first: term.sense for term in phrases("gear").found_in(clause.words)}
        lying, found = [it.item for it in self._scene.encounter.ground], []
        for at, word in enumerate(clause.words):
            kind = kinds.get(at, "")
            own, near = self._fitting(word, kind, self._items), self._fitting(word, kind, lying)
            ready = [item.id for item in own if item.held or self._profile.gear(item).natural]
            packed = tuple(item.id for item in own if item.id not in ready)
            if kind or own or near:
                held = (FISTS,) if kind == "fists" else tuple(ready)
                found.append(Thing(at, word.span, kind, held, packed, tuple(item.id for item in near)))
        return found

    def _fitting(self, word: Word, kind: str, items: Iterable[Item]) -> list[Item]:
        """Those that have this very word for a name, or else those of its kind."""
        exact, alike = [], []
        for item in items:
            gear = self._profile.gear(item)
            if gear.weapon or gear.shield:
                names = [*name_words(item.name), *(it for name in names_of(gear) for it in name_words(name)[-1:])]
                exact += [item] * any(is_form_of(word, name) for name in names)
                alike += [item] * (kind in _kinds(gear.name.en))
        # «Топором» with a battle axe in hand does not mean the hatchet in his pack.
        return alike if not exact or (any(it.held for it in alike) and not any(it.held for it in exact)) else exact

    def powers_in(self, clause: Clause) -> list[Term]:
        powers = self._scene.campaign.catalogue.powers.values()
        return _power_words(tuple((power.id, names_of(power)) for power in powers)).found_in(clause.words)


@lru_cache(maxsize=256)
def _kinds(name: str) -> frozenset[str]:
    return frozenset(term.sense for term in phrases("gear").found_in(name_words(name)))


@lru_cache(maxsize=2)
def _power_words(powers: tuple[tuple[str, tuple[str, ...]], ...]) -> Phrases:
    def words(names: Iterable[str]) -> Iterator[str]:
        for name in (part for whole in names for part in whole.split("/")):
            yield " ".join(word.text for word in name_words(name))
            yield " ".join(
                word.parses[0].lemma if word.russian and word.parses else word.text for word in name_words(name)
            )

    return Phrases({key: ", ".join([*words(names), table("powers").get(key, "")]) for key, names in powers})


def cells_in(clause: Clause) -> dict[int, Cell | None]:
    """By their places in the clause. None has a cell's shape, and names none."""
    found: dict[int, Cell | None] = {}
    named = {at for mention in clause.mentions for at in range(mention.first, mention.end)}
    moves = any(term.sense in GAITS for term in clause.verbs)
    for at, word in enumerate(clause.words):
        written, preposition = word.written, clause.preposition(at)
        if len(written) == 1 and word.kind is Kind.WORD and (preposition or "A" <= written <= "Z") and written != "I":
            numbers = [it.text for it in clause.words[at + 1 : at + 2] if it.text.isdecimal()]
            written += "".join(numbers)  # «на Е 5»
        elif word.kind is not Kind.CELL:
            continue
        is_die = _DIE.fullmatch(written) and not (preposition and (moves or not clause.verbs))
        if len(written) > 1 and not is_die and at not in named:
            try:
                found[at] = Cell.parse(written.replace("-", "").upper().translate(_BY_SOUND))
            except ValueError:
                found[at] = None
    return found
