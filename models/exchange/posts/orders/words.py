"""A text as words, each with its dictionary forms and its grammar."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from enum import Enum, auto
from functools import cache, lru_cache
from typing import Any, NamedTuple

from models.exchange.posts.orders.word_lists import listed, table

_TOKEN = re.compile(
    r"""(?P<cell>(?<![^\W_])(?:[A-Za-z]{1,2}|[А-Яа-я])-?[0-9]{1,3}(?![^\W_]))
      | (?P<number>(?<![0-9])[0-9]{1,6}(?:-?(?:ого|ому|го|му|ый|ой|й|st|nd|rd|th))?(?![^\W_]))
      | (?P<word>[^\W\d_]+(?:['’-][^\W\d_]+)*|(?<!\S)[@$&§£¥¢¤](?![^\s,.!]))
      | (?P<sign>->|=>|[.!?…]+|[\n,;:()\[\]—–→/+]|(?<![^\W\d_])-|-(?![0-9]))""",
    re.X,
)
_LONGEST_WORD = 30
_ENGLISH_ENDINGS = {"s": ("",), "es": ("",), "ies": ("y",), "ed": ("", "e"), "ied": ("y",), "ing": ("", "e")}


class Span(NamedTuple):
    start: int
    end: int


class Kind(Enum):
    WORD = auto()
    CELL = auto()  # it has the shape of one, which a die and a map mark may have too
    NUMBER = auto()
    SIGN = auto()


class Parse(NamedTuple):
    """One way to take a word. `tags` are OpenCorpora's: `VERB`, `past`, `accs`."""

    lemma: str
    tags: frozenset[str]


@dataclass(frozen=True, slots=True)
class Word:
    written: str
    text: str  # in lower case, and with е for ё
    span: Span
    kind: Kind
    parses: tuple[Parse, ...] = ()  # the likeliest first
    forms: frozenset[str] = frozenset()  # `text`, and every lemma

    @property
    def russian(self) -> bool:
        return "а" <= self.text[0] <= "я"

    def may_be(self, *tags: str) -> bool:
        return any(parse.tags.issuperset(tags) for parse in self.parses)

    def likely(self, *any_of: str) -> bool:
        return bool(self.parses) and not self.parses[0].tags.isdisjoint(any_of)

    def among(self, word_list: str) -> bool:
        return not self.forms.isdisjoint(listed(word_list))


def plain(text: str) -> str:
    return text.lower().replace("ё", "е").replace("’", "'")


def words_in(text: str) -> Iterator[Word]:
    for token in _TOKEN.finditer(text):
        kind, lower = Kind[str(token.lastgroup).upper()], plain(token[0])
        parses = _parses(lower) if kind is Kind.WORD and len(lower) <= _LONGEST_WORD else ()
        yield Word(token[0], lower, Span(*token.span()), kind, parses, frozenset((lower, *(it[0] for it in parses))))


def is_known(word: Word) -> bool:
    """Whether the Russian dictionary has it."""
    return word.russian and bool(_dictionary().word_is_known(word.text))


@cache
def _dictionary() -> Any:
    import pymorphy3  # type: ignore[import-untyped]
    import pymorphy3_dicts_ru  # type: ignore[import-untyped]

    return pymorphy3.MorphAnalyzer(pymorphy3_dicts_ru.get_path(), result_type=None)


@lru_cache(maxsize=20_000)
def _parses(word: str) -> tuple[Parse, ...]:
    if not re.fullmatch("[а-я-]+", word):
        return tuple(_english(word))
    found = _dictionary().parse(word)
    return tuple(Parse(plain(lemma), frozenset(map(str, tag.grammemes))) for _, tag, lemma, *_ in found)


def _english(word: str) -> Iterator[Parse]:
    """Every stem that the word could have. One that is no word matches nothing, and so does no harm."""
    if word.endswith("'s"):
        yield Parse(word[:-2], frozenset({"gent"}))
    if word.endswith("n't"):
        yield Parse("not", frozenset())
    if word in table("past-tenses"):
        yield Parse(table("past-tenses")[word], frozenset({"past"}))
    for ending, stems in _ENGLISH_ENDINGS.items():
        if word.endswith(ending) and len(stem := word.removesuffix(ending)) > 1:
            tags = frozenset({"past"} if ending.endswith("ed") else {"GRND"} if ending == "ing" else {"3per"})
            yield from (Parse(stem + last, tags) for last in stems)
            if stem[-1] == stem[-2]:
                yield Parse(stem[:-1], tags)
