"""Telling a stat block's title from the prose and the entries around it."""

import re
from dataclasses import dataclass

from models.exchange.characters.stat_blocks.block import Section, Stretch
from models.exchange.characters.stat_blocks.plain import Plain
from models.exchange.characters.stat_blocks.sections import STANDING, opens_with_a_label
from models.exchange.characters.stat_blocks.wording import BULLET, DIE, WILD_CARD, has_words, is_prose, masked

_NAME_LABEL = r"^(?:name|имя) ?:"
_WILD_CARD = rf"(?-i:^W )|^[❄☆✪♠♦\ue000-\uf8ff]|[★☆✪]|[(\[]?(?<!\w)(?<!not a )(?<!не )(?:{WILD_CARD})\b[)\]]?"
_MARKS = re.compile(
    rf"(?i)((?P<wild>{_WILD_CARD})|{_NAME_LABEL}|^[0-9]+(?:\.[0-9]+)*\. |\[[0-9][^\]]{{0,40}}\]"
    r"|[-–—(\[,] ?(?:extra|статист|экстра)[)\]]?$)"
)
_NO_TITLE = re.compile(rf"(?i)(?<!\w){DIE}|\bstr\b|(?<!\w)[-+−–][0-9]|;|^\(")
_A_SENTENCE_BEGINS = re.compile(r"(?i)(?:a|an|this|these|its|his|her|their|эт(?:от|а|и)|его|её|их) ")
_USUAL_WORDS = 4
_LONGEST = 70
_LINES_SEARCHED = 200


@dataclass(frozen=True, slots=True)
class Title:
    start: int
    end: int  # the same, where there is none
    doubt: str = ""


def title_in(page: Plain, start: int, end: int, *, first: bool) -> Title:
    """Between the last block's attributes, or the text's start, and this one's."""
    lines = page.text[start:end].split("\n")
    best, at = (0, Title(end, end)), start
    for number, line in enumerate(lines):
        above, below = lines[max(0, number - 1) : number], lines[number + 1 : number + 2]
        on_top = first and at - start <= number  # only blank lines are above it
        if (on_top or len(lines) - number < _LINES_SEARCHED) and (first or number):
            name, doubt = _name_in(line, on_top=on_top or (number == len(lines) - 1 and not "".join(above)))
            merit = _merit(name, "".join(above), "".join(below), page, on_top=on_top) if name else 0
            if merit and name.split()[-1].lower()[:5] in " ".join(lines[number + 1 : number + 4]).lower():
                merit += 2  # its description names it
            if first and best[0] and best[1].start == start and number == 1 and not above[0].endswith(":"):
                merit = 0  # a subtitle
            if merit and merit >= best[0]:
                best = merit, Title(at, at + len(name), doubt)
        at += len(line) + 1
    return best[1]


def _name_in(line: str, *, on_top: bool) -> tuple[str, str]:
    """The part of a line that could be a name, and the doubt about it."""
    if re.match(_NAME_LABEL, line, re.IGNORECASE):
        return line[:_LONGEST], ""
    bare = _MARKS.sub("", line[: 2 * _LONGEST]).strip()
    if not has_words(bare) or opens_with_a_label(line) or STANDING.fullmatch(line):
        return "", ""
    if BULLET.match(line) and not on_top and bare == line:
        return "", ""
    name, doubt = line.rstrip(), ""
    if on_top and (len(bare) > _LONGEST or is_prose(bare)) and (lead := re.match(r"(.{1,40}?)(?:[.:]| [-–—]) ", line)):
        name = bare = lead[1]
        doubt = "name-guessed"
    ends_a_sentence = bare[-1] in ".,!?" or ":" in masked(bare)[:-1]
    if len(bare) > _LONGEST or _NO_TITLE.search(bare) or (ends_a_sentence and (not on_top or is_prose(bare))):
        return "", ""
    return name, doubt or "name-guessed" * is_prose(bare)


def _merit(name: str, above: str, below: str, page: Plain, *, on_top: bool) -> int:
    """0 for a line that is no title."""
    if name in page.titles or re.match(_NAME_LABEL, name, re.IGNORECASE):
        return 20 - 6 * on_top * name.endswith(":")
    cased = not name[0].islower() or not any(map(str.isupper, page.text[:2000]))
    wrapped = (
        (is_prose(name) and below[:1].islower()) or above.endswith((",", ":")) or above.count("(") > above.count(")")
    )
    if wrapped or not (cased or on_top):
        return 0
    prose = is_prose(name) or bool(_A_SENTENCE_BEGINS.match(name)) or name.endswith(":")
    marked, long = bool(_MARKS.search(name)), len(name.split()) > _USUAL_WORDS
    return max(1, 5 + 3 * on_top + 3 * (not above) + 4 * marked - 7 * prose - long)


def marks_in(title: str, doubt: str) -> tuple[list[Stretch], bool]:
    """The name with the marks around it, and whether one of them is the Wild Card's."""
    stretches, wild_card, at = [], False, 0
    for mark in _MARKS.finditer(title):
        stretches += [Stretch(Section.NAME, title[at : mark.start()], doubt), Stretch(Section.LABEL, mark[0])]
        wild_card, at = wild_card or bool(mark["wild"]), mark.end()
    stretches.append(Stretch(Section.NAME, title[at:], doubt))
    named = next((it for it in stretches if it.section is Section.NAME and has_words(it.words)), None)
    return [
        it if it is named or it.section is Section.LABEL else Stretch(Section.NOTES, it.words) for it in stretches
    ], wild_card
