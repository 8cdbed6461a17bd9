"""The parts of a printed sheet that only some heroes have: weapons, a berserk's rage, powers and shields."""

from collections.abc import Iterator
from dataclasses import replace

from gui.language import local, tr
from gui.printing import drawings
from gui.printing.blocks import GREY, Block, Text, face, lines, table_row, title
from gui.wording.character_text import carried_arms
from gui.wording.entries import cost_text
from gui.wording.numbers import arm_name, arm_numbers, dice_of, gear_facts, marked, range_text, toughness_text
from rules.catalogue.entries import Power, Stat
from rules.combat.damage.reactions import rage_effect
from rules.core.options import Options
from rules.derived import arms
from rules.derived.profile import Profile
from rules.state import pack
from rules.state.character import Item, Place


def unhurt(profile: Profile) -> Profile:
    """Wounds and Fatigue are ticked on the page, and whatever is on him for a while will be over."""
    return profile.of(replace(profile.character, wounds=0, fatigue=0, timed=()))


def carried_shields(profile: Profile) -> list[Item]:
    """The one in hand first."""
    items = sorted(profile.character.items, key=lambda item: not item.held)
    whole = (it for it in items if it.place is not Place.SHIP and not pack.is_split(it, profile.catalogue))
    return [it for it in whole if profile.gear(it).shield]


def _line(width: float, *cells: str) -> list[Block]:
    widths = (170, 130, 90, 90, width - 480)
    fonts = (face(bold=True), face(), face(), face(), face(12))
    return table_row(*(Text(*column) for column in zip(cells, widths, fonts, strict=True)))


def weapons(profile: Profile, width: float) -> Iterator[Block]:
    yield from title(tr("Weapons"), tr("roll, damage, range"))
    found = carried_arms(profile)
    for arm in found if any(not it.weapon.shoots for it in found) else [*found, arms.fists(profile)]:
        weapon, name = arm.weapon, tr("Bash") if arm.bash else arm_name(arm)
        facts = gear_facts(profile.gear(arm.item))[1:] if arm.item and not arm.bash else []
        about = ", ".join(it for it in facts if it != range_text(weapon))
        rows = [(arm_numbers(profile, arm, missile=False), tr("melee"))] * (not weapon.shoots)
        rows += [(arm_numbers(profile, arm, missile=True), range_text(weapon))] * bool(weapon.range)
        for at, (numbers, reach) in enumerate(rows):
            line = _line(width, "" if at else name, *numbers, reach, "" if at else about)
            yield from line if at == len(rows) - 1 else line[:-1]
    for ammo in dict.fromkeys(arm.weapon.ammo for arm in found if arm.weapon.ammo):
        count = sum(it.count for it in profile.character.items if it.gear == ammo and it.place is not Place.SHIP)
        yield from drawings.counter(tr("{item} ×{count}", item=profile.catalogue.item(ammo).name, count=count), count)


def rage(profile: Profile, width: float) -> Iterator[Block]:
    if not profile.level("berserk"):
        return
    raging = profile.of(replace(profile.character, timed=(rage_effect(0),)))
    smarts = profile.ask("", "smarts")
    yield from title(tr("In a rage"), tr("wounds give no penalty"))
    numbers = {
        tr("Parry"): str(raging.parry.total),
        tr("Toughness"): toughness_text(raging),
        **{local(profile.catalogue.trait_name(it)): dice_of(raging.ask("", it)) for it in ("fighting", "strength")},
    }
    yield from table_row(*(Text(f"{name} {it}", width / 4, face(17, serif=True)) for name, it in numbers.items()))
    for arm in [it for it in carried_arms(raging) if not it.weapon.shoots] or [arms.fists(raging)]:
        name = tr("Bash") if arm.bash else arm_name(arm)
        yield from _line(width, name, *arm_numbers(raging, arm, missile=False), tr("melee"), "")
    rules = tr(
        "It begins when damage Shakes or wounds you and you fail Smarts {smarts}. A 1 on the Fighting die strikes "
        "somebody else beside you. No shooting, taunts or powers. "
        "To end it: a turn of doing nothing, and Smarts {calm}.",
        smarts=dice_of(smarts),
        calm=dice_of(profile.ask("", "smarts", profile.edge_part("berserk", -2))),
    )
    yield from lines(Text(rules, width, face(12), color=GREY))


def powers(profile: Profile, width: float) -> Iterator[Block]:
    catalogue, most = profile.catalogue, profile.bonus(Stat.POWER_POINTS)
    if not (profile.build.powers or most):
        return
    casting = f"{local(catalogue.trait_name(profile.casting_skill))} {dice_of(profile.ask('', profile.casting_skill))}"
    yield from title(f"{tr('Powers')} · {casting}", tr("cost, range, duration"))
    for known in profile.build.powers:
        name, power = marked(local(catalogue.name_of(Power, known.id)), known.marks), catalogue.powers.get(known.id)
        focus = tr("{name} at hand", name=catalogue.item(power.focus).name) if power and power.focus else ""
        about = " · ".join(filter(None, (local(power.summary) if power else "", focus, known.trappings)))
        yield from table_row(
            Text(name, 140, face(bold=True)),
            Text(cost_text(power) if power else "", 64, face()),
            Text(_range_of(profile, power) if power else "", 86, face(12)),
            Text(local(power.lasts) if power else "", 150, face(12)),
            Text(about, width - 440, face(12)),
        )
    yield from drawings.counter(f"{tr('Power Points')}: {most}", most, profile.character.power_spent)
    recharge = tr(
        "Cross out what you spend. %n point(s) come(s) back each hour.", count=profile.setting(Stat.RECHARGE, 1)
    )
    yield from lines(Text(recharge, width, face(12), color=GREY))


def _range_of(profile: Profile, power: Power) -> str:
    times = {"smarts": 1, "twice-smarts": 2}.get(power.reach)
    return tr("%n cell(s)", count=times * profile.attribute("smarts").sides) if times else local(power.range)


def shields(profile: Profile, options: Options) -> Iterator[Block]:
    """One that he carries but does not hold has its boxes too, with the numbers that it would give in hand."""
    for shield in carried_shields(profile)[:1]:
        holding = profile.of(pack.equip(profile.character, shield, profile.catalogue))
        facts = gear_facts(profile.gear(shield))[:3]
        name = local(profile.item_name(shield))
        if not shield.held:
            name = tr("{shield}: Parry {parry} when in hand", shield=name, parry=holding.parry.total)
        yield from title(name, " · ".join(facts))
        yield from drawings.shield(holding, shield, options)
