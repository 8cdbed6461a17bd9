"""The command to cast: which power, in which of its forms, and on whom."""

from models.exchange.posts.drafts.plan import Plan
from models.exchange.posts.drafts.targets import Meant
from models.exchange.posts.orders.order import Deed
from models.exchange.posts.orders.reasons import Why
from rules.catalogue.entries import Power
from rules.combat.magic.casting import Cast
from rules.core.facts import phrase


def casting(plan: Plan, deed: Deed) -> Cast:
    power = _power(plan, deed)
    way = _way(plan, deed, power)
    working, cast = power.workings[way], (plan.encounter, plan.who, power.id, way)
    if working.area and deed.cells:
        return Cast(*cast, at=deed.cells[-1])
    if not (working.damage or working.resist or working.area):
        return Cast(*cast, () if power.reach == "self" else (_friend(plan, deed, heals=working.deed == "heal"),))
    target = plan.target(deed, plan.foes, int(power.reach == "touch"))
    return Cast(*cast, at=plan.scene.figure(target).cell) if working.area else Cast(*cast, (target,))


def _power(plan: Plan, deed: Deed) -> Power:
    powers = plan.scene.campaign.catalogue.powers
    if deed.power:
        return powers[deed.power]
    known = [powers[it.id] for it in plan.scene.profile(plan.who).build.powers if it.id in powers]
    harmful = [it for it in known if it.workings[0].damage and "damage" in plan.order.rolled]
    options = [(phrase("power", name=it.name), it.id) for it in known]
    return harmful[0] if len(harmful) == 1 else powers[plan.ask(deed, "power", Why.WHICH_POWER, options)]


def _way(plan: Plan, deed: Deed, power: Power) -> int:
    """Of a harmful power the first is the plain one. The others' forms are as likely as each other."""
    first = power.workings[0]
    plain = (first.damage or first.resist or len(power.workings) == 1) and not (deed.cells and not first.area)
    if plain and not deed.unsure_manner:
        return 0
    ways = [(phrase("power", name=power.name_of(it)), at) for at, it in enumerate(power.workings)]
    return plan.ask(deed, "way", Why.WHICH_POWER, ways)


def _friend(plan: Plan, deed: Deed, *, heals: bool) -> str:
    """Whom a helpful power is for: the one he names, the one who needs it, or else himself."""
    scene, order = plan.scene, plan.order
    friends = [it.id for it in scene.encounter.figures.values() if it.side is scene.figure(plan.who).side]
    needy = [it for it in friends if not heals or scene.campaign.characters[it].wounds] or friends
    if deed.whom and not deed.whom.pronoun:
        named = [it for it in friends if it in deed.whom.figures]
        return plan.one_of(deed, Meant(named or needy, len(named) == 1))
    told = list(dict.fromkeys(it for whom in order.mentioned for it in needy if it in whom.figures))
    if len(told) == 1 and (deed.whom or heals or any(told[0] in it.figures for it in order.heeded)):
        return told[0]
    likely = needy if heals else [plan.who]
    if len(likely) == 1 and not told and not deed.whom and order.spoken_of.intersection(friends) <= {*likely}:
        return likely[0]
    return plan.one_of(deed, Meant([*dict.fromkeys(told + needy)]))
