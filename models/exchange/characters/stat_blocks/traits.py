"""Reading attributes, skills and the numbers that follow from them."""

import re

from models.exchange.characters.stat_blocks.readings import Number, Reading, Trait
from models.exchange.characters.stat_blocks.spellings import find, spellings_of
from models.exchange.characters.stat_blocks.wording import (
    ATTRIBUTES,
    DIE,
    LEADER,
    NUMBERS,
    SIGN,
    TRAIT_DIE,
    has_words,
    is_prose,
    masked,
    named,
    number,
    trait_die,
    which,
)
from rules.catalogue.catalogue import KNOWLEDGE, Catalogue
from rules.catalogue.entries import Skill
from rules.catalogue.names import folded
from rules.core.facts import phrase
from rules.dice.die import D4, SIZES

_REMARK = r"(?: ?\([^()\n]{1,60}\))"
ATTRIBUTE = re.compile(
    rf"(?i)(?<![\w+]){named(ATTRIBUTES)}(?![^\W\ddкд])(?: ?\([^()\n]{{1,12}}\))?"
    rf"(?:(?:{LEADER}|\s?\(){TRAIT_DIE}\)?|:?\s?(?P<none>[-–—]{{1,2}}|n/?a|none|нет|0)(?=[ *]*(?:[,;(\n]|$"
    rf"|\s[^\W\d]+\W{{1,3}}{DIE})))"
    rf"\*?{_REMARK}{{0,2}}"
)
_ANIMAL = re.compile(r"(?i)\((?:[aажм]|animal|жив\w*)\.?\)")
_SKILL = re.compile(rf"(?i)(?P<name>[^\W\d].{{0,80}}?)(?:{LEADER}|\s?\(){TRAIT_DIE}(?P<after>.*)")
_DIE_FIRST = re.compile(rf"(?i){TRAIT_DIE} (?P<name>[^\W\d].{{0,80}}?)(?P<after>\.?)")
_OTHER_NAMES = {"храбрость": "guts", "perception": "notice", "внимательность": "notice", "рукопашныйбой": "fighting"}
_ALL_NUMBERS = {**NUMBERS, "size": "size|размер", "hide": "(?:natural )?armou?r|(?:природная |естественная )?броня"}
_NUMBER = re.compile(
    rf"(?i){named(_ALL_NUMBERS)}(?![^\W\d])\.?(?: \([a-z ]+\))? ?(?:[:=(]|—|[-–](?= {SIGN}))? ?"
    rf"(?:(?P<value>(?:{SIGN} ?)?[0-9]{{1,3}})(?![0-9]|[dкд][0-9])|[dкд](?P<sides>[0-9]+)|(?P<none>[-–—]|n/a))"
)
_POINTS_FIRST = re.compile(r"(?i)([0-9]{1,3}) ?(?:pps?|power points|пс|пункт\w* силы)\b")
_IN_BRACKETS = re.compile(r"(?i) ?[(\[](?:armou?r:? |броня:? )?\+? ?([0-9]{1,2})(?: armou?r| брон\w+)?[)\]]")
_RUN = re.compile(r"(?i)[dкд](4|6|8|10|12)\b")
_SIGNED = ("charisma", "size")


def read_attribute(words: str) -> Reading:
    found = ATTRIBUTE.match(words)
    if not found:
        return Reading(doubts=(phrase("no-attribute"),))
    if not (rolled := trait_die(found)):
        return Reading((Trait(which(found), D4),), (phrase("no-die"),))
    rest = _ANIMAL.sub("", words[found.end("plus" if found["plus"] else "die") :])
    doubts = (phrase("second-die"),) * bool(re.search(DIE, rest, re.IGNORECASE))
    return Reading((Trait(which(found), *rolled),), doubts, _remark(rest))


def read_skill(words: str, catalogue: Catalogue, *, known_only: bool = False) -> Reading:
    found = _SKILL.fullmatch(words) or _DIE_FIRST.fullmatch(words)
    if not found or is_prose(found["name"]) or found["name"].endswith("+") or catalogue.find_attribute(found["name"]):
        return Reading()
    if masked(found["name"]).endswith("\0") and "," in found["name"]:
        return Reading()  # the die belongs to a remark
    name, after = found["name"] + ")" * masked(found["name"]).endswith("\0"), found["after"]
    head, topics = re.split(r" ?[(:]| [-–—] |$", name, maxsplit=1)
    known = _OTHER_NAMES.get(folded(head)) or find(Skill, spellings_of(name), catalogue)
    if known_only and (not known or has_words(masked(after))):
        return Reading()
    if not (rolled := trait_die(found)):
        return Reading(doubts=(phrase("odd-die"),))
    if added := re.fullmatch(rf" ?\(({SIGN}[0-9])\)\.?", after):
        rolled, after = (rolled[0], rolled[1] + number(added[1])), ""
    ids, rest = [known or catalogue.skill_id(name)], after
    if known == KNOWLEDGE or find(Skill, [head], catalogue) == KNOWLEDGE:
        listed = re.sub(r"\([A-Za-z ]+\) ?(?=\()", "", f"({topics}") if has_words(topics) else after
        rest = after * has_words(topics)
        ids = [
            catalogue.skill_id(f"{KNOWLEDGE if it.isascii() else 'Знание'} ({it.strip()})")
            for it in re.split("[(),;]", listed)
            if has_words(it)
        ] or ids
    elif known and name.isascii():
        rest = f"{topics} {after}"
    doubts = (phrase("second-die"),) * bool(re.search(DIE, rest, re.IGNORECASE))
    return Reading(tuple(Trait(it, *rolled) for it in ids), doubts, _remark(rest))


def read_number(words: str, only: tuple[str, ...] = tuple(_ALL_NUMBERS)) -> Reading:
    if (points := _POINTS_FIRST.fullmatch(words.strip(" ."))) and "power-points" in only:
        return Reading((Number("power-points", int(points[1])),))
    found = _NUMBER.match(words)
    if not found or (key := which(found)) not in only:
        return Reading()
    rest = words[found.end() :]
    if found["none"] and key != "charisma":
        return Reading(doubts=(phrase("no-number"),)) if key in NUMBERS else Reading()
    if (key == "run") != (int(found["sides"] or 0) in SIZES) or (found["sides"] and key != "run"):
        return Reading()
    written = found["value"] or found["sides"] or "0"
    # Russian sets a dash between a name and its value.
    loose_dash = bool(re.match("[-–] ", written)) and ":" not in found[0]
    signed = key in _SIGNED and not (loose_dash and not found[0][0].isascii())
    live = [Number(key, number(written) if signed else abs(number(written)))]
    doubts = [phrase("dash-or-minus")] * (loose_dash and key in _SIGNED)
    if key == "toughness" and (armor := _IN_BRACKETS.match(rest)):
        live.append(Number("armor", int(armor[1])))
        rest = rest[armor.end() :]
    if key == "pace" and (run := _RUN.search(rest)):
        live.append(Number("run", int(run[1])))
        rest = ""
    if key == "parry" and (other := re.search(r"(?<![-+−–0-9])[0-9]{1,2}\b", rest)) and int(other[0]) > 1:
        live.append(Number("other-parry", int(other[0])))
    if key in ("size", "hide"):
        rest = ""  # it only describes him
    doubts += [phrase("second-number")] * (key != "power-points" and any(map(str.isdigit, rest)))
    return Reading(tuple(live), tuple(doubts), _remark(rest))


def points_in(words: str) -> int | None:
    """Power Points named in passing: `Arcane Background (Magic, 20 PP)`."""
    found = _POINTS_FIRST.search(words) or re.search(rf"(?i)\b(?:{NUMBERS['power-points']}):? ?([0-9]{{1,3}})\b", words)
    return int(found[1]) if found else None


def _remark(rest: str) -> str:
    return re.sub(r"^\((.*)\)$", r"\1", rest.strip(" .,;:")) if has_words(rest) else ""
