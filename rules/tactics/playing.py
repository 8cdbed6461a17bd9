"""Playing a draft of the foes' phase with real dice."""

from collections import Counter
from collections.abc import Sequence

from rules.combat.manoeuvres.stances import Stance, TakeStance
from rules.combat.monsters.burrowing import Emerge
from rules.combat.monsters.frighten import Frighten
from rules.combat.movement.move import Move
from rules.combat.movement.run import Run
from rules.combat.orders.order import Order
from rules.combat.rounds.phases import EndPhase
from rules.combat.setup.conduct import SetConduct
from rules.combat.setup.placing import Arrange
from rules.combat.turns.bennies import Unshake
from rules.combat.turns.turn import BeginTurn, EndTurn, check_can_act
from rules.core.facts import Phrase
from rules.core.refusal import Refusal
from rules.core.values import replace
from rules.derived.scene import Scene
from rules.dice.roll import Ask, Offer
from rules.engine.actions import action_of
from rules.engine.at_the_table import AtTheTable
from rules.engine.commands import FigureCommand
from rules.engine.entry import Entry, Outcome
from rules.engine.play import perform, trial
from rules.engine.steps import Step
from rules.events.turns import ChangesPlan, OrderLapses
from rules.state.encounter import Side
from rules.state.event import Event
from rules.tactics.approach import as_far_as
from rules.tactics.bennies import BENNIES_KEPT, spends_a_benny
from rules.tactics.draft import Plan, PlayedBy, Rehearsal, draft_turn


def held_up_by(scene: Scene, plan: Plan) -> str:
    """The one whose roll he must wait for: his own, or one about a target of his."""
    asked = filter(None, map(scene.campaign.question_holding, (plan.who, *plan.targets)))
    return next((it.step.ask.roller for it in asked), "")


def play_phase(scene: Scene, plans: Sequence[Plan], *, then_end: bool) -> list[Outcome]:
    """Outcomes to store as one change. One who must wait for a roll is left to play.

    `then_end` ends the phase too, unless a foe is left to play, a roll is open for one, or the fight is decided.
    """
    table = _Table(scene)
    ours = [it for it in plans if it.played_by is PlayedBy.APP]
    # Those whose plans the dice have spoilt go last, so that their new ones spoil nobody else's.
    spoilt = [plan for plan in ours if not table.play(plan)]
    for plan in spoilt:
        if not table.play(plan):
            table.play_anew(plan)
    scene = table.scene
    foes = [it.id for it in scene.not_out if it.side is Side.FOES]
    left = [it for it in plans if it.played_by is not PlayedBy.NOBODY and it.who in foes and it.who not in table.done]
    if then_end and not (left or scene.is_decided or any(map(scene.campaign.question_holding, foes))):
        table.do(EndPhase(scene.encounter.id))
    else:
        for who in foes:
            if who in table.done and not scene.has_acted(who) and not scene.figure(who).hidden:
                table.do(EndTurn(scene.encounter.id, who))
    return table.outcomes


class _FoesDice(AtTheTable):
    """A foe spends his Bennies as in a forecast. Heroes are asked as ever."""

    def __init__(self, scene: Scene) -> None:
        super().__init__(scene.campaign)
        self._figures = scene.encounter.figures
        self._spent: Counter[str] = Counter()

    def accepts(self, ask: Ask) -> bool | None:
        figure = self._figures.get(ask.roller)
        if ask.offer is not Offer.BENNY or not figure or figure.side is not Side.FOES:
            return super().accepts(ask)
        unclaimed = self._campaign.characters[figure.id].bennies - self._spent[figure.id] - len(figure.declarations)
        if spends_a_benny(ask, unclaimed):
            self._spent[figure.id] += 1
            return True
        # With none left a soak falls away by itself; one that a declaration may have claimed is the GM's to spend.
        return False if ask.second_try else None


class _Table:
    def __init__(self, scene: Scene) -> None:
        self.scene = scene
        self.outcomes: list[Outcome] = []
        self.done: set[str] = set()

    def do(self, command: Step) -> Refusal | None:
        try:
            self.outcomes.append(perform(self.scene.campaign, command, _FoesDice(self.scene)))
        except Refusal as refusal:
            return refusal
        self.scene = Scene(self.outcomes[-1].campaign, self.scene.encounter.id)
        return None

    def _tell(self, event: Event) -> None:
        campaign = self.scene.campaign
        self.outcomes.append(Outcome(campaign, campaign, Entry(None, (event,), self.scene.encounter.id)))

    def _objection(self, plan: Plan) -> Phrase | None:
        rehearsal = Rehearsal(self.scene)
        return None if all(map(rehearsal.do, plan.commands)) else rehearsal.objection

    def play(self, plan: Plan) -> bool:
        """Returns False, having done nothing, if the plan no longer holds."""
        if self.scene.is_out(plan.who):
            return True
        if self._objection(plan):
            return False
        if not held_up_by(self.scene, plan):
            self._carry_out(plan)
        return True

    def play_anew(self, spoilt: Plan) -> None:
        plan, _ = draft_turn(self.scene, spoilt.who, spoilt.wish)
        if not held_up_by(self.scene, plan) and (why := self._objection(spoilt)):
            self._tell(ChangesPlan(who=self.scene.campaign.characters[plan.who].named, why=why))
            self._carry_out(plan)

    def _carry_out(self, plan: Plan) -> None:
        """The rolls that decide what he can do come one by one, and the rest is one order."""
        ids, commands = (self.scene.encounter.id, plan.who), list(plan.commands)
        while any(map(_comes_first, commands)):
            command = commands.pop(0)
            self.do(command)  # one who stays Shaken cannot run, and `_order` tells of it
            if held_up_by(self.scene, plan) and not self.scene.is_out(plan.who):
                return
            character = self.scene.campaign.characters[plan.who]
            if isinstance(command, BeginTurn) and character.shaken and character.bennies > BENNIES_KEPT:
                self.do(Unshake(*ids))
        self.done.add(plan.who)
        if commands and not self.scene.is_out(plan.who):
            self._order(replace(plan, commands=tuple(commands)))

    def _order(self, plan: Plan) -> None:
        scene, moves = self.scene, [it for it in plan.commands if isinstance(it, Move)]
        actions = tuple(it for it in plan.commands if not isinstance(it, Move))
        path = as_far_as(scene, plan.who, plan.path)
        order = Order(scene.encounter.id, plan.who, actions, path, moves[-1].facing if moves else None)
        try:
            check_can_act(trial(scene), plan.who)
        except Refusal as refusal:
            if not self._backs_away(plan):
                self._lapse(plan, refusal.why)
                return
            order = replace(order, commands=())
        failed = self.do(order)
        if failed and order.commands and path:  # the running die fell short of his blow
            self.do(replace(order, commands=()))
        if failed:
            self._lapse(plan, failed.why)

    def _backs_away(self, plan: Plan) -> bool:
        """Shaken, he may still walk, and does if that takes him further from his foes."""
        foes = [it.cell for it in self.scene.standing if it.side is not plan.figure.side]
        start, *path = (min(map(cell.distance, foes), default=0) for cell in (plan.figure.cell, *plan.path))
        return bool(path) and path[-1] > start

    def _lapse(self, plan: Plan, why: Phrase) -> None:
        characters, name = self.scene.campaign.characters, action_of(plan.commands[-1]).name
        targets = tuple(characters[it].named for it in plan.commands[-1].aimed_at)
        self._tell(OrderLapses(who=characters[plan.who].named, name=name, targets=targets, why=why))


def _comes_first(command: FigureCommand) -> bool:
    stands_up = isinstance(command, TakeStance) and command.stance is Stance.STAND
    return stands_up or isinstance(command, SetConduct | BeginTurn | Unshake | Run | Arrange | Emerge | Frighten)
