"""Sentences and their clauses, and the grammar within one clause."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from enum import Enum, auto

from models.exchange.posts.orders.order import Whom
from models.exchange.posts.orders.phrases import Term, phrases, verb_phrases
from models.exchange.posts.orders.words import Kind, Span, Word
from rules.board.cells import Cell
from rules.core.values import lazy

SOMETHING = "?"
"""The subject of a clause that is about no figure: the wind, his heart."""
_LONGEST_CLAUSE = 30  # words; the work on one grows with the cube of its length


class Mood(Enum):
    REAL = auto()
    FAINT = auto()  # a purpose: an order only if he rolled for it
    WISHED = auto()  # an order if he rolled for it, and otherwise a doubt
    CONDITION = auto()
    CONDITIONAL = auto()
    ASIDE = auto()  # it describes
    UNREAL = auto()  # remembered, asked, put off or only imagined


@dataclass(slots=True)
class Mention:
    whom: Whom
    first: int
    end: int
    nominative: bool = False
    subject: bool = False


@dataclass
class Clause:
    words: list[Word]
    joint: frozenset[str]  # the signs and conjunctions before it
    asked: bool = False  # its sentence ends in a question mark
    mood: Mood = Mood.REAL
    subject: str = ""  # a figure's id, `SOMETHING`, or nothing for the author's own hero
    comment: bool = False  # of a roll
    of_a_weapon: bool = False  # his weapon is its subject
    mentions: list[Mention] = field(default_factory=list)
    cells: dict[int, Cell | None] = field(default_factory=dict)  # those that stand for no figure, by their places

    @property
    def span(self) -> Span:
        return Span(self.words[0].span.start, self.words[-1].span.end)

    @lazy
    def verbs(self) -> list[Term]:
        return verb_phrases().found_in(self.words)

    @lazy
    def marks(self) -> set[str]:
        """The keys of the list `moods` that it has."""
        return {term.sense for term in phrases("moods").found_in(self.words)}

    @lazy
    def verb_at(self) -> int | None:
        """Where its first verb in a tense stands. An English one is known only from the word lists."""
        listed = {it.first for it in self.verbs if "VERB" in it.tags or not self.words[it.first].russian}
        named = {at for mention in self.mentions for at in range(mention.first, mention.end)}
        for at, word in enumerate(self.words):
            english = not word.russian and (word.among("harmless") or word.may_be("past"))
            if (at in listed or word.likely("VERB") or english) and at not in named and not self.is_governed(at):
                return at
        return None

    @property
    def verb_tags(self) -> frozenset[str]:
        if self.verb_at is None:
            return frozenset()
        word = self.words[self.verb_at]
        return frozenset[str]().union(*(it.tags for it in word.parses if "VERB" in it.tags or not word.russian))

    @property
    def has_verb(self) -> bool:
        return self.verb_at is not None or any(it.likely("INFN", "GRND", "PRTS", "PRED") for it in self.words)

    def has(self, word_list: str) -> bool:
        return any(word.among(word_list) for word in self.words)

    def is_governed(self, at: int) -> bool:
        """Whether a preposition or an article makes this word a noun."""
        if self.words[at].russian:
            return self.preposition(at) is not None and self.words[at].may_be("NOUN")
        return any(word.among("articles") or word.may_be("gent") for word in self.words[max(0, at - 1) : at])

    def preposition(self, at: int) -> Word | None:
        """The one that governs this word, across any adjectives."""
        for word in reversed(self.words[max(0, at - 4) : at]):
            if word.likely("PREP") or (not word.russian and (word.among("landmark") or word.among("towards"))):
                return word
            if not (word.likely("ADJF", "PRTF", "PRCL") or word.among("articles") or word.among("cell")):
                return word if word.among("landmark") or word.among("via") else None
        return None

    def is_denied(self, at: int) -> bool:
        """Whether "not" bears on this word."""
        words = self.words
        ceases = at and words[at - 1].among("ceasing") and words[at].likely("INFN", "GRND")
        if ceases or "instead" in self.marks or (self.has("needed") and self.has("not")):
            return True
        for place, word in enumerate(words):
            if not word.among("not") or any(it.among("unhesitating") for it in words[place + 1 : place + 2]):
                continue
            between = words[place + 1 : at]
            if not word.russian:
                if place < at and (word.text not in ("without", "no") or len(between) < 2):
                    return True
            elif place < at and all(it.likely("PREP", "ADVB", "ADJF", "NPRO", "PRCL") for it in between):
                return True
            elif words[at].likely("INFN") and word.text != "без" and place != len(words) - 1:
                return True  # «вставать не буду»
        return False


def _is_yet(clause: Clause) -> bool:
    """In «доспех пока не кастую», «пока» opens no clause."""
    return not clause.joint and [word.text for word in clause.words] == ["пока"]


def sentences_in(words: Iterable[Word]) -> Iterator[list[Clause]]:
    sentence, joint, is_open = list[Clause](), set[str](), False
    for word in words:
        if word.kind is Kind.SIGN and word.text[0] in ".!?…\n":
            for clause in sentence:
                clause.asked = "?" in word.text
            if sentence:
                yield sentence
            sentence, joint, is_open = [], set(), False
        elif word.kind is Kind.SIGN or word.among("joining"):
            joint.add(word.text)
            is_open = False
        else:
            if not is_open or word.among("opening") or len(sentence[-1].words) >= _LONGEST_CLAUSE:
                sentence.append(Clause([], frozenset(joint)))
                joint, is_open = set(), True
            elif word.text == "не" and sentence[1:] and _is_yet(sentence[-1]):
                sentence[-2:] = [Clause(sentence[-2].words + sentence[-1].words, sentence[-2].joint)]
            sentence[-1].words.append(word)
    if sentence:
        yield sentence
