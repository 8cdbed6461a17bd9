"""House rule 23: soaking the hits that have waited."""

from rules.catalogue.entries import Stat
from rules.combat.damage.afflictions import once_harmed
from rules.combat.damage.shaken import lose_hold
from rules.combat.damage.wounds import take_wounds
from rules.core.values import replace
from rules.dice.roll import Offer, Roll
from rules.engine.play import Play
from rules.engine.rerolls import TraitStep
from rules.engine.steps import Step, Steps, stored_step
from rules.events.damage import HitOnlyShakes, NoEffect, Soaked, SoakedAll
from rules.events.rolls import RollForSoak
from rules.state.character import StandingOrder
from rules.state.encounter import Cause, Hit


@stored_step("settle-hits")
class SettleHits(Step):
    """Offer a soak for the oldest waiting hit, and so on to the last."""

    who: str
    cleared: bool = False  # the hit before was soaked in full, so this one lands on an unshaken man
    steadied: bool = False  # a Benny ended his Shaken while they waited, and it does not come back

    def involves(self, play: Play) -> tuple[str, ...]:
        return (self.who,)

    def run(self, play: Play) -> Steps:
        hits = play.scene.figure(self.who).hits
        if not hits:
            lose_hold(play, self.who)
            return ()
        hit, name = hits[0], play.named(self.who)
        wounds = hit.raises if self.cleared else hit.wounds
        if not wounds:
            play.tell(NoEffect(target=name) if self.steadied else HitOnlyShakes(who=name))
            return [*once_harmed(self.who, hit.cause), *_settled(play, self.who, cleared=False, steadied=self.steadied)]
        return [self.offer(play, hit, wounds)]

    def offer(self, play: Play, hit: Hit, wounds: int) -> "SoakRoll":
        elan = play.profile(self.who).parts(Stat.BENNY_ROLL)
        ask = replace(play.scene.ask(self.who, f"soak-{hit.number}", "vigor", *elan), offer=Offer.BENNY)
        if (soaker := play.character(self.who)).bennies and StandingOrder.SOAK in soaker.standing_orders:
            ask = replace(ask, by_standing_order=True)
        about = RollForSoak(who=soaker.named, count=wounds)
        return SoakRoll(
            ask=ask, about=about, wounds=wounds, cleared=self.cleared, cause=hit.cause, steadied=self.steadied
        )


def _settled(play: Play, who: str, *, cleared: bool, steadied: bool) -> Steps:
    """Strike off the oldest hit."""
    figure = play.scene.figure(who)
    play.put_figure(replace(figure, hits=figure.hits[1:]))
    if cleared or not steadied:
        play.put(replace(play.character(who), shaken=not cleared))
    return [SettleHits(who, cleared, steadied)]


@stored_step("soak-roll", kw_only=True)
class SoakRoll(TraitStep):
    any_time = True

    wounds: int
    cleared: bool
    cause: Cause
    steadied: bool = False

    def succeeds(self, roll: Roll) -> bool:
        return roll.successes() >= self.wounds

    def resolve(self, play: Play, roll: Roll) -> Steps:
        who = self.ask.roller
        if self.succeeds(roll):
            play.tell(SoakedAll(who=play.named(who)))
            return self._settle(play, cleared=True)
        if roll.successes():
            play.tell(Soaked(who=play.named(who), count=roll.successes()))
        return self._suffer(play, self.wounds - roll.successes())

    def declined(self, play: Play) -> Steps:
        return self._suffer(play, self.wounds)

    def _settle(self, play: Play, *, cleared: bool) -> Steps:
        who = self.ask.roller
        steadied = self.steadied or not (self.cleared or play.character(who).shaken)
        return _settled(play, who, cleared=cleared, steadied=steadied)

    def _suffer(self, play: Play, wounds: int) -> Steps:
        following = self._settle(play, cleared=False)
        take_wounds(play, self.ask.roller, wounds, self.cause)
        return [*once_harmed(self.ask.roller, self.cause), *following]
