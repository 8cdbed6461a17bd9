"""The finishing blow."""

from rules.combat.damage.harm import can_wound, harms_of, weapon_marks
from rules.combat.damage.reactions import react_to_harm
from rules.combat.manoeuvres.base import OnAnother, start_action
from rules.core.facts import Label
from rules.core.refusal import No, Refusal
from rules.core.values import replace
from rules.derived.arms import ready_arms
from rules.engine.actions import Action, Words, declare
from rules.engine.play import Play
from rules.engine.steps import Steps, stored_step
from rules.engine.takes import Target
from rules.events.manoeuvres import FinishesOff
from rules.state.character import Fate
from rules.state.encounter import Cause


@stored_step("finish-off")
class FinishOff(OnAnother):
    """An action kills one who is helpless: out of the fight, asleep or paralysed."""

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
    if not victim.character.out and not victim.helpless:
        play.forbid(No.NO_TARGET, "not-helpless", target=victim.name)
    killer = play.profile(who)
    harms = (harms_of(killer, weapon_marks(killer, arm.weapon, arm.id)) for arm in ready_arms(killer))
    if victim.abilities and not any(can_wound(victim, Cause(harms=it)) for it in harms):
        play.forbid(No.NO_WEAPON, "cannot-wound", who=killer.name, target=victim.name)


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
