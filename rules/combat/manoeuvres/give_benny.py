"""Giving a Benny to another."""

from rules.combat.manoeuvres.base import OnAnother
from rules.core.facts import Label
from rules.core.refusal import No, Refusal
from rules.core.values import replace
from rules.engine.actions import Action, Words, declare
from rules.engine.play import Play
from rules.engine.steps import Steps, stored_step
from rules.engine.takes import Target
from rules.events.manoeuvres import SharesBenny


@stored_step("give-benny")
class GiveBenny(OnAnother):
    """Common Bond gives to a Wild Card, Natural Leader to a follower, Beast Bond to his beast. It takes no turn."""

    def run(self, play: Play) -> Steps:
        play.enter(self.encounter)
        GIVE_BENNY.check(play, self)
        play.spend_benny(self.who)
        taker = play.character(self.target)
        play.put(replace(taker, bennies=taker.bennies + 1))
        play.tell(SharesBenny(**self.names(play)))
        return ()


def _check_bond(play: Play, who: str, target: str) -> None:
    scene = play.scene
    giver, taker = scene.profile(scene.figure(who).id), scene.profile(scene.figure(target).id)
    if who == target:
        raise Refusal(No.NO_TARGET, "no-target", target=taker.name)
    allowed = (
        (giver.level("common-bond") and taker.build.wild_card)
        or (giver.level("natural-leader") and who in scene.leaders_of(target))
        or (giver.level("beast-bond") and scene.figure(target).leader == who)
    )
    if not allowed:
        play.forbid(No.REQUIREMENT, "cannot-share", who=giver.name, target=taker.name)


GIVE_BENNY = declare(
    Action(
        verb="give-benny",
        name=Label("Give a Benny", "Отдать фишку"),
        command=GiveBenny,
        in_turn=False,
        target=Target(check=_check_bond, anyone=True),
        words=Words(
            ru="отдавать|отдать|передавать|передать|давать|дать|делиться + фишка|бенни", en="give|share|pass + benny"
        ),
    )
)
