"""Giving a Benny to another."""

from rules.combat.manoeuvres.base import OnAnother
from rules.core.refusal import No, Refusal
from rules.core.values import replace
from rules.engine.play import Play
from rules.engine.steps import Steps, stored_step
from rules.events.manoeuvres import SharesBenny


@stored_step("give-benny")
class GiveBenny(OnAnother):
    """Common Bond gives to a Wild Card, Natural Leader to a follower, Beast Bond to his beast. It takes no turn."""

    def run(self, play: Play) -> Steps:
        scene = play.enter(self.encounter)
        giver, taker = scene.profile(scene.figure(self.who).id), scene.profile(scene.figure(self.target).id)
        if self.who == self.target:
            raise Refusal(No.NO_TARGET, "no-target", target=taker.name)
        allowed = (
            (giver.level("common-bond") and taker.build.wild_card)
            or (giver.level("natural-leader") and self.who in scene.leaders_of(self.target))
            or (giver.level("beast-bond") and scene.figure(self.target).leader == self.who)
        )
        if not allowed:
            play.forbid(No.REQUIREMENT, "cannot-share", who=giver.name, target=taker.name)
        play.spend_benny(self.who)
        play.put(replace(taker.character, bennies=taker.character.bennies + 1))
        play.tell(SharesBenny(**self.names(play)))
        return ()
