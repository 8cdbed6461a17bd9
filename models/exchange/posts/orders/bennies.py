"""What a sentence spends a Benny on, now or under a declaration (house rules 22 and 23)."""

from models.exchange.posts.orders.actor import Actor
from models.exchange.posts.orders.clauses import Clause, Mood
from models.exchange.posts.orders.order import Order
from models.exchange.posts.orders.phrases import Term, phrases
from models.exchange.posts.orders.reasons import Why
from models.exchange.posts.orders.words import Span
from rules.state.encounter import Declaration, Trigger

_SENSES = ("settle", "unshake", "reroll", "declare")


def read_bennies(actor: Actor, sentence: list[Clause], order: Order) -> bool:
    """Whether the sentence is about a Benny, so that its conditions are accounted for."""
    scene, who, rolled = actor.scene, actor.id, actor.rolled
    clauses = [it for it in sentence if it.mood is not Mood.UNREAL and (not it.subject or _is_supposed(it))]
    said = [(clause, term) for clause in clauses for term in clause.verbs if term.sense in _SENSES]
    wanted = {term.sense: term for clause, term in said if _is_wanted(clause, term)}
    paid = next((word for clause in clauses for at, word in enumerate(clause.words) if _pays(clause, at)), None)
    if any(
        term.sense == "settle" and clause.is_denied(term.first) and not _is_supposed(clause) for clause, term in said
    ):
        order.soak = False
    if not paid and not wanted.keys() - {"declare"}:
        return False
    span = Span(sentence[0].span.start, sentence[-1].span.end)
    shaken, hit = scene.campaign.characters[who].shaken, bool(scene.figure(who).hits)
    supposed = any(map(_is_supposed, clauses))
    named = {term.sense for clause in clauses for term in phrases("triggers").found_in(clause.words)}
    failing_to_recover = any(term.sense == "unshake" and clause.mood is Mood.CONDITION for clause, term in said)
    of_shaken = "unshake" in wanted or "unshake" in named or failing_to_recover
    later = named - {"unshake"} or (of_shaken and not shaken) or ("settle" in wanted and not hit)
    declared = "declare" in wanted and supposed and not failing_to_recover
    if (later and (supposed or "declare" in wanted) and (paid or wanted.keys() - {"unshake"})) or (
        declared and paid and not ("reroll" in wanted and order.deeds)
    ):
        kinds: list[Trigger | None] = [kind for kind in Trigger if kind in named]
        order.declarations += [Declaration(order.words(span), kind) for kind in kinds or [None]]
        order.spans.append(span)
        return True
    order.spans += [term.span for term in wanted.values()] + ([paid.span] if paid else [])
    if any(clause.mood is Mood.WISHED for clause, _ in said) and not rolled:
        order.doubt(Why.MAYBE, span)
    if "settle" in wanted:
        order.soak = True
        if supposed and not any(clause.has("shaken") or clause.has("failing") for clause in clauses) and not rolled:
            order.doubt(Why.CONDITIONAL, span)
    order.reroll |= "reroll" in wanted
    order.recover |= of_shaken and shaken
    if paid and of_shaken and _pays_to_unshake(clauses, wanted):
        order.unshake, order.rolls_first = True, supposed
    elif paid and not wanted.keys() & {"settle", "reroll"} and not rolled & {"again", "soak"}:
        order.loose_benny = span
    return True


def read_their_dice(actor: Actor, order: Order) -> None:
    """Dice for the start of his turn are an order by themselves, and tell what a Benny was for."""
    scene, rolled = actor.scene, actor.rolled
    hit, shaken = scene.figure(actor.id).hits, scene.campaign.characters[actor.id].shaken
    if hit and order.soak is None and ("soak" in rolled or (order.loose_benny and "vigor" in rolled)):
        order.soak, order.loose_benny = True, None
    if rolled & {"unshake", "spirit"}:
        order.recover |= shaken and scene.begins_with_rolls(actor.id)
        order.rolls_first = True
    if order.loose_benny and shaken and not hit:
        order.unshake, order.loose_benny = True, None


def _is_supposed(clause: Clause) -> bool:
    return clause.mood in (Mood.CONDITION, Mood.CONDITIONAL)


def _is_wanted(clause: Clause, term: Term) -> bool:
    return clause.mood not in (Mood.CONDITION, Mood.ASIDE) and not clause.is_denied(term.first)


def _pays(clause: Clause, at: int) -> bool:
    """«Фишку не трачу» and «фишки ещё пригодятся» spend nothing."""
    word = clause.words[at]
    if not word.among("benny") or clause.has("saving") or any(term.sense == "give-benny" for term in clause.verbs):
        return False
    spent = not clause.has_verb or clause.has("spending") or bool(clause.verbs)
    # With no comma, the "not" of «если не выйду трачу фишку» belongs to the condition.
    denials = clause.words[max(0, at - 2) :] if "if" in clause.marks else clause.words
    counted = word.russian and word.may_be("plur", "gent") and not word.may_be("sing")
    return spent and not counted and not any(it.among("not") or it.text == "нет" for it in denials)


def _pays_to_unshake(clauses: list[Clause], wanted: dict[str, Term]) -> bool:
    """In «трачу фишку на поглощение и выхожу из шока» the one Benny goes to the soak."""
    if not wanted.keys() & {"settle", "reroll"}:
        return True
    return any(
        clause.has("benny")
        and not any(term.sense in ("settle", "reroll") for term in clause.verbs)
        and (
            clause.has("shaken")
            or (clause.mood is Mood.CONDITIONAL and "reroll" not in wanted)
            or any(term.sense == "unshake" for term in clause.verbs)
        )
        for clause in clauses
    )
