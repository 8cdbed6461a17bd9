"""Kinds of harm, as stat blocks speak of them."""

import re

from models.exchange.characters.stat_blocks.wording import has_words, named, which

_ELEMENTS = {
    "iron": r"cold[- ](?:forged[- ])?iron|холодн\w+ желез\w+",
    "fire": r"fire|fiery|flam(?:es?|ing)|heat|ог(?:онь|ня|ню|н[её]м|ненн\w+)|плам\w+|пылающ\w+|жар\w?",
    "cold": r"cold|frost\w?|ic[ey]|freezing|холод\w{0,2}|мороз\w*|л[её]д|льд\w+|ледян\w+",
    "lightning": r"lightning|electric\w*|молни\w+|электричеств\w+",
    "acid": r"acid\w*|кислот\w+",
    "silver": r"silver\w*|(?:по)?серебр\w+",
    "holy": r"holy|blessed|свят\w+|освящ\w+",
}
_MARKS = {
    **_ELEMENTS,
    "mundane": r"non-? ?magic\w*|mundane|normal weapons|немагическ\w+|обычн\w+ оружи\w+",
    "magic": r"magic\w*|enchanted|spells?|маги\w+|зачарованн\w+|волшебн\w+",
    "heavy": r"heavy weapons?|тяж[её]л\w+ оружи\w+",
}
_HARMS = {
    **_MARKS,
    "sunlight": r"sun(?:light)?|daylight|солнц\w+|солнечн\w+ свет\w*",
    "cutting": r"cutting|slashing|рубящ\w+|режущ\w+",
    "piercing": r"piercing|колющ\w+",
    "blunt": r"blunt|bludgeoning|дробящ\w+",
    "head": r"head|голов\w+",
    "poison": r"poisons?|venom|яд\w{0,3}",
    "disease": r"diseases?|болезн\w+",
    "paralysis": r"paralysis|паралич\w*",
    "stun": r"stun(?:ning)?|оглушени\w+",
    "fear": r"fear|страх\w*",
    "called-shots": r"called shots?|прицельн\w+ атак\w*",
}
_HARM = re.compile(rf"(?i)\b{named(_HARMS)}\b")
_MARK = re.compile(rf"(?i)\b{named(_MARKS)}\b")
_ELEMENT = re.compile(rf"(?i)\b{named(_ELEMENTS)}\b")
_FILLER = re.compile(
    r"(?i)\b(?:all|any|the|to|from|of|forms?|kinds?|based|attacks?|damage|effects?|weapons?|double"
    r"|к|ко|от|вс\w{1,3}|люб\w+|атак\w*|урон\w*|оружи\w+|двойной)\b|[-+−–]? ?[0-9]+|[-.]"
)


def harms_listed(words: str) -> tuple[list[str], list[str]]:
    """The items of a list that are kinds of harm, and the others: `death magic` is not all magic."""
    harms, others = [], []
    for item in filter(has_words, re.split(r"(?i)[,;/&()]| (?:and|or|и|или) ", words)):
        bare = " ".join(_FILLER.sub(" ", item).split())
        if found := _HARM.fullmatch(item.strip(" .")) or _HARM.fullmatch(bare):
            harms.append(which(found))
        elif has_words(bare):
            others.append(item.strip(" ."))
    return list(dict.fromkeys(harms)), others


def harms_mentioned(words: str) -> list[str]:
    return list(dict.fromkeys(map(which, _HARM.finditer(words))))


def elements_in(words: str) -> tuple[str, ...]:
    """What a power's trappings make it: `bolt (ray of frost)` is cold."""
    return tuple(dict.fromkeys(map(which, _ELEMENT.finditer(words))))


def marks_of(name: str, rest: str) -> tuple[tuple[str, ...], str]:
    """A weapon's, from its name and the words beside its numbers; and what is left of those words."""
    marks, left = [which(it) for it in _MARK.finditer(name)], []
    for clause in filter(None, rest.split("; ")):
        harms, others = harms_listed(clause)
        if harms and not others and set(harms) <= _MARKS.keys() and not any(map(str.isdigit, clause)):
            marks += harms
        else:
            left.append(clause)
    return tuple(it for it in dict.fromkeys(marks) if it != "mundane"), "; ".join(left)
