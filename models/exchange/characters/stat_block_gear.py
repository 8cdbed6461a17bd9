"""One entry of a stat block as gear: the catalogue's, or a weapon of its own where its printed numbers differ."""

import json
import re
from dataclasses import dataclass, replace
from zlib import crc32

from models.storage.codec import dump
from rules.catalogue.catalogue import Catalogue
from rules.catalogue.entries import Gear, Weapon
from rules.catalogue.names import slug, split_detail
from rules.core.facts import Label

_SIDES = "(4|6|8|10|12)"
_WITH_STRENGTH = re.compile(rf"(?i)\b(?:str|strength|сила) ?\+ ?(?:1?[dкд]{_SIDES}\b(?: ?\+ ?([0-9])\b)?|([0-9])\b)")
_WITHOUT = re.compile(rf"(?i)\b([1-9])[dкд]{_SIDES}\b(?: ?\+ ?([0-9])\b)?")
_RANGE = re.compile(r"\b([0-9]{1,3}) ?/ ?([0-9]{1,3}) ?/ ?([0-9]{1,4})\b")
_NUMBERS = {
    "ap": re.compile(r"(?i)\b(?:ap|бб):? ?\+?([0-9]{1,2})\b(?! (?:vs|against|против))"),
    "reach": re.compile(r"(?i)\b(?:reach|дальность|досягаемость):? ?\+?([0-9])\b(?! ?/)"),
    "parry": re.compile(r"(?i)\b(?:parry|защита|блок|парирование):? ?([-+−–][0-9])\b|([-+−–][0-9]) parry"),
}
_TWO_HANDS = re.compile(r"(?i)\b(?:2|two)[- ]hand|двуруч|две руки")
_COUNT = re.compile(r"(?i)^([0-9]{1,3}) ?[x×х]? (?=\D)| [x×х] ?([0-9]{1,3})\b| ?\(([0-9]{1,3})\)$")
_ARROW = "arrow"


@dataclass(frozen=True, slots=True)
class PrintedGear:
    gear: Gear
    count: int
    own: bool  # not the catalogue's


def spellings_of(words: str) -> list[str]:
    """All of it, then what comes before its details, then the English name that a translation adds in brackets."""
    title = words.partition(":")[0].strip()
    english = [] if title.isascii() else re.findall(r"\(([A-Za-z ]+)\)", title)[:1]
    title = re.sub(r" ?\([A-Za-z ]+\)", "", title) if english else title
    head = split_detail(title)[0]
    return [name for name in (title, head, re.sub(r" ?[-+−–] ?[0-9]+$", "", head), *english) if name]


def printed_gear(words: str, catalogue: Catalogue, *, natural: bool) -> PrintedGear | None:
    several = None if natural else _COUNT.search(words)
    count = max(1, int(several[several.lastindex or 0])) if several else 1
    words = _COUNT.sub("", words, 1) if several else words
    names = spellings_of(words)
    plainer = [re.sub(r"(?i) armou?r$| доспех$|s$", "", name) for name in names]
    turned = [" ".join(name.split(", ")[::-1]) for name in names]  # "Sword, Long"
    known = next(
        (catalogue.gear[it] for name in (*names, *plainer, *turned) if (it := catalogue.find(Gear, name))), None
    )
    known = known or _shield_with_epithets(names, catalogue)
    if known and not known.weapon:
        return None if natural else PrintedGear(known, count, own=False)
    usual = known.weapon if known else None
    weapon = _as_printed(words, usual, natural=natural)
    if not weapon or weapon == usual:
        return PrintedGear(known, count, own=False) if known else None
    name = re.split(r"[:(]", words)[0].strip()[:40] or words[:40]
    # Two weapons of one name must not share an id unless they are alike.
    gear_id = slug(f"{name} {crc32(json.dumps(dump(weapon, brief=True)).encode()):08x}")
    icon = known.icon if known else "paw" if natural else "bow" if weapon.shoots else "sword"
    return PrintedGear(Gear(id=gear_id, name=Label.same(name), icon=icon, weapon=weapon, barred=True), count, own=True)


def _shield_with_epithets(names: list[str], catalogue: Catalogue) -> Gear | None:
    """A "battered medium shield" must follow the house rules too."""
    ends = (catalogue.find(Gear, " ".join(name.split()[-2:])) for name in names)
    return next((catalogue.gear[it] for it in ends if it and catalogue.gear[it].shield), None)


def _as_printed(words: str, usual: Weapon | None, *, natural: bool) -> Weapon | None:
    weapon, bands = usual or Weapon(natural=natural), None if natural else _RANGE.search(words)
    if damage := _WITH_STRENGTH.search(words):
        dice: tuple[int, ...] = (int(damage[1]),) if damage[1] else ()
        weapon = replace(weapon, dice=dice, plus=int(damage[2] or damage[3] or 0), strength=True)
    elif (bands or (usual and usual.shoots)) and (damage := _WITHOUT.search(words)):
        dice = (int(damage[2]),) * int(damage[1])
        weapon = replace(weapon, dice=dice, plus=int(damage[3] or 0), strength=False, ammo=weapon.ammo or _ARROW)
    elif not usual:
        return None
    if bands:
        weapon = replace(weapon, range=(int(bands[1]), int(bands[2]), int(bands[3])))
    stated = {
        field: int(re.sub("[−–]", "-", found[found.lastindex or 0]))
        for field, pattern in _NUMBERS.items()
        if (found := pattern.search(words))
    }
    return replace(
        weapon,
        ap=stated.get("ap", weapon.ap),
        reach=stated.get("reach", weapon.reach),
        parry=stated.get("parry", weapon.parry),
        two_hands=weapon.two_hands or (not natural and bool(_TWO_HANDS.search(words))),
    )
