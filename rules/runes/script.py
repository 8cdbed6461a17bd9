"""Russian or Latin text to the Elder Futhark, and back. Runes write sounds, so the way back is approximate."""

import re
import unicodedata
from dataclasses import dataclass

DIVIDER = "᛬"

_LATIN = dict(zip("fuþarkgwhnijypzstbemlŋdo", "ᚠᚢᚦᚨᚱᚲᚷᚹᚺᚾᛁᛃᛇᛈᛉᛊᛏᛒᛖᛗᛚᛜᛞᛟ", strict=True))
_RUSSIAN = dict(zip("фуаркгвхнийыпзстбемлдо", "ᚠᚢᚨᚱᚲᚷᚹᚺᚾᛁᛃᛇᛈᛉᛊᛏᛒᛖᛗᛚᛞᛟ", strict=True))
_PAIRS = {"th": "ᚦ", "ng": "ᛜ", "нг": "ᛜ"}
# Letters with no rune of their own, and the nearest sounds that have one.
_RESPELLED = {
    "c": "k",
    "q": "k",
    "v": "w",
    "x": "ks",
    "ð": "þ",
    "æ": "e",
    "ø": "o",
    "œ": "o",
    "ё": "йо",
    "ю": "йу",
    "я": "йа",
    "э": "е",
    "ж": "з",
    "ц": "тс",
    "ч": "тс",
    "ш": "с",
    "щ": "с",
    "ъ": "",
    "ь": "",
}
_RUNES = {**_LATIN, **_RUSSIAN, **_PAIRS}
_READINGS = {
    "en": {rune: letter for letter, rune in (_LATIN | {"th": "ᚦ", "ng": "ᛜ"}).items()},
    "ru": {rune: letter for letter, rune in (_RUSSIAN | {"th": "ᚦ", "нг": "ᛜ"}).items()} | {"ᚦ": "þ"},
}
_VARIANTS = str.maketrans("ᛋᚻᛝ", "ᛊᚺᛜ")


@dataclass(frozen=True, slots=True)
class Carving:
    """One letter of the text, and what is cut for it."""

    letter: str
    runes: str
    read_as: str = ""  # set where the letter had to be respelled


def carve(text: str) -> list[Carving]:
    """Punctuation is left out, as on a stone; digits and letters of other scripts stay as they are."""
    carvings: list[Carving] = []
    for word in re.findall(r"[^\W_]+", unicodedata.normalize("NFC", text).lower()):
        if carvings:
            carvings.append(Carving(" ", DIVIDER))
        carvings += map(_carved, re.findall("|".join(_PAIRS) + "|.", word))
    return carvings


def _carved(letter: str) -> Carving:
    if letter in _RUNES:
        return Carving(letter, _RUNES[letter])
    bare = letter if letter in _RESPELLED else unicodedata.normalize("NFD", letter)[0]
    sounds = _RESPELLED.get(bare, bare)
    if not all(sound in _RUNES for sound in sounds):
        return Carving(letter, letter)
    return Carving(letter, "".join(_RUNES[sound] for sound in sounds), sounds)


def to_runes(text: str) -> str:
    return "".join(carving.runes for carving in carve(text))


def from_runes(runes: str, language: str) -> str:
    readings = _READINGS[language]
    words = re.sub(r"[\s᛫᛬᛭:·]+", " ", runes.translate(_VARIANTS)).strip()
    return "".join(readings.get(rune, rune) for rune in words)
