"""Damage to the body: what a hit does as it lands."""

from rules.catalogue.entries import Stat
from rules.combat.damage.reactions import react_to_harm
from rules.combat.damage.shaken import fire_unshake, lose_hold
from rules.combat.damage.soak import SettleHits
from rules.combat.damage.toughness import toughness_against
from rules.combat.damage.wounds import take_wounds, wounds_from
from rules.core.sums import Sum
from rules.core.values import replace
from rules.derived.scene import JOKER
from rules.dice.roll import RAISE, Ask, Count, Roll
from rules.engine.play import Play
from rules.engine.rerolls import DamageStep
from rules.engine.steps import Step, Steps, stored_step
from rules.events.damage import NoEffect, Shaken, WoundsWait
from rules.events.rolls import RollForDamage
from rules.state.encounter import Cause, Hit, Side


def land_hit(play: Play, cause: Cause, victim: str, damage: int, toughness: int) -> Steps:
    character, figure = play.character(victim), play.scene.figure(victim)
    wounds = wounds_from(damage, toughness, play.profile(victim))
    if wounds is None or character.out:
        play.tell(NoEffect(target=character.named))
        return ()
    raises = (damage - toughness) // RAISE
    waits = wounds and character.build.wild_card and (character.bennies or figure.hits)
    play.put(replace(character, shaken=True))
    if waits:
        number = figure.hits[-1].number + 1 if figure.hits else 1
        play.put_figure(replace(figure, hits=(*figure.hits, Hit(number, raises, cause))))
        play.tell(WoundsWait(count=wounds, target=character.named))
    elif wounds:
        take_wounds(play, victim, wounds, cause)
    else:
        play.tell(Shaken(target=character.named))
    lose_hold(play, victim)
    react_to_harm(play, victim, damage)
    if waits and figure.side is Side.FOES and play.campaign.options.foe_soak == "at-once":
        return [SettleHits(victim)]
    fire_unshake(play, victim)
    return ()


@stored_step("hurt")
class Hurt(Step):
    """Damage that comes from no weapon: a power's, a crushing hold's, a shove's."""

    who: str
    victim: str
    dice: tuple[int, ...]
    flat: Sum = Sum()
    magic: bool = False
    wards: Sum = Sum()  # what adds to his Toughness against this alone

    def involves(self, play: Play) -> tuple[str, ...]:
        return (self.who, self.victim)

    def run(self, play: Play) -> Steps:
        scene = play.scene
        if scene.is_out(self.victim):
            return ()
        toughness = toughness_against(scene, scene.figure(self.victim), scene.figure(self.who).cell)
        toughness = toughness.plus(*(scene.profile(self.victim).parts(Stat.RESIST_POWERS) if self.magic else ()))
        toughness = toughness.plus(*self.wards.parts)
        ask = Ask(self.who, "damage", self.dice, Count.SUM, self.flat.plus(*[JOKER] * scene.has_joker(self.who)))
        about = RollForDamage(who=play.named(self.who), target=play.named(self.victim))
        return [HurtRoll(ask=ask, about=about, against=toughness, victim=self.victim)]


@stored_step("hurt-roll", kw_only=True)
class HurtRoll(DamageStep):
    victim: str

    def involves(self, play: Play) -> tuple[str, ...]:
        return (self.ask.roller, self.victim)

    def resolve(self, play: Play, roll: Roll) -> Steps:
        return land_hit(play, Cause(), self.victim, roll.total, self.against.total if self.against else 0)
