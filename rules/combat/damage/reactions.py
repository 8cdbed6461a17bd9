"""What being hurt or Shaken sets off: a berserk's rage, and the loss of a caster's hold on his powers."""

from rules.catalogue.entries import Effect, Stat
from rules.combat import timed
from rules.core.facts import Label
from rules.core.values import replace, value
from rules.dice.roll import Roll
from rules.engine.opposed import to_beat
from rules.engine.play import Play
from rules.engine.rerolls import TraitStep
from rules.engine.steps import Steps, stored_step
from rules.events.damage import KeepsCalm, Rages
from rules.events.magic import Disrupted, KeepsHold, RunesSpeak
from rules.events.rolls import RollForBerserk, RollForContact, RollForDisruption
from rules.state.character import MOST_WOUNDS, Timed
from rules.state.encounter import RAGE, Trigger
from rules.state.runes import Omen

_RAGE_EFFECTS = (
    Effect(("fighting", "strength", Stat.MELEE_DAMAGE, Stat.TOUGHNESS), 2),
    Effect((Stat.PARRY,), -2),
    Effect((Stat.WOUND_PENALTY,), MOST_WOUNDS),
)


def rage_effect(number: int) -> Timed:
    return Timed(number, Label("Rage", "Ярость"), _RAGE_EFFECTS, RAGE)


def react_to_harm(play: Play, who: str, damage: int | None) -> None:
    """Each roll is a question of its own, so that whoever caused it need not wait. A fright has no `damage`."""
    profile = play.profile(who)
    if profile.character.out:
        timed.end_where(
            play, lambda bearer, it: (it.caster == who and it.maintained) or (bearer, it.key) == (who, RAGE)
        )
        break_trance(play, who)
        return
    if damage is not None and profile.level("berserk") and not profile.under(RAGE):
        play.follow([RageRoll(ask=play.scene.ask(who, "berserk", "smarts"), about=RollForBerserk(who=profile.named))])
    if timed.maintained_by(play.scene, who):
        ask = play.scene.ask(who, "disruption", "smarts" if damage is None else profile.casting_skill)
        against = None if damage is None else to_beat(damage)
        play.follow([DisruptionRoll(ask=ask, about=RollForDisruption(who=profile.named), against=against)])
    if play.scene.figure(who).trance:
        play.follow([TranceRoll(ask=play.scene.ask(who, "contact", "smarts"), about=RollForContact(who=profile.named))])


def break_trance(play: Play, who: str) -> None:
    figure = play.scene.figure(who)
    if figure.trance:
        play.put_figure(replace(figure, trance=None))
        broken = replace(play.campaign.divinations[figure.trance.casting.id], omen=Omen.BROKEN)
        play.campaign = replace(play.campaign, divinations={**play.campaign.divinations, broken.id: broken})
        play.tell(RunesSpeak(omen=Omen.BROKEN))


@value(kw_only=True)
class ResistingRoll(TraitStep):
    def trigger(self) -> Trigger:
        return Trigger.RESIST


@stored_step("rage-roll", kw_only=True)
class RageRoll(ResistingRoll):
    def resolve(self, play: Play, roll: Roll) -> Steps:
        if not roll.successes():
            timed.put_on(play, self.ask.roller, rage_effect(play.new_id()))
        play.tell(
            KeepsCalm(who=play.named(self.ask.roller)) if roll.successes() else Rages(who=play.named(self.ask.roller))
        )
        return ()


@stored_step("disruption-roll", kw_only=True)
class DisruptionRoll(ResistingRoll):
    def resolve(self, play: Play, roll: Roll) -> Steps:
        play.tell(
            KeepsHold(who=play.named(self.ask.roller))
            if self.succeeds(roll)
            else Disrupted(who=play.named(self.ask.roller))
        )
        if not self.succeeds(roll):
            timed.end_where(play, lambda _, effect: effect.caster == self.ask.roller and effect.maintained)
        return ()


@stored_step("trance-roll", kw_only=True)
class TranceRoll(ResistingRoll):
    def resolve(self, play: Play, roll: Roll) -> Steps:
        if roll.successes():
            play.tell(KeepsHold(who=play.named(self.ask.roller)))
        else:
            break_trance(play, self.ask.roller)
        return ()
