"""A draft of the foes' phase: what each of them would do, worked out before any die is thrown."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from enum import Enum, auto
from typing import TypeVar

from rules.board.cells import Cell
from rules.combat.attack.command import Attack
from rules.combat.magic.casting import Cast
from rules.combat.manoeuvres.hook import Hook
from rules.combat.manoeuvres.pull import Pull
from rules.combat.monsters.breath import Breathe
from rules.combat.monsters.burrowing import BURROW
from rules.combat.movement.move import Move
from rules.combat.turns.turn import BeginTurn
from rules.core.facts import Phrase
from rules.core.refusal import Refusal
from rules.core.values import replace
from rules.derived.scene import Scene
from rules.dice.roll import Ask, Roll
from rules.dice.sources import Throw
from rules.engine.commands import FigureCommand
from rules.engine.play import perform
from rules.engine.steps import Step
from rules.events.attacks import FreeAttackDeclined
from rules.state.encounter import Conduct, Figure, Side, Tactic
from rules.tactics.approach import order_of_play
from rules.tactics.bennies import BENNIES_KEPT
from rules.tactics.conduct import tactics_for
from rules.tactics.turn import come_out

C = TypeVar("C", bound=FigureCommand)
_UNROLLED = ("attack", "damage", "cast")
_SURE = 99  # a total that passes any test


class PlayedBy(Enum):
    APP = auto()
    GM = auto()  # the phase stays open for him
    NOBODY = auto()


@dataclass(frozen=True, slots=True)
class Wish:
    """What the GM has changed in one figure's draft. It lasts for this phase."""

    played_by: PlayedBy | None = None  # by default the app, but nobody if he is hidden or on Hold
    target: str = ""
    cautious: bool = False  # no Wild Attack


@dataclass(frozen=True, slots=True)
class Plan:
    """His turn if his own rolls go well. A runner's path is as long as his best die would make it."""

    figure: Figure
    wish: Wish
    played_by: PlayedBy
    commands: tuple[FigureCommand, ...] = ()
    provokes: tuple[str, ...] = ()  # those who get a free attack on him
    soaks: bool = False
    may_unshake: bool = False  # for a Benny, if his Spirit roll fails
    targets: tuple[str, ...] = ()  # all whom his action would touch, but himself

    @property
    def who(self) -> str:
        return self.figure.id

    @property
    def path(self) -> tuple[Cell, ...]:
        return tuple(cell for it in self.commands if isinstance(it, Move) for cell in it.path)

    @property
    def target(self) -> str:
        return next(iter(self.targets), "")

    def first(self, kind: type[C]) -> C | None:
        return next((it for it in self.commands if isinstance(it, kind)), None)


class _GoingWell:
    """He passes his own tests and runs his best. No spell or blow is rolled, his own or a free attack on him."""

    def accepts(self, ask: Ask) -> bool:
        return False

    def roll(self, ask: Ask, throw: Throw) -> Roll | None:
        return None if ask.name in _UNROLLED else Roll(ask, bare=sum(ask.dice) if ask.name == "run" else _SURE)


class Rehearsal:
    """A battle in which no die is thrown and no open question holds anyone up."""

    def __init__(self, scene: Scene, *, cautious: bool = False) -> None:
        self.scene, self.cautious = Scene(replace(scene.campaign, questions={}), scene.encounter.id), cautious
        self.commands: list[FigureCommand] = []
        self.provokes: list[str] = []
        self.touched: list[str] = []
        self.objection: Phrase | None = None  # to the last command that was refused

    def do(self, command: Step) -> bool:
        assert isinstance(command, FigureCommand)
        scene = self.scene
        if isinstance(command, BeginTurn):  # as if he had soaked them
            scene = scene.with_figure(replace(scene.figure(command.who), hits=()))
        try:
            outcome = perform(scene.campaign, command, _GoingWell())
        except Refusal as refusal:
            self.objection = refusal.why
            return False
        self.scene = Scene(replace(outcome.campaign, questions={}), scene.encounter.id)
        if isinstance(command, Hook):  # as if it held, so that his friends strike and do not hook too
            self.scene = self.scene.with_figure(replace(self.scene.figure(command.target), hooked=True))
        self.commands.append(command)
        self.touched += _touched(scene, command)
        self.provokes += [it.who.id for it in outcome.events if isinstance(it, FreeAttackDeclined)]
        return True


def _touched(scene: Scene, command: FigureCommand) -> Sequence[str]:
    if isinstance(command, Cast):
        return command.victims(scene)
    if isinstance(command, Breathe):
        return (command.target, *(it.id for it in command.victims(scene)))
    return command.aimed_at if isinstance(command, Attack | Hook | Pull) else ()


def foes_due(scene: Scene) -> list[Figure]:
    """The foes who have a turn left in this phase, the hidden included."""
    return [it for it in scene.all_yet_to_act if it.side is Side.FOES]


def draft_phase(scene: Scene, wishes: Mapping[str, Wish]) -> list[Plan]:
    """In the order of play, each made for the board as those nearer the enemy would leave it.

    Those who draw a free attack go last: a hero cannot be attacked while his roll is awaited.
    """
    plans = []
    for figure, march in order_of_play(scene, foes_due(scene)):
        plan, scene = draft_turn(scene, figure.id, wishes.get(figure.id, Wish()), march)
        plans.append(plan)
    return sorted(plans, key=lambda it: bool(it.provokes))


def draft_turn(scene: Scene, who: str, wish: Wish, march: tuple[Cell, ...] = ()) -> tuple[Plan, Scene]:
    """With the board as it would then stand."""
    figure, character = scene.figure(who), scene.campaign.characters[who]
    lies_low = figure.on_hold or (figure.hidden and BURROW.verb not in figure.turn.done)
    played_by = wish.played_by or (PlayedBy.NOBODY if lies_low else PlayedBy.APP)
    if played_by is not PlayedBy.APP or scene.campaign.question_holding(who):
        return Plan(figure, wish, played_by), scene
    battle = Rehearsal(scene, cautious=wish.cautious)
    if figure.hidden:
        come_out(battle, who)
    tactics_for(battle, who, Conduct(Tactic.GO_FOR, wish.target) if wish.target else figure.conduct).play(march)
    begins = scene.begins_with_rolls(who)
    soaks, may_unshake = begins and bool(figure.hits and character.bennies), begins and character.shaken
    plan = Plan(
        figure,
        wish,
        played_by,
        tuple(battle.commands),
        tuple(dict.fromkeys(battle.provokes)),
        soaks,
        may_unshake and character.bennies - soaks * len(figure.hits) > BENNIES_KEPT,
        tuple(it for it in dict.fromkeys(battle.touched) if it != who),
    )
    return plan, battle.scene
