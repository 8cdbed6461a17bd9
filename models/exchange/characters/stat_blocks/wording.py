"""The words and signs that stat blocks are made of, as patterns."""

import re
from collections.abc import Iterator, Mapping

from rules.dice.die import D12, SIZES, Die

SIGN = "[-+−–]"
DIE = r"1?[dкдk] ?[0-9]{1,3}(?![0-9])"
TRAIT_DIE = rf"(?<!\w)(?P<die>{DIE})(?:(?P<plus> ?\+ ?[0-9]{{1,2}}| ?[-−–][0-9]{{1,2}})(?![0-9]))?"
LEADER = r"[\s:=.…—–-]{0,40}"  # between a name and its value
ATTRIBUTES = {
    "agility": "agility|agi|agl|ловкость|ловк?",
    "smarts": "smarts?|sma|смекалка|смек|ум|интеллект",
    "spirit": "spirit|spi|spr|характер|хар|дух",
    "strength": "strength|strenght|str|сила|сил",
    "vigor": "vigou?r|vig|выносливость|вын(?:осл?)?",
}
NUMBERS = {
    "pace": "pace|шаг|скорость",
    "parry": "parry|защита|блок|парирование",
    "toughness": "toughness|tough|стойкость",
    "charisma": "charisma|cha|харизма",
    "run": "run(?:ning)?(?: die)?|бег",
    "power-points": "power points|pps?|пункты силы|очки силы|пс",
}
ANY_ATTRIBUTE, ANY_NUMBER = "|".join(ATTRIBUTES.values()), "|".join(NUMBERS.values())
BULLET = re.compile(r"(?:[-–—](?![0-9])|[*•·▪●◦○■►▸➤→✦◆@\x84\ue000-\uf8ff]|[0-9]{1,2}[.)] ) ?")
WILD_CARD = r"wild[- ]?card|wc|дикая карта|дк"
_PROSE = re.compile(
    r"(?i)\b(?:is|are|was|has|have|will|can|may|they|he|she|it|carry|carries|wears?|wields?|uses?|usually|typically"
    r"|он|она|они|это|нос[ия]т|может|могут|имеет|имеют|обычно|использу\w+)\b"
)
_WORDS_IN_A_NAME = 7


def named(patterns: Mapping[str, str]) -> str:
    """One choice between them all, which `which` can tell."""
    return "(?:" + "|".join(f"(?P<is_{key.replace('-', '_')}>{words})" for key, words in patterns.items()) + ")"


def which(found: re.Match[str]) -> str:
    return next(key[3:].replace("_", "-") for key, it in found.groupdict().items() if it and key.startswith("is_"))


def number(written: str) -> int:
    return int(re.sub("[−–—]", "-", written).replace(" ", ""))


def trait_die(found: re.Match[str]) -> tuple[Die, int] | None:
    """The die that `TRAIT_DIE` matched, and the modifier after it. None for a die that no trait can have."""
    sides = int(re.split(r"\D+", found["die"])[-1]) if found["die"] else 0
    if sides not in SIZES:
        return None
    plus = number(found["plus"] or "0")
    return (Die(sides, plus), 0) if sides == D12.sides and plus > 0 else (Die(sides), plus)


def has_words(text: str) -> bool:
    return any(map(str.isalnum, text))


def masked(text: str, depth: int = 0) -> str:
    """As long as the text, with all that stands in brackets hidden."""
    pieces = []
    for piece in re.split(r"([()\[\]])", text):
        depth = max(0, depth + (piece in ("(", "[")) - (piece in (")", "]")))
        pieces.append("\0" * len(piece) if depth and piece not in ("(", "[") else piece)
    return "".join(pieces)


def cut(text: str, at: str) -> Iterator[str]:
    """Its pieces, cut before each match of a pattern outside brackets. They add up to the text."""
    start = 0
    for found in re.finditer(at, masked(text)):
        if found.start() > start:
            yield text[start : found.start()]
            start = found.start()
    yield text[start:]


def trimmed(words: str) -> str:
    return words.strip(" \n,;|·").removeprefix(". ").strip()


def is_prose(words: str) -> bool:
    outside = masked(words).replace("\0", "")
    return bool(_PROSE.search(outside)) or len(re.findall(r"[^\W\d]{2,}", outside)) > _WORDS_IN_A_NAME


def title_and_detail(words: str) -> tuple[str, str]:
    """`Bite: Str+d4`, `Bite — Str+d4` and `Bite. Str+d4` alike. Brackets stay with the title."""
    found = re.search(r":| [-–—] (?![0-9]\b(?! ?/))|—|(?<!\b[Ii]mp)\.(?: |$)", masked(words))
    return (words[: found.start()].strip(), words[found.end() :].strip()) if found else (words.strip(), "")
