"""What can be judged only when the whole post has been read."""

from collections.abc import Sequence

from models.exchange.posts.orders import guesses
from models.exchange.posts.orders.actor import Actor
from models.exchange.posts.orders.clauses import Clause, Mood
from models.exchange.posts.orders.forms import Form, form_of
from models.exchange.posts.orders.objects import objects_of
from models.exchange.posts.orders.order import ATTACK, CAST, FACE, GAITS, MOVE, Deed, Order
from models.exchange.posts.orders.reasons import Why
from models.exchange.posts.orders.words import Span
from rules.engine.actions import actions


def review(actor: Actor, story: Sequence[Clause], order: Order, *, by_player: bool) -> None:
    own = [it for it in story if not it.subject and it.mood in (Mood.REAL, Mood.WISHED)]
    if not any(deed.verb == ATTACK for deed in order.deeds):
        order.deeds += guesses.weapon_and_foe(actor, story)
    _doubt_other_deeds(own, order)
    _note_staying(own, order)
    order.declined = {term.sense for clause in own for term in clause.verbs if clause.is_denied(term.first)}
    if not actor.rolled:
        _without_dice(story, order, by_player=by_player)
    for clause in story:
        _doubt_a_choice(clause, order)
        _doubt_a_second_thought(clause, order)
        order.numbers += _stray_numbers(clause, order.text)


def _acts(order: Order) -> list[Deed]:
    return [it for it in order.deeds if not it.faint and it.verb not in (MOVE, FACE)]


def _doubt_other_deeds(own: Sequence[Clause], order: Order) -> None:
    """Those that are the GM's to rule on. Beside an action, the lesser of them are colour."""
    for clause in (it for it in own if not it.cells or it.has("door")):
        for term in (it for it in clause.verbs if it.sense == "other" and not clause.is_denied(it.first)):
            meant = form_of(clause, term) is Form.VERB and not term.tags & {"GRND", "past"}
            if meant and not (term.weak and (_acts(order) or (order.rolled and order.deeds))):
                order.doubt(Why.UNREAD, clause.span)


def _note_staying(own: Sequence[Clause], order: Order) -> None:
    for clause in own:
        if clause.has("still") and (clause.has("not") or any(term.sense == "stay" for term in clause.verbs)):
            order.stays = clause.span
    if order.stays and not _acts(order):
        order.deeds.append(Deed("end-turn", order.stays, faint=True, insistent=True))


def _without_dice(story: Sequence[Clause], order: Order, *, by_player: bool) -> None:
    if any(deed.verb == "hold" for deed in _acts(order)):  # a condition is then what he waits for
        order.reasons = [it for it in order.reasons if it.why is not Why.CONDITIONAL]
    if any("later" in clause.marks for clause in story):  # «убегаю на работу, отпишусь вечером»
        order.deeds = [it for it in order.deeds if it.verb != MOVE or it.cells or it.whom or it.direction]
    for deed in _acts(order) * by_player:  # a player would have rolled, so it may be talk
        aimless = (deed.verb == ATTACK or (deed.verb == CAST and deed.noun)) and not deed.whom and not order.heeded
        deed.faint = deed.insistent = (deed.past or aimless) and bool(actions()[deed.verb].main_roll)


def _firm(order: Order) -> list[Deed]:
    return [deed for deed in order.deeds if not deed.faint or deed.insistent]


def _doubt_a_choice(clause: Clause, order: Order) -> None:
    """ "Or" matters only between things that could be a part of the order."""
    if "choice" not in clause.marks or not (order.says_anything or order.rolled):
        return
    in_the_order = any(clause.span.start <= it.span.start <= clause.span.end for it in _firm(order))
    concrete = clause.cells or objects_of(clause) or any(it.sense != "idiom" for it in clause.verbs)
    asks_the_gm = not clause.has("or") and (not clause.has("anyone") or (concrete and clause.mood is Mood.REAL))
    if in_the_order or asks_the_gm or (clause.has("or") and concrete and clause.mood is not Mood.UNREAL):
        order.doubt(Why.CHOICE, clause.span)


def _doubt_a_second_thought(clause: Clause, order: Order) -> None:
    """«Вернее, второго», and «бью первого… не бью»."""
    earlier = [deed for deed in _firm(order) if deed.span.start < clause.span.end]
    denied = [
        it for it in clause.verbs if clause.is_denied(it.first) and "NOUN" not in it.tags and it.sense not in GAITS
    ]
    taken_back = any(
        it.verb == term.sense and it.span < term.span and not it.faint for it in earlier for term in denied
    )
    if (earlier and "correction" in clause.marks) or (taken_back and not clause.mentions and clause.mood is Mood.REAL):
        order.doubt(Why.CORRECTED, clause.span)


def _stray_numbers(clause: Clause, text: str) -> list[Span]:
    taken = {at for it in clause.mentions for at in range(it.first, it.end)} | {at + 1 for at in clause.cells}
    return [
        word.span
        for at, word in enumerate(clause.words)
        if word.text.isdecimal()
        and at not in taken
        and text[max(0, word.span.start - 1)] not in "+-−–"
        and not any(it.likely("NOUN") or it.among("cell") for it in clause.words[at + 1 : at + 2])
    ]
