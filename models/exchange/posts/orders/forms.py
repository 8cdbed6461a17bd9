"""Whether a word for an action, in the form that it has, orders that action."""

from enum import Enum, auto

from models.exchange.posts.orders.clauses import Clause
from models.exchange.posts.orders.phrases import Term
from models.exchange.posts.orders.words import Kind
from rules.engine.actions import actions


class Form(Enum):
    VERB = auto()  # «бью», «пытается ударить»
    NOUN = auto()  # «удар по Кетилю»
    FAINT = auto()  # «готов ударить», «мощным ударом»
    NONE = auto()  # «бей», «атакующего», «отбивает удар Кетиля»


def form_of(clause: Clause, term: Term) -> Form:
    return _russian(clause, term) if clause.words[term.first].russian else _english(clause, term)


def is_remarked_on(clause: Clause, term: Term) -> bool:
    """«Отличная атака!», «у меня защита 10», «защита диплома»."""
    following = clause.words[term.end :][:1]
    return clause.has("praise") or any(it.kind is Kind.NUMBER or it.likely("gent") for it in following)


def _english(clause: Clause, term: Term) -> Form:
    before = clause.words[: term.first]
    if not before:
        return Form.VERB
    if before[-1].may_be("gent") or before[-1].among("praise") or before[-1].among("passive"):
        return Form.NONE
    if before[-1].text == "to":
        return Form.VERB if any(it.among("trying") for it in before[-2:]) else Form.FAINT
    after_adjective = len(before) > 1 and before[-2].among("articles") and "GRND" not in term.tags
    has_subject = "3per" in term.tags or any(it.subject and it.end == term.first for it in clause.mentions)
    if has_subject or not (after_adjective or clause.is_governed(term.first)):
        return Form.VERB
    return Form.NOUN if len(before) < 3 or clause.has("doing") else Form.FAINT


def _russian(clause: Clause, term: Term) -> Form:
    words, tags = clause.words, term.tags
    other_verbs = [it for at, it in enumerate(words) if it.likely("VERB") and not term.first <= at < term.end]
    is_noun = clause.is_governed(term.first) or (other_verbs and words[term.first].likely("NOUN"))
    is_noun = is_noun or ("GRND" in tags and words[term.first].likely("NOUN"))  # «меча»
    if tags & {"VERB", "GRND"} and not is_noun:
        return Form.VERB if tags & {"1per", "3per", "past", "GRND"} else Form.NONE
    if "INFN" in tags:
        governed = any(not it.among("trying") for it in other_verbs)
        governed |= any(it.likely("PRED", "ADJS") for it in words[: term.first])
        return Form.FAINT if governed and "wish" not in clause.marks else Form.VERB
    if "NOUN" not in tags:
        return Form.NONE if tags & {"PRTF", "PRTS", "VERB", "GRND"} else Form.VERB
    anothers = any(it.first == term.end and words[it.first].may_be("gent") for it in clause.mentions)
    preposition = clause.preposition(term.first)
    if (preposition and not preposition.among("towards")) or (anothers and other_verbs):
        return Form.NONE
    is_stance = term.sense in actions() and not actions()[term.sense].target  # «в оборону», but not «на удар»
    plain = tags & {"nomn", "accs"} and all(it.among("doing") for it in other_verbs)
    return Form.NOUN if plain and (is_stance or not preposition) else Form.FAINT
