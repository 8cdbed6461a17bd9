"""What manoeuvres have in common."""

from rules.combat.attack.reach import check_reach
from rules.combat.turns.turn import take_turn, use_action
from rules.core.refusal import No, Refusal
from rules.core.values import value
from rules.engine.actions import action_of
from rules.engine.commands import FigureCommand
from rules.engine.play import Play
from rules.engine.takes import check_target
from rules.state.event import Pair


@value()
class OnAnother(FigureCommand):
    target: str
    actions: int = 1

    def names(self, play: Play) -> Pair:
        return Pair(who=play.named(self.who), target=play.named(self.target))


def start_action(play: Play, command: FigureCommand, counts_as: str | None = "") -> None:
    """Check all that the action's declaration says, and use one of his actions.

    No action is made twice in a turn: it `counts_as` its verb unless told otherwise, and with None it is free.
    """
    action, who = action_of(command), command.who
    take_turn(play, command)
    for target in command.aimed_at:
        if action.target and action.target.anyone:
            play.check_free(play.scene.figure(target).id)
        else:
            check_target(play, who, target)
    if counts_as is not None:
        use_action(play, who, counts_as or str(action.verb), command.declared)
    action.check(play, command)
    if reach := action.reach_of(play.scene, command):
        for target in command.aimed_at:
            check_reach(play, who, target, reach)


def check_shield(play: Play, who: str) -> None:
    if not play.profile(who).shield:
        raise Refusal(No.NO_SHIELD, "no-shield", who=play.name(who))
