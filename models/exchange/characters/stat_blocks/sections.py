"""Parting a stat block's text at its labels."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field

from models.exchange.characters.stat_blocks.block import Section, Stretch
from models.exchange.characters.stat_blocks.entries import Passage, entries_in
from models.exchange.characters.stat_blocks.wording import (
    BULLET,
    DIE,
    NUMBERS,
    SIGN,
    WILD_CARD,
    has_words,
    masked,
    named,
    which,
)
from rules.catalogue.catalogue import Catalogue

_AND = " ?(?:&|and|и|/|,) ?"
_LISTS = {
    "skills": "skills|навыки|умения",
    "abilities": rf"(?:special|monstrous|racial) (?:abilit(?:y|ies)|traits|rules)|abilities|черты{_AND}способности"
    r"|(?:особые|специальные) (?:способности|свойства|правила)|особенности|способности",
    "edges": rf"hindrances{_AND}edges|edges{_AND}hindrances|(?:черты|грани){_AND}(?:изъяны|подвохи)"
    rf"|(?:изъяны|подвохи){_AND}(?:черты|грани)|edges?|черты|грани",
    "hindrances": "hindrances?|изъяны?|подвохи?|недостатки",
    "powers": "(?:innate |arcane |known )?(?:powers|spells)|miracles|(?:мистические )?силы|заклинания|чудеса",
    "gear": "gear|equipment|possessions|снаряжение|экипировка|инвентарь",
    # These also name entries of other sections.
    "arms": (
        rf"(?:weapons?|armou?r|оружие|броня|доспехи?)(?:{_AND}(?:weapons?|armou?r|оружие|броня|доспехи))?"
        r"|вооружение"
    ),
    "attacks": "attacks?|natural weapons|special|атаки|атака",
    "notes": "description|tactics|treasure|notes?|background|quote|advances|описание|тактика|сокровища|добыча|развитие",
    "heading": "derived(?: stat(?:istic)?s| traits)?|secondary (?:stat(?:istic)?s|traits)|производные(?: параметры)?",
}
_SECTIONS = {"arms": Section.GEAR, "attacks": Section.ABILITIES, "heading": Section.ABILITIES}
_LIST = re.compile(
    rf"(?i)(?<![\w/-]){named(_LISTS)}(?![\w/])(?P<aside> ?\([^()]{{1,40}}\))?(?P<colon> ?:| [-–—](?: |$)|$)?"
)
_NUMBER = re.compile(
    rf"(?i)(?<![\w-]){named(NUMBERS)}(?![^\W\d])\.?(?: ?(?P<colon>[:=]| [-–—](?= )))? ?"
    rf"(?P<value>(?:{SIGN} ?)?[0-9]{{1,3}}(?![0-9]| ?/ ?[0-9]+ ?/)|{DIE}|[-–—]|n/a)"
    r"(?:[\"”'*]| ?\([^()]{0,120}\)| ?\[[^\]]{0,20}\]| ?(?:/|\+|or|или) ?[dкд]?[0-9]+)*"
)
ATTRIBUTES_LABEL = re.compile(
    r"(?i)(?:[-•] )?\b(?:attributes|attrs?|stats|traits|атрибуты|параметры|характеристики)\W{0,8}$"
)
STANDING = re.compile(
    rf"(?i)\W*(?:(?:type|тип|статус): ?)?(?:(?P<wild>{WILD_CARD})(?:: ?(?:yes|да|(?P<no>no|нет)))?|extra"
    r"|статист|экстра)\W*"
)
_CALLED_A_WILD_CARD = re.compile(
    rf"(?i)(?:^|[,;(] ?|\b(?:novice|seasoned|veteran|heroic|legendary) )(?:{WILD_CARD})(?:$|[,;).])"
)

_A_SHORT_LINE, _LONGEST_LINE = 60, 4000


def opens_with_a_label(line: str) -> bool:
    line = line[bullet.end() :] if (bullet := BULLET.match(line)) else line
    found = _LIST.match(line)
    return bool(_NUMBER.match(line) or (found and found["colon"] is not None))


@dataclass
class Sections:
    """Reads the text above a block's attributes, then that below them."""

    catalogue: Catalogue
    wild_card: bool = False
    _seen: set[str] = field(default_factory=set)
    _passages: list[Passage] = field(default_factory=list)

    def read(self, text: str, section: Section) -> Iterator[Stretch]:
        self._passages = [Passage(section, section if section is Section.NOTES else Section.ABILITIES)]
        lines, rest = text.split("\n"), ""
        for at, line in enumerate(lines):
            if section is not Section.NOTES and self._begins_again(line):
                rest = "\n".join(lines[at:])
                break
            self._take(line, runs_on=not at and section is Section.SKILLS, above=section is Section.NOTES)
        for passage in self._passages:
            yield from passage.label
            yield from entries_in(passage, self.catalogue)
        yield Stretch(Section.NOTES, rest, "another-figure")

    def _begins_again(self, line: str) -> bool:
        """A second line of skills or numbers is somebody else's."""
        found = _LIST.match(line)
        numbers = {which(it) for it in _NUMBER.finditer(masked(line[:_LONGEST_LINE]))} & self._seen
        again = found and found["colon"] and which(found) == "skills" and {"skills", "toughness"} <= self._seen
        return bool(again or (len(numbers) > 1 and _NUMBER.match(line)))

    def _take(self, line: str, *, runs_on: bool, above: bool) -> None:
        if standing := STANDING.fullmatch(line[:80]):
            self.wild_card |= bool(standing["wild"] and not standing["no"])
            self._open(self._passages[-1].beyond, self._passages[-1].beyond, Stretch(Section.LABEL, line))
            self._passages[-1].lines.append("")
            return
        self.wild_card |= above and len(line) < _A_SHORT_LINE and bool(_CALLED_A_WILD_CARD.search(line))
        closes_first = 0 <= line.find(")") < (line + "(").find("(") and not BULLET.match(line)
        hidden = masked(line[:_LONGEST_LINE], depth=int(closes_first))
        numbers = [it for it in _NUMBER.finditer(line[:_LONGEST_LINE]) if hidden[it.start()] != "\0"]
        lists = [it for it in _LIST.finditer(line[:_LONGEST_LINE]) if hidden[it.start()] != "\0"]
        at, several = 0, len(set(map(which, numbers))) > 1
        for found in sorted([*numbers, *lists], key=re.Match.start):
            if found.start() < at:
                continue
            before = line[at : found.start()]
            first = not at and not runs_on and not has_words(BULLET.sub("", before, 1))
            if found.re is _NUMBER:
                if not self._is_a_number(found, before, first=first, several=several):
                    continue
            elif not self._is_a_label(found, before, first=first, runs_on=runs_on):
                continue
            self._passages[-1].lines += [before] * (not first)
            self._open_at(found, bulleted=first and bool(before), mark=before * first, above=above)
            at, runs_on = found.end(), True
        self._passages[-1].lines.append(line[at:])
        self._passages[-1].of_numbers &= at > 0 or not line

    def _is_a_number(self, found: re.Match[str], before: str, *, first: bool, several: bool) -> bool:
        """Pace, Parry and Toughness recur in gear and abilities."""
        key, section = which(found), self._passages[-1].section
        signed, die = re.match(rf"{SIGN} ?[0-9]", found["value"]), re.match(DIE, found["value"], re.IGNORECASE)
        if key in self._seen or bool(die) != (key == "run"):
            return False
        if signed and key != "charisma" and not (several and found["value"][0] != "+" and not found["colon"]):
            return False  # a modifier, unless the dash only joins the value on: Pace-6, Parry-5
        if not (signed or die or found["value"][0].isdigit() or found["colon"] or several):
            return False
        in_the_head = section is Section.SKILLS or self._passages[-1].of_numbers
        if key == "run":
            return "pace" in self._seen and self._passages[-1].of_numbers
        if first:
            return (
                several or bool(found["colon"]) or found.string[found.end() :] in ("", *[".", ",", ";"] * in_the_head)
            )
        parted = not has_words(before) or before.rstrip()[-1] in ";,.|)" or before.rstrip()[-1].isdigit()
        listed = section not in (Section.ABILITIES, Section.NOTES) and key != "parry" and bool(found["colon"])
        return (parted and (in_the_head or several or listed)) or (several and bool(found["colon"]))

    def _is_a_label(self, found: re.Match[str], before: str, *, first: bool, runs_on: bool) -> bool:
        key, passage, after = which(found), self._passages[-1], found.string[found.end() :].strip()
        if key in ("arms", "attacks"):
            an_entry = bool(before.strip()) and first and passage.section is Section.ABILITIES
            if an_entry or found["aside"] or re.match(rf"{SIGN} ?[0-9]|[0-9]+(?:$|[,;.]| \()|(?i:str|сила)\b", after):
                return False
        if found["colon"] is None:
            return key == "skills" and (first or runs_on) and bool(re.search(DIE, after[:40], re.IGNORECASE))
        if first:
            return bool(found["colon"]) or not found[0][0].islower() or not passage.lines or not passage.lines[-1]
        parted = not has_words(before) or before.rstrip()[-1] in ";,.|)" or before.rstrip()[-1].isdigit()
        return ":" in found["colon"] and (parted or (runs_on and key not in ("arms", "attacks", "notes")))

    def _open_at(self, found: re.Match[str], *, bulleted: bool, mark: str, above: bool) -> None:
        key, last = which(found), self._passages[-1]
        self._seen.add(key)
        beyond = Section.NOTES if above else Section.ABILITIES
        if found.re is _NUMBER:
            self._open(beyond, beyond, Stretch(Section.LABEL, mark), Stretch(Section.NUMBERS, found[0]))
            self._passages[-1].of_numbers = True
            return
        if bulleted and Section.GEAR in (last.section, last.beyond) and key == "arms":
            beyond = Section.GEAR
        section, aside = _SECTIONS.get(key) or Section(key), found["aside"] or ""
        label = Stretch(Section.LABEL, mark + found[0].partition("(")[0])
        self._open(
            section, beyond, label, Stretch(Section.NUMBERS if key == "powers" else Section.NOTES, aside.strip(" ()"))
        )

    def _open(self, section: Section, beyond: Section, *label: Stretch) -> None:
        self._passages.append(Passage(section, beyond, label))
