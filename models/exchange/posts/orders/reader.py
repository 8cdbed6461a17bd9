"""The words of one post, read as an order for one figure."""

from models.exchange.posts.orders.actor import Actor
from models.exchange.posts.orders.bennies import read_bennies, read_their_dice
from models.exchange.posts.orders.clauses import SOMETHING, Clause, Mood
from models.exchange.posts.orders.deeds import deeds_in
from models.exchange.posts.orders.manner import read_manner
from models.exchange.posts.orders.merging import merged
from models.exchange.posts.orders.moves import Moves
from models.exchange.posts.orders.names import Names
from models.exchange.posts.orders.objects import objects_of
from models.exchange.posts.orders.order import ATTACK, CAST, FACE, MOVE, Deed, Order
from models.exchange.posts.orders.others import doubt_cells, doubt_standing_in, read_of_another
from models.exchange.posts.orders.reasons import Reason, Why
from models.exchange.posts.orders.review import review
from models.exchange.posts.orders.story import narration_of, sentences_of, spoken_of
from models.exchange.posts.orders.weapons import weapon_in
from models.exchange.posts.orders.words import Span, words_in
from models.exchange.posts.pages.post import Post
from models.exchange.posts.rolls.roll import PostedRoll
from models.exchange.posts.rolls.words import meanings_of
from rules.core import limits
from rules.derived.scene import Scene


def words_of(post: Post) -> str:
    return "\n".join(part for part in (post.prose, post.aside, post.private) if part)


def is_in_case(roll: PostedRoll) -> bool:
    """Whether its comment says that it is thrown ahead, and may not be needed."""
    return "if" in Clause(list(words_in(roll.comment)), frozenset()).marks


def read_order(post: Post, scene: Scene, who: str, names: Names) -> Order:
    """The comments of the rolls are read too, for a target or a manner that the story leaves out."""
    rolled = frozenset(meaning for roll in post.rolls for meaning in meanings_of(roll.comment) or ("unnamed",))
    actor, text = Actor(scene, who, rolled), words_of(post)
    comments = "".join(f"\n{comment}" for comment in dict.fromkeys(roll.comment for roll in post.rolls) if comment)
    narration = narration_of(text, actor, names)
    order = Order(text + comments, rolled, spoken_of=spoken_of(text, narration, names))
    order.run_if_far = any("run" in meanings_of(roll.comment) and is_in_case(roll) for roll in post.rolls)
    reader, story = _Reader(actor, order), list[Clause]()
    for sentence in sentences_of(narration + comments, actor, names):
        if sentence[0].span.start < len(text):
            reader.read(sentence)
            story += sentence
        elif not any("if" in clause.marks for clause in sentence):
            reader.read_comment(sentence)
    if sum(max(1, len(deed.cells)) for deed in order.deeds) > limits.POST_DEEDS:
        return Order(order.text, rolled, reasons=[Reason(Why.TOO_LONG)])
    order.deeds = merged(order.deeds, rolled)
    read_their_dice(actor, order)
    review(actor, story, order, by_player=bool(post.header))
    read_manner(order, reader.telling_how, [roll.modifier for roll in post.rolls if roll.modifier])
    return order


class _Reader:
    def __init__(self, actor: Actor, order: Order) -> None:
        self._actor, self._order, self._moves = actor, order, Moves(actor, order)
        self.telling_how: list[tuple[Clause, bool]] = []  # each with whether it tells of the blow itself

    def read(self, sentence: list[Clause]) -> None:
        actor, order, earlier = self._actor, self._order, list[Deed]()
        of_a_benny = read_bennies(actor, sentence, order)
        doubt_standing_in(actor, sentence, order)
        for clause in sentence:
            self._note_mentions(clause)
            if clause.mood in (Mood.UNREAL, Mood.CONDITION):
                continue
            if of_a_benny and clause.mood is Mood.CONDITIONAL and not clause.cells:
                continue
            if clause.mood is not Mood.ASIDE and clause.subject == SOMETHING:
                self._read_of_a_thing(clause)
            elif clause.mood is Mood.ASIDE or clause.subject:
                read_of_another(actor, clause, order)
            else:
                deeds = self._read_his(clause, sentence, earlier)
                earlier += deeds
                order.deeds += deeds

    def read_comment(self, sentence: list[Clause]) -> None:
        for clause in sentence:
            clause.comment = True
            self.telling_how.append((clause, True))
            for deed in deeds_in(self._actor, clause):
                of_a_die = len(clause.words) == 1 or "wild" in meanings_of(self._order.words(clause.span))
                if of_a_die or (deed.whom and deed.whom.pronoun):
                    deed.whom = None  # «второй дикий» is the second die
                if deed.whom or deed.items or deed.power or deed.verb not in (ATTACK, CAST):
                    deed.faint, deed.insistent, deed.noun, deed.commented = True, False, True, True
                    self._order.deeds.append(deed)

    def _note_mentions(self, clause: Clause) -> None:
        for mention in clause.mentions:
            whom = mention.whom
            if whom.pronoun or whom.figures in ({self._actor.id}, self._actor.foes) or clause.is_denied(mention.first):
                continue
            self._order.mentioned.append(whom)
            listed = clause.joint & {":", "—", "-"} and not clause.has_verb  # «цель: второй»
            if clause.mood is Mood.REAL and (listed or (not clause.subject and mention in objects_of(clause))):
                self._order.heeded.append(whom)

    def _read_of_a_thing(self, clause: Clause) -> None:
        """«Кровь бьёт в виски» is nothing, and «смерть обрушивается на Кетиля» may be his blow."""
        acts = [it for it in deeds_in(self._actor, clause) if it.whom and not it.guessed]
        for deed in acts:
            deed.faint, deed.insistent = True, False
        doubt_cells(self._actor, clause, self._order)
        self._order.deeds += acts
        self.telling_how += [(clause, True)] * bool(acts)

    def _read_his(self, clause: Clause, sentence: list[Clause], earlier: list[Deed]) -> list[Deed]:
        acts = deeds_in(self._actor, clause)
        moves = self._moves.in_clause(clause, acts, earlier)
        # A cell with no verb of its own is where he acts from.
        deeds = sorted([*moves, *acts], key=lambda it: -1 if it.verb == MOVE and not it.ways else it.span.start)
        if not deeds and not clause.has_verb and earlier and earlier[-1].verb == ATTACK and earlier[-1].items is None:
            earlier[-1].items = weapon_in(self._actor, clause)  # «бью первого, щитом»
        placed = (it for it in deeds if it.verb not in (MOVE, FACE) or it.cells or it.aimless or "retreat" in it.ways)
        firm = [it for it in placed if not it.faint]
        if clause.mood is Mood.CONDITIONAL:
            return self._conditional(clause, sentence, firm)
        self.telling_how.append((clause, any(it.verb in (ATTACK, "aim", "hook") for it in deeds)))
        if clause.mood is Mood.FAINT:
            has_moved = any(it.cells for it in self._order.deeds)
            for deed in deeds:
                deed.faint, deed.insistent = (
                    has_moved or not deed.cells,
                    deed in firm and bool(deed.whom and not deed.whom.pronoun),
                )
        elif clause.mood is Mood.WISHED:
            for deed in firm:
                if deed.verb not in (MOVE, FACE):
                    deed.faint = deed.insistent = True
                elif not self._actor.rolled:
                    self._order.doubt(Why.MAYBE, clause.span)
        return deeds

    def _conditional(self, clause: Clause, sentence: list[Clause], firm: list[Deed]) -> list[Deed]:
        order = self._order
        on_success = any(it.mood is Mood.CONDITION and it.has("succeeding") for it in sentence)
        if on_success and any(it.verb == "hook" for it in order.deeds):  # «если зацеплю, вырываю щит»
            self.telling_how.append((clause, False))
            firm = [it for it in firm if it.verb != "pull"]
        if firm or (order.deeds and any(it.whom.figures < self._actor.foes for it in objects_of(clause))):
            order.doubt(Why.CONDITIONAL, Span(sentence[0].span.start, sentence[-1].span.end))
        for deed in firm:
            deed.faint = True
        return [] if order.deeds else firm
