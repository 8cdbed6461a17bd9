"""Reading one entry as gear: the catalogue's, or a version of it where the printed numbers differ."""

import re
from dataclasses import dataclass

from models.exchange.characters.stat_blocks.harms import marks_of
from models.exchange.characters.stat_blocks.kinds import SHIELD, SUIT, kind_of, uncounted
from models.exchange.characters.stat_blocks.monstrous import is_rider, riders_of
from models.exchange.characters.stat_blocks.readings import Carried, Reading
from models.exchange.characters.stat_blocks.spellings import find, spellings_of
from models.exchange.characters.stat_blocks.weapons import DAMAGE, Printed, printed_in, weapon_as_printed
from models.exchange.characters.stat_blocks.wording import SIGN, has_words, is_prose, named, title_and_detail, which
from rules.catalogue.catalogue import Catalogue
from rules.catalogue.entries import Armor, Gear, Shield, Weapon
from rules.catalogue.names import slug
from rules.catalogue.versions import version_of
from rules.core.facts import Label, Phrase, phrase
from rules.core.values import replace
from rules.dice.die import Die
from rules.shop.trade import most_at_once

_SHIELD_SIZES = {
    "small-shield": r"small|light|buckler|target|мал\w+|небольш\w+|л[её]гк\w+|баклер",
    "medium-shield": r"medium|средн\w+",
    "large-shield": r"large|big|great|heavy|tower|kite|больш\w+|тяж[её]л\w+|башенн\w+|ростов\w+|каплевидн\w+",
}
_SHIELD_SIZE = re.compile(rf"(?i)\b{named(_SHIELD_SIZES)}\b")
_COVERS = re.compile(
    r"(?i)\b"
    + named(
        {
            "head": r"head|helm\w*|cap|голов\w+|шлем|шапка",
            "arms": r"arms|vambraces?|bracers|наручи",
            "legs": r"legs|greaves|leggings|поножи",
            "horse": r"barding|конск\w+",
        }
    )
    + r"\b"
)
_TORSO = re.compile(r"(?i)\b(?:torso|body|торс\w*|туловищ\w+|корпус\w*)\b")
_LIMBS = re.compile(r"(?i)\b(?:arms|legs|all|full|suit|руки|ноги|все|полный)\b")
_CHEST_ONLY = re.compile(r"(?i)breastplate|cuirass|corselet|vest|кирас|нагрудник|жилет")
_WORN = re.compile(
    r"(?i)\b(?:furs?|hides?|skins?|pelts?|coat|jacket|jerkin|vest|cloak|robes?|шкур\w+|мех\w*|куртка|плащ|стёганка)\b"
)
_NUMBERS_BEGIN = re.compile(rf"(?i)[(\[:,;]| [-–—] | {SIGN}[0-9]| (?:range|[0-9]+/)")
_AMMUNITION = re.compile(r"(?i)([0-9]{1,3}) (?:arrows|bolts|quarrels|stones|shots|стрел\w?|болт\w+|камн\w+)")
_SAME_THINGS = ("torso", "shield", "head", "arms", "legs")
_UNPRINTED = ("ap", "reach", "parry", "range")
_LONGEST_NAME = 60


@dataclass(frozen=True, slots=True)
class Thing:
    """An entry's name, the catalogue's gear that it is or is like, and its printed numbers."""

    name: str
    printed: Printed
    usual: Gear | None = None
    exact: bool = False  # the name is the catalogue's
    count: int | None = None

    def as_gear(self, gear: Gear, *doubts: Phrase, printed_parry: int | None = None) -> Reading:
        own = gear != self.usual
        if own:
            gear = version_of(replace(gear, name=gear.name if self.exact else Label.same(self.name), aliases=()))
        count = min(self.count or 1, most_at_once(gear))
        carried = Carried(gear, count, "" if own or self.exact or gear.stacks else self.name, printed_parry)
        rest = "; ".join(it for it in self.printed.rest.split("; ") if it.lower() not in _SAME_THINGS)
        return Reading((carried,), doubts, rest)

    def blank(self, icon: str) -> Gear:
        return self.usual or Gear(id=slug(self.name) or icon, name=Label.same(self.name), icon=icon)


def thing_in(words: str, catalogue: Catalogue) -> Thing:
    words, count = uncounted(words.strip(" ."))
    ends = [it.start() for it in (_NUMBERS_BEGIN.search(words), DAMAGE.search(words)) if it and it.start()]
    name = words[: min(ends, default=len(words))].strip(" .")
    names = [name, *spellings_of(words), " ".join(re.split(r" ?\(", words)[0].split(", ")[::-1])]  # "Sword, Long"
    exact = find(Gear, names, catalogue)
    details = re.sub(r"^ ?\([A-Za-z /]+\)", "", words[len(name) :]) if not name.isascii() else words[len(name) :]
    usual = catalogue.gear.get(exact or kind_of(words))
    return Thing(name[:_LONGEST_NAME], printed_in(details), usual, bool(exact), count)


def read_gear(words: str, catalogue: Catalogue, strength: Die) -> Reading:
    if is_prose(title_and_detail(words)[0].split(",")[0]):
        return Reading(doubts=(phrase("gear-in-prose"),) * bool(DAMAGE.search(words) or re.search(r"\+[0-9]", words)))
    thing, kind = thing_in(words, catalogue), kind_of(words)
    printed, usual = thing.printed, thing.usual
    if usual and not (usual.weapon or usual.armor or usual.shield) and printed.damage:
        thing, usual = replace(thing, usual=catalogue.gear.get(kind), exact=False), catalogue.gear.get(kind)
    if kind == SHIELD or (usual and usual.shield) or "shield" in printed.rest.split("; "):
        return _shield(thing, catalogue)
    bonus = printed.value("armor") or printed.value("bonus")
    worn = (
        kind == SUIT
        or "armor" in printed.terms
        or _WORN.search(thing.name)
        or _COVERS.search(words)
        or _TORSO.search(words)
    )
    if (usual and usual.armor) or (not usual and not printed.damage and bonus and (worn or not printed.rest)):
        return _armour(thing, words, bonus)
    if (usual and usual.weapon) or (printed.damage and _is_plain_damage(thing)):
        return read_weapon(thing, catalogue, strength)
    if usual:
        return thing.as_gear(usual)
    return Reading(
        doubts=(phrase("no-bonus"),) if kind == SUIT else (phrase("damage-in-prose"),) * bool(printed.damage)
    )


def _is_plain_damage(thing: Thing) -> bool:
    """A potion that heals 2d6 is no weapon."""
    printed = thing.printed
    return printed.alone and (printed.with_strength or "range" in printed.terms or not printed.rest)


def read_weapon(thing: Thing, catalogue: Catalogue, strength: Die, *, natural: bool = False) -> Reading:
    printed, gear = (
        thing.printed,
        thing.blank("paw" if natural else "bow" if "range" in thing.printed.terms else "sword"),
    )
    usual = gear.weapon or Weapon(natural=natural)
    weapon, doubts = weapon_as_printed(usual, printed, strength), []
    if gear.id == "spear" and weapon.range:  # house rule 9: a thrown spear is a javelin
        weapon = replace(weapon, javelin=True, two_hands="two-hands" in printed.terms)
    marks, rest = marks_of(thing.name, printed.rest if printed.alone or not printed.damage else "")
    weapon = replace(weapon, marks=tuple(dict.fromkeys((*weapon.marks, *marks))))
    if printed.damage and not printed.alone:
        doubts.append(phrase("weapon-from-prose"))
        rest = printed.before.lstrip(" :") + printed.clause + printed.after
    if not printed.damage and (not thing.exact or weapon.natural):
        doubts.append(phrase("taken-for", name=gear.name))
    elif printed.damage and any(getattr(weapon, it) and it not in printed.terms for it in _UNPRINTED):
        doubts.append(phrase("rest-from-catalogue", name=gear.name))
    if weapon.throws and not thing.count and re.search("(?i)[^s]s$|[иы]$|ья$", thing.name):
        doubts.append(phrase("no-count"))
    counted = _AMMUNITION.search(rest) if weapon.ammo else None
    quiver = (Carried(catalogue.item(weapon.ammo), max(1, int(counted[1]))),) if counted else ()
    riders = riders_of(printed.after, catalogue)
    left = (it for it in rest.split("; ") if not (counted and counted[0] in it) and not (riders and is_rider(it)))
    thing = replace(thing, count=1 if weapon.natural else thing.count, printed=replace(printed, rest="; ".join(left)))
    reading = thing.as_gear(replace(gear, weapon=weapon), *doubts)
    return replace(reading, live=(*reading.live, *quiver, *riders))


def _shield(thing: Thing, catalogue: Catalogue) -> Reading:
    """It is the campaign's shield of that size, whatever another book gives it, unless it is printed as better."""
    printed, doubts = thing.printed, []
    parry = printed.value("parry") or printed.value("bonus")
    if not (thing.usual and thing.usual.shield):
        sized = _SHIELD_SIZE.search(f"{thing.name} {printed.rest}")
        by_numbers = (
            "large-shield"
            if (parry or 0) > 1
            else "small-shield"
            if parry and "armor" not in printed.terms
            else "medium-shield"
        )
        thing = replace(thing, usual=catalogue.gear[which(sized) if sized else by_numbers], exact=False)
        doubts = [] if sized else [phrase("taken-for", name=catalogue.gear[by_numbers].name)]
    thing = replace(thing, printed=replace(printed, rest="; ".join(filter(None, (printed.damage, printed.rest)))))
    gear = thing.blank("shield")
    usual = gear.shield or Shield()
    shield = Shield(max(usual.bonus, parry or 0), max(usual.armor, printed.value("armor") or 0))
    return thing.as_gear(replace(gear, shield=shield), *doubts, printed_parry=parry)


def _armour(thing: Thing, words: str, bonus: int | None) -> Reading:
    gear = thing.blank("armor")
    if gear.armor:
        armor = replace(gear.armor, bonus=bonus or gear.armor.bonus)
        doubts = [phrase("taken-for", name=gear.name)] * (not bonus and not thing.exact)
    else:
        parts = (_COVERS.search(thing.name), *map(_COVERS.fullmatch, thing.printed.rest.split("; ")))
        part = None if _TORSO.search(words) else next(filter(None, parts), None)
        limbs = not part and bool(_LIMBS.search(words) or not (_CHEST_ONLY.search(words) or _TORSO.search(words)))
        armor = Armor(bonus or 0, which(part) if part else "torso", limbs=limbs)  # type: ignore[arg-type]
        armour_like = (
            kind_of(words) or _WORN.search(words) or part or "armor" in thing.printed.terms or _TORSO.search(words)
        )
        doubts = [] if armour_like else [phrase("taken-for-armour")]
    described = has_words(title_and_detail(words)[1])
    reading = thing.as_gear(replace(gear, armor=armor), *doubts)
    return replace(reading, rest="") if described else reading
