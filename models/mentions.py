"""Finding the saga's people and places, and the heroes, where a text names them in any grammatical case."""

from collections import Counter
from collections.abc import Iterator, Sequence
from functools import lru_cache
from typing import NamedTuple

from models.exchange.posts.orders.names import forms_of, name_words
from models.exchange.posts.orders.words import Word, words_in
from rules.state.campaign import Campaign
from rules.state.character import Role
from rules.state.saga import SubjectKind

Key = int | str
"""A subject's id, or a hero's."""
Names = tuple[tuple[Key, tuple[Word, ...]], ...]

_BEFORE_A_NAME = frozenset(
    {"the", "old", "young", "jarl", "earl", "king", "queen", "lord", "lady", "chief", "chieftain", "skald", "widow"}
    | {"ярл", "конунг", "король", "королева", "хевдинг", "херсир", "бонд", "скальд", "вдова", "старик", "старуха"}
)


class Mention(NamedTuple):
    start: int
    end: int
    key: Key


def names_in(campaign: Campaign) -> Names:
    """The longest first. A person goes by his given name too, unless someone else does."""
    heroes = {it.id: it.name for it in campaign.cast(Role.HERO)}
    subjects = campaign.subjects.values()
    whole: list[tuple[Key, str]] = [(it.id, name) for it in subjects for name in (it.name, *it.other_names)]
    with_a_card = {it.character for it in subjects}
    heroes = {who: name for who, name in heroes.items() if who not in with_a_card}
    people: list[tuple[Key, str]] = [(it.id, it.name) for it in subjects if it.kind is SubjectKind.PERSON]
    given = [(key, word) for key, name in (*people, *heroes.items()) if (word := _given_name(name))]
    bearers = Counter(word.text for _, word in given)
    names = [(key, name_words(name)) for key, name in (*whole, *heroes.items())]
    names += [(key, (word,)) for key, word in given if bearers[word.text] == 1]
    return tuple(sorted((it for it in names if it[1]), key=lambda it: -len(it[1])))


def _given_name(name: str) -> Word | None:
    words = (it for it in name_words(name) if it.text not in _BEFORE_A_NAME and not it.likely("ADJF"))
    return word if (word := next(words, None)) and word.written[0].isupper() else None


def mentions_in(text: str, names: Names) -> Iterator[Mention]:
    words, at = _words(text) if names else (), 0
    while at < len(words):
        found = next((it for it in names if _spells(words[at : at + len(it[1])], it[1])), None)
        length = len(found[1]) if found else 1
        if found:
            yield Mention(words[at].span.start, words[at + length - 1].span.end, found[0])
        at += length


@lru_cache(maxsize=1024)
def _words(text: str) -> tuple[Word, ...]:
    return tuple(words_in(text))


def _spells(words: Sequence[Word], name: Sequence[Word]) -> bool:
    """One word is a name only with its capital: a man may be called Wolf."""
    if len(words) != len(name) or (len(name) == 1 and name[0].written[0].isupper() > words[0].written[0].isupper()):
        return False
    return all(map(_is_form_of, words, name))


def _is_form_of(word: Word, name: Word) -> bool:
    if not name.russian:
        return word.text.removesuffix("'s") == name.text.removesuffix("'s")
    # An adjective or a plural is not in its dictionary form even in the name.
    same_lemma = (name.may_be("ADJF") or name.likely("plur")) and not word.forms.isdisjoint(name.forms)
    return same_lemma or name.text in word.forms or word.text in forms_of(name.text)
