"""Taking aim."""

from rules.combat.manoeuvres.base import OnAnother
from rules.combat.turns.turn import (
    change_turn,
    check_focus,
    check_target,
    take_turn,
    use_whole_turn,
)
from rules.core.values import replace
from rules.engine.play import Play
from rules.engine.steps import Steps, stored_step
from rules.events.manoeuvres import Aims


@stored_step("take-aim")
class TakeAim(OnAnother):
    """A whole round still, for +2 to next round's shot or throw at that target."""

    def run(self, play: Play) -> Steps:
        take_turn(play, self)
        check_target(play, self.who, self.target)
        check_focus(play, self.who)
        change_turn(play, self.who, replace(use_whole_turn(play, self.who, "aim", still=True), aiming_at=self.target))
        play.tell(Aims(**self.names(play)))
        return ()
