"""The commands of an order so far, and the board as they would leave it."""

from collections.abc import Mapping, Sequence
from typing import TypeVar, cast

from models.exchange.posts.drafts.draft import Question
from models.exchange.posts.drafts.targets import Meant, meant_by
from models.exchange.posts.orders.order import Deed, Order
from models.exchange.posts.orders.reasons import Reason, Why
from models.exchange.posts.orders.words import Span
from rules.board.cells import Cell
from rules.combat.orders import order as whole
from rules.combat.turns.turn import EndTurn
from rules.core.facts import Phrase, phrase
from rules.derived.scene import Scene
from rules.derived.sight import unseen_in
from rules.engine.actions import action_of
from rules.engine.commands import FigureCommand

T = TypeVar("T")


class UnclearError(Exception):
    """The words allow several things, and the GM has not said which."""

    def __init__(self, reason: Reason, question: Question, options: Sequence[tuple[Phrase, object]]) -> None:
        super().__init__(reason)
        self.reason, self.question, self.options = reason, question, options


class Plan:
    def __init__(self, scene: Scene, who: str, order: Order, answers: Mapping[Question, object]) -> None:
        self.start, self.who, self.order, self.answers = scene, who, order, answers
        self.encounter = scene.encounter.id
        self.commands: list[FigureCommand] = []
        self.walk: Deed | None = None  # a move with no cell, which the next action may account for
        self._foreseen: tuple[list[FigureCommand], Scene] = ([], scene)

    @property
    def scene(self) -> Scene:
        """If his rolls go well, and every foe is still standing."""
        if self._foreseen[0] != self.commands and any(action_of(it).in_turn for it in self.commands):
            ids = self.encounter, self.who
            foreseen = whole.Order(*ids, (*self.commands, EndTurn(*ids))).foreseen(self.start)
            self._foreseen = list(self.commands), foreseen[-1].scene if foreseen else self.start
        return self._foreseen[1]

    @property
    def here(self) -> Cell:
        return self.scene.figure(self.who).cell

    @property
    def foes(self) -> list[str]:
        """Those that he can see, at first or from where he has gone. All of them if the fog hides them all."""
        foes = [it.id for it in self.start.standing if it.side is not self.start.figure(self.who).side]
        unseen = unseen_in(self.start) & unseen_in(self.scene)
        return [it for it in foes if it not in unseen] or foes

    def ask(self, deed: Deed, what: str, why: Why, options: Sequence[tuple[Phrase, T]], span: Span | None = None) -> T:
        """The GM's answer, if he has given one that is still among the options."""
        question = self.order.deeds.index(deed), what
        if question in self.answers and any(self.answers[question] == value for _, value in options):
            return cast(T, self.answers[question])
        raise UnclearError(Reason(why, self.order.words(span or deed.span)), question, options)

    def one_of(self, deed: Deed, meant: Meant) -> str:
        if meant.sure:
            return meant.figures[0]
        words = deed.strange or (deed.whom.span if deed.whom else None)
        options = [(phrase("target", target=self.start.name(it)), it) for it in meant.figures]
        return self.ask(deed, "target", Why.WHICH_TARGET if words else Why.NO_TARGET, options, words)

    def target(self, deed: Deed, pool: Sequence[str], reach: int) -> str:
        walks = bool(self.walk and ("approach" in self.walk.ways or self.walk.whom))
        return self.one_of(deed, meant_by(self.scene, self.who, self.order, deed, pool, reach, walks=walks))
