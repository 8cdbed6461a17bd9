"""The finishing blow."""

from rules.combat.damage.reactions import react_to_harm
from rules.combat.manoeuvres.base import OnAnother, start_action
from rules.core.facts import Label
from rules.core.refusal import No, Refusal
from rules.core.values import replace
from rules.engine.actions import Action, Words, declare
from rules.engine.play import Play
from rules.engine.steps import Steps, stored_step
from rules.engine.takes import Target
from rules.events.manoeuvres import FinishesOff
from rules.state.character import Fate


@stored_step("finish-off")
class FinishOff(OnAnother):
    """An action kills one who is helpless: out of the fight, or asleep."""

    def run(self, play: Play) -> Steps:
        start_action(play, self)
        play.put(replace(play.character(self.target), out=True, fate=Fate.DEAD))
        play.put_figure(replace(play.scene.figure(self.target), hits=()))
        play.tell(FinishesOff(**self.names(play)))
        react_to_harm(play, self.target, None)
        return ()


def _check_helpless(play: Play, who: str, target: str) -> None:
    victim = play.profile(target)
    if victim.character.fate is Fate.DEAD or target == who:
        raise Refusal(No.NO_TARGET, "no-target", target=victim.name)
    if not victim.character.out and not victim.under("slumber"):
        play.forbid(No.NO_TARGET, "not-helpless", target=victim.name)


FINISH_OFF = declare(
    Action(
        verb="finish-off",
        name=Label("Finish off", "Добить"),
        command=FinishOff,
        target=Target(check=_check_helpless, anyone=True),
        reach=1,
        words=Words(
            ru="добивать, добить, добивание, прикончить, приканчивать",
            en="finish + off, finishing blow|move, coup de grace",
        ),
    )
)
