"""A stat block as a foe who fights with its printed numbers. All of its text stays in his notes."""

import re
from dataclasses import replace
from math import ceil
from pathlib import Path
from typing import Any

from models.exchange.characters.arrival import Arrival
from models.exchange.characters.reader import CharacterShape, newcomer_from
from models.exchange.characters.stat_block import StatBlock
from models.exchange.characters.stat_block_gear import printed_gear, spellings_of
from models.exchange.shapes import checking
from models.exchange.text import shown_name
from models.storage.codec import dump
from rules.catalogue.catalogue import Catalogue
from rules.catalogue.entries import Hindrance, Power, Stat
from rules.catalogue.names import folded, split_detail
from rules.core import limits
from rules.derived.profile import Profile
from rules.dice.die import D12
from rules.shop.trade import most_at_once
from rules.state.character import Character, Item
from rules.state.pack import A_QUIVER

_SIZE = re.compile(r"(?i)(?:size|размер)(?: \(size\))?:? ?([-+−–]?) ?([0-9]{1,2})\b")
_HIDE = re.compile(r"(?i)(?:armou?r|броня)(?: \(armor\))?:? ?\+ ?[0-9]")
_OLDER_SKILLS = {"храбрость": "guts"}  # Deluxe has no Guts, but it is one skill in either language


def foe_from(block: StatBlock, catalogue: Catalogue, source: Path) -> Arrival:
    skills = {name: die for name, die in block.skills.items() if not catalogue.find_attribute(name)}
    table: dict[str, Any] = {
        "name": block.name or shown_name(source.with_suffix("")),
        "role": "foe",
        "wild_card": block.wild_card,
        "notes": block.text,
        "printed": block.printed,
        "attributes": {name: str(die) for name, die in block.attributes.items()},
        "skills": {
            _OLDER_SKILLS.get(folded(name)) or catalogue.skill_id(name): str(die) for name, die in skills.items()
        },
        **{key: [] for key in ("edges", "hindrances", "powers", "gear")},
        "tweaks": {},
        "catalogue": {"gear": {}},
    }
    only_text = [
        words
        for section, entries in block.lists.items()
        for words in entries
        if not _take(table, section, words, catalogue)
    ]
    only_text += [f"{name} {die}" for name, die in block.skills.items() if name not in skills]
    with checking(source):
        newcomer = newcomer_from(CharacterShape.model_validate(table), source, catalogue)
    arrival = Arrival(newcomer, only_text=tuple(only_text), source="stat-block")
    catalogue = arrival.profile(catalogue).catalogue
    character = _fitted(_with_printed_dice(_with_ammunition(newcomer.character, catalogue), catalogue), catalogue)
    return replace(arrival, newcomer=replace(newcomer, character=character))


def _take(table: dict[str, Any], section: str, words: str, catalogue: Catalogue) -> bool:
    """Put one entry into the character's table, if the rules know it."""
    names = spellings_of(words)
    if not names:
        return False
    if section == "mixed":
        return any(_take(table, kind, words, catalogue) for kind in ("abilities", "hindrances"))
    if section in ("abilities", "gear"):
        if size := _SIZE.match(words):
            table["tweaks"]["size"] = int(size[2]) * (1 if size[1] in "+" else -1)
            return True
        if _HIDE.match(words):
            return bool(table["printed"].get("armor"))
        if printed := printed_gear(words, catalogue, natural=section == "abilities"):
            gear = printed.gear
            if printed.own:
                table["catalogue"]["gear"][gear.id] = dump(gear, exclude={"id"}, brief=True)
            table["gear"].append({"item": gear.id, "count": min(printed.count, most_at_once(gear))})
            return True
    if section in ("abilities", "edges"):
        key, found = "edges", [it for it in map(catalogue.edge_id, names) if catalogue.edge(it)]
    elif section == "hindrances":
        key, found = section, [name for name in names if catalogue.find(Hindrance, split_detail(name)[0])]
        graded = re.search(r"(?i)major|крупн", words)
        found = [split_detail(name)[0] + ":major" * bool(graded) for name in found]
    else:
        key, found = "powers", [name for name in names if section == "powers" and catalogue.find(Power, name)]
    table[key] += found[:1]
    return bool(found)


def _with_ammunition(character: Character, catalogue: Catalogue) -> Character:
    """A stat block rarely counts its arrows."""
    items = list(character.items)
    weapons = (catalogue.item(item.gear).weapon for item in character.items)
    for ammo in dict.fromkeys(weapon.ammo for weapon in weapons if weapon and weapon.shoots):
        if not any(item.gear == ammo and item.count > 1 for item in items):
            quiver = Item(max(item.id for item in items) + 1, ammo, count=A_QUIVER)
            items = [*(item for item in items if item.gear != ammo), quiver]
    return replace(character, items=tuple(items))


def _with_printed_dice(character: Character, catalogue: Catalogue) -> Character:
    """What Elderly and the like do to his attributes is already in the printed ones."""
    profile, build = Profile(character, catalogue), character.build
    attributes = {}
    for name, printed in build.attributes.items():
        trial = replace(character, build=replace(build, attributes={**build.attributes, name: D12}))
        attributes[name] = printed.stepped(D12.step - profile.of(trial).attribute(name).step)
    return replace(character, build=replace(build, attributes=attributes))


def _fitted(character: Character, catalogue: Catalogue) -> Character:
    """Whatever the known entries do not explain becomes the GM's own modifier. A shield follows the house rules."""
    printed = character.build.printed

    def tweaked(stat: Stat, missing: int) -> Profile:
        nonlocal character
        tweaks = {**character.build.tweaks, **({str(stat): missing} if missing else {})}
        character = replace(character, build=replace(character.build, tweaks=tweaks))
        return Profile(character, catalogue)

    profile = Profile(character, catalogue)
    if profile.load_penalty:  # his printed rolls have none
        usual = profile.load_limit / max(1, profile.setting(Stat.LOAD_LIMIT, 100))
        profile = tweaked(Stat.LOAD_LIMIT, min(ceil(profile.load / usual), limits.NUMBER))
    if "toughness" in printed:
        armor = printed.get("armor", 0)
        rest = printed["toughness"] - armor
        if armor > rest and rest < profile.bare_toughness.total:
            armor = rest  # some books put Toughness without armour in the brackets
        profile = tweaked(Stat.ARMOR, max(0, armor - profile.armor.total))
        profile = tweaked(Stat.TOUGHNESS, printed["toughness"] - profile.toughness.total)
    if "parry" in printed:
        shield = profile.gear(profile.shield).shield if profile.shield else None
        by_the_book = profile.parry_without_shield.total + (shield.bonus if shield else 0)
        profile = tweaked(Stat.PARRY, printed["parry"] - by_the_book)
    if "pace" in printed:
        tweaked(Stat.PACE, printed["pace"] - profile.pace.total)
    return character
