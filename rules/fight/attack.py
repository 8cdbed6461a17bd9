"""An attack, from the command to the damage."""

from dataclasses import dataclass, replace

from rules.character import arms, pack
from rules.character.arms import Arm
from rules.character.character import Place
from rules.dice.roll import Ask, Count, Roll
from rules.facts import phrase
from rules.fight import ground
from rules.fight.defence import Band, shield_covers
from rules.fight.encounter import Trigger
from rules.fight.harm import land_hit
from rules.fight.plan import Blow, Manner, Plan, Way, body_damage, plan_attack, shield_damage, way_of
from rules.fight.turn import FigureCommand, check_target, take_turn, use_action, use_upper_hand
from rules.play import Play
from rules.reasons import Part, Sum
from rules.refusal import No, Refusal
from rules.rerolls import TraitStep
from rules.steps import RollStep, Steps


@dataclass(frozen=True, slots=True)
class Attack(FigureCommand):
    """Strike, throw or shoot. `weapon` is an item's id or `FISTS`; by default, the weapon in hand."""

    target: str
    weapon: int | None = None
    manner: Manner = Manner()

    def run(self, play: Play) -> Steps:
        take_turn(play, self)
        check_target(play, self.who, self.target)
        arm = arms.ready_arm(play.profile(self.who), self.weapon)
        use_action(play, self.who, f"attack:{arm.id if arm else self.weapon}", self.manner.actions)
        if not arm:
            raise Refusal(No.NO_WEAPON, "not-in-hand", who=play.name(self.who))
        if self.manner.throw and not arm.weapon.throws:
            raise Refusal(No.NO_WEAPON, "not-for-throwing", item=arm.name)
        way = way_of(arm, self.manner)
        if way is Way.SHOT:
            self._nock(play, arm)
        if way.missile:
            self._check_line_of_fire(play, arm)
        else:
            check_reach(play, self.who, self.target, arms.reach_of(play.profile(self.who), arm))
        plan = plan_attack(play.scene, self.who, self.target, arm, self.manner)
        use_upper_hand(play, self.who, self.target)
        if self.manner.wild and not way.missile:
            go_wild(play, self.who)
        play.tell(f"attacks-{way}", who=play.name(self.who), target=play.name(self.target), item=arm.name)
        return [attack_roll(play, plan)]

    def _nock(self, play: Play, arm: Arm) -> None:
        character = play.character(self.who)
        quiver = (item for item in character.items if item.gear == arm.weapon.ammo and item.place is not Place.SHIP)
        if ammo := next(quiver, None):
            play.put(pack.without(character, ammo, 1))
        else:
            play.forbid(No.NO_WEAPON, "no-ammo", who=character.name, item=play.catalogue.item(arm.weapon.ammo).name)
        if play.scene.foes_beside(play.scene.figure(self.who)):
            play.forbid(No.ENGAGED, "engaged", who=character.name)

    def _check_line_of_fire(self, play: Play, arm: Arm) -> None:
        start, end = play.scene.figure(self.who).cell, play.scene.figure(self.target).cell
        if not play.scene.terrain.in_sight(start, end):
            play.forbid(No.BLOCKED, "wall-in-the-way")
        furthest = max(arm.weapon.range or (0,))
        if start.distance(end) > furthest:
            play.forbid(No.TOO_FAR, "out-of-range", distance=start.distance(end), most=furthest)


def go_wild(play: Play, who: str) -> None:
    figure = play.scene.figure(who)
    play.put_figure(replace(figure, turn=replace(figure.turn, wild=True)))


def check_reach(play: Play, who: str, target: str, reach: int = 1) -> None:
    start, end = play.scene.figure(who).cell, play.scene.figure(target).cell
    if start.distance(end) > reach:
        play.forbid(No.TOO_FAR, "out-of-reach", distance=start.distance(end), most=reach)
    elif obstacle := play.scene.what_blocks_a_blow(start, end):
        play.forbid(No.BLOCKED, obstacle)


def attack_roll(play: Play, plan: Plan) -> "AttackRoll":
    code = "free-attack" if plan.blow.way is Way.FREE else "attack"
    about = phrase(code, who=play.name(plan.blow.who), target=play.name(plan.target))
    return AttackRoll(ask=plan.ask, about=about, against=plan.against, plan=plan)


@dataclass(frozen=True, slots=True, kw_only=True)
class AttackRoll(TraitStep):
    plan: Plan

    def involves(self, play: Play) -> tuple[str, ...]:
        return (self.plan.blow.who, self.plan.target)

    def trigger(self) -> Trigger | None:
        return Trigger.FREE_ATTACK if self.plan.blow.way is Way.FREE else None

    def succeeds(self, roll: Roll) -> bool:
        return self.plan.band(roll.total) is not Band.MISS

    def declined(self, play: Play) -> Steps:
        play.tell("free-attack-declined", **self.about.facts)
        return ()

    def resolve(self, play: Play, roll: Roll) -> Steps:
        plan, blow = self.plan, self.plan.blow
        band = plan.band(roll.total)
        play.tell(f"band-{band}", **self.about.facts)
        if band is not Band.MISS:
            return _strike(play, blow, plan.target, band)
        strays = tuple(who for who in plan.strays(roll.total) if who in play.scene.encounter.figures)
        if not strays:
            _land_thrown(play, blow, plan.target)
            return ()
        if len(strays) == 1:
            return _stray(play, blow, strays[0])
        ask = Ask(blow.who, "victim", (len(strays),), Count.PLAIN)
        names = ", ".join(f"{number} {play.name(who)}" for number, who in enumerate(strays, 1))
        return [
            VictimRoll(ask=ask, about=phrase("victim", who=play.name(blow.who), names=names), blow=blow, strays=strays)
        ]


@dataclass(frozen=True, slots=True, kw_only=True)
class VictimRoll(RollStep):
    blow: Blow
    strays: tuple[str, ...]

    def involves(self, play: Play) -> tuple[str, ...]:
        return (self.blow.who, *self.strays)

    def resolve(self, play: Play, roll: Roll) -> Steps:
        return _stray(play, self.blow, self.strays[roll.total - 1])


def _stray(play: Play, blow: Blow, victim: str) -> Steps:
    """House rule 27: an ordinary hit with no raise."""
    play.tell("stray", who=play.name(blow.who), target=play.name(victim))
    caught = shield_covers(play.scene, play.scene.figure(victim), blow.origin)
    return _strike(play, blow, victim, Band.SHIELD if caught else Band.BODY)


def _land_thrown(play: Play, blow: Blow, victim: str) -> None:
    if blow.way is Way.THROW:
        ground.drop(play, blow.who, blow.item, play.scene.figure(victim).cell)


def _strike(play: Play, blow: Blow, victim: str, band: Band) -> Steps:
    scene, figure = play.scene, play.scene.figure(victim)
    names = {"who": play.name(blow.who), "target": play.name(victim)}
    profile = scene.profile(victim)
    if band is Band.SHIELD and profile.shield:
        durability = Sum.of(Part(profile.durability_left(profile.shield), "durability", 4))
        ask, about = shield_damage(scene, blow, figure), phrase("shield-damage", **names)
        return [ShieldDamage(ask=ask, about=about, against=durability, blow=blow, victim=victim)]
    ask, toughness = body_damage(scene, blow, figure, raised=band is Band.RAISE)
    return [BodyDamage(ask=ask, about=phrase("damage", **names), against=toughness, blow=blow, victim=victim)]


@dataclass(frozen=True, slots=True, kw_only=True)
class DamageStep(RollStep):
    blow: Blow
    victim: str

    def involves(self, play: Play) -> tuple[str, ...]:
        return (self.blow.who, self.victim)


@dataclass(frozen=True, slots=True, kw_only=True)
class BodyDamage(DamageStep):
    def resolve(self, play: Play, roll: Roll) -> Steps:
        _land_thrown(play, self.blow, self.victim)
        toughness = self.against.total if self.against else 0
        return land_hit(play, play.name(self.blow.who), self.victim, roll.total - toughness)


@dataclass(frozen=True, slots=True, kw_only=True)
class ShieldDamage(DamageStep):
    def resolve(self, play: Play, roll: Roll) -> Steps:
        stands = ground.damage_shield(play, play.name(self.blow.who), self.victim, roll.total)
        if stands and self._sticks(play, roll):
            ground.stick(play, self.blow.who, self.blow.item, self.victim)
        else:
            _land_thrown(play, self.blow, self.victim)
        return ()

    def _sticks(self, play: Play, roll: Roll) -> bool:
        """House rules 8 and 9."""
        blow = self.blow
        if blow.weapon.javelin:
            return True
        if not blow.can_stick or blow.way.missile or not blow.weapon.dice:
            return False
        if play.campaign.options.stuck_on == "total":
            return roll.total == blow.dice[0] + 1
        return bool(roll.faces) and roll.faces[blow.weapon.strength][0] == 1
