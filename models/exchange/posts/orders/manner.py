"""How he attacks: the words for it anywhere in the post, weighed against the modifiers that he wrote."""

from collections.abc import Sequence

from models.exchange.posts.orders.clauses import Clause
from models.exchange.posts.orders.order import ATTACK, Deed, Order
from models.exchange.posts.orders.phrases import Term, phrases
from rules.engine.manner import CALLED_PENALTIES, Called

_PLACES = {*map(str, Called), "place"}
_WILD_BONUS = 2


def read_manner(order: Order, clauses: Sequence[tuple[Clause, bool]], modifiers: Sequence[int]) -> None:
    """`clauses` are those that may say how, each with whether it tells of the blow itself."""
    found = [
        (clause, term)
        for clause, of_the_blow in clauses
        for term in phrases("manner").found_in(clause.words)
        if not clause.is_denied(term.first)
        and not (clause.comment and term.weak)  # there "wild" is the Wild Die
        and not any(word.likely("PRTF") for word in clause.words[: term.first][-1:])  # «раненный в руку»
        and not (term.weak and clause.words[term.first].likely("PRTF"))  # «оглушённого» says whom, and not how
        and (of_the_blow or _holds_anywhere(clause, term))
    ]
    order.several = any(term.sense == "several" for _, term in found)
    aims = any(clause.has("aiming") and not clause.has("not") for clause, _ in clauses) or any(
        term.sense == "called" or (term.sense == "place" and len(clause.words) == 1) for clause, term in found
    )
    for deed in order.deeds:
        senses = {"hook": {"wild", "contest"}, "cast": {"twice"}}.get(deed.verb, set())
        if deed.verb == "hook" and "strength" in order.rolled:
            deed.manner.add("contest")
        for _, term in found:
            if term.sense in senses or (deed.verb == ATTACK and term.sense not in ("contest", "several")):
                _take(order, deed, term, {it.sense for _, it in found if not it.weak}, modifiers, aims=aims)


def _holds_anywhere(clause: Clause, term: Term) -> bool:
    """«Яростная атака» does, but not «яростно» in «яростно рычит», nor «в ногу» in «ранен в ногу»."""
    if clause.has("not") and not any(word.among("not") for word in clause.words[term.first : term.end]):
        return False
    if term.sense in _PLACES and term.sense != "disarm":
        return not clause.has_verb or clause.has("aiming")
    return not clause.has_verb or term.end - term.first > 1 or term.sense != "wild"


def _take(order: Order, deed: Deed, term: Term, said: set[str], modifiers: Sequence[int], *, aims: bool) -> None:
    sense, lowest = term.sense, min(modifiers, default=0)
    placed = not said.isdisjoint(map(str, Called))
    if sense == "called":
        sure, needless = False, placed or bool(deed.manner & _PLACES)
    elif sense == "place":
        sure, needless = False, placed or not (aims or lowest <= CALLED_PENALTIES[Called.LIMB])
    elif sense == "twice":
        sure, needless = False, not said.isdisjoint(("frenzy", "rapid", "sweep"))
    elif not term.weak:
        sure, needless = True, False
    elif sense == "wild":
        sure, needless = _WILD_BONUS in modifiers, sense in said
    else:
        sure, needless = sense in _PLACES and lowest <= CALLED_PENALTIES[Called(sense)], sense in said or placed
    if sure:
        deed.manner.add(sense)
        order.spans.append(term.span)
    elif not needless:
        deed.unsure_manner[sense] = term.span
