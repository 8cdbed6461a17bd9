"""Attacks told in words that no list has. Only his dice can make one of these an order."""

from collections.abc import Sequence

from models.exchange.posts.orders.actor import Actor
from models.exchange.posts.orders.clauses import Clause, Mood
from models.exchange.posts.orders.objects import whom_of
from models.exchange.posts.orders.order import ATTACK, Deed
from models.exchange.posts.orders.weapons import weapon_in
from rules.derived import arms


def without_a_known_verb(actor: Actor, clause: Clause) -> list[Deed]:
    """«Отвечаю ему мечом», «угощает Кетиля сталью». «Секирой по первому!» needs no dice."""
    foes = actor.foes_in(clause)
    verbs = [at for at, it in enumerate(clause.words) if at == clause.verb_at or it.likely("INFN", "GRND")]
    if not foes or clause.has("harmless") or any(map(clause.is_denied, verbs)):
        return []
    weapon, named = weapon_in(actor, clause), any(not mention.whom.pronoun for mention in foes)
    deed = Deed(ATTACK, clause.span, whom=whom_of(foes), items=weapon, past="past" in clause.verb_tags)
    if weapon and named and not clause.has_verb:
        arm = arms.ready_arm(actor.scene.profile(actor.id), weapon[0])
        deed.faint = deed.insistent = bool(arm and arm.bash)
        return [deed]
    own = "1per" in clause.verb_tags or any(it.subject for it in clause.mentions) or clause.words[0].text == "i"
    meant = own or actor.rolled or clause.joint & {"и", "and"}
    in_passing = clause.has_verb and clause.verb_at is None
    deed.faint = deed.guessed = True
    deed.insistent = named and not deed.past and bool(weapon or (meant and not in_passing))
    return [deed]


def charge(actor: Actor, clause: Clause) -> list[Deed]:
    """«Бросается на него» may be an attack, and «подходит к нему» is none."""
    prepositions = [(mention, clause.preposition(mention.first)) for mention in actor.foes_in(clause)]
    foes = [mention for mention, word in prepositions if not word or word.text in ("на", "at")]
    return [Deed(ATTACK, clause.span, whom=whom_of(foes), faint=True, guessed=True)] if foes else []


def weapon_and_foe(actor: Actor, story: Sequence[Clause]) -> list[Deed]:
    """Anywhere in the story: «Тетива щёлкает. Лови, трэлл»."""
    told = [clause for clause in story if clause.mood is Mood.REAL]
    foes = whom_of([it for clause in told for it in clause.mentions if it.whom.figures < actor.foes])
    armed = any(thing.held and thing.kind != "shield" for it in told for thing in actor.things.gear_in(it))
    withheld = any(it.mood is not Mood.REAL or it.has("not") for it in story if it.verbs)
    return [Deed(ATTACK, foes.span, whom=foes, faint=True, guessed=True)] if foes and armed and not withheld else []
