"""The words by which players say what a roll is for."""

import re

# A Russian stem ends in "-", which stands for the endings of its cases.
_USES = {
    "wild": "дик-, дикарь, вайлд, wild, wd",
    "attack": "атак-, удар-, попадани-, зацеп-, attack, attacks, atk, strike, to hit, hook",
    "damage": "урон-, повреждени-, дамаг-, вред, damage, dmg",
    "raise": "подъем-, подьем-, рейз-, raise",
    "soak": "поглощени-, впитывани-, соак, soak, soaking",
    "unshake": "шок-, оправиться, unshake, shaken, recover, recovery",
    "run": "бег-, run, running",
    "again": "переброс-, перекид-, reroll, re-roll",
    "ace": "взрыв-, доброс-, ace, explode, explosion",
    "resist": "сопротивлени-, resist, resistance",
    "cast": "колдовств-, заклинани-, маги-, каст-, гальдр-, cast, casting, spell, spellcasting",
    "test": "уловк-, трюк-, trick",
    "defense": "оборон-, защит-, defense, defence",
    "initiative": "инициатив-, initiative, init",
    "fear": "страх-, fear",
}
_TRAITS = {
    "agility": "ловкост-, agility",
    "smarts": "смекалк-, smarts",
    "spirit": "характер-, дух-, spirit",
    "strength": "сил-, strength, str",
    "vigor": "выносливост-, живучест-, vigor, vigour",
    "fighting": "драк-, fighting, melee",
    "shooting": "стрельб-, выстрел-, shooting, shot",
    "throwing": "метани-, throwing",
    "healing": "лечени-, healing",
    "intimidation": "запугивани-, intimidation",
    "taunt": "провокаци-, насмешк-, taunt",
    "notice": "внимани-, notice",
    "stealth": "маскировк-, скрытност-, stealth",
    "faith": "вера, faith",
}
MEANINGS = _USES | _TRAITS
TRAITS = frozenset(_TRAITS)
THROWN = "выпал[оиа]?|выкинула?|выбросила?|брос(?:ок|ки)|куб(?:ик)?[иы]?|кост[иь]|rolled|rolls?|dice|die"
_FILLERS = "на|для|к|и|из|от|если|при|с|за|выход|проверка|перв(?:ый|ая)|втор(?:ой|ая)|for|and|if|on|a|the|check|i|я"
_ENDINGS = "(?:ого|ому|ой|ом|ем|ий|им|ей|ью|[аяиыеоуюь])?"


def _pattern(words: str) -> str:
    return "|".join(re.sub("-$", _ENDINGS, word.replace("е", "[её]")) for word in words.split(", "))


KNOWN = "|".join(map(_pattern, MEANINGS.values()))
_MEANING = re.compile(
    r"\b(?:" + "|".join(f"(?P<{name}>{_pattern(words)})" for name, words in MEANINGS.items()) + r")\b", re.I
)
_WILD_ATTACK = re.compile(r"\b(?:wild|дик\w\w) (?=attack|атак|удар)", re.I)
_LABEL_WORD = re.compile(rf"\b(?:{KNOWN}|{THROWN}|{_FILLERS})\b", re.I)


def meanings_of(comment: str) -> tuple[str, ...]:
    """The keys of `MEANINGS` that a comment names, in its order."""
    found = _MEANING.finditer(_WILD_ATTACK.sub("", comment))
    return tuple(dict.fromkeys(word.lastgroup for word in found if word.lastgroup))


def is_label(words: str) -> bool:
    """Whether these words only name a roll, and so can hold no order."""
    return not re.search(r"[^\W\d]", _LABEL_WORD.sub("", words))
