"""What a clause has him strike with."""

from models.exchange.posts.orders.actor import Actor
from models.exchange.posts.orders.clauses import Clause
from models.exchange.posts.orders.things import Thing


def weapon_in(actor: Actor, clause: Clause) -> tuple[int, ...] | None:
    """The ids of those of his things that it may be. They are none if he has no such thing."""
    for thing in actor.things.gear_in(clause):
        with_it, preposition = _is_the_tool(clause, thing), clause.preposition(thing.at)
        if clause.is_denied(thing.at) or (thing.kind == "shield" and not (with_it or _bashes(actor, clause, thing))):
            continue
        if with_it or (thing.owned and not (preposition and preposition.among("towards"))):
            return thing.held or thing.packed
    return None


def _is_the_tool(clause: Clause, thing: Thing) -> bool:
    word = clause.words[thing.at]
    if word.russian:
        return word.may_be("ablt") and not clause.preposition(thing.at)
    return any(it.text == "with" for it in clause.words[: thing.at][-3:])


def _bashes(actor: Actor, clause: Clause, shield: Thing) -> bool:
    """ "Shield bash", «впечатывает щит в налётчика». Most other shields in a story are the foe's."""
    following = clause.words[shield.at + 1 :][:1]
    if clause.words[shield.at].text == "умбон" or any("bash" in it.forms for it in following):
        return True
    his = not clause.preposition(shield.at) and all(it.first > shield.at + 1 for it in actor.foes_in(clause))
    return his and any(it.text in ("into", "в") for it in following)
