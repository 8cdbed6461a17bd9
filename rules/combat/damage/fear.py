"""The Spirit roll against fear."""

from rules.catalogue.entries import Stat
from rules.combat.damage.reactions import ResistingRoll
from rules.combat.damage.shaken import shake
from rules.core.sums import Part
from rules.dice.roll import Roll
from rules.engine.play import Play
from rules.engine.steps import Steps, stored_step
from rules.events.damage import Shaken
from rules.events.manoeuvres import Resists
from rules.events.rolls import RollForFear


def fear_roll(play: Play, who: str, *parts: Part) -> Steps:
    profile = play.profile(who)
    if profile.level("fearless"):
        play.tell(Resists(target=profile.named))
        return ()
    ask = play.scene.ask(who, "fear", "spirit", *profile.parts(Stat.RESIST_FEAR), *parts)
    return [FearRoll(ask=ask, about=RollForFear(who=profile.named))]


@stored_step("fear-roll", kw_only=True)
class FearRoll(ResistingRoll):
    def resolve(self, play: Play, roll: Roll) -> Steps:
        play.tell(
            Resists(target=play.named(self.ask.roller))
            if roll.successes()
            else Shaken(target=play.named(self.ask.roller))
        )
        if not roll.successes():
            shake(play, self.ask.roller)
        return ()
