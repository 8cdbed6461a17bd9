"""Parting the text under one label into its entries."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field

from models.exchange.characters.stat_blocks.block import Section, Stretch
from models.exchange.characters.stat_blocks.features import is_known
from models.exchange.characters.stat_blocks.kinds import kind_of
from models.exchange.characters.stat_blocks.spellings import find
from models.exchange.characters.stat_blocks.weapons import DAMAGE, is_only_numbers
from models.exchange.characters.stat_blocks.wording import (
    BULLET,
    DIE,
    SIGN,
    TRAIT_DIE,
    cut,
    has_words,
    is_prose,
    masked,
    title_and_detail,
    trimmed,
)
from rules.catalogue.catalogue import Catalogue
from rules.catalogue.entries import Gear

_SEPARATOR = r"[,;|·]|(?<!\b[Ii]mp)(?<!\bшт)(?<!\bулучш)\. "
_JOINER = r"(?i)(?:^| )(?:and|or|with|plus|и|или|[&+](?! ?(?:[0-9]|[dкд][0-9]))) "
_NEXT_SKILL = re.compile(rf"(?i){TRAIT_DIE}(?: ?\(\0*\))? (?=[^\W\d])")
_A_SKILL = re.compile(rf"(?i)[^\W\d][^+0-9]*{TRAIT_DIE}")
_EPITHET = re.compile(r"(?i), (?:small|medium|large|light|heavy|long|short|great|battle|throwing)(?: ?\(|\.?$)")
_WITHOUT_A_COMMA = {Section.GEAR: r"|(?<=\)) (?=[^\W\d][^()]*\()", Section.EDGES: "|(?<=/)"}
_TITLED = re.compile(r"[^\W\d][^:;,.]{0,50}?(?::| [—–] )")
_GOES_ON = re.compile(r"(?i)(?:[,;:/&+]|\b(?:and|or|of|the|a|to|at|with|и|или|на|в|с))$")
_GOES_ON_BELOW = re.compile(rf"(?i)\(|{DIE}|{SIGN}[0-9]|(?:of|with|and|or|с|из|для|и|или) ")
_A_FULL_LINE = 45  # characters; a shorter one was not broken for want of room
_LONGEST = 4000


@dataclass
class Passage:
    """What follows a label. The first line is the rest of the label's own."""

    section: Section
    beyond: Section  # of the lines that no longer belong under the label
    label: tuple[Stretch, ...] = ()
    lines: list[str] = field(default_factory=list)
    of_numbers: bool = False  # the line of Pace, Parry and Toughness is still being read


@dataclass
class _Paragraph:
    section: Section
    words: str
    bullet: str = ""
    by_the_label: bool = False


def entries_in(passage: Passage, catalogue: Catalogue) -> Iterator[Stretch]:
    for paragraph in _paragraphs(passage, catalogue):
        yield Stretch(Section.LABEL, paragraph.bullet)
        yield from _parted(paragraph, catalogue)


def entries_typed(section: Section, words: str, catalogue: Catalogue) -> list[Stretch]:
    """What the GM typed in place of one entry, which may be several."""
    parts = _parted(_Paragraph(section, words), catalogue)
    return [Stretch(it.section, trimmed(it.words)) for it in parts if has_words(it.words)]


def _paragraphs(passage: Passage, catalogue: Catalogue) -> list[_Paragraph]:
    first, *lines = passage.lines or [""]
    found = [_Paragraph(passage.section, trimmed(first) + "," * first.endswith(","), by_the_label=True)] * has_words(
        first
    )
    gap = False
    for line in lines:
        if not has_words(line):
            gap = True
            continue
        bullet = mark[0] if (mark := BULLET.match(line)) else ""
        if found and not bullet and _runs_on(found[-1], line, catalogue, gap=gap):
            found[-1].words += f" {line}"
        else:
            under_it = not found or (
                found[-1].section is passage.section and _is_like(found[-1], line, bullet, gap=gap)
            )
            found.append(_Paragraph(passage.section if under_it else passage.beyond, line[len(bullet) :], bullet))
        gap = False
    return found


def _is_like(last: _Paragraph, line: str, bullet: str, *, gap: bool) -> bool:
    """Whether it is one more entry of the same list."""
    if bullet or last.bullet:
        return bool(bullet and last.bullet)
    skill = last.section is Section.SKILLS and _A_SKILL.match(line[:80])
    return not gap and bool(skill or not last.by_the_label or not _TITLED.match(masked(line[:200])))


def _runs_on(last: _Paragraph, line: str, catalogue: Catalogue, *, gap: bool) -> bool:
    words, prose = last.words[-_LONGEST:], last.section in (Section.ABILITIES, Section.NOTES)
    if len(last.words) > _LONGEST:
        return False
    if gap:  # some PDFs are copied with a blank line after every line
        return words[-1] not in ".!?" and bool(
            _GOES_ON_BELOW.match(line) or (line[0].islower() and (prose or words[-1] == ","))
        )
    if words.count("(") > words.count(")") and line.count(")") > line.count("("):
        return True
    if last.section is Section.SKILLS and _A_SKILL.match(line[:80]):
        return not re.search(rf"(?i){DIE}|\)$", [*cut(words, _SEPARATOR)][-1])
    if _TITLED.match(masked(line[:200])) and not (last.bullet and line[0].islower()) and not is_only_numbers(line):
        return not prose and words[-1] == ","
    if _GOES_ON.search(words[-8:]) or _GOES_ON_BELOW.match(line) or is_only_numbers(line):
        return True
    if prose or (last.bullet and ":" in words):
        cut_short = line[0].islower() or (len(words) > _A_FULL_LINE and words[-1] not in ".!?)")
        return bool(last.bullet) or (cut_short and not is_known(line, catalogue))
    *_, end = map(trimmed, cut(words, f"{_JOINER}|{_SEPARATOR}"))
    begun = trimmed(next(cut(line, _SEPARATOR)))
    if last.section is Section.SKILLS:
        return False
    end = re.sub(_JOINER, "", end, count=1)
    if words[-1] in ".)" or is_known(f"{end} {begun}", catalogue, exactly=True):
        return words[-1] not in ".)"
    if not last.by_the_label and end == words:
        return False  # one to a line
    whole = (
        bool(kind_of(end) or find(Gear, [end], catalogue)) if last.section is Section.GEAR else is_known(end, catalogue)
    )
    return not whole or (is_known(f"{end} {begun}", catalogue) and not is_known(begun, catalogue))


def _parted(paragraph: _Paragraph, catalogue: Catalogue) -> Iterator[Stretch]:
    section, words = paragraph.section, paragraph.words
    if section is Section.NOTES and re.fullmatch(rf"(?i)(?:size|размер):? ?{SIGN}?[0-9]+\.?", words):
        section = Section.ABILITIES
    if section in (Section.NOTES, Section.NAME) or len(words) > _LONGEST:
        yield Stretch(section, words)
    elif section is Section.ABILITIES:
        yield from (Stretch(section, it) for it in _abilities(paragraph, catalogue))
    elif section in (Section.SKILLS, Section.ATTRIBUTES):
        for part in _list(words):
            starts = [
                0,
                *(
                    it.end()
                    for it in _NEXT_SKILL.finditer(masked(part))
                    if re.search(DIE, part[it.end() :], re.IGNORECASE)
                ),
            ]
            yield from (
                Stretch(section, part[start:end]) for start, end in zip(starts, [*starts[1:], None], strict=True)
            )
    elif not paragraph.by_the_label and _TITLED.match(masked(words)):
        yield Stretch(section, words)
    else:
        for part in _list(words, of_gear=section is Section.GEAR):
            yield from _unjoined(section, part, catalogue)


def _list(words: str, *, of_gear: bool = False) -> list[str]:
    """A weapon's numbers stay with it, and a sentence stays whole."""
    parts: list[str] = []
    in_prose = False
    for part in cut(words, _SEPARATOR):
        in_prose &= not part.startswith(". ")
        armour = re.match(r"(?i)\W*(?:armou?r|броня)", part) and parts and not re.search("(?i)shield|щит", parts[-1])
        if parts and (in_prose or (of_gear and (_EPITHET.match(part) or (is_only_numbers(part) and not armour)))):
            parts[-1] += part
        else:
            parts.append(part)
        in_prose |= is_prose(part)
    return parts


def _unjoined(section: Section, words: str, catalogue: Catalogue) -> Iterator[Stretch]:
    """`Sword and shield` is two things, and `flint and steel` one."""
    whole = is_prose(words) or is_known(trimmed(words), catalogue, exactly=True)
    pieces = [words] if whole else list(cut(words, _JOINER + _WITHOUT_A_COMMA.get(section, "")))
    if any(map(is_only_numbers, pieces[1:])) or (
        len(pieces) > 1 and re.match(r"(?i) with \D", pieces[-1]) and not is_known(pieces[-1][6:], catalogue)
    ):
        pieces = [words]
    for piece in pieces:
        joiner = re.match(_JOINER, piece.lstrip(",;"))
        yield Stretch(Section.LABEL, joiner[0] if joiner else "")
        yield Stretch(section, piece.lstrip(",;")[joiner.end() :] if joiner else piece)


def _abilities(paragraph: _Paragraph, catalogue: Catalogue) -> list[str]:
    """A bullet is one ability. Without bullets, several may share a line."""
    parts: list[str] = []
    for part in cut(paragraph.words, _SEPARATOR):
        words = trimmed(part)
        title, detail = title_and_detail(words)
        titled = bool(detail) and ":" in masked(words) and not is_prose(title) and not is_only_numbers(words)
        last_title, last_detail = title_and_detail(trimmed(parts[-1])) if parts else ("", "")
        if last_detail or is_prose(last_title):
            a_list = paragraph.by_the_label and (part[:1] != "," or bool(DAMAGE.match(last_detail)))
            begins = (titled and (not paragraph.bullet or bool(DAMAGE.match(detail)))) or (
                a_list and is_known(words, catalogue)
            )
        else:
            named = (
                titled
                or is_known(words, catalogue)
                or not (part.startswith(". ") or is_prose(words) or paragraph.bullet)
            )
            begins = named and (not is_only_numbers(words) or is_known(words, catalogue))
        if begins or not parts:
            parts.append(part)
        else:
            parts[-1] += part
    return parts
