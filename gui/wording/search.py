"""What a search box finds: parts of words, and whole words in any of their forms."""

import re
from collections.abc import Iterable
from functools import lru_cache

from rules.catalogue.names import folded, in_campaigns_terms

_LONGEST_NAME = 32
_SHORTEST_INFLECTED = 3
_SHARED_START = 2  # letters that all forms of a word have, so that few words need the dictionary
_folded_word = lru_cache(maxsize=16384)(folded)


class Search:
    """The official Russian edition's terms find the campaign's too."""

    def __init__(self, query: str) -> None:
        spellings = dict.fromkeys(
            tuple(filter(None, map(folded, it.split()))) for it in (query, in_campaigns_terms(query))
        )
        self._spellings = list(spellings)
        self._starts = [[word[:_SHARED_START] for word in words] for words in spellings]

    def __bool__(self) -> bool:
        return any(self._spellings)

    def finds(self, *texts: str) -> bool:
        """Whether every word of the search is somewhere in these texts."""
        return any(all(any(_occurs(word, text) for text in texts) for word in words) for words in self._spellings)

    def may_find(self, letters: str) -> bool:
        """A quick look at the `letters_of` some texts. If it fails, so would `finds`, and their rank is the last."""
        for starts in self._starts:  # noqa: SIM110 - a generator takes longer than the look
            if all(map(letters.__contains__, starts)):
                return True
        return False

    def rank(self, names: Iterable[str]) -> int:
        """0 if it is one of the names, 1 if that in another form, 2 if it starts a word of one, and otherwise 3."""
        return min((_rank(words, name) for name in names for words in self._spellings if words), default=3)


@lru_cache(maxsize=8192)
def letters_of(texts: tuple[str, ...]) -> str:
    return "".join(_parted(it)[0] for it in texts)


def _rank(words: tuple[str, ...], name: str) -> int:
    whole, parts = _parted(name)
    if whole == "".join(words):
        return 0
    if len(parts) == len(words) and all(map(_same_word, words, parts)):
        return 1
    return 2 if all(any(it.startswith(word) or _same_word(word, it) for it in parts) for word in words) else 3


def _occurs(word: str, text: str) -> bool:
    """A name may be typed without its spaces; in a sentence that would join the ends of any two words."""
    whole, parts = _parted(text)
    if word[:_SHARED_START] not in whole:
        return False
    if word in whole and (len(whole) <= _LONGEST_NAME or word in _spaced(text)):
        return True
    return any(_same_word(word, part) for part in parts if part.startswith(word[:_SHARED_START]))


@lru_cache(maxsize=8192)
def _spaced(text: str) -> str:
    return " ".join(map(_folded_word, text.split()))


@lru_cache(maxsize=8192)
def _parted(text: str) -> tuple[str, tuple[str, ...]]:
    return _spaced(text).replace(" ", ""), tuple(map(_folded_word, re.findall(r"[^\W_]+", text)))


def _same_word(one: str, other: str) -> bool:
    if one[:_SHARED_START] != other[:_SHARED_START] or min(len(one), len(other)) < _SHORTEST_INFLECTED:
        return one == other
    return one == other or not _forms(one).isdisjoint(_forms(other))


@lru_cache(maxsize=8192)
def _forms(word: str) -> frozenset[str]:
    from models.exchange.posts.orders.words import words_in  # only now: the dictionary is slow to load

    return frozenset(form for it in words_in(word) if it.text == word for form in it.forms)
