"""The actions that one clause orders."""

from itertools import groupby
from typing import Any

from models.exchange.posts.orders import guesses
from models.exchange.posts.orders.actor import Actor
from models.exchange.posts.orders.clauses import Clause
from models.exchange.posts.orders.forms import Form, form_of, is_remarked_on
from models.exchange.posts.orders.objects import kinsman_of_a_named, objects_of, strange_object, whom_of
from models.exchange.posts.orders.order import ATTACK, CAST, GAITS, Deed, Whom
from models.exchange.posts.orders.phrases import Term, phrases
from models.exchange.posts.orders.weapons import weapon_in
from rules.engine.actions import Action, actions

WAYS_TO_ATTACK = ("throw", "shoot")
_READ_ELSEWHERE = (*GAITS, "stay", "face", "settle", "unshake", "reroll", "declare", "other", "idiom")
_OF_THINGS = ("throw", "drop", "draw", "pick-up")  # with no thing, such a verb means something else


def deeds_in(actor: Actor, clause: Clause) -> list[Deed]:
    found = []
    for _, group in groupby(clause.verbs, key=lambda term: term.first):
        terms = [term for term in group if term.sense not in _READ_ELSEWHERE and _fits(actor, clause, term)]
        if terms and not clause.is_denied(terms[0].first) and (deed := _deed(actor, clause, terms)):
            found.append(deed)
    if found := _with_power(actor, clause, found):
        return found
    known = {it.sense for it in clause.verbs if it.sense not in _OF_THINGS and not clause.is_governed(it.first)}
    if "approach" in known:
        return guesses.charge(actor, clause)
    return [] if known - {*GAITS * clause.of_a_weapon} else guesses.without_a_known_verb(actor, clause)


def _action(term: Term) -> Action[Any]:
    return actions()[ATTACK if term.sense in WAYS_TO_ATTACK else term.sense]


def _fits(actor: Actor, clause: Clause, term: Term) -> bool:
    """Whether the clause has what this sense of the verb takes. «Бросаю» is a throw, a drop or a roll."""
    gear, profile = actor.things.gear_in(clause), actor.scene.profile(actor.id)
    at_a_foe = any(not it.whom.pronoun or clause.preposition(it.first) for it in actor.foes_in(clause))
    match term.sense:
        case "throw":
            throwable = {it.id for it in profile.character.items if (arm := profile.gear(it).weapon) and arm.throws}
            if gear:
                return at_a_foe or any(item in throwable for thing in gear for item in thing.owned)
            return "throwing" in actor.rolled or any(it.id in throwable for it in profile.hands)
        case "shoot":
            return at_a_foe or any((arm := profile.gear(it).weapon) and arm.shoots for it in profile.character.items)
        case "drop":
            thrust = at_a_foe or any(it.sense == "forward" for it in phrases("directions").found_in(clause.words))
            return any(thing.held for thing in gear) and not thrust
        case "draw":  # an arrow is drawn for nothing, and so is what he already holds
            return any(thing.packed and not thing.held for thing in gear) and not at_a_foe
        case "pick-up":
            return any(thing.lying for thing in gear) or clause.has("ground")
        case "cast" if term.weak:
            return bool(actor.things.powers)
        case "grapple":
            return at_a_foe or not gear
        case "pull" if not any(thing.kind == "shield" for thing in gear):
            return _action(term).is_available(actor.scene, actor.id) or not any(thing.owned for thing in gear)
    return True


def _likeliest(actor: Actor, clause: Clause, terms: list[Term]) -> list[Term]:
    named = {who for mention in objects_of(clause) for who in mention.whom.figures if not mention.whom.pronoun}

    def rank(term: Term) -> tuple[bool, ...]:
        action = _action(term)
        on_target = not named.isdisjoint(action.targets(actor.scene, actor.id))
        rolled = not actor.rolled.isdisjoint((*term.sense.split("-"), f"{term.sense}ing"))
        thrown = term.sense == "drop" and actor.rolled & {"throwing", "attack", "unnamed"}
        with_a_thing = bool(action.item and action.requires(action.item.field) and not thrown)
        return action.is_available(actor.scene, actor.id), on_target, not term.weak, rolled, with_a_thing

    ranks = [rank(term) if len(terms) > 1 else () for term in terms]
    return [term for term, it in zip(terms, ranks, strict=True) if it == max(ranks)]


def _deed(actor: Actor, clause: Clause, terms: list[Term]) -> Deed | None:
    term, *others = _likeliest(actor, clause, terms)
    form = form_of(clause, term)
    action = actions()[ATTACK] if term.sense == "aim" and "damage" in actor.rolled else _action(term)
    rivals = tuple(dict.fromkeys(it.sense for it in others if it.sense in actions()))
    deed = Deed(str(action.verb), term.span, rivals, ways={term.sense} & {*WAYS_TO_ATTACK}, past="past" in term.tags)
    deed.whom, deed.items = _whom(actor, clause, term, action), _items(actor, clause, deed.verb)
    done_to_him = action.target and not action.target.anyone and deed.whom and deed.whom.figures == {actor.id}
    if form is Form.NONE or done_to_him:
        return None
    deed.noun = form is Form.NOUN
    deed.faint = (
        term.weak
        or form is Form.FAINT
        or (deed.past and "impf" in term.tags and "perf" not in term.tags)  # «рубил» tells of earlier blows
        or (deed.noun and not deed.whom and is_remarked_on(clause, term))
        or (term.sense == "throw" and not (deed.whom or deed.items))
    )
    _weigh(actor, clause, term, deed)
    return deed


def _whom(actor: Actor, clause: Clause, term: Term, action: Action[Any]) -> Whom | None:
    if not action.target:
        return None
    if not action.target.anyone:
        return whom_of(actor.foes_in(clause) or objects_of(clause))
    return whom_of(objects_of(clause)) or (Whom(frozenset({actor.id}), term.span) if clause.has("own") else None)


def _items(actor: Actor, clause: Clause, verb: str) -> tuple[int, ...] | None:
    if verb == ATTACK:
        return weapon_in(actor, clause)
    gear = actor.things.gear_in(clause)
    choices = ({"draw": it.packed, "drop": it.held, "pick-up": it.lying}.get(verb) for it in gear)
    return next(filter(None, choices), None)


def _weigh(actor: Actor, clause: Clause, term: Term, deed: Deed) -> None:
    """By what it is done to, and by whether he can do it at all."""
    action, takes_a_thing = (
        actions()[deed.verb],
        deed.verb == CAST or (actions()[deed.verb].item and deed.verb != ATTACK),
    )
    gear = {thing.at for thing in actor.things.gear_in(clause)}
    strange = None if deed.whom or takes_a_thing else strange_object(clause, term.end, gear)
    if deed.whom and action.target and (kinsman := kinsman_of_a_named(clause)):
        deed.whom = Whom(actor.foes, kinsman.span, which=frozenset(["described"]))
    elif strange and strange.likely("anim") and action.target and not action.target.anyone:  # «бью здоровяка»
        deed.whom = Whom(actor.foes, strange.span, which=frozenset(["described"] * strange.among("role")))
    elif strange and (action.target or term.weak):
        deed.faint, deed.strange = True, strange.span
    elif not deed.whom and not action.is_available(actor.scene, actor.id):
        deed.faint, deed.insistent = True, "1per" in term.tags and bool(action.target)
    elif deed.faint and not deed.past and action.target:
        deed.insistent = bool(deed.whom and not deed.whom.pronoun)
    elif deed.faint and not deed.past:  # «жду», but not «жду ответа»
        deed.insistent = term.weak and not any(it.likely("gent") for it in clause.words[term.end :][:1])


def _with_power(actor: Actor, clause: Clause, found: list[Deed]) -> list[Deed]:
    """A power's name is an order by itself. For one who knows it, «стрела» is no arrow."""
    casting, things = next((deed for deed in found if deed.verb == CAST), None), actor.things
    if not casting and (not things.powers or any(clause.is_denied(it.first) for it in clause.verbs)):
        return found
    rolled = "cast" in actor.rolled
    named = [it for it in things.powers_in(clause) if not clause.is_denied(it.first)]
    terms = [it for it in named if it.sense in things.powers] or named * bool(
        casting or (rolled and not clause.has_verb)
    )
    his = {thing.at for thing in things.gear_in(clause) if thing.owned}
    term = next((it for it in terms if casting or rolled or it.first not in his), None)
    if not term or (form_of(clause, term) is Form.NONE and not rolled):
        return found
    deed = casting or Deed(CAST, term.span, past="past" in term.tags, noun="VERB" not in term.tags)
    deed.whom, deed.power = _whom(actor, clause, term, actions()[CAST]), term.sense
    deed.faint = not (casting or rolled) and form_of(clause, term) is Form.FAINT
    deed.retold.append(term.span)
    return [*(it for it in found if it.verb not in (ATTACK, CAST)), deed]
