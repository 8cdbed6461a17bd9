"""Odds and forecasts in words."""

from decimal import Decimal

from gui.language import local, tr
from gui.wording.chances import percent
from gui.wording.log import roll_name
from gui.wording.numbers import BANDS, band_ranges, dice_of
from rules.combat.attack.odds import Odds, band_chances
from rules.combat.attack.plan import Plan
from rules.combat.attack.roll import AttackRoll
from rules.combat.damage.soak import SoakRoll
from rules.combat.shields.bands import Band
from rules.derived.scene import Scene
from rules.dice.chances import chance_of
from rules.engine.chances import chance_to_succeed
from rules.engine.opposed import Opening
from rules.engine.steps import RollStep
from rules.forecast.tally import Tally
from rules.state.encounter import Side


def outcomes(odds: Odds) -> dict[str, tuple[str, float]]:
    """By key, each one's words and chance. These sum to 1."""
    return {
        "miss": (tr("miss"), odds.miss),
        "shield": (tr("shield holds"), odds.shield - odds.split),
        "split": (tr("shield splits"), odds.split),
        "no-effect": (tr("no effect"), odds.no_effect),
        "shaken": (tr("shaken"), odds.shaken),
        "wounds-1": (tr("1 wound"), odds.wounds[0]),
        "wounds-2": (tr("2 wounds"), odds.wounds[1]),
        "wounds-3": (tr("3 or more"), odds.wounds[2]),
    }


def odds_text(scene: Scene, plan: Plan, odds: Odds) -> str:
    names = f"{scene.name(plan.blow.who)} → {scene.name(plan.target)}"
    lines = [f"{names} · {local(plan.blow.name)} · {roll_name(plan.ask)} {dice_of(plan.ask)}"]
    lines += [f"{percent(chance, 2):>8}  {words}" for words, chance in outcomes(odds).values()]
    if odds.stray:
        lines.append(tr("Of the misses, {chance} hit somebody by chance.", chance=percent(odds.stray, 2)))
    return "\n".join(lines)


def step_chances(step: RollStep) -> str:
    """Of an awaited roll. Empty where no total is a success, as for initiative or the first half of a contest."""
    ask = step.ask
    if isinstance(step, AttackRoll):
        bands = band_chances(step.plan, ask)
        told = (f"{span} {tr(BANDS[band])} {percent(bands.get(band, 0))}" for band, span in plan_ranges(step.plan))
        return " · ".join(it.replace(" ", "\N{NO-BREAK SPACE}") for it in told)
    if isinstance(step, SoakRoll) and step.wounds > 1:
        return tr(
            "soaks all {all}, at least one {one}", all=percent(chance_to_succeed(step)), one=percent(chance_of(ask))
        )
    if isinstance(step, Opening) or not (ask.trait or step.against):
        return ""
    return tr("chance {chance}", chance=percent(chance_to_succeed(step)))


def winners() -> dict[Side | None, str]:
    return {Side.PARTY: tr("The party wins"), None: tr("Undecided"), Side.FOES: tr("The foes win")}


def forecast_text(tally: Tally, scene: Scene) -> str:
    lines = [f"{scene.encounter.name} · " + tr("%n run(s)", count=tally.runs)]
    lines += [
        f"{words}: {percent(tally.share(side), 1)}" + f" ± {percent(tally.margin, 1)}" * (side is Side.PARTY)
        for side, words in winners().items()
    ]
    lines.append(tr("Rounds, on average: {rounds}", rounds=round(Decimal(tally.rounds), 1)))
    for who in scene.encounter.figures:
        shield = tr("loses the shield {chance}", chance=percent(tally.loses_shield(who)))
        risks = [tr("falls {chance}", chance=percent(tally.falls(who))), *[shield] * bool(scene.profile(who).shield)]
        lines.append(f"{scene.name(who)}: {', '.join(risks)}")
    return "\n".join(lines)


def plan_ranges(plan: Plan, *, raises: bool = True) -> list[tuple[Band, str]]:
    if plan.caught:
        return [(Band.MISS, f"≤{plan.bands.body - 1}"), (Band.SHIELD, f"{plan.bands.body}+")]
    return band_ranges(plan.bands, raises=raises)
