"""The attack roll, whether made in turn or for free, and what answers it."""

from rules.combat.attack.blow import Way, swings_blindly_on_one
from rules.combat.attack.hit import land_thrown, stray, strike
from rules.combat.attack.plan import Plan, plan_attack
from rules.combat.damage.hits import Hurt
from rules.combat.shields.bands import Band
from rules.core.sums import Part
from rules.core.values import replace
from rules.derived import arms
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

    def resolve(self, play: Play, roll: Roll) -> Steps:
        blow, plans = self.plan.blow, (self.plan, *self.more)
        if swings_blindly_on_one(play.profile(blow.who), blow) and roll.faces and roll.faces[0][0] == 1:
            play.tell(SwingsBlindly(who=play.named(blow.who)))
            others = tuple(it.id for it in play.scene.beside(blow.origin) if it.id != self.plan.target)
            return stray(play, blow, others) if others else ()
        naturals = roll.naturals if self.ask.keep > 1 else [roll.natural] * len(plans)
        from_the_benny = roll.ask.modifiers.total - self.plan.ask.modifiers.total
        return [
            Land(plan, natural + plan.ask.modifiers.total + from_the_benny, further=index > 0)
            for index, (plan, natural) in enumerate(zip(plans, naturals, strict=True))
        ]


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
            if (
                scene.is_out(plan.target)
                or scene.is_out(blow.who)
                or not arms.ready_arm(scene.profile(blow.who), blow.item)
            ):
                return ()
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
        return self._counterattack(play)

    def _in_melee(self, play: Play) -> bool:
        blow = self.plan.blow
        return not blow.way.missile and play.scene.terrain.adjacent(
            blow.origin, play.scene.figure(self.plan.target).cell
        )

    def _damage_field(self, play: Play) -> Steps:
        field = play.profile(self.plan.target).under("damage-field")
        if not field or not self._in_melee(play):
            return ()
        return [Hurt(self.plan.target, self.plan.blow.who, (8, 8) if field.raised else (6, 6), magic=True)]

    def _counterattack(self, play: Play) -> Steps:
        scene, defender = play.scene, play.scene.figure(self.plan.target)
        profile = scene.profile(defender.id)
        level, spent = profile.level("counterattack"), defender.countered == scene.encounter.round
        if (
            not level
            or spent
            or defender.turn.guard is not None
            or not self._in_melee(play)
            or not threatens(scene, defender)
        ):
            return ()
        play.put_figure(replace(defender, countered=scene.encounter.round))
        return [FreeAttack(defender.id, self.plan.blow.who, (profile.edge_part("counterattack", -2 * (level == 1)),))]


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
