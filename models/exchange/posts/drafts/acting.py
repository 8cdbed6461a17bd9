"""The command for one action, made from what its declaration says that it takes."""

from typing import Any

from models.exchange.posts.drafts.casting import casting
from models.exchange.posts.drafts.plan import Plan
from models.exchange.posts.orders.order import ATTACK, CAST, Deed
from models.exchange.posts.orders.reasons import Why
from rules.core.facts import phrase
from rules.core.values import replace
from rules.derived import arms
from rules.derived.arms import Arm
from rules.engine.actions import Action, actions
from rules.engine.commands import FigureCommand
from rules.engine.manner import Called, Flurry, Manner

_AIMED = (Called.HEAD.value, Called.LIMB.value, Called.WEAK_SPOT.value)
_MAY_MEAN = {"called": _AIMED, "place": _AIMED, "twice": tuple(map(str, Flurry))}


def command_for(plan: Plan, deed: Deed) -> FigureCommand:
    verb = deed.verb
    if deed.rivals:
        options = [(phrase("action", name=actions()[it].name), it) for it in (verb, *deed.rivals)]
        verb = plan.ask(deed, "verb", Why.WHICH_ACTION, options)
    if verb == CAST:
        return casting(plan, deed)
    return _attack(plan, deed) if verb == ATTACK else _any_other(plan, deed, actions()[verb])


def _any_other(plan: Plan, deed: Deed, action: Action[Any]) -> FigureCommand:
    targets, item, options = _targets(plan, deed, action), _item(plan, deed, action), dict[str, Any]()
    for option in action.options:
        if option.kind is bool and option.field in deed.manner:
            options[option.field] = True
        elif option.offered and option.default is None:
            choices = [(phrase("item", item=name), it) for it, name in option.offered(plan.scene, plan.who).items()]
            options[option.field] = plan.ask(deed, option.field, Why.WHICH_ACTION, choices)
    command: FigureCommand = action.make(plan.encounter, plan.who, targets, item, _manner(plan, deed), **options)
    return command


def _targets(plan: Plan, deed: Deed, action: Action[Any]) -> list[str]:
    if not action.target:
        return []
    pool = [it for it in action.targets(plan.scene, plan.who) if action.target.anyone or it in plan.foes]
    if not deed.whom and action.target.anyone and (plan.who in pool or not pool):
        return [plan.who]  # if that cannot be, the rules say why
    return [plan.target(deed, pool or plan.foes, action.reach if isinstance(action.reach, int) else 1)]


def _item(plan: Plan, deed: Deed, action: Action[Any]) -> int | None:
    if not action.item or not action.requires(action.item.field):
        return None
    named = [it for it in action.item.candidates(plan.scene, plan.who) if it.id in (deed.items or ())]
    if len({it.gear for it in named}) == 1:
        return named[0].id
    items, profile = named or action.item.offered(plan.scene, plan.who), plan.scene.profile(plan.who)
    return plan.ask(
        deed, "item", Why.WHICH_WEAPON, [(phrase("item", item=profile.item_name(it)), it.id) for it in items]
    )


def _manner(plan: Plan, deed: Deed) -> Manner:
    said = set(deed.manner)
    for sense, span in deed.unsure_manner.items():
        options = [(phrase("manner", manner=it), it) for it in ("plain", *_MAY_MEAN.get(sense, (sense,)))]
        said.add(plan.ask(deed, sense, Why.WHICH_MANNER, options, span))
    places = [it for it in Called if it in said and not (it is Called.LIMB and Called.DISARM in said)]
    if len(places) > 1:
        places = [plan.ask(deed, "called", Why.WHICH_MANNER, [(phrase("manner", manner=it), it) for it in places])]
    flurry = next((it for it in Flurry if it in said), None)
    return Manner(wild="wild" in said, called=next(iter(places), None), flurry=flurry, nonlethal="nonlethal" in said)


def _attack(plan: Plan, deed: Deed) -> FigureCommand:
    arm, rolled = _arm(plan, deed), plan.order.rolled
    profile = plan.scene.profile(plan.who)
    thrown = "throw" in deed.ways or (arm.weapon.throws and "throwing" in rolled)
    reach = 0 if thrown or arm.weapon.shoots else arms.reach_of(profile, arm)
    target = plan.target(deed, plan.foes, reach)
    apart = plan.here.distance(plan.scene.figure(target).cell) > reach
    if arm.weapon.throws and not thrown and apart and not plan.walk and "fighting" not in rolled:
        options = [(phrase("manner", manner="throw"), True), (phrase("manner", manner="plain"), False)]
        thrown = plan.ask(deed, "throw", Why.WHICH_MANNER, options)
    weapon = None if arm.id == arms.ready_arms(profile)[0].id else arm.id
    manner = replace(_manner(plan, deed), throw=thrown)
    command: FigureCommand = actions()[ATTACK].make(plan.encounter, plan.who, [target], weapon, manner)
    return command


def _arm(plan: Plan, deed: Deed) -> Arm:
    """What he names, or has just drawn, or holds. What is in his pack costs an action, which he must mean to pay."""
    profile, draw = plan.scene.profile(plan.who), actions()["draw"]
    ready, drawn = arms.ready_arms(profile), [getattr(it, "item", None) for it in plan.commands]

    def fits(arm: Arm) -> bool:
        named = deed.items is None or arm.id in deed.items
        return named and (arm.weapon.throws if "throw" in deed.ways else bool(arm.weapon.range) or not deed.ways)

    if fitting := sorted(filter(fits, ready), key=lambda arm: arm.id not in drawn):
        return fitting[0]
    packed = (arms.arm_of(profile, item) for _, item in reversed(draw.items(plan.scene, plan.who)))
    to_draw = list({arm.name: arm for arm in packed if arm and fits(arm)}.values())
    options = [(phrase("draw", item=arm.name), arm) for arm in to_draw]
    options += [(phrase("item", item=arm.name), arm) for arm in ready if not deed.ways or arm.weapon.range]
    arm = to_draw[0] if len(to_draw) == 1 and plan.order.several else plan.ask(deed, "arm", Why.WHICH_WEAPON, options)
    if arm in to_draw:
        plan.commands.append(draw.make(plan.encounter, plan.who, item=arm.id))
    return arm
