"""Taking aim."""

from rules.combat.manoeuvres.base import OnAnother, start_action
from rules.combat.turns.turn import change_turn, check_focus, use_whole_turn
from rules.core.facts import Label
from rules.core.refusal import No
from rules.core.values import replace
from rules.derived import arms
from rules.engine.actions import Action, Words, declare
from rules.engine.play import Play
from rules.engine.steps import Steps, stored_step
from rules.engine.takes import Target
from rules.events.manoeuvres import Aims


@stored_step("take-aim")
class TakeAim(OnAnother):
    """A whole round still, for +2 to next round's shot or throw at that target."""

    def run(self, play: Play) -> Steps:
        start_action(play, self, counts_as=None)
        change_turn(play, self.who, replace(use_whole_turn(play, self.who, "aim", still=True), aiming_at=self.target))
        play.tell(Aims(**self.names(play)))
        return ()


def _check_can_aim(play: Play, who: str) -> None:
    check_focus(play, who)
    profile = play.profile(who)
    if not any(arm.weapon.range for it in profile.character.items if (arm := arms.arm_of(profile, it))):
        play.forbid(No.NO_WEAPON, "nothing-to-aim", who=profile.name)


AIM = declare(
    Action(
        verb="aim",
        name=Label("Take aim", "Прицелиться"),
        command=TakeAim,
        target=Target(),
        needs=_check_can_aim,
        words=Words(
            ru="целиться, прицеливаться, прицелиться, прицеливание, выцеливать, целить, метить, брать|взять + прицел",
            en="aim, take aim, draw a bead",
        ),
    )
)
