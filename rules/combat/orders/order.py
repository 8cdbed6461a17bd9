"""The order: begin the turn, walk up, turn, and act. It outlives a question on the way."""

from collections.abc import Iterator
from contextlib import suppress
from typing import NamedTuple

from rules.board.cells import Cell, Facing
from rules.combat.attack.command import Attack
from rules.combat.movement.move import MOVE, Move
from rules.combat.movement.run import Run
from rules.combat.orders.walking_up import facing_for, route_for
from rules.combat.turns.bennies import UNSHAKE, Unshake
from rules.combat.turns.turn import BeginTurn, change_turn, declared_turn
from rules.core.facts import Label, Named, Phrase, phrase
from rules.core.refusal import No, Refusal
from rules.core.values import replace
from rules.derived.scene import Scene
from rules.engine.actions import action_of
from rules.engine.commands import Choices, FigureCommand
from rules.engine.play import Play, trial
from rules.engine.steps import Step, Steps, Stored, stored_step
from rules.events.rulings import Overruled
from rules.events.turns import OrderLapses
from rules.state.event import Audience, Event


class CarriesOut(Event, code="carries-out", audience=Audience.NOBODY):
    """Each plain command that an order comes to. What is told after it, up to the next, is that command's."""

    who: Named
    name: Label
    command: Stored[FigureCommand]


@stored_step("order")
class Order(FigureCommand):
    """Refused whole, before any die is thrown, unless all of it could be done if his own rolls went well.

    He goes by `path`, after the running die if he `runs`. With no path he walks up to each target by the safe one; with
    an empty one he stays. With no `facing` he turns to a foe who is not in his front. As many actions are declared as
    `commands` take, and at least `actions`.
    """

    commands: tuple[Stored[FigureCommand], ...] = ()
    path: tuple[Cell, ...] | None = None
    facing: Facing | None = None
    runs: bool = False
    actions: int = 1

    def run(self, play: Play) -> Steps:
        scene = play.enter(self.encounter)
        order, tried = self._counted(scene), trial(scene, overrule=play.overrule)
        if not list(_rehearse(tried, order)):
            raise Refusal(No.NO_ACTION, "no-point", who=play.name(self.who))
        return [RestOfOrder(order, scene.encounter.round, tuple(why.code for why in _overruled(tried)))]

    def foreseen(self, scene: Scene) -> list["Foreseen"]:
        """Its plain commands, if his rolls go well. They end with the first that even the GM could not allow."""
        return self.rehearsed(scene)[0]

    def rehearsed(self, scene: Scene) -> tuple[list["Foreseen"], bool]:
        """What is `foreseen`, and whether the rules allow all of it."""
        seen, tried = list[Foreseen](), trial(scene, overrule=True)
        with suppress(Refusal):
            for step in _rehearse(tried, self._counted(scene)):
                seen.append(step)
            return seen, bool(seen) and not _overruled(tried)
        return seen, False

    def _counted(self, scene: Scene) -> "Order":
        count = max(it.declared for it in (self, *self.commands))
        if self.commands[1:] and not declared_turn(scene, self.who, 1).done:
            tried = trial(scene, overrule=True)
            with suppress(Refusal):
                list(_rehearse(tried, self))
            count = max(count, len(declared_turn(tried.scene, self.who, 1).done))
        commands = tuple(it.declaring(count) for it in self.commands)
        if len(commands) >= count > 1 and sum(isinstance(it, Attack) for it in commands) == 1:
            commands = tuple(it.with_one_hand(scene) if isinstance(it, Attack) else it for it in commands)
        return replace(self, actions=count, commands=commands)

    def next_command(self, scene: Scene) -> "tuple[FigureCommand, Order] | None":
        """What he does now, and what is then left."""
        ids, first = (self.encounter, self.who), next(iter(self.commands), None)
        after_first = replace(self, commands=self.commands[1:])
        if first and not action_of(first).in_turn:
            return first, after_first
        turns = self.facing not in (None, scene.figure(self.who).facing)
        if not (first or self.runs or self.path or turns):
            return None
        if scene.begins_with_rolls(self.who):
            return BeginTurn(*ids), self
        if self.runs:
            return Run(*ids), replace(self, runs=False)
        if self.path:
            return Move(*ids, self.path, self.facing, self.actions), replace(self, path=())
        if first and self.path is None and (route := route_for(scene, first)):
            return Move(*ids, route.path, self.facing, self.actions), self
        if turns or not first:
            return Move(*ids, (), self.facing), self
        if not self.facing and (facing := facing_for(scene, first)):
            return Move(*ids, (), facing), self
        if isinstance(first, Move):  # where it leaves him is where he was told to be
            return first, replace(after_first, path=() if first.path else self.path, facing=first.facing or self.facing)
        return first, after_first

    # For corrections. The target and the manner are those of its last command that has one.

    @property
    def aimed_at(self) -> tuple[str, ...]:
        return tuple(target for command in reversed(self.commands) for target in command.aimed_at)

    @property
    def choices(self) -> Choices:
        manner = next((it.choices.manner for it in reversed(self.commands) if it.choices.manner), None)
        return Choices(target=next(iter(self.aimed_at), None), manner=manner, path=self.path or ())

    def changed(self, to: Choices) -> "Order":
        """Every command at the old target goes to the new. An empty path is the safe one."""
        was = self.choices
        commands = tuple(
            it.changed(
                Choices(
                    target=to.target if was.target and it.choices.target == was.target else None,
                    manner=to.manner if it.choices.manner == was.manner else None,
                )
            )
            for it in self.commands
        )
        return replace(self, commands=commands, path=self.path if to.path is None else to.path or None)


class Foreseen(NamedTuple):
    scene: Scene  # as things stand before it
    command: FigureCommand


def _rehearse(tried: Play, order: Order) -> Iterator[Foreseen]:
    """Each command in turn is put to the rules, with no roll made and no free attack suffered."""
    while upcoming := order.next_command(tried.scene):
        command, order = upcoming
        yield Foreseen(tried.scene, command)
        command.run(tried)
        _suppose_it_goes_well(tried, command, order)


def _suppose_it_goes_well(tried: Play, command: FigureCommand, rest: Order) -> None:
    figure = tried.scene.figure(command.who)
    match command:
        case BeginTurn() if not any(isinstance(it, Unshake) for it in rest.commands):
            tried.put(replace(tried.character(figure.id), shaken=False))
        case Run():
            die = tried.profile(figure.id).run
            change_turn(tried, figure.id, replace(figure.turn, run=max(1, sum(die.dice) + die.modifiers.total)))
        case Move(path=path, facing=facing):
            moved = figure.turn.moved + sum(map(tried.scene.terrain.cost, path))
            turn = replace(figure.turn, moved=moved, trail=(*figure.turn.trail, figure.cell, *path)[:-1])
            tried.put_figure(replace(figure, cell=(figure.cell, *path)[-1], facing=facing or figure.facing, turn=turn))


def _overruled(tried: Play) -> list[Phrase]:
    return [event.why for event in tried.events if isinstance(event, Overruled)]


@stored_step("rest-of-order")
class RestOfOrder(Step):
    """Goes on if his next action can still be made, and otherwise lapses. It is never refused."""

    order: Order
    round: int
    overruled: tuple[str, ...] = ()  # the codes of the refusals that the GM set aside at the outset

    def involves(self, play: Play) -> tuple[str, ...]:
        return (self.order.who,)

    def run(self, play: Play) -> Steps:
        order, scene = self.order, play.scene
        if scene.encounter.round != self.round:
            return self._lapse(play, phrase("round-over"))
        if order.commands and isinstance(order.commands[0], Unshake) and UNSHAKE.why_not(scene, order.who):
            return [replace(self, order=replace(order, commands=order.commands[1:]))]  # the Spirit roll saved the Benny
        tried, refusal = trial(scene, overrule=True), None
        try:
            # Up to his next action, so that he does not walk up to a blow that he can no longer strike.
            list(_rehearse(tried, replace(order, commands=order.commands[:1])))
        except Refusal as refused:
            refusal = refused
        if objection := next((why for why in _overruled(tried) if why.code not in self.overruled), None):
            return self._lapse(play, objection)
        if not refusal:
            return self._go_on(play)
        holding = filter(None, map(play.campaign.question_holding, (order.who, *order.aimed_at)))
        if refusal.kind is No.WAITING and (question := next(holding, None)):
            play.wait_behind(question, self)
            return ()
        return self._lapse(play, refusal.why)

    def _go_on(self, play: Play) -> Steps:
        if not (upcoming := self.order.next_command(play.scene)):
            return ()
        command, rest = upcoming
        play.tell(CarriesOut(who=play.named(rest.who), name=action_of(command).name, command=command))
        overrule, play.overrule = play.overrule, True  # the rehearsal met nothing but what the GM had set aside
        steps = command.run(play)
        play.overrule = overrule
        turns = rest.facing not in (None, play.scene.figure(rest.who).facing) and not isinstance(command, Move)
        return [*steps, replace(self, order=rest)] if rest.commands or rest.path or rest.runs or turns else steps

    def _lapse(self, play: Play, why: Phrase) -> Steps:
        order = self.order
        name = (action_of(order.commands[0]) if order.commands else MOVE).name
        targets = tuple(play.named(who) for who in order.aimed_at if who in play.campaign.characters)
        play.tell(OrderLapses(who=play.named(order.who), name=name, targets=targets, why=why))
        return ()
