"""Fast Regeneration: a natural healing roll each round."""

from rules.catalogue.entries import Stat
from rules.core.values import replace
from rules.derived.scene import JOKER
from rules.dice.roll import Roll
from rules.engine.play import Play
from rules.engine.rerolls import TraitStep
from rules.engine.steps import Step, Steps, stored_step
from rules.events.damage import Healed
from rules.events.monsters import ComesRound, DoesNotRegenerate, RollForRegeneration
from rules.state.wounds import heal, regenerable

_MOST_HEALED = 2


@stored_step("regenerate")
class Regenerate(Step):
    who: str

    def involves(self, play: Play) -> tuple[str, ...]:
        return (self.who,)

    def run(self, play: Play) -> Steps:
        profile = play.profile(self.who)
        if not profile.regenerates:
            return ()
        if not profile.build.wild_card:  # an Extra's one wound is only a mark that he is out
            profile = profile.of(replace(profile.character, wounds=0))
        joker = [JOKER] * play.scene.has_joker(self.who)
        ask = profile.ask("regeneration", "vigor", *profile.parts(Stat.NATURAL_HEALING), *joker)
        return [RegenerationRoll(ask=ask, about=RollForRegeneration(who=profile.named))]


@stored_step("regeneration-roll", kw_only=True)
class RegenerationRoll(TraitStep):
    def resolve(self, play: Play, roll: Roll) -> Steps:
        character, figure = play.character(self.ask.roller), play.scene.figure(self.ask.roller)
        levels = min(roll.successes(), _MOST_HEALED, regenerable(character))
        if not levels:
            play.tell(DoesNotRegenerate(who=character.named))
            return ()
        healed = heal(character, levels)
        if character.out:
            play.put_figure(replace(figure, prone=True, cell=play.scene.nearest_free(figure)))
            play.tell(ComesRound(who=character.named))
        play.put(healed)
        play.tell(Healed(who=character.named, count=healed.wounds))
        return ()
