"""Damage to the body: what a hit does as it lands."""

from rules.catalogue.entries import Stat
from rules.catalogue.marks import MAGIC
from rules.combat.damage.afflictions import on_any_hit, once_harmed
from rules.combat.damage.harm import harms_of, immunity_to, invulnerability_to, weakness_part
from rules.combat.damage.reactions import react_to_harm
from rules.combat.damage.shaken import fire_unshake, lose_hold
from rules.combat.damage.soak import SettleHits
from rules.combat.damage.toughness import least_armored, toughness_against
from rules.combat.damage.wounds import take_wounds, wounds_from
from rules.core.sums import Sum
from rules.core.values import replace
from rules.derived.scene import JOKER, Scene
from rules.dice.roll import RAISE, Ask, Count, Roll
from rules.engine.play import Play
from rules.engine.rerolls import DamageStep
from rules.engine.steps import Step, Steps, stored_step
from rules.events.damage import NoEffect, Shaken, WoundsWait
from rules.events.monsters import CannotBeWounded, Immune
from rules.events.rolls import RollForDamage
from rules.state.encounter import Cause, Hit, Side


def land_hit(play: Play, cause: Cause, victim: str, damage: int, toughness: int) -> Steps:
    character, figure = play.character(victim), play.scene.figure(victim)
    wounds = wounds_from(damage, toughness, play.profile(victim), cause)
    if wounds is None or character.out:
        play.tell(NoEffect(target=character.named))
        if immunity := immunity_to(play.profile(victim), cause):
            play.tell(Immune(who=character.named, name=immunity.name))
        else:
            play.follow(on_any_hit(victim, cause))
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
        if (raises or character.shaken) and (ability := invulnerability_to(play.profile(victim), cause)):
            play.tell(CannotBeWounded(who=character.named, name=ability.name))
    lose_hold(play, victim)
    react_to_harm(play, victim, damage)
    if cause.carries:
        play.follow([*on_any_hit(victim, cause), *(() if waits else once_harmed(victim, cause))])
    if waits and not play.encounter_id:  # there is no figure to keep the hit
        return [SettleHits(victim).offer(play, Hit(1, raises, cause), wounds)]
    if waits and (not play.scene.is_running or (figure.side is Side.FOES and play.scene.options.foe_soak == "at-once")):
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
    marks: tuple[str, ...] = ()
    carries: tuple[str, ...] = ()
    least_armored: bool = False

    def involves(self, play: Play) -> tuple[str, ...]:
        return (self.who, self.victim)

    def run(self, play: Play) -> Steps:
        return () if play.scene.is_out(self.victim) else [self.roll(play.scene)]

    def roll(self, scene: Scene) -> "HurtRoll":
        striker, struck, figure = scene.profile(self.who), scene.profile(self.victim), scene.figure(self.victim)
        if self.least_armored:
            toughness = toughness_against(scene, figure, None, place=least_armored(struck))
        else:
            toughness = toughness_against(scene, figure, scene.figure(self.who).cell)
        toughness = toughness.plus(*(struck.parts(Stat.RESIST_POWERS) if self.magic else ()), *self.wards.parts)
        cause = Cause(harms=harms_of(striker, (*self.marks, *[MAGIC] * self.magic)), carries=self.carries)
        bonuses = self.flat.plus(*[JOKER] * scene.has_joker(self.who), *weakness_part(struck, cause))
        ask = Ask(self.who, "damage", self.dice, Count.SUM, bonuses)
        about = RollForDamage(who=striker.named, target=struck.named)
        return HurtRoll(ask=ask, about=about, against=toughness, victim=self.victim, cause=cause)


@stored_step("hurt-roll", kw_only=True)
class HurtRoll(DamageStep):
    victim: str
    cause: Cause = Cause()

    def involves(self, play: Play) -> tuple[str, ...]:
        return (self.ask.roller, self.victim)

    def resolve(self, play: Play, roll: Roll) -> Steps:
        return land_hit(play, self.cause, self.victim, roll.total, self.against.total if self.against else 0)
