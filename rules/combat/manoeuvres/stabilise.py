"""Stopping another's bleeding."""

from rules.combat.attack.reach import check_reach
from rules.combat.manoeuvres.base import OnAnother
from rules.combat.turns.turn import (
    action_parts,
    take_turn,
    use_action,
)
from rules.core.refusal import No, Refusal
from rules.core.values import replace
from rules.dice.roll import Roll
from rules.engine.opposed import RollOnAnother
from rules.engine.play import Play
from rules.engine.steps import Steps, stored_step
from rules.events.damage import MeetsFate, NotHealed
from rules.events.rolls import RollForTending
from rules.state.character import Fate


@stored_step("stabilise")
class Stabilise(OnAnother):
    """A Healing roll stops him bleeding out. Treating wounds takes ten minutes, and so waits for the fight's end."""

    def run(self, play: Play) -> Steps:
        take_turn(play, self)
        patient = play.character(play.scene.figure(self.target).id)
        play.check_free(self.target)
        use_action(play, self.who, "stabilise", self.actions)
        if patient.fate is not Fate.BLEEDING:
            raise Refusal(No.NO_TARGET, "not-bleeding", target=patient.name)
        check_reach(play, self.who, self.target)
        ask = play.scene.ask(self.who, "healing", "healing", *action_parts(play.scene, self.who, self.target))
        return [StaunchRoll(ask=ask, about=RollForTending(**self.names(play)), who=self.who, target=self.target)]


@stored_step("staunch-roll", kw_only=True)
class StaunchRoll(RollOnAnother):
    def resolve(self, play: Play, roll: Roll) -> Steps:
        patient = play.character(self.target)
        stops = roll.successes() and patient.fate is Fate.BLEEDING
        if stops:
            play.put(replace(patient, fate=Fate.STABLE))
        play.tell(MeetsFate(fate="stable", who=patient.named) if stops else NotHealed(who=patient.named))
        return ()
