"""A blow that has hit: on a shield or a body, the one aimed at or a stray's."""

from rules.combat import ground
from rules.combat.attack.blow import Blow, Way, body_damage, cause_of, may_find_gap, shield_damage
from rules.combat.damage.hits import land_hit
from rules.combat.shields.bands import Band
from rules.combat.shields.cover import shield_covers
from rules.combat.shields.durability import damage_shield, stick
from rules.core.sums import Part, Sum
from rules.core.values import replace, value
from rules.dice.roll import Ask, Count, Roll
from rules.engine.manner import Called
from rules.engine.opposed import to_beat
from rules.engine.play import Play
from rules.engine.rerolls import DamageStep, TraitStep
from rules.engine.steps import RollStep, Steps, stored_step
from rules.events.attacks import KeepsGrip, StrayHit
from rules.events.manoeuvres import Grappled
from rules.events.rolls import RollForDamage, RollForGrip, RollForHelm, RollForShieldDamage, RollForVictim
from rules.events.turns import Drops
from rules.state.event import Pair


def land_thrown(play: Play, blow: Blow, victim: str) -> None:
    if blow.way is Way.THROW:
        ground.drop(play, blow.who, blow.item, play.scene.figure(victim).cell)


def strike(play: Play, blow: Blow, victim: str, band: Band) -> Steps:
    scene, figure = play.scene, play.scene.figure(victim)
    names = Pair(who=play.named(blow.who), target=play.named(victim))
    profile = scene.profile(victim)
    if band is Band.SHIELD and profile.shield:
        durability = Sum.of(Part(profile.durability_left(profile.shield), "durability", 4))
        ask, about = shield_damage(scene, blow, figure), RollForShieldDamage(**names)
        return [ShieldDamage(ask=ask, about=about, against=durability, blow=blow, victim=victim)]
    if band is Band.RAISE and scene.profile(blow.who).level("bear-hug") and not blow.way.missile:
        play.put_figure(replace(figure, held_by=blow.who))
        play.tell(Grappled(**names))
    if may_find_gap(scene, blow, figure):
        ask = Ask(blow.who, "helm", (2,), Count.PLAIN)
        return [HelmRoll(ask=ask, about=RollForHelm(**names), blow=blow, victim=victim, raised=band is Band.RAISE)]
    return _wound(play, blow, victim, raised=band is Band.RAISE)


def _wound(play: Play, blow: Blow, victim: str, *, raised: bool, bare: bool = False) -> Steps:
    ask, toughness = body_damage(play.scene, blow, play.scene.figure(victim), raised=raised, bare=bare)
    about = RollForDamage(who=play.named(blow.who), target=play.named(victim))
    return [
        BodyDamage(
            ask=ask, about=about, against=None if blow.called is Called.DISARM else toughness, blow=blow, victim=victim
        )
    ]


def stray(play: Play, blow: Blow, candidates: tuple[str, ...]) -> Steps:
    """House rule 27: one of these takes an ordinary hit with no raise."""
    if len(candidates) > 1:
        ask = Ask(blow.who, "victim", (len(candidates),), Count.PLAIN)
        names = tuple(map(play.named, candidates))
        return [
            VictimRoll(
                ask=ask, about=RollForVictim(who=play.named(blow.who), names=names), blow=blow, strays=candidates
            )
        ]
    (victim,) = candidates
    play.tell(StrayHit(who=play.named(blow.who), target=play.named(victim)))
    caught = blow.way.missile and shield_covers(play.scene, play.scene.figure(victim), blow.origin)
    return strike(play, replace(blow, called=None), victim, Band.SHIELD if caught else Band.BODY)


@stored_step("victim-roll", kw_only=True)
class VictimRoll(RollStep):
    blow: Blow
    strays: tuple[str, ...]

    def involves(self, play: Play) -> tuple[str, ...]:
        return (self.blow.who, *self.strays)

    def resolve(self, play: Play, roll: Roll) -> Steps:
        return stray(play, self.blow, (self.strays[roll.total - 1],))


@value(kw_only=True)
class BlowStep(RollStep):
    blow: Blow
    victim: str

    def involves(self, play: Play) -> tuple[str, ...]:
        return (self.blow.who, self.victim)


@stored_step("helm-roll", kw_only=True)
class HelmRoll(BlowStep):
    """An open helm stops half the blows to the head."""

    raised: bool

    def resolve(self, play: Play, roll: Roll) -> Steps:
        return _wound(play, self.blow, self.victim, raised=self.raised, bare=roll.total == 1)


@stored_step("body-damage", kw_only=True)
class BodyDamage(BlowStep, DamageStep):
    def counted(self, roll: Roll) -> Roll:
        if not self.blow.doubled_by:
            return roll
        doubling = Part(self.blow.doubling(roll.total), self.blow.doubled_by, 20)
        return replace(roll, ask=replace(roll.ask, modifiers=roll.ask.modifiers.plus(doubling)))

    def resolve(self, play: Play, roll: Roll) -> Steps:
        blow = self.blow
        land_thrown(play, blow, self.victim)
        if self.against is None:
            ask, about = play.scene.ask(self.victim, "grip", "strength"), RollForGrip(who=play.named(self.victim))
            return [GripRoll(ask=ask, about=about, against=to_beat(roll.total))]
        cause = cause_of(play.profile(blow.who), blow)
        return land_hit(play, cause, self.victim, roll.total, self.against.total)


@stored_step("grip-roll", kw_only=True)
class GripRoll(TraitStep):
    """Against a disarming blow: Strength must reach its damage."""

    def resolve(self, play: Play, roll: Roll) -> Steps:
        profile = play.profile(self.ask.roller)
        weapon = next((item for item in profile.hands if profile.gear(item).weapon), None)
        if self.succeeds(roll) or not weapon:
            play.tell(KeepsGrip(who=profile.named))
        else:
            ground.drop(play, self.ask.roller, weapon.id)
            play.tell(Drops(who=profile.named, item=profile.item_name(weapon)))
        return ()


@stored_step("shield-damage", kw_only=True)
class ShieldDamage(BlowStep, DamageStep):
    def resolve(self, play: Play, roll: Roll) -> Steps:
        stands = damage_shield(play, self.victim, roll.total)
        if stands and self._sticks(play, roll):
            stick(play, self.blow.who, self.blow.item, self.victim)
        else:
            land_thrown(play, self.blow, self.victim)
        return ()

    def _sticks(self, play: Play, roll: Roll) -> bool:
        """House rules 8 and 9."""
        blow = self.blow
        if blow.weapon.javelin:
            return True
        if not blow.can_stick or blow.way.missile or not blow.weapon.dice:
            return False
        if play.scene.options.stuck_on == "total":
            return roll.total == blow.dice[0] + 1
        return bool(roll.faces) and roll.faces[blow.weapon.strength][0] == 1
