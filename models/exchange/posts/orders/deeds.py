"""The actions that one clause orders."""

from itertools import groupby

from models.exchange.posts.orders.clauses import Clause, Mention
from models.exchange.posts.orders.objects import objects_of, strange_object, whom_of
from models.exchange.posts.orders.order import ATTACK, CAST, GAITS, Deed, Whom
from models.exchange.posts.orders.phrases import Term, phrases
from models.exchange.posts.orders.things import Thing, Things
from models.exchange.posts.orders.words import Kind
from rules.derived import arms
from rules.derived.scene import Scene
from rules.engine.actions import actions

WAYS_TO_ATTACK = ("throw", "shoot")
READ_ELSEWHERE = (*GAITS, "stay", "face", "settle", "unshake", "reroll", "declare", "other", "idiom")


class Deeds:
    """Reads clauses for one figure. `rolled` is what the comments of his dice name."""

    def __init__(self, scene: Scene, who: str, things: Things, rolled: frozenset[str]) -> None:
        self._scene, self._who, self._things, self._rolled = scene, who, things, rolled
        side = scene.figure(who).side
        self._friends = {it.id for it in scene.encounter.figures.values() if it.side is side}

    def in_clause(self, clause: Clause) -> list[Deed]:
        gear, found = self._things.gear_in(clause), []
        for _, group in groupby(clause.verbs, key=lambda term: term.first):
            terms = [term for term in group if term.sense not in READ_ELSEWHERE and self._fits(clause, term, gear)]
            if terms and not clause.is_denied(terms[0].first) and (deed := self._deed(clause, terms, gear)):
                found.append(deed)
        found = self._with_power(clause, found, gear)
        read = [it for it in clause.verbs if it.sense not in ("throw", "drop", "draw", "pick-up")]
        read = [term for term in read if not clause.is_governed(term.first)]
        if not found and any(term.sense == "approach" for term in read):
            return self._charge(clause)
        return found if found or read else self._without_a_known_verb(clause, gear)

    def _charge(self, clause: Clause) -> list[Deed]:
        """«Бросается на него» is an attack if he rolled for one, and «подходит к нему» is not."""
        foes = [
            it
            for it in self._foes_in(clause)
            if not (word := clause.preposition(it.first)) or word.text in ("на", "at")
        ]
        return [Deed(ATTACK, clause.span, whom=whom_of(foes), faint=True, guessed=True)] if foes else []

    def _foes_in(self, clause: Clause) -> list[Mention]:
        return [it for it in objects_of(clause) if not it.whom.figures or it.whom.figures - self._friends]

    def _fits(self, clause: Clause, term: Term, gear: list[Thing]) -> bool:
        """Whether the clause has what this sense of the verb takes. «Бросаю» is a throw, a drop or a roll."""
        at_a_foe = any(not it.whom.pronoun or clause.preposition(it.first) for it in self._foes_in(clause))
        profile = self._scene.profile(self._who)
        if term.sense == "throw":
            throwable = {it.id for it in profile.character.items if (arm := profile.gear(it).weapon) and arm.throws}
            named = {item for thing in gear for item in thing.owned}
            holds_one = any(it.id in throwable for it in profile.hands) or "throwing" in self._rolled
            return bool(named & throwable) or (at_a_foe if gear else holds_one)
        if term.sense == "drop":
            thrust = at_a_foe or any(it.sense == "forward" for it in phrases("directions").found_in(clause.words))
            return any(thing.held for thing in gear) and not thrust
        if term.sense == "draw":
            return any(self._draws(thing) for thing in gear) and not at_a_foe
        if term.sense == "pick-up":
            return any(thing.lying for thing in gear) or any(it.text in ("земли", "ground") for it in clause.words)
        if term.sense == CAST and term.weak:
            return bool(self._things.powers)
        if term.sense == "grapple" and gear and not at_a_foe:
            return False
        if term.sense == "pull" and not any(thing.kind == "shield" for thing in gear):
            return actions()["pull"].is_available(self._scene, self._who) or not any(it.owned for it in gear)
        return True

    @staticmethod
    def _draws(thing: Thing) -> bool:
        """An arrow is drawn for nothing, and so is what he already holds."""
        return bool(thing.packed) and not thing.held

    def _deed(self, clause: Clause, terms: list[Term], gear: list[Thing]) -> Deed | None:
        terms = self._likeliest(clause, terms)
        term, verb = terms[0], ATTACK if terms[0].sense in WAYS_TO_ATTACK else terms[0].sense
        action, grammar = actions()[verb], grammar_of(clause, term)
        if grammar == "none":
            return None
        if verb == "aim" and "damage" in self._rolled:
            verb, action = ATTACK, actions()[ATTACK]
        rivals = tuple(dict.fromkeys(it.sense for it in terms[1:] if it.sense in actions()))
        deed = Deed(verb, term.span, rivals, ways={term.sense} & {*WAYS_TO_ATTACK}, past="past" in term.tags)
        deed.noun, deed.faint = grammar == "noun", term.weak or grammar == "faint"
        deed.faint |= deed.past and "perf" not in term.tags and "impf" in term.tags  # «рубил» tells of earlier blows
        deed.faint |= deed.noun and _is_remarked_on(clause, term) and not objects_of(clause)
        if action.target:
            mentions = objects_of(clause) if action.target.anyone else self._foes_in(clause) or objects_of(clause)
            deed.whom = whom_of(mentions)
            if not action.target.anyone and deed.whom and deed.whom.figures == {self._who}:
                return None  # it is done to him
            if action.target.anyone and not deed.whom and clause.has("own"):
                deed.whom = Whom(frozenset({self._who}), term.span)
        self._take_item(clause, deed, gear)
        known = self._known_words(clause, gear)
        strange = None if deed.whom or (action.item and verb != ATTACK) else strange_object(clause, term.end, known)
        if strange and strange.likely("anim") and action.target and not action.target.anyone:  # «бью здоровяка»
            foes = frozenset(self._scene.encounter.figures.keys() - self._friends)
            deed.whom = Whom(foes, strange.span, which=frozenset(["described"] * strange.among("role")))
        elif strange and (action.target or term.weak) and verb != CAST:
            deed.faint, deed.strange = True, strange.span
        elif not deed.whom and not action.is_available(self._scene, self._who):
            deed.faint, deed.insistent = True, "1per" in term.tags and bool(action.target)
        elif deed.faint and not deed.past:
            deed.insistent = bool(deed.whom and not deed.whom.pronoun) or (term.weak and not action.target)
            deed.insistent &= bool(action.target) or not any(it.likely("gent") for it in clause.words[term.end :][:1])
        if term.sense == "throw" and not (deed.whom or deed.items):
            deed.faint = True
        return deed

    def _likeliest(self, clause: Clause, terms: list[Term]) -> list[Term]:
        if len(terms) == 1:
            return terms
        named = {who for mention in objects_of(clause) for who in mention.whom.figures if not mention.whom.pronoun}

        def rank(term: Term) -> tuple[bool, ...]:
            action = actions()[ATTACK if term.sense in WAYS_TO_ATTACK else term.sense]
            on_target = not named.isdisjoint(action.targets(self._scene, self._who))
            rolled = not self._rolled.isdisjoint((*term.sense.split("-"), f"{term.sense}ing"))
            has_item = bool(action.item and action.requires(action.item.field))
            has_item &= not (term.sense == "drop" and self._rolled & {"throwing", "attack", "unnamed"})
            return action.is_available(self._scene, self._who), on_target, not term.weak, rolled, has_item

        best = max(map(rank, terms))
        return [term for term in terms if rank(term) == best]

    def _known_words(self, clause: Clause, gear: list[Thing]) -> set[int]:
        terms = (*clause.verbs, *phrases("manner").found_in(clause.words))
        known = {at for term in terms for at in range(term.first, term.end)}
        known |= {at for mention in clause.mentions for at in range(mention.first, mention.end)}
        return (
            known
            | {thing.at for thing in gear}
            | {at for at, it in enumerate(clause.words) if it.kind is not Kind.WORD}
        )

    def _take_item(self, clause: Clause, deed: Deed, gear: list[Thing]) -> None:
        if deed.verb == ATTACK:
            deed.items = self.weapon_in(clause, gear)
        elif deed.verb in ("draw", "drop", "pick-up"):
            pick = {"draw": "packed", "drop": "held", "pick-up": "lying"}[deed.verb]
            deed.items = next((ids for thing in gear if (ids := getattr(thing, pick))), None)

    def weapon_in(self, clause: Clause, gear: list[Thing]) -> tuple[int, ...] | None:
        """What he strikes with. A shield is only that where it is plainly the tool."""
        for thing in gear:
            word, before = clause.words[thing.at], clause.words[max(0, thing.at - 3) : thing.at]
            preposition = clause.preposition(thing.at)
            with_it = (
                word.may_be("ablt") and not preposition if word.russian else any(it.text == "with" for it in before)
            )
            bashes = word.text == "умбон" or any("bash" in it.forms for it in clause.words[thing.at + 1 :][:1])
            if not preposition and not any(
                it.first == thing.at + 1 or it.end <= thing.at for it in self._foes_in(clause)
            ):
                bashes |= any(
                    it.text in ("into", "в") for it in clause.words[thing.at + 1 :][:1]
                )  # «впечатывает щит в»
            if clause.is_denied(thing.at) or (thing.kind == "shield" and not (with_it or bashes)):
                continue
            if with_it or (thing.owned and not (preposition and preposition.among("towards"))):
                return thing.held or thing.packed
        return None

    def _with_power(self, clause: Clause, found: list[Deed], gear: list[Thing]) -> list[Deed]:
        """A power's name is an order by itself. For one who knows it, «стрела» is no arrow."""
        casting = next((deed for deed in found if deed.verb == CAST), None)
        if not casting and not self._things.powers:
            return found
        named = [it for it in self._things.powers_in(clause) if not clause.is_denied(it.first)]
        known = [it for it in named if it.sense in self._things.powers]
        his = {thing.at for thing in gear if thing.owned}
        terms = known or (named if casting or ("cast" in self._rolled and not clause.has_verb) else [])
        term = next((it for it in terms if casting or "cast" in self._rolled or it.first not in his), None)
        if not term or (grammar_of(clause, term) == "none" and "cast" not in self._rolled):
            return found
        deed = casting or Deed(CAST, term.span, whom=whom_of(objects_of(clause)), past="past" in term.tags)
        deed.power, deed.faint = term.sense, not casting and grammar_of(clause, term) == "faint"
        if not deed.whom and clause.has("own"):
            deed.whom = Whom(frozenset({self._who}), term.span)
        return [*(it for it in found if it.verb not in (ATTACK, CAST)), deed]

    def _without_a_known_verb(self, clause: Clause, gear: list[Thing]) -> list[Deed]:
        """«Секирой по первому!», «отвечаю ему мечом», «угощает Кетиля сталью»."""
        foes = self._foes_in(clause)
        if (
            not foes
            or clause.has("harmless")
            or any(
                clause.is_denied(at)
                for at, it in enumerate(clause.words)
                if at == clause.verb_at or it.likely("INFN", "GRND")
            )
        ):
            return []
        weapon = self.weapon_in(clause, gear)
        deed = Deed(ATTACK, clause.span, whom=whom_of(foes), items=weapon, past="past" in clause.verb_tags)
        if weapon and not clause.has_verb and not all(it.whom.pronoun for it in foes):
            arm = arms.ready_arm(self._scene.profile(self._who), weapon[0])
            deed.faint = deed.insistent = bool(arm and arm.bash)
            return [deed]
        deed.faint = deed.guessed = True
        named = any(not mention.whom.pronoun for mention in foes)
        own = "1per" in clause.verb_tags or any(it.subject for it in clause.mentions) or clause.words[0].text == "i"
        deed.insistent = named and not deed.past and bool(own or weapon or self._rolled or clause.joint & {"и", "and"})
        deed.insistent &= bool(weapon) or not clause.has_verb or clause.verb_at is not None
        return [deed]


def _is_remarked_on(clause: Clause, term: Term) -> bool:
    """«Отличная атака!», «у меня защита 10»."""
    following = clause.words[term.end :][:1]
    return clause.has("praise") or any(it.kind is Kind.NUMBER or it.likely("gent") for it in following)


def grammar_of(clause: Clause, term: Term) -> str:
    """How its form takes it for an order: as a `verb`, as a `noun`, only `faint`ly, or `none`."""
    words, tags = clause.words, term.tags
    word, before = words[term.first], words[: term.first]
    others = [it for at, it in enumerate(words) if it.likely("VERB") and not term.first <= at < term.end]
    if not word.russian:
        if before and (before[-1].may_be("gent") or before[-1].among("praise")):
            return "none"
        if clause.is_governed(term.first) or any(
            it.among("articles") for it in before[-2:][:1] if len(before) > 1 and "GRND" not in tags
        ):
            is_subject = any(it.subject and it.end == term.first for it in clause.mentions) or "3per" in tags
            return "verb" if is_subject else "noun" if len(before) < 3 or clause.has("doing") else "faint"
        if before and before[-1].text == "to":
            return "verb" if any(it.among("trying") for it in before[-2:]) else "faint"
        return "none" if before and before[-1].text in ("get", "gets", "got", "was", "been", "being") else "verb"
    if tags & {"VERB", "GRND"} and not (clause.is_governed(term.first) or (others and word.likely("NOUN"))):
        return "verb" if tags & {"1per", "3per", "past", "GRND"} else "none"
    if "INFN" in tags:
        governed = any(not it.among("trying") for it in others) or any(it.likely("PRED", "ADJS") for it in before)
        return "faint" if governed and "wish" not in clause.marks else "verb"
    if tags & {"PRTF", "PRTS", "VERB"} and "NOUN" not in tags:
        return "none"
    if "NOUN" not in tags:
        return "verb"
    owned = any(it.first == term.end and words[it.first].may_be("gent") for it in clause.mentions)
    preposition = clause.preposition(term.first)
    if (preposition and not preposition.among("towards")) or (owned and others):
        return "none"
    plain = bool(tags & {"nomn", "accs"}) and all(it.among("doing") for it in others)
    return "noun" if plain and not (preposition and actions().get(term.sense, actions()[ATTACK]).target) else "faint"
