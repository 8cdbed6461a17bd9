"""A stat block as a foe who fights with its printed numbers. All of its text stays in his notes."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any

from models.codec import dump
from models.exchange.character_toml import CharacterShape, newcomer_from
from models.exchange.shapes import checking
from models.exchange.stat_block import StatBlock
from rules.catalogue.catalogue import Catalogue
from rules.catalogue.entries import Gear, Hindrance, Power, Stat, Weapon
from rules.catalogue.names import folded, slug, split_detail
from rules.character.character import Character
from rules.character.profile import Profile
from rules.character.roster import Newcomer

_DAMAGE = re.compile(r"(?i)\b(?:str|strength|сила) ?\+ ?(?:[dкд](4|6|8|10|12)\b(?: ?\+ ?([0-9])\b)?|([0-9])\b)")
_SIZE = re.compile(r"(?i)(?:size|размер)(?: \(size\))?:? ?([-+−–]?) ?([0-9]{1,2})\b")
_HIDE = re.compile(r"(?i)(?:armou?r|броня)(?: \(armor\))?:? ?\+ ?[0-9]")
_OLDER_SKILLS = {"храбрость": "guts"}  # Deluxe has no Guts, but it is one skill in either language


@dataclass(frozen=True, slots=True)
class PastedFoe:
    newcomer: Newcomer
    profile: Profile
    only_text: tuple[str, ...]  # the entries that the rules will not apply


def foe_from(block: StatBlock, catalogue: Catalogue, source: Path) -> PastedFoe:
    table: dict[str, Any] = {
        "name": block.name or source.stem,
        "role": "foe",
        "wild_card": block.wild_card,
        "notes": block.text,
        "printed": block.printed,
        "attributes": {name: str(die) for name, die in block.attributes.items()},
        "skills": {
            _OLDER_SKILLS.get(folded(name)) or catalogue.skill_id(name): str(die) for name, die in block.skills.items()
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
    with checking(source):
        newcomer = newcomer_from(CharacterShape.model_validate(table), source, catalogue)
    catalogue = Catalogue([*newcomer.entries, *catalogue.own.values()])
    character = _fitted(newcomer.character, catalogue)
    return PastedFoe(replace(newcomer, character=character), Profile(character, catalogue), tuple(only_text))


def _names(words: str) -> Iterator[str]:
    """All of it, then what comes before its details, then the English name that a translation adds in brackets."""
    title = words.partition(":")[0].strip()
    english = [] if title.isascii() else re.findall(r"\(([A-Za-z ]+)\)", title)[:1]
    title = re.sub(r" ?\([A-Za-z ]+\)", "", title) if english else title
    yield from (title, split_detail(title)[0], re.sub(r" ?[-+−–] ?[0-9]+$", "", split_detail(title)[0]))
    yield from english


def _take(table: dict[str, Any], section: str, words: str, catalogue: Catalogue) -> bool:
    """Put one entry into the character's table, if the rules know it."""
    names = [name for name in _names(words) if name]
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
        if _take_gear(table, names, words, catalogue, natural=section == "abilities"):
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


def _take_gear(table: dict[str, Any], names: list[str], words: str, catalogue: Catalogue, *, natural: bool) -> bool:
    """A weapon whose printed damage is not the catalogue's becomes an entry of its own."""
    plainer = [re.sub(r"(?i) armou?r$| доспех$", "", name) for name in names]
    known = next((catalogue.gear[it] for name in (*names, *plainer) if (it := catalogue.find(Gear, name))), None)
    if known and natural and not known.weapon:
        return False
    if (damage := _DAMAGE.search(words)) and (not known or known.weapon):
        usual = known.weapon if known and known.weapon else Weapon(natural=natural)
        weapon = replace(usual, dice=(int(damage[1]),) if damage[1] else (), plus=int(damage[2] or damage[3] or 0))
        if not known or weapon != usual:
            name = re.split(r"[:(]", words)[0].strip()[:40]
            own = slug(f"{name} {damage[0]}")
            entry = {"name": {"en": name, "ru": name}, "weapon": dump(weapon, brief=True), "barred": True}
            table["catalogue"]["gear"][own] = entry | {"icon": known.icon if known else "paw" if natural else "sword"}
            table["gear"].append(own)
            return True
    table["gear"] += [known.id] if known else []
    return bool(known)


def _fitted(character: Character, catalogue: Catalogue) -> Character:
    """Whatever the known entries do not explain becomes the GM's own modifier. A shield follows the house rules."""
    printed = character.build.printed

    def tweaked(stat: Stat, missing: int) -> Profile:
        nonlocal character
        tweaks = {**character.build.tweaks, **({str(stat): missing} if missing else {})}
        character = replace(character, build=replace(character.build, tweaks=tweaks))
        return Profile(character, catalogue)

    profile = Profile(character, catalogue)
    if "toughness" in printed:
        armor, rest = printed["armor"], printed["toughness"] - printed["armor"]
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
