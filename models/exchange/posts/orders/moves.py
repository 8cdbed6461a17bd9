"""Where one clause sends him, which way it turns him, and what its cells stand for."""

from dataclasses import replace

from models.exchange.posts.orders.actor import Actor
from models.exchange.posts.orders.clauses import Clause, Mention
from models.exchange.posts.orders.forms import Form, form_of
from models.exchange.posts.orders.mentions import number_of
from models.exchange.posts.orders.objects import is_landmark, objects_of, whom_of
from models.exchange.posts.orders.order import CAST, FACE, GAITS, MOVE, Deed, Order, Whom
from models.exchange.posts.orders.phrases import Term, phrases
from models.exchange.posts.orders.reasons import Why
from models.exchange.posts.orders.things import cells_in
from models.exchange.posts.orders.words import Kind
from rules.board.cells import Cell
from rules.derived.scene import Scene

_STEP = ("шаг", "шажок", "клетка", "клеточка", "step", "square", "cell")


def place_figures(scene: Scene, sentence: list[Clause]) -> None:
    """A cell with a figure on it names him, or says which one was meant: «налётчика на C4»."""
    last: Mention | None = None
    for clause in sentence:
        goes = any(term.sense in GAITS for term in clause.verbs)
        clause.cells = cells_in(clause)
        for at, cell in list(clause.cells.items()):
            before = [it for it in clause.mentions if it.end <= at]
            mention = before[-1] if before else last if not goes else None
            if not cell or not (figure := scene.occupants.get(cell)):
                continue
            if mention and figure.id in mention.whom.figures and not mention.subject:
                mention.whom = replace(mention.whom, figures=frozenset({figure.id}), pronoun=False)
            elif goes or _is_origin(clause, at):
                continue
            else:
                whom = Whom(frozenset({figure.id}), clause.words[at].span)
                clause.mentions = sorted([*clause.mentions, Mention(whom, at, at + 1)], key=lambda it: it.first)
            del clause.cells[at]
        last = clause.mentions[-1] if clause.mentions else last


def _is_origin(clause: Clause, at: int) -> bool:
    preposition = clause.preposition(at)
    return bool(preposition and preposition.among("origin"))


class Moves:
    def __init__(self, actor: Actor, order: Order) -> None:
        self._scene, self._foes, self._order = actor.scene, actor.foes, order
        self._here = actor.scene.figure(actor.id).cell

    def in_clause(self, clause: Clause, actions: list[Deed], earlier: list[Deed]) -> list[Deed]:
        """`actions` are this clause's, and `earlier` the deeds of its sentence so far."""
        terms = [it for it in clause.verbs if not clause.is_denied(it.first) and form_of(clause, it) is not Form.NONE]
        gaits, turns = ([it for it in terms if it.sense in senses] for senses in (GAITS, (FACE,)))
        cells = {at: cell for at, cell in clause.cells.items() if cell and not clause.is_denied(at)}
        for at in (at for at, cell in clause.cells.items() if not cell or cell not in self._scene.terrain):
            self._order.doubt(Why.STRAY_CELL, clause.words[at].span)
            cells.pop(at, None)
        cells = {at: cell for at, cell in cells.items() if cell != self._here or at == max(cells)}
        if any(clause.is_denied(term.first) for term in clause.verbs) and not terms:
            return []
        if clause.of_a_weapon and not cells:  # «меч идёт сверху вниз»
            return []
        directions = phrases("directions").found_in(clause.words)
        found = []
        if turns:
            after = {at: cell for at, cell in cells.items() if at > turns[0].first and not gaits}
            cells = {at: cell for at, cell in cells.items() if at not in after}
            found.append(self._turn(clause, turns[0], after, [it for it in directions if it.first > turns[0].first]))
            directions = [it for it in directions if it.first < turns[0].first]
        if gaits:
            found.insert(0, self._walk(clause, gaits, cells, directions, acts=bool(actions)))
        elif cells:
            found[:0] = self._bare_cells(clause, cells, actions, earlier)
        elif directions and not clause.has_verb and not actions and not clause.mentions:
            last = earlier[-1] if earlier and earlier[-1].verb in (MOVE, FACE) else Deed(MOVE, clause.span, faint=True)
            last.direction, last.steps = directions[0].sense, self._steps(clause)
            last.faint = last.faint and not last.steps
            found += [] if last in earlier else [last]
        return found

    def _turn(self, clause: Clause, term: Term, cells: dict[int, Cell], directions: list[Term]) -> Deed:
        deed = Deed(FACE, term.span, cells=tuple(cells.values()), past="past" in term.tags)
        deed.whom = whom_of([it for it in objects_of(clause) if it.first >= term.end])
        deed.direction = directions[0].sense if directions else ""
        if any(word.text == "спиной" for word in clause.words):
            deed.whom, deed.direction = None, "aside"
        deed.noun = clause.words[term.first].text in ("лицом", "facing")
        return deed

    def _walk(self, clause: Clause, terms: list[Term], cells: dict[int, Cell], ways: list[Term], *, acts: bool) -> Deed:
        term = terms[0]
        deed = Deed(MOVE, term.span, ways={it.sense for it in terms}, past="past" in term.tags)
        for at in (at for at, cell in cells.items() if _is_origin(clause, at) and cell != self._here):
            self._order.doubt(Why.STRAY_CELL, clause.words[at].span)
        by_way = sorted((at for at in cells if not _is_origin(clause, at)), key=lambda at: not _is_via(clause, at))
        deed.cells = tuple(cells[at] for at in by_way)
        if len(by_way) > 1 and not any(_is_via(clause, at) for at in by_way) and by_way[-1] - by_way[0] > len(by_way):
            deed.cells, deed.other_cells = deed.cells[:1], deed.cells[-1:]  # "to G7 to get closer to H6"
        self._order.spans += [clause.words[at].span for at in by_way]
        deed.whom = whom_of([it for it in objects_of(clause) if it.first >= term.first or not it.nominative])
        if "approach" in deed.ways and not deed.whom:  # «сближаюсь с Кетилем»
            deed.whom = whom_of(
                [it for it in clause.mentions if it.first >= term.end and it.whom.figures <= self._foes][:1]
            )
        deed.direction, deed.steps = (ways[0].sense, self._steps(clause)) if ways else ("", 0)
        if len({it.sense for it in ways} - {"aside", "forward"}) > 1:
            deed.direction, deed.steps = "aside", 0
        gear = {it.first for it in phrases("gear").found_in(clause.words)}
        after = (
            at
            for at in range(term.first, len(clause.words))
            if at not in gear and not clause.words[at].among("filler") and not _is_origin(clause, at)
        )
        placed = (
            any(clause.preposition(at) and clause.words[at].kind is Kind.WORD for at in after)
            or clause.has("there")
            or self._steps(clause) > 1
        )
        deed.aimless = not deed.cells and ((placed and not (deed.whom or acts)) or clause.has("flank"))
        beside = [
            it
            for it in clause.mentions
            if is_landmark(clause, it) and clause.has("beside") and len(it.whom.figures) == 1
        ]
        deed.beside = min(beside[0].whom.figures) if beside and not clause.has("flank") else ""
        deed.aimless |= bool(deed.beside) and not (deed.cells or deed.whom)
        deed.beforehand = clause.has("beforehand") or term.tags >= {"GRND", "perf"}
        deed.afterwards = not clause.joint.isdisjoint(("потом", "затем", "then")) or "retreat" in deed.ways
        deed.faint = not deed.cells and all(it.weak or form_of(clause, it) is Form.FAINT for it in terms)
        return deed

    @staticmethod
    def _steps(clause: Clause) -> int:
        counts = [number for word in clause.words if (number := number_of(word, "counts"))]
        one = any(
            word.text in _STEP and (word.russian or clause.is_governed(at)) for at, word in enumerate(clause.words)
        )
        return counts[0] if len(counts) == 1 else int(one and not counts)

    def _bare_cells(
        self, clause: Clause, cells: dict[int, Cell], actions: list[Deed], earlier: list[Deed]
    ) -> list[Deed]:
        """Those with no verb of moving: «Хельги на E5», «стреляю с K11», «подхожу к нему (F7)»."""
        first, goal = min(cells), [*cells.values()][-1]
        span, preposition = clause.words[first].span, clause.preposition(first)
        last = earlier[-1] if earlier else None
        self._order.spans.append(span)
        if [deed.cells[-1] for deed in self._order.deeds if deed.cells][-1:] == [goal] or (
            goal == self._here and not last
        ):
            return []
        if casting := next((it for it in actions if it.verb == CAST and not _is_origin(clause, first)), None):
            casting.cells = (goal,)
        elif last and last.verb == MOVE and not actions and (not last.cells or not clause.has_verb):
            via = _is_via(clause, first)
            last.cells = (*cells.values(), *last.cells) if via else (*last.cells, *cells.values())
        elif goal == self._here:
            return []
        elif self._leads_there(clause, first, actions, last):
            return [Deed(MOVE, span, cells=tuple(cells.values()), past="past" in clause.verb_tags)]
        else:
            self._order.doubt(Why.STRAY_CELL, span)
            if preposition and not actions:
                return [Deed(MOVE, span, cells=(goal,))]
        return []

    def _leads_there(self, clause: Clause, at: int, actions: list[Deed], last: Deed | None) -> bool:
        preposition = clause.preposition(at)
        if actions:  # where he acts from, or where he takes up a stance
            opens = clause.words[at].span < actions[0].span and not any(it.first < at for it in objects_of(clause))
            return _is_origin(clause, at) or opens or not any(it.whom or it.verb == "attack" for it in actions)
        stays = any(term.sense == "stay" for term in clause.verbs) or clause.has("harmless")
        if stays or _is_origin(clause, at) or any(it.whom.figures <= self._foes for it in objects_of(clause)):
            return False
        if last and last.verb not in (MOVE, FACE) and not clause.has_verb:
            return bool(preposition) and any(word.isalpha() for word in clause.joint)
        return bool(preposition) or not clause.has_verb


def _is_via(clause: Clause, at: int) -> bool:
    preposition = clause.preposition(at)
    return bool(preposition and preposition.among("via"))
