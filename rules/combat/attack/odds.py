"""The exact odds of an attack, from the plan and the damage rolls that resolve it."""

from collections import defaultdict
from dataclasses import dataclass, field

from rules.combat.attack.blow import Blow, body_damage, cause_of, may_find_gap, shield_damage, swings_blindly_on_one
from rules.combat.attack.modifiers import furthest
from rules.combat.attack.plan import Plan, plan_attack
from rules.combat.attack.reach import check_line_of_fire, check_reach
from rules.combat.damage.swarm import bite_of
from rules.combat.damage.wounds import wounds_from
from rules.combat.shields.bands import Band
from rules.core.refusal import No, Refusal
from rules.core.values import replace
from rules.derived import arms
from rules.derived.profile import Profile
from rules.derived.scene import Scene
from rules.dice.chances import chance_of, totals
from rules.dice.roll import RAISE, TARGET, Ask, Count
from rules.engine.manner import Called, Manner
from rules.engine.play import trial
from rules.state.encounter import Cause

_MANY_WOUNDS = 3


@dataclass(slots=True)
class Odds:
    """Before any soak. `split` is a part of `shield`, and `stray` a part of `miss`; the rest sum to 1."""

    miss: float = 0
    shield: float = 0
    no_effect: float = 0
    shaken: float = 0
    wounds: list[float] = field(default_factory=lambda: [0.0] * _MANY_WOUNDS)  # one, two, three or more
    split: float = 0
    stray: float = 0  # it goes wide and hits somebody, who may be the target


def odds_of(scene: Scene, plan: Plan) -> Odds:
    """Of several blows at once, the first. A touch or a disarming blow does no harm, so its hits have no effect."""
    if scene.profile(plan.blow.who).abilities.swarm:
        return _swarms_odds(scene, plan)
    cause = cause_of(scene.profile(plan.blow.who), plan.blow)
    odds, blow, victim = Odds(stray=_stray(scene, plan)), plan.blow, scene.figure(plan.target)
    for band, chance in _bands(scene, plan).items():
        if band is Band.MISS:
            odds.miss += chance
        elif blow.touch:
            odds.no_effect += chance
        elif band is Band.SHIELD:
            bearer = scene.profile(victim.id)
            left = bearer.durability_left(bearer.shield) if bearer.shield else 0
            odds.shield += chance
            odds.split += chance * chance_of(shield_damage(scene, blow, victim), left)
        elif blow.called is Called.DISARM:
            odds.no_effect += chance
        else:
            helms = (False, True) if may_find_gap(scene, blow, victim) else (False,)
            for bare in helms:
                ask, toughness = body_damage(scene, blow, victim, raised=band is Band.RAISE, bare=bare)
                _add_harm(odds, chance / len(helms), ask, toughness.total, scene.profile(victim.id), cause, blow)
    return odds


def _swarms_odds(scene: Scene, plan: Plan) -> Odds:
    odds, bite = Odds(), bite_of(scene, plan.blow.who, plan.target).roll(scene)
    if scene.profile(plan.target).abilities.swarm:
        return Odds(no_effect=1)
    _add_harm(odds, 1, bite.ask, bite.against.total if bite.against else 0, scene.profile(plan.target), bite.cause)
    return odds


def band_chances(plan: Plan, ask: Ask) -> dict[Band, float]:
    """`ask` is the plan's, or a second try at it."""
    bands = defaultdict[Band, float](float)
    for total, chance in totals(ask, plan.bands.raises):
        bands[plan.band(total)] += chance
    return bands


def _bands(scene: Scene, plan: Plan) -> dict[Band, float]:
    ask, bands = plan.ask, band_chances(plan, plan.ask)
    if swings_blindly_on_one(scene.profile(ask.roller), plan.blow):
        # The throws whose Fighting dice all show 1 miss, whatever the Wild Die made of them.
        blind = _all_ones(ask)
        rest = replace(ask, dice=(ask.wild_die,)) if ask.wild_die else replace(ask, dice=(1,), count=Count.PLAIN)
        for band, chance in band_chances(plan, rest).items():
            bands[band] -= blind * chance
        bands[Band.MISS] += blind
    return bands


def _all_ones(ask: Ask) -> float:
    return float(ask.dice[0]) ** -ask.keep


def _stray(scene: Scene, plan: Plan) -> float:
    if swings_blindly_on_one(scene.profile(plan.ask.roller), plan.blow):
        return any(it.id != plan.target for it in scene.beside(plan.blow.origin)) * _all_ones(plan.ask)
    wide = totals(plan.ask, TARGET) if plan.in_the_way or plan.melee else ()
    return sum(chance for total, chance in wide if plan.band(total) is Band.MISS and plan.strays(total))


def _add_harm(
    odds: Odds, share: float, ask: Ask, toughness: int, victim: Profile, cause: Cause, blow: Blow | None = None
) -> None:
    for total, chance in totals(ask, max(0, toughness + RAISE * _MANY_WOUNDS)):
        wounds = wounds_from(total + (blow.doubling(total) if blow else 0), toughness, victim, cause)
        if wounds is None:
            odds.no_effect += share * chance
        elif wounds:
            odds.wounds[min(wounds, _MANY_WOUNDS) - 1] += share * chance
        else:
            odds.shaken += share * chance


def plain_attack(scene: Scene, who: str, target: str) -> Plan:
    """With what he has in hand, whoever's turn it is. What is made for throwing is thrown at one out of reach."""
    arm, start, end = arms.ready_arms(scene.profile(who))[0], scene.figure(who).cell, scene.figure(target).cell
    if who == target or scene.is_out(target):
        raise Refusal(No.NO_TARGET, "no-target", target=scene.name(target))
    throw = arm.weapon.throws and start.distance(end) > arms.reach_of(scene.profile(who), arm)
    return plan_attack(scene, who, target, arm, Manner(throw=throw))


def why_out_of_reach(scene: Scene, plan: Plan) -> Refusal | None:
    """Why the rules would not let him make it from where he stands."""
    play, blow = trial(scene), plan.blow
    profile = scene.profile(blow.who)
    try:
        if blow.way.missile:
            check_line_of_fire(
                play, blow.who, scene.figure(plan.target).cell, furthest(profile, blow.weapon.range or (0, 0, 0))
            )
        else:
            check_reach(play, blow.who, plan.target, arms.reach_of(profile, arms.ready_arms(profile)[0]))
    except Refusal as refusal:
        return refusal
    return None
