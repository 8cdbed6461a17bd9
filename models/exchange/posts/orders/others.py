"""What a foe does in a story is colour. What another hero does is not this player's to say."""

from models.exchange.posts.orders.actor import Actor
from models.exchange.posts.orders.clauses import SOMETHING, Clause, Mention, Mood
from models.exchange.posts.orders.deeds import WAYS_TO_ATTACK
from models.exchange.posts.orders.forms import Form, form_of
from models.exchange.posts.orders.order import GAITS, Order
from models.exchange.posts.orders.reasons import Why
from rules.engine.actions import actions


def read_of_another(actor: Actor, clause: Clause, order: Order) -> None:
    if clause.subject in ("", SOMETHING, *actor.foes):
        doubt_cells(actor, clause, order)
    elif clause.mood is not Mood.ASIDE and "while" not in clause.marks and _orders(actor, clause):
        order.doubt(Why.ANOTHERS_HERO, clause.span)
        order.others.append(clause.subject)


def _orders(actor: Actor, clause: Clause) -> bool:
    """With no dice, the past tense is talk of what that hero did."""
    acts = [it for it in clause.verbs if it.sense in (*actions(), *WAYS_TO_ATTACK) and it.sense not in GAITS]
    acts = [
        it for it in acts if not (it.weak or clause.is_denied(it.first) or ("past" in it.tags and not actor.rolled))
    ]
    told = any(form_of(clause, term) in (Form.VERB, Form.NOUN) for term in acts)
    return told or any(clause.cells.values())


def doubt_cells(actor: Actor, clause: Clause, order: Order) -> None:
    """An empty cell in a clause that gives no order may be where he goes all the same."""
    taken = {cell for deed in order.deeds for cell in deed.cells} | {actor.scene.figure(actor.id).cell}
    for at in (at for at, cell in clause.cells.items() if cell not in taken):
        order.doubt(Why.STRAY_CELL, clause.words[at].span)


def doubt_standing_in(actor: Actor, sentence: list[Clause], order: Order) -> None:
    """«Хожу за Гуннара», «Гуннар: бью первого»."""
    for place, clause in enumerate(sentence):
        rest = sentence[place + 1 :]
        heads = rest and ":" in rest[0].joint and not clause.has_verb and any("1per" in it.verb_tags for it in rest)
        says_so = clause.has("standing-in") and clause.mood is Mood.REAL
        for mention in (it for it in clause.mentions if it.whom.figures.isdisjoint({actor.id, *actor.foes})):
            if (_is_for(clause, mention) and (says_so or heads)) or (heads and not mention.first):
                order.doubt(Why.ANOTHERS_HERO, clause.span)
                order.others += mention.whom.figures


def _is_for(clause: Clause, mention: Mention) -> bool:
    preposition = clause.preposition(mention.first)
    return bool(preposition and preposition.text in ("за", "for") and not clause.words[mention.first].likely("ablt"))
