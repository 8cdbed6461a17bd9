"""Writing a character: as its TOML file, and as the JSON of `check`."""

from collections import Counter
from collections.abc import Iterable
from decimal import Decimal

import tomli_w

from models.exchange.characters import portraits
from models.storage.codec import Data, dump
from rules.catalogue.catalogue import ATTRIBUTES, COMMON_KNOWLEDGE, KNOWLEDGE
from rules.catalogue.entries import Weapon
from rules.derived.entries_used import entries_used, with_entries_named
from rules.derived.profile import Profile
from rules.derived.profiles import profile_of
from rules.state.campaign import Campaign
from rules.state.character import Flaw, Item, KnownPower, Role


def plain_number(amount: Decimal) -> int | float:
    return int(amount) if amount == int(amount) else float(amount)


def earned(campaign: Campaign, who: str) -> Decimal:
    """The file prices gear from the catalogue. This is whatever else has moved his purse."""
    profile = profile_of(campaign, who)
    worth = sum(profile.gear(item).cost * item.count for item in profile.character.items)
    return profile.funds + worth - profile.starting_funds - campaign.net_borrowed(who)


def character_toml(campaign: Campaign, who: str, portrait: bytes = b"") -> str:
    """The file that `character_from` reads back, with the campaign's own entries that he uses."""
    return tomli_w.dumps(character_table(campaign, who, portrait))


def character_table(campaign: Campaign, who: str, portrait: bytes = b"") -> Data:
    profile = profile_of(campaign, who)
    character, build = profile.character, profile.build
    loans = [
        {"from": campaign.party_name(loan, loan.lender), "amount": loan.owed}
        if loan.borrower == who
        else {"to": campaign.party_name(loan, loan.borrower), "amount": loan.owed}
        for loan in campaign.loans_of(who)
    ]
    table: Data = {
        "name": character.name,
        "role": "" if character.role is Role.HERO else "foe",
        "player": character.player,
        "standing_orders": character.standing_orders,
        "concept": character.concept,
        "notes": character.notes,
        "xp": build.xp,
        "extra_funds": build.extra_funds,
        "earned": plain_number(earned(campaign, who)) if character.role is Role.HERO else 0,
        "edges": build.edges,
        "hindrances": [_hindrance_line(flaw) for flaw in build.hindrances],
        "powers": [_power_line(known) for known in build.powers],
        "gear": [_gear_line(item) for item in character.items],
        "loans": loans,
        "advances": [dump(advance, brief=True) for advance in build.advances],
        "injuries": [dump(injury, exclude={"hours"}) for injury in character.injuries],
        **{key: value for key, value in dump(character).items() if key in _CONDITION},
        "portrait": portraits.encoded(portrait),
        "attributes": {attribute: str(die) for attribute, die in build.attributes.items()},
        "skills": {skill: str(die) for skill, die in build.skills.items()},
        "tweaks": dict(build.tweaks),
        "printed": dict(build.printed),
        "catalogue": _own_entries(profile),
    }
    table["on_his_feet"] = bool(character.wounds) and not (build.wild_card or character.out)
    return _filled(table) | {"wild_card": build.wild_card, "bennies": character.bennies}


_CONDITION = (
    "allowed",
    "in_play",
    "debt_paid",
    "shaken",
    "wounds",
    "fatigue",
    "out",
    "fate",
    "power_spent",
    "lasting_wounds",
)


def _filled(table: Data) -> Data:
    return {key: value for key, value in table.items() if value}


def _hindrance_line(flaw: Flaw) -> Data | str:
    graded = f"{flaw.id}:{flaw.grade}"
    return {"hindrance": graded, "text": flaw.text} if flaw.text else graded


def _power_line(known: KnownPower) -> Data | str:
    details = _filled({"trappings": known.trappings, "marks": known.marks})
    return {"power": known.id, **details} if details else known.id


def _gear_line(item: Item) -> Data:
    details = {"name": item.name, "count": item.count * (item.count > 1), "damage": item.damage, "marks": item.marks}
    return {
        "item": item.gear,
        "place": str(item.place),
        **_filled({**details, "stuck": [it.gear for it in item.stuck]}),
    }


def _own_entries(profile: Profile) -> Data:
    catalogue, sections = profile.catalogue, dict[str, Data]()
    for section, entry_id in with_entries_named(entries_used(profile.character, catalogue), catalogue):
        sections.setdefault(section, {})[entry_id] = dump(catalogue.own[section, entry_id], exclude={"id"}, brief=True)
    return sections


def shield_json(profile: Profile) -> Data | None:
    if not (shield := profile.shield):
        return None
    return {
        "bonus": profile.shield_bonus.total,
        "durability": profile.durability_left(shield),
        "stuck": len(shield.stuck),
    }


def weapons_json(profile: Profile) -> list[Data]:
    """Each kind once, with the weapon's own dice, whatever his Strength."""
    weapons = dict.fromkeys(
        (profile.item_name(it), weapon) for it in profile.character.items if (weapon := profile.gear(it).weapon)
    )
    return [
        {"name": name.en or name.ru, "damage": _damage(it), "range": it.range and list(it.range)}
        for name, it in weapons
    ]


def _damage(weapon: Weapon) -> str:
    dice = (f"{times if times > 1 else ''}d{sides}" for sides, times in Counter(weapon.dice).items())
    return "+".join([*["Str"] * weapon.strength, *dice]) + (f"{weapon.plus:+}" if weapon.plus else "")


def character_json(profile: Profile, problems: list[Data], as_text: Iterable[str] = ()) -> Data:
    skills = profile.traits.skills
    traits = dict.fromkeys([*ATTRIBUTES, *skills, *profile.catalogue.skills, COMMON_KNOWLEDGE])
    return {
        "name": profile.name,
        "wild_card": profile.build.wild_card,
        "rank": profile.rank,
        "attributes": {attribute: str(profile.attribute(attribute)) for attribute in ATTRIBUTES},
        "skills": {skill: str(die) for skill, die in skills.items()},
        "modifiers": _filled({trait: profile.standing(trait).total for trait in traits if trait != KNOWLEDGE}),
        "pace": profile.pace.total,
        "parry": profile.parry.total,
        "toughness": profile.toughness.total,
        "armor": profile.armor.total,
        "charisma": profile.charisma.total,
        "funds": plain_number(profile.funds),
        "load_penalty": profile.load_penalty,
        "shield": shield_json(profile),
        "weapons": weapons_json(profile),
        "printed": dict(profile.build.printed) or None,
        "as_text": list(as_text),
        "problems": problems,
    }
