"""An attack's plan: its dice, named modifiers and bands. Resolving and the pointing card share it."""

from rules.board.terrain import cells_between
from rules.combat.attack import modifiers
from rules.combat.attack.blow import Blow, Way, blow_of
from rules.combat.attack.both_hands import hand_parts, two_fisted
from rules.combat.attack.parry import parry_against
from rules.combat.shields.bands import Band, Bands
from rules.combat.shields.cover import faces_away, shield_covers
from rules.combat.turns.turn import action_parts, carried_parts, declared_turn
from rules.core.sums import Part, Sum
from rules.core.values import replace, value
from rules.derived import arms
from rules.derived.arms import Arm
from rules.derived.effects import ActiveEffect
from rules.derived.memo import remembered
from rules.derived.profile import Profile
from rules.derived.scene import JOKER, Scene
from rules.dice.roll import TARGET, Ask
from rules.engine.manner import FLURRY_DICE, Called, Manner
from rules.state.encounter import RAGE, Figure


@value()
class Plan:
    blow: Blow
    target: str
    ask: Ask
    against: Sum
    bands: Bands
    caught: bool = False  # a missile that hits goes to the shield (house rule 6)
    in_the_way: tuple[str, ...] = ()
    melee: tuple[str, ...] = ()
    shield_away: bool = False  # he has one, and it does not cover him from there

    def band(self, total: int) -> Band:
        band = self.bands.of(total)
        return Band.SHIELD if self.caught and band is not Band.MISS else band

    def strays(self, total: int) -> tuple[str, ...]:
        """Those of whom one is hit by a missile that went wide (house rules 25 and 26)."""
        if total == TARGET - 1:
            return self.in_the_way
        return self.melee if total <= 1 else ()


def way_of(arm: Arm, manner: Manner) -> Way:
    if arm.weapon.shoots:
        return Way.SHOT
    return Way.THROW if manner.throw else Way.MELEE


def plan_attack(scene: Scene, who: str, target: str, arm: Arm, manner: Manner, *, free: bool = False) -> Plan:
    attacker, victim, profile = scene.figure(who), scene.figure(target), scene.profile(who)
    way = Way.FREE if free else way_of(arm, manner)
    missile = way.missile
    if missile:
        manner = replace(manner, flurry=None, touch=False, nonlethal=False)
    elif manner.called is Called.WEAK_SPOT:
        manner = replace(manner, called=None)  # the page gives it to shots alone
    turn = attacker.turn if free else declared_turn(scene, who, manner.actions)
    wild, joker = (manner.wild or turn.wild) and not missile, turn.joker or scene.has_joker(who)
    shared = (modifiers.WILD,) * wild + (JOKER,) * joker
    parts = [
        *(carried_parts(scene, who) if free else action_parts(scene, who, target, manner.actions)),
        *([two_fisted(profile, turn.two_fisted)] if free else hand_parts(profile, arm, manner, turn)),
        *shared,
        *_with_the_arm(profile, arm, manner, missile),
        *modifiers.sight_parts(scene, attacker, victim, manner, missile=missile),
    ]
    blow = blow_of(scene, attacker, arm, way, manner, shared)
    if missile:
        parts.append(modifiers.steadiness(profile, turn, target))
        plan = _plan_missile(scene, blow, victim, arms.attack_skill(arm, missile=True), parts)
    else:
        ask = scene.ask(who, "attack", "fighting", *parts, *modifiers.melee_parts(scene, attacker, victim))
        if manner.flurry in FLURRY_DICE or profile.under(RAGE):
            ask = replace(ask.several(FLURRY_DICE.get(manner.flurry, 1)), needs_faces=True)
        plan = _plan_melee(scene, blow, victim, ask)
    return replace(plan, ask=adjusted) if (adjusted := manner.adjust(plan.ask)) is not plan.ask else plan


@remembered
def _with_the_arm(profile: Profile, arm: Arm, manner: Manner, missile: bool) -> tuple[Part, ...]:
    wielding = arms.wielding_parts(profile, arm, missile=missile)
    return Sum.of(*wielding, *modifiers.manner_parts(profile, arm, manner, missile=missile)).parts


def _plan_melee(scene: Scene, blow: Blow, victim: Figure, ask: Ask) -> Plan:
    parry, bonus = parry_against(scene, victim, blow.origin, past_shield=blow.weapon.ignores_shield)
    away = bonus <= 0 and faces_away(scene, victim, blow.origin)
    return Plan(blow, victim.id, ask, parry, Bands.melee(parry.total, bonus, scene.options), shield_away=away)


def as_things_stand(scene: Scene, plan: Plan) -> Plan:
    """A further blow of one action meets the Parry that the blows before it have left."""
    return _plan_melee(scene, plan.blow, scene.figure(plan.target), plan.ask)


def _plan_missile(scene: Scene, blow: Blow, victim: Figure, skill: str, parts: list[Part]) -> Plan:
    distance = blow.origin.distance(victim.cell)
    line = set(cells_between(blow.origin, victim.cell))
    in_the_way = tuple(figure.id for figure in scene.standing if figure.cell in line)
    melee = _melee_around(scene, victim, blow.who)
    ask = scene.ask(
        blow.who,
        "attack",
        skill,
        *parts,
        *([] if blow.engaged else [modifiers.close_range(distance)]),
        *modifiers.range_parts(scene.profile(blow.who), distance, blow.weapon.range or (0, 0, 0)),
        Part(-len(in_the_way), "through-figures", 25),
        Part(-bool(melee), "into-melee", 26),
    )
    against = Sum.of(Part(TARGET, "base"))
    if victim in scene.foes_beside(scene.figure(blow.who)):
        against = parry_against(scene, victim, blow.origin)[0]
    caught = shield_covers(scene, victim, blow.origin) and not blow.called
    away = not caught and faces_away(scene, victim, blow.origin)
    return Plan(blow, victim.id, ask, against, Bands.plain(against.total), caught, in_the_way, melee, away)


def _melee_around(scene: Scene, target: Figure, shooter: str) -> tuple[str, ...]:
    """House rule 26: the target and all linked to it by a chain of adjacent enemies, in file order."""
    linked, frontier = {target.id}, [target]
    while frontier:
        for other in scene.foes_beside(frontier.pop()):
            if other.id != shooter and other.id not in linked:
                linked.add(other.id)
                frontier.append(other)
    return tuple(figure.id for figure in scene.standing if figure.id in linked) if len(linked) > 1 else ()


def offers_for(profile: Profile, arm: Arm, manner: Manner) -> list[ActiveEffect]:
    """His Edges and Hindrances that bear on this attack only in some case, of which the GM is the judge."""
    return profile.offered(arms.attack_skill(arm, missile=way_of(arm, manner).missile))
