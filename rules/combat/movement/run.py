"""Running."""

from rules.catalogue.entries import Stat
from rules.combat.turns.turn import check_can_act, check_unbound, declared_turn, take_turn, use_action
from rules.core.facts import Label
from rules.core.refusal import No
from rules.core.sums import Part, Sum
from rules.core.values import replace
from rules.dice.roll import Roll
from rules.engine.actions import Action, Menu, Words, declare
from rules.engine.commands import FigureCommand
from rules.engine.play import Play
from rules.engine.steps import RollStep, Steps, stored_step
from rules.events.rolls import RollForRun
from rules.events.turns import Runs

_RUNNING = Part(-2, "running", 17)


@stored_step("run")
class Run(FigureCommand):
    """Before acting it gives -2 to what follows; after acting it takes a declared action."""

    def run(self, play: Play) -> Steps:
        figure = take_turn(play, self)
        profile = play.profile(self.who)
        RUN.check(play, self)
        free = profile.bonus(Stat.RUN_PENALTY) >= -_RUNNING.value  # as under Speed cast with a raise
        if figure.turn.done and not free:
            use_action(play, self.who, "run")
        else:
            check_can_act(play, self.who)
            penalty = () if free else Sum.of(_RUNNING, *profile.parts(Stat.RUN_PENALTY)).parts
            play.put_figure(replace(figure, turn=replace(figure.turn, run_penalty=penalty)))
        return [RunRoll(ask=profile.run, about=RollForRun(who=profile.named))]


def _check_can_run(play: Play, who: str) -> None:
    check_unbound(play, who)
    turn = declared_turn(play.scene, who, 1)
    if turn.run is not None or turn.whole or play.scene.figure(who).prone:
        play.forbid(No.NO_ACTION, "cannot-run", who=play.name(who))


RUN = declare(
    Action(
        verb="run",
        name=Label("Run", "Бег"),
        command=Run,
        menu=Menu.NONE,
        needs=_check_can_run,
        words=Words(
            ru="бежать, побежать, бег, бегом, перебегать, перебежать, добегать, добежать, пробегать, пробежать, "
            "забегать, выбегать, мчаться, помчаться, нестись, рвануть, рывок, спринт, со всех ног",
            en="run, sprint, dash, race",
        ),
    )
)


@stored_step("run-roll", kw_only=True)
class RunRoll(RollStep):
    def counted(self, roll: Roll) -> Roll:
        """House rule 33: whatever the load, running gains a cell."""
        modifiers = roll.ask.modifiers.at_least(1 - roll.natural, 33)
        return replace(roll, ask=replace(roll.ask, modifiers=modifiers))

    def resolve(self, play: Play, roll: Roll) -> Steps:
        figure = play.scene.figure(self.ask.roller)
        play.put_figure(replace(figure, turn=replace(figure.turn, run=(figure.turn.run or 0) + roll.total)))
        play.tell(Runs(who=play.named(figure.id), count=roll.total))
        return ()
