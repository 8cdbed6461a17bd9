"""Finding the phrases of a word list in a clause."""

from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import cache, lru_cache

from models.exchange.posts.orders.word_lists import entries, table
from models.exchange.posts.orders.words import Span, Word, plain
from rules.engine.actions import actions

Choices = frozenset[str]
_ANY = frozenset("*")


@dataclass(frozen=True, slots=True)
class _Phrase:
    sense: str
    words: tuple[Choices, ...]
    company: tuple[Choices, ...]  # words that must stand somewhere in the same clause
    weak: bool


@dataclass(frozen=True, slots=True)
class Term:
    """A phrase as found: the words from `first` up to `end` of its clause."""

    sense: str
    first: int
    end: int
    span: Span
    weak: bool = False
    tags: frozenset[str] = frozenset()  # of its first word, taken as the phrase takes it


class Phrases:
    def __init__(self, senses: Mapping[str, str]) -> None:
        self._by_first_word = defaultdict[str, list[_Phrase]](list)
        for sense, words in senses.items():
            for entry in entries(plain(words)):
                row, *company = entry.removeprefix("~").split(" + ")
                phrase = _Phrase(sense, _choices(row.split()), _choices(company), entry.startswith("~"))
                for first in phrase.words[0]:
                    self._by_first_word[first].append(phrase)

    def found_in(self, words: Sequence[Word]) -> list[Term]:
        """The longest phrase wins its words. Phrases as long as each other give a term each."""
        terms: list[Term] = []
        for at in range(len(words)):
            if not terms or at >= terms[-1].end:
                found = list(self._starting_at(words, at))
                longest = max((size for size, _ in found), default=0)
                terms += dict.fromkeys(term for size, term in found if size == longest)
        return terms

    def _starting_at(self, words: Sequence[Word], at: int) -> Iterator[tuple[int, Term]]:
        for form in sorted(words[at].forms):
            for phrase in self._by_first_word.get(form, ()):
                row = words[at : (end := at + len(phrase.words))]
                if (
                    end <= len(words)
                    and all(word.forms & it or it == _ANY for word, it in zip(row, phrase.words, strict=True))
                    and all(any(word.forms & choices for word in words) for choices in phrase.company)
                ):
                    parses = [it for it in row[0].parses if it.lemma == form] or row[0].parses * row[0].russian
                    tags = frozenset[str]().union(*(it.tags for it in parses))
                    span = Span(row[0].span.start, row[-1].span.end)
                    yield len(row) + len(phrase.company), Term(phrase.sense, at, end, span, phrase.weak, tags)


def _choices(words: Sequence[str]) -> tuple[Choices, ...]:
    return tuple(frozenset(word.split("|")) for word in words)


@cache
def phrases(name: str) -> Phrases:
    return Phrases(table(name))


def verbs() -> Mapping[str, str]:
    """The words of every action, and of the list `verbs`."""
    return {**{verb: f"{it.words.ru}, {it.words.en}" for verb, it in actions().items()}, **table("verbs")}


def verb_phrases() -> Phrases:
    return _verb_phrases(tuple(actions().values()))


@lru_cache(maxsize=1)
def _verb_phrases(declared: object) -> Phrases:
    return Phrases(verbs())
