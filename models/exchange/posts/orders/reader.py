"""The words of one post, read as an order for one figure."""

from models.exchange.posts.orders.bennies import read_bennies
from models.exchange.posts.orders.clauses import SOMETHING, Clause, Mood, sentences_in
from models.exchange.posts.orders.deeds import Deeds, grammar_of
from models.exchange.posts.orders.manner import read_manner
from models.exchange.posts.orders.mentions import Mentions
from models.exchange.posts.orders.merging import merged
from models.exchange.posts.orders.moods import set_moods
from models.exchange.posts.orders.moves import Moves, place_figures
from models.exchange.posts.orders.names import Names
from models.exchange.posts.orders.objects import describe, objects_of, whom_of
from models.exchange.posts.orders.order import ATTACK, FACE, GAITS, MOVE, Deed, Order
from models.exchange.posts.orders.reasons import Why
from models.exchange.posts.orders.speech import without_speech
from models.exchange.posts.orders.subjects import set_subjects
from models.exchange.posts.orders.things import Things
from models.exchange.posts.orders.words import Kind, Span, words_in
from models.exchange.posts.pages.post import Post
from models.exchange.posts.rolls.roll import PostedRoll
from models.exchange.posts.rolls.words import meanings_of
from rules.derived.scene import Scene
from rules.engine.actions import actions


def read_order(post: Post, scene: Scene, who: str, names: Names) -> Order:
    """The comments of the rolls are read too, for a target or a manner that the story leaves out."""
    return _Reader(post, scene, who, names).read()


def words_of(post: Post) -> str:
    return "\n".join(part for part in (post.prose, post.aside, post.private) if part)


def is_in_case(roll: PostedRoll) -> bool:
    """Whether its comment says that it is thrown ahead, and may not be needed."""
    return "if" in Clause(list(words_in(roll.comment)), frozenset()).marks


class _Reader:
    def __init__(self, post: Post, scene: Scene, who: str, names: Names) -> None:
        text, rolls, self._by_player = words_of(post), post.rolls, bool(post.header)
        self._scene, self._who, self._rolls, self._names = scene, who, rolls, names
        self._story = len(text)
        self._order = Order("\n".join([text, *dict.fromkeys(roll.comment for roll in rolls if roll.comment)]))
        self._rolled = frozenset(meaning for roll in rolls for meaning in meanings_of(roll.comment) or ("unnamed",))
        self._order.rolled = self._rolled
        self._order.run_if_far = any("run" in meanings_of(it.comment) and is_in_case(it) for it in rolls)
        side, self._things = scene.figure(who).side, Things(scene, who)
        self._foes = frozenset(it.id for it in scene.encounter.figures.values() if it.side is not side)
        self._deeds, self._moves = (
            Deeds(scene, who, self._things, self._rolled),
            Moves(scene, who, self._foes, self._order),
        )
        self._unread: list[tuple[Span, bool]] = []  # deeds for the GM to rule on, and whether each may be colour
        self._telling_how: list[tuple[Clause, bool]] = []

    def read(self) -> Order:
        order, sentences = self._order, self._sentences()
        for sentence in sentences:
            if sentence[0].span.start < self._story:
                self._read(sentence)
            else:
                self._read_comment(sentence)
        order.deeds = merged(order.deeds)
        story = [clause for sentence in sentences for clause in sentence if clause.span.start < self._story]
        self._guess_a_blow(story)
        acts = any(not it.faint and it.verb not in (MOVE, FACE) for it in order.deeds)
        for span in (span for span, weak in self._unread if not (weak and acts)):
            order.doubt(Why.UNREAD, span)
        if order.stays and not acts:
            order.deeds.append(Deed("end-turn", order.stays, faint=True, insistent=True))
        if not self._rolls and any(deed.verb == "hold" and not deed.faint for deed in order.deeds):
            order.reasons = [it for it in order.reasons if it.why is not Why.CONDITIONAL]  # it is what he waits for
        if not self._rolls and any("later" in clause.marks for clause in story):  # «убегаю на работу, отпишусь вечером»
            order.deeds = [it for it in order.deeds if it.verb != MOVE or it.cells or it.whom or it.direction]
        self._weigh_marks(story)
        read_manner(order, self._telling_how, [roll.modifier for roll in self._rolls if roll.modifier])
        if self._by_player and not self._rolls:  # he would have rolled, so it may be talk
            for deed in (it for it in order.deeds if it.verb not in (MOVE, FACE) and not it.faint):
                unsure = deed.past or (deed.verb == ATTACK and not deed.whom and not order.heeded)
                deed.faint = deed.insistent = unsure and bool(actions()[deed.verb].main_roll)
        return order

    def _guess_a_blow(self, story: list[Clause]) -> None:
        """His weapon and one foe, in whatever words: «Тетива щёлкает. Лови, трэлл»."""
        order, told = self._order, [clause for clause in story if clause.mood is Mood.REAL]
        foes = whom_of([it for clause in told for it in clause.mentions if it.whom.figures < self._foes])
        armed = any(thing.held and thing.kind != "shield" for it in told for thing in self._things.gear_in(it))
        withheld = any(it.mood is not Mood.REAL or it.has("not") for it in story if it.verbs)
        if foes and armed and not withheld and not any(it.verb == ATTACK for it in order.deeds):
            order.deeds.append(Deed(ATTACK, foes.span, whom=foes, faint=True, guessed=True))

    def _sentences(self) -> list[list[Clause]]:
        text, mentions = self._order.text, Mentions(self._names, self._who, self._foes)
        narration = without_speech(text[: self._story], self._is_name) + text[self._story :]
        self._speech = "".join(letter if letter != kept else " " for letter, kept in zip(text, narration, strict=True))
        self._order.spoken_of = {who for word in words_in(self._speech) for who in self._names.called(word)}
        sentences = list(sentences_in(words_in(narration)))
        for sentence in sentences:
            for clause in sentence:
                clause.mentions = mentions.in_clause(clause)
            set_moods(sentence)
        set_subjects(sentences, self._who, self._things.is_his)
        for sentence in sentences:
            place_figures(self._scene, sentence)
            describe(sentence, self._who)
        return sentences

    def _is_name(self, quoted: str) -> bool:
        clause = Clause(list(words_in(quoted)), frozenset())
        named = any(it.kind is Kind.CELL or self._names.called(it) or self._things.is_his(it) for it in clause.words)
        return named or any("NOUN" in term.tags for term in clause.verbs)

    def _read(self, sentence: list[Clause]) -> None:
        order, earlier = self._order, list[Deed]()
        of_a_benny = read_bennies(self._scene, self._who, sentence, order, self._rolled)
        self._doubt_standing_in(sentence)
        for clause in sentence:
            self._note_mentions(clause)
            if clause.mood in (Mood.UNREAL, Mood.CONDITION) or (of_a_benny and clause.mood is Mood.CONDITIONAL):
                if of_a_benny and clause.mood is Mood.CONDITIONAL and any(clause.cells.values()):
                    order.doubt(Why.CONDITIONAL, clause.span)
            elif clause.mood is Mood.ASIDE or (clause.subject and clause.subject != SOMETHING):
                self._read_of_another(clause)
            else:
                earlier += self._read_his(clause, sentence, earlier)

    def _note_mentions(self, clause: Clause) -> None:
        taken = {at for it in clause.mentions for at in range(it.first, it.end)} | {at + 1 for at in clause.cells}
        for at, word in enumerate(clause.words):
            signed = self._order.text[max(0, word.span.start - 1)] in "+-−–"
            counts = any(it.likely("NOUN") or it.among("cell") for it in clause.words[at + 1 : at + 2])
            if word.text.isdecimal() and at not in taken and not signed and not counts:
                self._order.numbers.append(word.span)
        named = (it for it in clause.mentions if not it.whom.pronoun and it.whom.figures != {self._who})
        for mention in named:
            if not (clause.is_denied(mention.first) or mention.whom.figures == self._foes):
                self._order.mentioned.append(mention.whom)
                his = mention in objects_of(clause) and not clause.subject
                own = clause.mood is Mood.REAL and (his or (":" in clause.joint and not clause.has_verb))
                self._order.heeded += [mention.whom] * own

    def _read_his(self, clause: Clause, sentence: list[Clause], earlier: list[Deed]) -> list[Deed]:
        order, acts = self._order, self._deeds.in_clause(clause)
        if clause.subject == SOMETHING:  # «кровь бьёт в виски», but also «сталь обрушивается на Кетиля»
            acts = [it for it in acts if it.whom and not it.guessed]
            for deed in acts:
                deed.faint, deed.insistent = True, False
            self._doubt_cells(clause)
            order.deeds += acts
            self._telling_how += [(clause, True)] * bool(acts)
            return []
        deeds = sorted([*self._moves.in_clause(clause, acts, earlier), *acts], key=lambda it: _place(it, acts))
        self._lend_weapon(clause, deeds, earlier)
        firm = [
            it
            for it in deeds
            if not it.faint and (it.verb not in (MOVE, FACE) or it.cells or it.aimless or "retreat" in it.ways)
        ]
        if clause.mood is Mood.CONDITIONAL:
            conditions = [it for it in sentence if it.mood is Mood.CONDITION]
            if any(it.verb == "hook" for it in order.deeds) and any(it.has("succeeding") for it in conditions):
                self._telling_how.append((clause, False))
                firm = [it for it in firm if it.verb != "pull"]
            if firm or (order.deeds and any(it.whom.figures < self._foes for it in objects_of(clause))):
                order.doubt(Why.CONDITIONAL, Span(sentence[0].span.start, sentence[-1].span.end))
            for deed in (deeds := [] if order.deeds else firm):
                deed.faint = True
        elif clause.mood is Mood.FAINT:
            for deed in deeds:
                deed.faint, deed.insistent = not deed.cells, deed in firm and bool(deed.whom and not deed.whom.pronoun)
        elif clause.mood is Mood.WISHED:
            for deed in firm:
                if deed.verb not in (MOVE, FACE):
                    deed.faint = deed.insistent = True
                elif not self._rolls:
                    order.doubt(Why.MAYBE, clause.span)
        if clause.mood is not Mood.CONDITIONAL:
            self._telling_how.append((clause, any(it.verb in (ATTACK, "aim", "hook") for it in deeds)))
            stays = any(it.sense == "stay" or (it.sense in GAITS and clause.is_denied(it.first)) for it in clause.verbs)
            if clause.has("still") and (stays or clause.has("not")):
                order.stays = clause.span
            for term in clause.verbs:
                meant = grammar_of(clause, term) == "verb" and not term.tags & {"GRND", "past"}
                if term.sense == "other" and meant and not clause.is_denied(term.first) and not clause.cells:
                    self._unread.append((clause.span, term.weak))
        order.deeds += deeds
        return deeds

    def _lend_weapon(self, clause: Clause, deeds: list[Deed], earlier: list[Deed]) -> None:
        """«Бью первого, щитом»."""
        if not deeds and not clause.has_verb and earlier and earlier[-1].verb == ATTACK and earlier[-1].items is None:
            earlier[-1].items = self._deeds.weapon_in(clause, self._things.gear_in(clause))

    def _read_of_another(self, clause: Clause) -> None:
        """What a foe does is colour. What another hero does is not this player's to say."""
        self._doubt_cells(clause)
        if clause.mood is Mood.ASIDE or clause.subject in self._foes or "while" in clause.marks:
            return
        acts = [term for term in clause.verbs if term.sense in (*actions(), "throw", "shoot") and not term.weak]
        told = any(
            grammar_of(clause, term) in ("verb", "noun") or not clause.has_verb
            for term in acts
            if term.sense not in GAITS and not clause.is_denied(term.first) and ("past" not in term.tags or self._rolls)
        )
        if told or any(clause.cells.values()):
            self._order.doubt(Why.ANOTHERS_HERO, clause.span)
            self._order.others.append(clause.subject)

    def _doubt_standing_in(self, sentence: list[Clause]) -> None:
        """«Хожу за Гуннара», «Гуннар: бью первого»."""
        for clause, following in zip(sentence, [*sentence[1:], None], strict=True):
            heads = following and ":" in following.joint and any("1per" in it.verb_tags for it in sentence[1:])
            for mention in (it for it in clause.mentions if it.whom.figures.isdisjoint({self._who, *self._foes})):
                preposition = clause.preposition(mention.first)
                for_him = (
                    preposition and preposition.text in ("за", "for") and not clause.words[mention.first].likely("ablt")
                )
                if (for_him and clause.has("standing-in") and clause.mood is Mood.REAL) or (
                    heads and not clause.has_verb and (for_him or not mention.first)
                ):
                    self._order.doubt(Why.ANOTHERS_HERO, clause.span)
                    self._order.others += mention.whom.figures

    def _doubt_cells(self, clause: Clause) -> None:
        taken = {cell for deed in self._order.deeds for cell in deed.cells} | {self._scene.figure(self._who).cell}
        if clause.subject in ("", SOMETHING, *self._foes):
            for at in (at for at, cell in clause.cells.items() if cell not in taken):
                self._order.doubt(Why.STRAY_CELL, clause.words[at].span)

    def _read_comment(self, sentence: list[Clause]) -> None:
        if any("if" in clause.marks for clause in sentence):
            return
        for clause in sentence:
            self._telling_how.append((clause, True))
            for deed in self._deeds.in_clause(clause):
                named = deed.whom and not deed.whom.pronoun and any(it.parses for it in clause.words[1:])
                deed.whom = deed.whom if named and (not deed.guessed or len(clause.mentions) == 1) else None
                if deed.whom or deed.items or deed.verb not in (ATTACK, "cast") or deed.power:
                    deed.faint, deed.insistent, deed.noun, deed.commented = True, False, True, True
                    self._order.deeds.append(deed)

    def _weigh_marks(self, clauses: list[Clause]) -> None:
        """A choice or a second thought matters only where there is an order for it to change."""
        order = self._order
        firm = [deed for deed in order.deeds if not deed.faint or deed.insistent]
        for clause in clauses:
            concrete = bool(clause.cells or objects_of(clause) or any(it.sense != "idiom" for it in clause.verbs))
            near = any(clause.span.start <= it.span.start <= clause.span.end for it in firm)
            left_open = clause.words[0].among("or") and concrete if clause.words[0].among("or") else True
            if "choice" in clause.marks and (order.says_anything or self._rolls) and (near or left_open):
                if near or not clause.has("or") or (concrete and clause.mood is not Mood.UNREAL):
                    order.doubt(Why.CHOICE, clause.span)
            elif "correction" in clause.marks and any(deed.span.start < clause.span.end for deed in firm):
                order.doubt(Why.CORRECTED, clause.span)
            for term in clause.verbs:
                taken_back = any(it.verb == term.sense and it.span < term.span and not it.faint for it in firm)
                if (
                    taken_back
                    and clause.is_denied(term.first)
                    and not clause.mentions
                    and "NOUN" not in term.tags
                    and clause.mood is Mood.REAL
                ):
                    order.doubt(Why.CORRECTED, clause.span)


def _place(deed: Deed, acts: list[Deed]) -> int:
    """Within one clause he moves first, unless the move is told after the blow as a verb of its own."""
    return deed.span.start if deed in acts or "retreat" in deed.ways else -1
