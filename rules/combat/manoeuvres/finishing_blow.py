"""The finishing blow."""

from rules.combat.attack.reach import check_reach
from rules.combat.damage.reactions import react_to_harm
from rules.combat.manoeuvres.base import OnAnother
from rules.combat.turns.turn import (
    take_turn,
    use_action,
)
from rules.core.refusal import No, Refusal
from rules.core.values import replace
from rules.engine.play import Play
from rules.engine.steps import Steps, stored_step
from rules.events.manoeuvres import FinishesOff
from rules.state.character import Fate


@stored_step("finish-off")
class FinishOff(OnAnother):
    """An action kills one who is helpless: out of the fight, or asleep."""

    def run(self, play: Play) -> Steps:
        take_turn(play, self)
        victim = play.scene.profile(play.scene.figure(self.target).id)
        play.check_free(self.target)
        if victim.character.fate is Fate.DEAD or self.target == self.who:
            raise Refusal(No.NO_TARGET, "no-target", target=victim.name)
        use_action(play, self.who, "finish-off", self.actions)
        if not victim.character.out and not victim.under("slumber"):
            play.forbid(No.NO_TARGET, "not-helpless", target=victim.name)
        check_reach(play, self.who, self.target)
        play.put(replace(victim.character, out=True, fate=Fate.DEAD))
        play.put_figure(replace(play.scene.figure(self.target), hits=()))
        play.tell(FinishesOff(**self.names(play)))
        react_to_harm(play, self.target, None)
        return ()
