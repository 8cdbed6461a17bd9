"""The numbers printed beside a weapon, a shield or armour."""

import re
from dataclasses import dataclass, field

from models.exchange.characters.stat_blocks.wording import SIGN, has_words, named, number, which
from rules.catalogue.entries import Weapon
from rules.core.values import replace
from rules.dice.die import Die

_STRENGTH = r"(?:strength|str|сила|силы|сил)\b"
_DICE = r"[1-9]?[dкд](?:[23468]|10|12|20)(?![0-9])"
_MORE = rf"(?: ?\+ ?{_DICE}|(?: ?\+ ?| ?[-−–])[0-9]{{1,2}}\b(?! ?(?:parry|armou?r|/)))"
DAMAGE = re.compile(
    rf"(?i)(?<![\w+])(?:{_DICE} ?\+ ?{_STRENGTH}|{_STRENGTH}\.?(?={_MORE}|\.? ?(?:$|[,;.)]|damage|урон))"
    rf"|{_DICE}){_MORE}{{0,6}}"
)
_PARRY, _ARMOR = r"(?:parry|защит\w|блок\w?|парировани\w)", r"(?:armou?r|toughness|брон\w|стойкост\w)"
_AGAINST_SHOTS = (
    r"(?: (?:vs\.?|versus|against|to|против|от) (?:ranged|missiles?|дальн\w+|стрел\w*)(?: (?:shots"
    r"|attacks|weapons|боя|атак))?(?: that hit)?)?"
)
_TERMS = re.compile(
    r"(?i)(?<![\w+])"
    + named(
        {
            "range": r"(?:(?:range|дистанция|дальность):? ?)?[0-9]{1,3} ?/ ?[0-9]{1,3} ?/ ?[0-9]{1,4}",
            "ap-rigid": (
                r"(?:ap|бб):? ?\+?[0-9]{1,2} (?:vs\.?|against|против) (?:rigid|plate|ж[её]стк\w+|лат\w*)(?: armou?r"
                r"| брони)?"
            ),
            "ap": r"(?:ap|бб|бронебойность):? ?\+?[0-9]{1,2}(?![0-9]| (?:vs|against|против))",
            "reach": r"(?:reach|дальность|досягаемость):? ?\+?[0-9](?![0-9]| ?/)\"?|\+?[0-9]\"? reach",
            "parry": rf"{_PARRY}:? ?(?:{SIGN} ?)?[0-9]\b|{SIGN} ?[0-9] (?:to |к )?{_PARRY}",
            "armor": rf"(?:{_ARMOR}:? ?\+? ?[0-9]{{1,2}}\b|\+ ?[0-9]{{1,2}} (?:to |к )?{_ARMOR}){_AGAINST_SHOTS}",
            "min-strength": r"(?:min\.?(?:imum)? str(?:ength)?|мин\.? сила)\.?:? ?[dкд][0-9]{1,2}",
            "two-hands": r"(?:requires )?(?:2|two|both)[- ]hand\w*|двуручн\w*|(?:в )?(?:две|2) рук\w",
            "one-hand": r"(?:1|one)[- ]hand\w*|одноручн\w*",
            "ignores-shield": r"ignores? shields?(?: parry)?(?: (?:and|or|&) cover)?(?: bonus\w*)?|игнорирует щиты?",
            "reloads": r"(?:takes )?1 action to reload|reload 1|перезарядка(?: 1)?",
            "shooting": "shooting|стрельба",
            "throwing": "throwing|thrown|athletics|метание",
            "nothing": r"(?:rof|скорострельность):? ?1\b|damage|dmg|урон\w*|fighting|драка|melee",
        }
    )
    + r"(?!\w)"
)
_WORDS_ABOUT_DAMAGE = 1  # as in "Str+d6 fire"
_LONGEST_NUMBERS = 120
_BONUS = re.compile(r"(?<![\w+])\+ ?([0-9]{1,2})(?![\w/])")


@dataclass(frozen=True, slots=True)
class Printed:
    damage: str = ""
    terms: dict[str, tuple[int, ...]] = field(default_factory=dict)  # each with the numbers in it
    rest: str = ""  # the words that are none of these
    # The clause that holds the damage, and the words on either side of it.
    before: str = ""
    clause: str = ""
    after: str = ""

    @property
    def with_strength(self) -> bool:
        return bool(re.search(_STRENGTH, self.damage, re.IGNORECASE))

    @property
    def alone(self) -> bool:
        """Whether the damage stands by itself, and not in a sentence."""
        clause = _TERMS.sub("", self.clause).strip(" .")
        first = clause.startswith(self.damage) and len(clause.replace(self.damage, "").split()) <= _WORDS_ABOUT_DAMAGE
        return first or is_only_numbers(self.clause)

    def value(self, term: str) -> int | None:
        return self.terms[term][0] if term in self.terms else None


def printed_in(words: str) -> Printed:
    terms: dict[str, tuple[int, ...]] = {}

    def take(found: re.Match[str]) -> str:
        terms.setdefault(which(found), tuple(map(number, re.findall(rf"(?:{SIGN} ?)?[0-9]+", found[0]))))
        return ";"

    clauses = re.split(r"([,;:()]|(?<!\bvs)\. | [-–—] )", words)
    words = _TERMS.sub(take, words)
    # In "Bite d8 (Str+d6)" the first die is the skill's.
    damage = min(DAMAGE.finditer(words), key=lambda it: bool(re.fullmatch(r"\D[0-9]+", it[0])), default=None)
    words = f"{words[: damage.start()]};{words[damage.end() :]}" if damage else words
    at = next((at for at, it in enumerate(clauses) if damage and damage[0] in _TERMS.sub(";", it)), 0)
    if bonus := _BONUS.search(words):
        terms["bonus"] = (int(bonus[1]),)
        words = _BONUS.sub(";", words, 1) if not damage else words
    rest = "; ".join(it.strip(" .:/") for it in re.split(r"[,;()\[\]]", words) if has_words(it))
    return Printed(
        damage[0] if damage else "", terms, rest, "".join(clauses[:at]), clauses[at], "".join(clauses[at + 1 :])
    )


def is_only_numbers(words: str) -> bool:
    """Such as `AP 1`: no entry, but part of the one before it."""
    return has_words(words) and len(words) < _LONGEST_NUMBERS and not printed_in(words).rest


def weapon_as_printed(usual: Weapon, printed: Printed, strength: Die) -> Weapon:
    """What is printed wins, and the catalogue gives the rest."""
    weapon, terms = _with_damage(usual, printed.damage, strength) if printed.damage else usual, printed.terms
    near, middle, far = terms.get("range", (0, 0, 0))
    weapon = replace(
        weapon,
        range=(near, middle, far) if far else weapon.range,
        ap=abs(terms.get("ap", (weapon.ap,))[0]),
        ap_rigid=abs(terms.get("ap-rigid", (weapon.ap_rigid,))[0]),
        reach=abs(terms.get("reach", (weapon.reach,))[0]),
        parry=terms.get("parry", (weapon.parry,))[0],
        min_strength=abs(terms.get("min-strength", (weapon.min_strength,))[0]),
        two_hands=not weapon.natural and "one-hand" not in terms and (weapon.two_hands or "two-hands" in terms),
        ignores_shield=weapon.ignores_shield or "ignores-shield" in terms,
        reloads=weapon.reloads or "reloads" in terms,
    )
    if (
        weapon.range
        and not weapon.ammo
        and (weapon.natural or "shooting" in terms or (not usual.range and not weapon.strength))
    ):
        thrown = "throwing" in terms or (weapon.strength and "shooting" not in terms)
        return replace(weapon, endless="throwing" if thrown else "shooting")
    return weapon


def _with_damage(weapon: Weapon, damage: str, strength: Die) -> Weapon:
    dice = [
        int(sides) for times, sides in re.findall(r"(?i)([0-9]?)[dкд]([0-9]+)", damage) for _ in range(int(times or 1))
    ]
    plus = sum(map(number, re.findall(rf"(?i){SIGN} ?[0-9]+(?![0-9dкд])", damage)))
    uses_strength = bool(re.search(_STRENGTH, damage, re.IGNORECASE))
    # Some books write the Strength die out: "d8+d6", or "d8+2" in the first edition.
    if (
        not uses_strength
        and not weapon.ammo
        and re.match(rf"(?i)1?[dкд]{strength.sides} ?\+", damage)
        and plus >= strength.plus
    ):
        dice, plus, uses_strength = dice[1:], plus - strength.plus, True
    return replace(weapon, dice=tuple(dice), plus=plus, strength=uses_strength)
