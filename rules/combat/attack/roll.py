"""The attack roll, whether made in turn or for free, and what answers it."""

from rules.combat.attack.blow import Blow, Way, swings_blindly_on_one
from rules.combat.attack.hit import land_thrown, stray, strike
from rules.combat.attack.plan import Plan, as_things_stand, plan_attack
from rules.combat.damage.harm import power_marks
from rules.combat.damage.hits import Hurt
from rules.combat.shields.bands import Band
from rules.core.sums import Part
from rules.core.values import replace
from rules.derived import arms
from rules.derived.scene import Scene
from rules.derived.zones import threatens
from rules.dice.roll import Offer, Roll
from rules.engine.manner import Manner
from rules.engine.play import Play
from rules.engine.rerolls import TraitStep
from rules.engine.steps import Step, Steps, stored_step
from rules.events.attacks import (
    Attacks,
    FreeAttackDeclined,
    Lands,
    ShieldFacesAway,
    StrikesAgain,
    SwingsBlindly,
    Touched,
)
from rules.events.rolls import RollForAttack, RollForFreeAttack
from rules.state.encounter import Trigger
from rules.state.event import Pair


def attack_roll(play: Play, plan: Plan, *more: Plan) -> "AttackRoll":
    for target in {it.target: it for it in (plan, *more) if it.shield_away}:
        play.tell(ShieldFacesAway(target=play.named(target)))
    kind = RollForFreeAttack if plan.blow.way is Way.FREE else RollForAttack
    about = kind(who=play.named(plan.blow.who), target=play.named(plan.target))
    return AttackRoll(ask=plan.ask, about=about, against=plan.against, plan=plan, more=more)


@stored_step("attack-roll", kw_only=True)
class AttackRoll(TraitStep):
    """With several dice, the best goes to the first plan. With one, as in a Sweep, it serves them all."""

    plan: Plan
    more: tuple[Plan, ...] = ()

    def involves(self, play: Play) -> tuple[str, ...]:
        return (self.plan.blow.who, *(plan.target for plan in (self.plan, *self.more)))

    def trigger(self) -> Trigger | None:
        return Trigger.FREE_ATTACK if self.plan.blow.way is Way.FREE else None

    def succeeds(self, roll: Roll) -> bool:
        return self.plan.band(roll.total) is not Band.MISS

    def declined(self, play: Play) -> Steps:
        play.tell(FreeAttackDeclined(who=play.named(self.ask.roller), target=play.named(self.plan.target)))
        return ()

    def spoilt(self, play: Play, roll: Roll) -> bool:
        raging = self.ask.needs_faces and swings_blindly_on_one(play.profile(self.ask.roller), self.plan.blow)
        return raging and bool(roll.ones)

    def resolve(self, play: Play, roll: Roll) -> Steps:
        blow, plans = self.plan.blow, (self.plan, *self.more)
        if not self.more and not self.ask.needs_faces and self.ask.keep == 1:
            return [Land(self.plan, roll.total)]
        # A berserk's 1 spoils the blow of that die, and the Wild Die cannot stand in for it.
        blind = roll.ones if self.spoilt(play, roll) else 0
        aimed = self.ask.keep - blind
        naturals = roll.naturals[:aimed] if self.ask.keep > 1 else [roll.natural] * len(plans) * aimed
        from_the_benny = roll.ask.modifiers.total - self.plan.ask.modifiers.total
        blows = [
            Land(plan, natural + plan.ask.modifiers.total + from_the_benny, further=index > 0)
            for index, (plan, natural) in enumerate(zip(plans, naturals, strict=False))
        ]
        return [*blows, *(SwingBlindly(blow, it.target) for it in plans[aimed : aimed + blind])] if blind else blows


def _can_go_on(scene: Scene, blow: Blow) -> bool:
    """An earlier blow of the action may have cost him his weapon, or the fight."""
    return not scene.is_out(blow.who) and bool(arms.ready_arm(scene.profile(blow.who), blow.item))


@stored_step("swing-blindly")
class SwingBlindly(Step):
    """It strikes somebody beside him other than its target."""

    blow: Blow
    target: str

    def _others(self, play: Play) -> tuple[str, ...]:
        return tuple(it.id for it in play.scene.beside(self.blow.origin) if it.id != self.target)

    def involves(self, play: Play) -> tuple[str, ...]:
        return (self.blow.who, *self._others(play))

    def run(self, play: Play) -> Steps:
        if not _can_go_on(play.scene, self.blow):
            return ()
        play.tell(SwingsBlindly(who=play.named(self.blow.who)))
        return stray(play, self.blow, others) if (others := self._others(play)) else ()


@stored_step("land")
class Land(Step):
    """One total against one target."""

    plan: Plan
    total: int
    further: bool = False

    def involves(self, play: Play) -> tuple[str, ...]:
        return (self.plan.blow.who, self.plan.target)

    def run(self, play: Play) -> Steps:
        plan, blow, scene = self.plan, self.plan.blow, play.scene
        names = Pair(who=play.named(blow.who), target=play.named(plan.target))
        if self.further:
            if scene.is_out(plan.target) or not _can_go_on(scene, blow):
                return ()
            plan = as_things_stand(scene, plan)
            play.tell(StrikesAgain(total=self.total, needed=plan.against.total, **names))
        band = plan.band(self.total)
        if blow.touch and band is not Band.MISS:
            play.tell(Touched(**names))
            return ()
        play.tell(Lands(band=band.value, **names))
        if band is not Band.MISS:
            return [*strike(play, blow, plan.target, band), *self._damage_field(play)]
        if strays := plan.strays(self.total):
            return stray(play, blow, strays)
        land_thrown(play, blow, plan.target)
        return counterattack(play, plan.target, blow.who) if self._in_melee(play) else ()

    def _in_melee(self, play: Play) -> bool:
        blow = self.plan.blow
        return not blow.way.missile and play.scene.terrain.adjacent(
            blow.origin, play.scene.figure(self.plan.target).cell
        )

    def _damage_field(self, play: Play) -> Steps:
        field = play.profile(self.plan.target).under("damage-field")
        if not field or not self._in_melee(play):
            return ()
        caster = play.campaign.characters.get(field.caster)
        marks = power_marks(play.profile(caster.id), field.key) if caster else ()
        return [Hurt(self.plan.target, self.plan.blow.who, (8, 8) if field.raised else (6, 6), magic=True, marks=marks)]


def counterattack(play: Play, who: str, foe: str) -> Steps:
    """On an adjacent foe who has just missed him."""
    scene, defender, profile = play.scene, play.scene.figure(who), play.profile(who)
    level, spent = profile.level("counterattack"), defender.countered == scene.round
    if not level or spent or defender.turn.guard is not None or not threatens(scene, defender):
        return ()
    play.put_figure(replace(defender, countered=scene.round))
    return [FreeAttack(who, foe, (profile.edge_part("counterattack", -2 * (level == 1)),))]


@stored_step("free-attack")
class FreeAttack(Step):
    """House rules 30 to 32."""

    who: str
    target: str
    parts: tuple[Part, ...] = ()

    def involves(self, play: Play) -> tuple[str, ...]:
        return (self.who, self.target)

    def run(self, play: Play) -> Steps:
        scene = play.scene
        if scene.is_out(self.target) or scene.is_out(self.who) or not threatens(scene, scene.figure(self.who)):
            return ()
        arm = arms.melee_arm(scene.profile(self.who))
        plan = plan_attack(scene, self.who, self.target, arm, Manner(added=self.parts), free=True)
        play.tell(Attacks(way="free", who=play.named(self.who), target=play.named(self.target), item=arm.name))
        return [replace(attack_roll(play, plan), ask=replace(plan.ask, offer=Offer.FREE))]
