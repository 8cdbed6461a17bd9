"""Names in any case. Most are in no dictionary, so their forms are made by rule."""

import re
from collections import defaultdict
from collections.abc import Iterator
from difflib import get_close_matches
from functools import lru_cache

from models.exchange.posts.orders.words import Kind, Word, is_known, plain, words_in
from rules.derived.scene import Scene

# What a name may end in, and what its cases put in place of that.
_DECLENSIONS = (
    ("[аяи]", "ы и е у ю ой ей"),
    ("[ьй]", "я ю ем е и ью ей"),
    ("[ыио]й", "ого ому ым им ом его ему"),
    ("(?<=[бвгджзклмнпрстфхцчшщ])", "а у ом ем е ы и ов ам ами"),
)
_MISSPELT_FROM = 5  # letters
_LIKENESS = 0.77


@lru_cache(maxsize=2048)
def forms_of(name: str) -> frozenset[str]:
    """Of one word, in lower case."""
    forms = {name}
    for ending, cases in _DECLENSIONS:
        if (end := re.search(f"{ending}$", name)) and end.start() > 1:
            forms |= {name[: end.start()] + case for case in cases.split()}
    return frozenset(forms)


@lru_cache(maxsize=2048)
def name_words(name: str) -> tuple[Word, ...]:
    return tuple(word for word in words_in(name) if word.kind is not Kind.SIGN)


def is_form_of(word: Word, name: Word) -> bool:
    return word.text in forms_of(name.text) or name.text in word.forms


class Names:
    """What the figures of one encounter are called."""

    def __init__(self, scene: Scene) -> None:
        self.numbers: dict[str, int] = {}
        marks = {figure.mark: who for who, figure in scene.encounter.figures.items()}
        self.marks = {mark: who for mark, who in marks.items() if mark and not mark.isdecimal()}
        self._parts = defaultdict[str, list[tuple[str, Word]]](list)
        self._first: dict[str, Word] = {}
        for who in scene.encounter.figures:
            for part in name_words(scene.name(who)):
                if part.text.isdecimal():
                    self.numbers[who] = int(part.text)
                    continue
                self._first.setdefault(who, part)
                for form in forms_of(part.text):
                    self._parts[form].append((who, part))

    def called(self, word: Word, following: Word | None = None, *, alone: bool = True) -> dict[str, bool]:
        """The figures that have this word in their names, and whether it stands in the nominative."""
        found = list(self._with_part(word))
        return {who: part.text == word.text for who, part in found if not alone or _names_alone(word, part, following)}

    def may_occur_in(self, text: str) -> bool:
        """Whether it has a name or a cell, by a quick look that needs no dictionary."""
        words = re.findall(r"\w+", plain(text))
        return any(word in self._parts or re.fullmatch(r"[^\W\d]{1,2}[0-9]{1,3}", word) for word in words)

    def misspelt(self, word: Word) -> set[str]:
        if len(word.text) < _MISSPELT_FROM or not word.russian or is_known(word):
            return set()
        return {who for form in get_close_matches(word.text, self._parts, 1, _LIKENESS) for who, _ in self._parts[form]}

    def _with_part(self, word: Word) -> Iterator[tuple[str, Word]]:
        for form in word.forms:
            yield from ((who, part) for who, part in self._parts.get(form, ()) if is_form_of(word, part))


def _names_alone(word: Word, part: Word, following: Word | None) -> bool:
    """«Рыжий» is a name, but not in «рыжий пёс». The last word of «Дева щита» is none, nor is "the"."""
    if part.among("articles") or part.among("landmark"):
        return False
    if part.likely("ADJF") and is_known(part):
        return not (following and agree(word, following))
    return part.written[0].isupper() or not part.russian or part.may_be("nomn")


def agree(adjective: Word, noun: Word) -> bool:
    def inflections(word: Word, kind: str) -> set[frozenset[str]]:
        shown = {"nomn", "gent", "datv", "accs", "ablt", "loct", "sing", "plur"}
        tags = (it.tags for it in word.parses if kind in it.tags)
        return {it & (shown | {"anim"} if it >= {"accs", "masc"} else shown) for it in tags}

    return noun.likely("NOUN") and bool(inflections(adjective, "ADJF") & inflections(noun, "NOUN"))
