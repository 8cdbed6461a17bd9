"""The Spirit roll against fear."""

from dataclasses import dataclass

from rules.catalogue.entries import Stat
from rules.combat.damage.reactions import ResistingRoll
from rules.combat.damage.shaken import shake
from rules.core.facts import phrase
from rules.core.sums import Part
from rules.dice.roll import Roll
from rules.engine.play import Play
from rules.engine.steps import Steps


def fear_roll(play: Play, who: str, *parts: Part) -> Steps:
    profile = play.profile(who)
    if profile.level("fearless"):
        play.tell("will-resisted", target=profile.name)
        return ()
    ask = play.scene.ask(who, "fear", "spirit", *profile.parts(Stat.RESIST_FEAR), *parts)
    return [FearRoll(ask=ask, about=phrase("fear", who=profile.name))]


@dataclass(frozen=True, slots=True, kw_only=True)
class FearRoll(ResistingRoll):
    def resolve(self, play: Play, roll: Roll) -> Steps:
        play.tell("will-resisted" if roll.successes() else "shaken", target=play.name(self.ask.roller))
        if not roll.successes():
            shake(play, self.ask.roller)
        return ()
