"""Which figures a clause speaks of: by name, number, mark, or a vaguer word."""

import re
from dataclasses import replace

from models.exchange.posts.orders.clauses import Clause, Mention
from models.exchange.posts.orders.names import Names, agree
from models.exchange.posts.orders.order import Whom
from models.exchange.posts.orders.phrases import phrases
from models.exchange.posts.orders.words import Kind, Span, Word


def number_of(word: Word, word_list: str) -> int | None:
    """From figures, or from a word of the list `ordinals` or `counts`."""
    if word.kind is Kind.NUMBER:
        if word.text.isdecimal() == (word_list == "counts"):
            return int(re.sub(r"\D", "", word.text))
        return None
    return next((int(term.sense) for term in phrases(word_list).found_in([word])), None)


class Mentions:
    def __init__(self, names: Names, who: str, foes: frozenset[str]) -> None:
        self._names, self._who, self._foes = names, who, foes

    def in_clause(self, clause: Clause) -> list[Mention]:
        found = self._named(clause)
        for more in (self._by_number, self._vague):
            taken = {at for mention in found for at in range(mention.first, mention.end)}
            found += [mention for mention in more(clause) if taken.isdisjoint(range(mention.first, mention.end))]
        return sorted(found, key=lambda mention: mention.first)

    def _named(self, clause: Clause) -> list[Mention]:
        words, found = clause.words, list[Mention]()
        for at, word in enumerate(words):
            if found and at < found[-1].end:
                continue
            # A letter that opens a sentence, or stands before a number, is more likely a word or a column.
            is_mark = (at or len(words) == 1) and not any(it.kind is Kind.NUMBER for it in words[at + 1 : at + 2])
            if is_mark and (marked := self._names.marks.get(word.written)):
                found.append(_mention(clause, {marked}, at, at + 1, nominative=True))
                continue
            following = words[at + 1] if at + 1 < len(words) else None
            called = self._names.called(word, following) or dict.fromkeys(self._names.misspelt(word), False)
            figures, end = set(called), at + 1
            while figures and end < len(words) and (same := figures & {*self._names.called(words[end], alone=False)}):
                figures, end = same, end + 1
            if figures:
                nominative = any(called[who] for who in figures)
                found.append(self._numbered(clause, _mention(clause, figures, at, end, nominative=nominative)))
        return found

    def _numbered(self, clause: Clause, mention: Mention) -> Mention:
        """With the number that stands before or after the name, if those of that name have numbers."""
        words, first, end = clause.words, mention.first, mention.end
        if mention.whom.figures.isdisjoint(self._names.numbers):
            return mention
        numbers = set[int]()
        after = end + (end + 1 < len(words) and words[end].among("number"))
        if after < len(words) and not words[after].likely("ablt") and not _counts_something(words, after):
            number = number_of(words[after], "counts") or number_of(words[after], "ordinals")
            numbers, end = ({number}, after + 1) if number else (numbers, end)
        for before in range(first - 1, max(-1, first - 3), -1):
            number = number_of(words[before], "ordinals")
            if number and (not words[before].likely("ablt") or words[first].likely("ablt")):
                numbers, first = numbers | {number}, before
            elif words[before].text.isdecimal() and not numbers and before == first - 1:
                numbers, first = {int(words[before].text)}, before
            elif not words[before].likely("ADJF", "PRTF"):
                break
        figures = {who for who in mention.whom.figures if numbers <= {self._names.numbers.get(who)}}
        return _mention(clause, figures, first, end, nominative=mention.nominative)

    def _by_number(self, clause: Clause) -> list[Mention]:
        """«Второго», "the second one", «номер 2», «бью 2»."""
        words, found = clause.words, []
        for at, word in enumerate(words):
            before, after = words[at - 1] if at else None, words[at + 1] if at + 1 < len(words) else None
            number, end = number_of(word, "ordinals"), at + 1
            if number and after and (_is_a_foe(after) or (agree(word, after) and after.likely("anim"))):
                end += 1
            elif number and word.kind is Kind.WORD and not _stands_alone(before, word, after):
                continue
            elif not number and before and not _counts_something(words, at):
                after_verb = word.kind is Kind.NUMBER and any(
                    term.end == at - before.among("towards") and "VERB" in term.tags for term in clause.verbs
                )
                number = number_of(word, "counts") if before.among("number") or after_verb else None
            if number:
                figures = {who for who in self._foes if self._names.numbers.get(who) == number}
                found.append(_mention(clause, figures, at, end, nominative=not word.russian or word.likely("nomn")))
        return found

    def _vague(self, clause: Clause) -> list[Mention]:
        words, found = clause.words, []
        for term in phrases("figures").found_in(words):
            word = words[term.first]
            if (
                word.likely("ADJF")
                and any(agree(word, it) for it in words[term.end : term.end + 2])
                and term.sense == "foe"
            ):
                continue  # «того же налётчика»
            figures = {self._who} if term.sense == "self" else self._foes
            nominative = word.likely("nomn") if word.russian else term.sense == "foe"
            mention = _mention(clause, set(figures), term.first, term.end, nominative=nominative)
            mention.whom = replace(mention.whom, pronoun=term.sense == "pronoun")
            found.append(mention)
        for term in phrases("which").found_in(words):
            word, following = words[term.first], words[term.end : term.end + 1]
            alone = word.may_be("ADJF", "masc", "anim") or word.may_be("ADJF", "masc", "datv")
            if alone and not any(agree(word, it) for it in following):
                found.append(_mention(clause, set(self._foes), term.first, term.end))  # «левого»
        return found


def _mention(clause: Clause, figures: set[str], first: int, end: int, *, nominative: bool = False) -> Mention:
    span = Span(clause.words[first].span.start, clause.words[end - 1].span.end)
    return Mention(Whom(frozenset(figures), span), first, end, nominative)


def _is_a_foe(word: Word) -> bool:
    return any(term.sense == "foe" for term in phrases("figures").found_in([word]))


def _counts_something(words: list[Word], at: int) -> bool:
    """«Налётчика 2 раза», «иду на 2 клетки»."""
    counted = ("раз", "действие", "стрела", "time", "action")
    return any(word.among("cell") or not word.forms.isdisjoint(counted) for word in words[at + 1 : at + 2])


def _stands_alone(before: Word | None, ordinal: Word, after: Word | None) -> bool:
    if ordinal.russian:
        masculine = ordinal.may_be("ADJF", "masc", "sing") and not ordinal.likely("ablt")
        return masculine and not (after and agree(ordinal, after)) and not (before and before.text in ("я", "он"))
    last = not after or after.text == "one" or after.among("landmark") or after.among("towards")
    return bool(before and before.text == "the" and last)
