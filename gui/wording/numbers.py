"""Numbers with their reasons, dice and gear, in words."""

from collections.abc import Iterable

from gui.language import later, local, number, signed, tr
from gui.wording.terms import COVERS, say, term
from rules.catalogue.entries import Entry, Feature, Gear, Power, Weapon
from rules.catalogue.marks import BLUNT, CUTTING, PIERCING, harm_name
from rules.combat.shields.bands import Band, Bands
from rules.core.facts import Label
from rules.core.sums import Part, Sum
from rules.derived import arms
from rules.derived.effects import ActiveEffect
from rules.derived.profile import Profile
from rules.dice.roll import Ask, Count, Roll
from rules.state.campaign import Campaign, Loan
from rules.state.character import Coin

REASONS = {
    "above-d12": later("above d12"),
    "ap": later("AP"),
    "base": later("base"),
    "better-argument": later("the better argument"),
    "close-range": later("close range"),
    "complication": later("a Club"),
    "damage": later("damage taken"),
    "defending": later("defending"),
    "durability": later("Durability"),
    "fatigue": later("Fatigue"),
    "flat": later("added"),
    "ganging-up": later("ganging up"),
    "gm": later("the GM's ruling"),
    "gm-off": later("switched off by the GM"),
    "help": later("help"),
    "half-fighting": later("Fighting"),
    "half-vigor": later("Vigor"),
    "harsh-weather": later("harsh weather"),
    "hooked": later("hooked"),
    "into-melee": later("into a melee"),
    "joker": later("Joker"),
    "load": later("load"),
    "min-strength": later("too little Strength"),
    "minimum": later("never below 1"),
    "no-care": later("no care"),
    "no-supplies": later("no supplies"),
    "off-hand": later("off hand"),
    "opposed": later("the other's roll"),
    "other-background": later("another Arcane Background"),
    "patients-wounds": later("the patient's wounds"),
    "range": later("range"),
    "rough-travel": later("rough travel"),
    "running": later("running"),
    "several-actions": later("several actions"),
    "shield": later("shield"),
    "shield-wall": later("shield wall"),
    "size": later("Size"),
    "natural-armor": later("natural armour"),
    "stuck": later("stuck weapons"),
    "through-figures": later("figures in the way"),
    "unarmed-defender": later("unarmed defender"),
    "unskilled": later("untrained"),
    "upper-hand": later("won a test of will"),
    "wild-attack": later("Wild Attack"),
    "wounds": later("wounds"),
    "aim": later("aiming"),
    "called-weak-spot": later("weak spot"),
    "called-limb": later("at a limb"),
    "called-head": later("at the head"),
    "called-small": later("at a small spot"),
    "called-tiny": later("at a tiny spot"),
    "called-disarm": later("to disarm"),
    "cover": later("cover"),
    "darkness": later("darkness"),
    "full-defense": later("Full Defense"),
    "grappled": later("held"),
    "improvised": later("improvised weapon"),
    "maintained": later("powers kept up"),
    "nonlethal": later("with the flat"),
    "prone": later("prone"),
    "rapid-attack": later("rapid attack"),
    "run-up": later("a run-up"),
    "target-prone": later("the target is prone"),
    "target-size": later("the target's Size"),
    "the-drop": later("the Drop"),
    "touch": later("only a touch"),
}
COINS = {
    "bought": later("Bought: {item}"),
    "refunded": later("Returned: {item}"),
    "sold": later("Sold: {item}"),
    "repair": later("Repair: {item}"),
    "lent": later("Lent: {other}"),
    "borrowed": later("Borrowed: {other}"),
    "repaid": later("Paid back: {other}"),
    "got-back": later("Got back: {other}"),
    "earned": later("In play"),
    "revised": later("From the player's file"),
    "from-the-gm": later("From the GM's file"),
    "to-chest": later("Into the common chest"),
    "from-chest": later("From the common chest"),
    "put-in": later("Put in: {other}"),
    "taken-out": later("Taken out: {other}"),
    "stores": later("Stores"),
    "spoils": later("Spoils"),
    "spoils-of": later("Spoils: {name}"),
    "share": later("A share of the spoils"),
    "share-of": later("A share of the spoils: {name}"),
    "share-paid": later("A share: {other}"),
    "crews-share": later("The crew's share"),
}
BANDS = {
    Band.MISS: later("miss"),
    Band.SHIELD: later("shield hit"),
    Band.BODY: later("body"),
    Band.RAISE: later("raise"),
}


def capital(text: str) -> str:
    return text[:1].upper() + text[1:]


def reason(part: Part) -> str:
    return local(part.reason) if isinstance(part.reason, Label) else term(REASONS, part.reason)


def spelled(total: Sum) -> str:
    """`2 + 3 Fighting + 4 Medium shield`."""
    text = ""
    for part in total.parts:
        sign = (" − " if text else "−") if part.value < 0 else (" + " if text else "")
        text += f"{sign}{abs(part.value)}" + ("" if part.reason == "base" else f" {reason(part)}")
    return text or "0"


def modifier_list(modifiers: Sum) -> str:
    return ", ".join(f"{reason(part)} {signed(part.value)}" for part in modifiers.parts)


def plus(value: int) -> str:
    return signed(value) if value else ""


def dice_of(ask: Ask) -> str:
    """`d8+2` for a trait, `d8+d6+2` for the rest."""
    dice = ask.dice[:1] if ask.count is Count.BEST else ask.dice
    written = "+".join(f"d{sides}" for sides in dice)
    return f"{ask.keep}×" * (ask.keep > 1) + written.removeprefix("d" * ask.by_size) + plus(ask.modifiers.total)


def toughness_text(profile: Profile) -> str:
    armor = profile.armor.total
    return f"{profile.toughness.total} ({armor})" if armor else str(profile.toughness.total)


def faces_of(roll: Roll) -> str:
    """`d8: 8+3, wild d6: 2`. Faces that do not count stand in brackets."""
    if not roll.faces:
        return tr("dice total {total}", total=roll.bare)
    shown = []
    for index, (sides, faces) in enumerate(zip(roll.ask.dice, roll.faces, strict=True)):
        thrown = "+".join(map(str, faces))
        if roll.ask.count is Count.FIRST_FACES and len(faces) > 1:
            thrown = f"{faces[0]} (+{thrown.partition('+')[2]})"
        if roll.ask.by_size and not index:
            thrown = f"{sides} ({'+'.join(map(str, faces))})"
        wild = roll.ask.count is Count.BEST and index >= roll.ask.keep
        shown.append(tr("wild d{sides}: {thrown}", sides=sides, thrown=thrown) if wild else f"d{sides}: {thrown}")
    return ", ".join(shown)


def verdict(roll: Roll) -> str:
    if roll.critical_failure:
        return tr("critical failure")
    successes = roll.successes()
    return tr("%n raise(s)", count=successes - 1) if successes > 1 else tr("success") if successes else tr("failure")


def band_ranges(bands: Bands, *, raises: bool = True) -> list[tuple[Band, str]]:
    def span(low: int, high: int) -> str:
        return number(low) if low == high else f"{number(low)}–{number(high)}"

    ranges = [(Band.MISS, f"≤{number(bands.shield - 1)}")]
    if bands.shield < bands.body:
        ranges.append((Band.SHIELD, span(bands.shield, bands.body - 1)))
    if not raises:
        return [*ranges, (Band.BODY, f"{number(bands.body)}+")]
    return [*ranges, (Band.BODY, span(bands.body, bands.raises - 1)), (Band.RAISE, f"{number(bands.raises)}+")]


def range_text(weapon: Weapon) -> str:
    return "/".join(map(str, weapon.range or ()))


def harms_text(harms: Iterable[str]) -> str:
    return ", ".join(local(harm_name(harm)) for harm in harms)


def marked(name: str, marks: Iterable[str]) -> str:
    return f"{name} ({said})" if (said := harms_text(marks)) else name


def arm_name(arm: arms.Arm) -> str:
    """With its marks, but for those that any weapon has one of."""
    return marked(local(arm.name), (it for it in arm.weapon.marks if it not in (CUTTING, PIERCING, BLUNT)))


def gear_facts(gear: Gear) -> list[str]:
    """What a thing does, the weightiest first."""
    facts = []
    if gear.shield:
        facts += [
            tr("Parry {bonus}", bonus=signed(2 * gear.shield.bonus)),
            tr("Durability {value}", value=gear.durability),
        ]
        facts += [tr("Armor {bonus}", bonus=signed(gear.shield.armor))] if gear.shield.armor else []
    if gear.armor:
        facts += [tr("Armor {bonus}", bonus=signed(gear.armor.bonus))]
        facts += [term(COVERS, gear.armor.covers)] if gear.armor.covers != "torso" else []
    if weapon := gear.weapon:
        dice = [*([tr("Str")] if weapon.strength else []), *(f"d{sides}" for sides in weapon.dice)]
        notes = {
            range_text(weapon): weapon.range,
            tr("splits shields"): weapon.axe,
            tr("sticks in shields"): weapon.javelin,
            tr("Parry {bonus}", bonus=signed(weapon.parry)): weapon.parry,
            tr("AP {value}", value=weapon.ap): weapon.ap,
            tr("AP {value} against plate", value=weapon.ap_rigid): weapon.ap_rigid,
            tr("Reach {value}", value=weapon.reach): weapon.reach,
            tr("two hands"): weapon.two_hands,
            tr("Strength d{sides}", sides=weapon.min_strength): weapon.min_strength,
            tr("improvised weapon"): weapon.improvised,
            tr("ignores shields"): weapon.ignores_shield,
            harms_text(weapon.marks): weapon.marks,
        }
        facts += ["+".join(dice) + plus(weapon.plus), *(note for note, applies in notes.items() if applies)]
    return facts + ([local(gear.summary)] if gear.summary else [])


def arm_numbers(profile: Profile, arm: arms.Arm, *, missile: bool) -> tuple[str, str]:
    """Its attack roll and its damage, as this character wields it."""
    skill = arms.attack_skill(arm, missile=missile)
    ask = profile.ask("attack", skill, *arms.wielding_parts(profile, arm, missile=missile))
    dice, flat = arms.damage_of(profile, arm, missile=missile)
    flat = flat.plus(*arms.damage_parts(profile, arm, missile=missile))
    return f"{local(profile.catalogue.trait_name(skill))} {dice_of(ask)}", dice_of(Ask("", "", dice, Count.SUM, flat))


def summary_of(entry: Entry) -> str:
    """What it does, and whether that is left to the GM."""
    parts = [local(entry.summary)]
    if isinstance(entry, Power):
        parts += [local(entry.range), local(entry.lasts)]
    if isinstance(entry, Feature) and entry.by_gm:
        parts.append(tr("partly for the GM to apply") if entry.effects or entry.coded else tr("for the GM to apply"))
    return " · ".join(filter(None, parts))


def offer_text(active: ActiveEffect) -> str:
    return f"{reason(active.part)} {signed(active.part.value)}: {local(active.effect.when or Label())}"


def loan_text(campaign: Campaign, loan: Loan) -> str:
    lender, borrower = (campaign.party_name(loan, who) for who in (loan.lender, loan.borrower))
    return tr("{borrower} owes {amount}. Lender: {lender}.", borrower=borrower, amount=loan.owed, lender=lender)


def coin_text(coin: Coin) -> str:
    return str(coin.why.facts.get("note") or say(COINS, coin.why))
