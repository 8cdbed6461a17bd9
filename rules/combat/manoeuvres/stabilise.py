"""Stopping another's bleeding."""

from rules.combat.manoeuvres.base import OnAnother, start_action
from rules.combat.turns.turn import (
    action_parts,
)
from rules.core.facts import Label
from rules.core.refusal import No, Refusal
from rules.core.values import replace
from rules.derived.scene import Scene
from rules.dice.roll import Roll
from rules.engine.actions import Action, Preview, Words, declare
from rules.engine.opposed import RollOnAnother
from rules.engine.play import Play
from rules.engine.steps import Steps, stored_step
from rules.engine.takes import Target
from rules.events.damage import MeetsFate, NotHealed
from rules.events.rolls import RollForTending
from rules.state.character import Fate


@stored_step("stabilise")
class Stabilise(OnAnother):
    """A Healing roll stops him bleeding out. Treating wounds takes ten minutes, and so waits for the fight's end."""

    def run(self, play: Play) -> Steps:
        start_action(play, self)
        ask, about = _preview(play.scene, self).ask, RollForTending(**self.names(play))
        return [StabiliseRoll(ask=ask, about=about, who=self.who, target=self.target)]


def _check_bleeding(play: Play, who: str, target: str) -> None:
    if play.character(target).fate is not Fate.BLEEDING:
        raise Refusal(No.NO_TARGET, "not-bleeding", target=play.name(target))


def _preview(scene: Scene, it: Stabilise) -> Preview:
    return Preview(scene.ask(it.who, "healing", "healing", *action_parts(scene, it.who, it.target, it.actions)))


STABILISE = declare(
    Action(
        verb="stabilise",
        name=Label("Stop the bleeding", "Остановить кровь"),
        command=Stabilise,
        target=Target(check=_check_bleeding, anyone=True),
        reach=1,
        preview=_preview,
        main_roll="healing",
        words=Words(
            ru="~лечить, перевязывать, перевязать, перевязка, стабилизировать, "
            "останавливать|остановить + кровь|кровотечение, первый помощь",
            en="stabilise, stabilize, bandage, staunch, stop + bleeding, first aid",
        ),
    )
)


@stored_step("staunch-roll", kw_only=True)
class StabiliseRoll(RollOnAnother):
    def resolve(self, play: Play, roll: Roll) -> Steps:
        patient = play.character(self.target)
        stops = roll.successes() and patient.fate is Fate.BLEEDING
        if stops:
            play.put(replace(patient, fate=Fate.STABLE))
        play.tell(MeetsFate(fate="stable", who=patient.named) if stops else NotHealed(who=patient.named))
        return ()
