"""Whom a clause is aimed at."""

from dataclasses import replace
from functools import reduce

from models.exchange.posts.orders.clauses import Clause, Mention, Mood
from models.exchange.posts.orders.order import Whom
from models.exchange.posts.orders.phrases import phrases
from models.exchange.posts.orders.words import Kind, Word


def is_landmark(clause: Clause, mention: Mention) -> bool:
    """«Мимо Кетиля», "next to Bram"."""
    preposition, before = clause.preposition(mention.first), clause.words[max(0, mention.first - 2) : mention.first]
    if preposition and preposition.text == "of":
        return any(word.among("beside") or word.text in ("left", "right", "out") for word in before)
    return bool(preposition and preposition.among("landmark")) or any(it.text in ("next", "рядом") for it in before)


def objects_of(clause: Clause) -> list[Mention]:
    """A pronoun beside a name is most likely a thing: «метнула его в Кетиля»."""
    found = [
        mention
        for mention in clause.mentions
        if not (mention.subject or is_landmark(clause, mention) or clause.is_denied(mention.first))
    ]
    return [mention for mention in found if not mention.whom.pronoun] or found


def kinsman_of_a_named(clause: Clause) -> Word | None:
    """«Соседа Кетиля», "Ketil's neighbour", "the neighbour of Ketil": it is not Ketil who is meant."""
    words = clause.words
    for mention in (it for it in objects_of(clause) if not it.whom.pronoun):
        before = [it for it in words[max(0, mention.first - 2) : mention.first] if it.text != "of"][-1:]
        owned = words[mention.end : mention.end + 1] if not words[mention.first].russian else []
        if kinsman := next((it for it in (*before, *owned) if it.among("kin")), None):
            return kinsman
    return None


def whom_of(mentions: list[Mention]) -> Whom | None:
    return reduce(Whom.and_also, (mention.whom for mention in mentions)) if mentions else None


def describe(sentence: list[Clause], who: str) -> None:
    """Give each vague mention what its clause, and an aside after it, say of which one is meant."""
    for place, clause in enumerate(sentence):
        for mention in (it for it in clause.mentions if len(it.whom.figures) > 1):
            nearby = Clause(clause.words[max(0, mention.first - 2) :], frozenset())
            which = {term.sense for term in phrases("which").found_in(nearby.words)}
            others = [(clause, it) for it in clause.mentions if it.first >= mention.end]
            is_last = all(is_landmark(*other) for other in others)
            for aside in sentence[place + 1 : place + 2] if is_last else ():
                participle = aside.words[0].likely("PRTF")
                if aside.mood is Mood.ASIDE or participle or not aside.has_verb:
                    told = {term.sense for term in phrases("which").found_in(aside.words)}
                    which |= told
                    if aside.mood is Mood.ASIDE or participle:
                        others += [(aside, it) for it in aside.mentions]
                        which |= set() if told or aside.mentions else {"described"}
            mention.whom = _placed(replace(mention.whom, which=frozenset(which)), others, who)


def _placed(whom: Whom, others: list[tuple[Clause, Mention]], who: str) -> Whom:
    """«Того, что у Гуннара», «который бьёт Гуннара»: he stands beside that figure."""
    for clause, other in others:
        preposition = clause.preposition(other.first)
        placing = (preposition and preposition.among("beside")) or any(it.text == "next" for it in clause.words)
        if (placing or clause.mood is Mood.ASIDE) and whom.figures.isdisjoint(other.whom.figures - {who}):
            return replace(whom, beside=min(other.whom.figures, default=""))
        if clause.mood is Mood.ASIDE and other.whom.pronoun:
            return replace(whom, beside=who)
    return whom


def strange_object(clause: Clause, after: int, gear: set[int]) -> Word | None:
    """What a verb is done to, if that is nothing that the board has: «рубит канат»."""
    terms = (*clause.verbs, *phrases("manner").found_in(clause.words))
    known = gear | {at for term in terms for at in range(term.first, term.end)}
    known |= {at for mention in clause.mentions for at in range(mention.first, mention.end)}
    known |= {at for at, word in enumerate(clause.words) if word.kind is not Kind.WORD}
    for at, word in enumerate(clause.words[after:], after):
        preposition = clause.preposition(at)
        if at in known or word.among("filler") or (preposition and not preposition.among("towards")):
            continue
        if word.russian:
            case = "datv" if preposition and preposition.text == "по" else "accs"
            if word.likely("NOUN") and word.may_be("NOUN", case):
                return word
        elif clause.is_governed(at) and not known & {at + 1, at + 2} and word.text != "one":
            return word
    return None
