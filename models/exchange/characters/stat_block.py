"""Reading stat blocks, English or Russian, as they come from a PDF, a forum or Markdown."""

import html
import re
import unicodedata
from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import pairwise
from pathlib import Path

from models.errors import FileError
from rules.core import limits
from rules.dice.die import Die

_DIE = r"[dкд] ?(?:12(?: ?\+ ?[0-9]{1,2})?|10|[468])(?![0-9])"
_ATTRIBUTES = {
    "agility": "agility|agi|ловкость",
    "smarts": "smarts|sma|смекалка|ум",
    "spirit": "spirit|spi|характер|дух",
    "strength": "strength|str|сила",
    "vigor": "vigou?r|vig|выносливость",
}
_NUMBERS = {"pace": "pace|шаг", "parry": "parry|защита|блок|парирование", "toughness": "toughness|стойкость"}
_SECTIONS = {
    "mixed": "hindrances (?:&|and) edges|edges (?:&|and) hindrances|черты ?/ ?способности",
    "edges": "edges|черты|грани",
    "hindrances": "hindrances|изъяны|подвохи",
    "powers": "powers|силы",
    "gear": "gear|equipment|weapons|снаряжение|оружие",
    "abilities": "special abilities|abilities|особые способности|особенности",
}
_ATTRIBUTE = re.compile(
    rf"(?i)\b(?:{'|'.join(f'(?P<{key}>{words})' for key, words in _ATTRIBUTES.items())})[\s:]*({_DIE})(?: ?\(\w\))?"
)
_SECTION = re.compile(rf"(?im)^(?:{'|'.join(f'(?P<{key}>{words})' for key, words in _SECTIONS.items())}) ?(?::|$)")
_IN_ONE_LINE = re.compile(rf"(?i)(?<!пункты) ((?:{'|'.join(_SECTIONS.values())}) ?:)")
_AFTER_SKILLS = re.compile(rf"(?i)\b(?:charisma|харизма|{'|'.join(_NUMBERS.values())})(?: ?:|\s*[-+−–]?[0-9])")
_SKILL = re.compile(rf"(?i)(.{{1,80}}?):? ?({_DIE})(?: ?\+ ?[0-9]+)? ?(\(.{{1,80}}\))?\.?")
_WILD_CARD = re.compile(r"^(?:[❄☆✪♠\ue000-\uf8ff]\ufe0f?|W )|★|(?i:[(\[]?\b(?:wild card|wc|дикая карта)\b[)\]]?)")
_AFTER_THE_NAME = re.compile(
    r"(?i)\[[0-9][^\]]{0,20}\]|[-–—(] ?(?:extra|статист)\)?$|\b(?:attributes|атрибуты|параметры) ?:?$"
)
_PICTURE = r"!\[[^\]\n]{0,200}\]\([^)\n]{0,500}\)"
_MARKUP = re.compile(
    rf"(?im){_PICTURE}|\[/?(?:[biu]|size|color|quote|code|spoiler|list|!statblock)(?:=[^\]\n]{{0,40}})?\]"
    r"|\*\*|__|```\w*|^[#>]+|[\u00ad\u200b\u2060]"
)
_BULLET = re.compile(r"(?:[-*•·▪–—@\x84\ue000-\uf8ff]|\[\*\]) ?")
_LOOKALIKES = str.maketrans("ABCEHKMOPTXaceopxy", "АВСЕНКМОРТХасеорху")
_BETWEEN_ATTRIBUTES = 30  # characters, at most


@dataclass(frozen=True, slots=True)
class StatBlock:
    name: str
    wild_card: bool
    attributes: dict[str, Die]
    skills: dict[str, Die]
    printed: dict[str, int]
    lists: dict[str, list[str]]  # by section, as written; under "skills", those with no die
    text: str


def stat_blocks(text: str, source: Path) -> list[StatBlock]:
    """A block is known by its run of all five attributes."""
    text = _plain(text)
    runs = list(_attribute_runs(text))
    if len(runs) > limits.STAT_BLOCKS:
        raise FileError(source, "too-many-blocks", most=limits.STAT_BLOCKS)
    starts = [0, *(_title_before(text, last[-1].end(), run[0].start()) for last, run in pairwise(runs)), len(text)]
    return [
        _block(text[start:end].strip(), text[start : run[0].start()], run, text[run[-1].end() : end])
        for run, (start, end) in zip(runs, pairwise(starts), strict=False)
    ]


def attributes_missing(text: str) -> list[str]:
    found = set(map(_which, _ATTRIBUTE.finditer(_plain(text))))
    return [attribute for attribute in _ATTRIBUTES if attribute not in found]


def _plain(text: str) -> str:
    text = unicodedata.normalize("NFKC", html.unescape(text))
    text = _MARKUP.sub("", re.sub(rf"(?m)^(#.{{1,80}}?){_PICTURE}", r"\1★", text))  # the Wild Card's mark, as a picture
    text = re.sub(r"[^\W\d]+", lambda it: it[0].translate(_LOOKALIKES) if re.search("[а-яА-Я]", it[0]) else it[0], text)
    lines = (" ".join(line.split()) for line in text.splitlines())
    text = "\n".join(_IN_ONE_LINE.sub(r"\n\1", line) if _ATTRIBUTE.search(line) else line for line in lines)
    return re.sub(r"(?<=[^\W\d])-\n(?=[a-zа-яё])", "", text)  # a word broken at a line's end


def _attribute_runs(text: str) -> Iterator[list[re.Match[str]]]:
    run: list[re.Match[str]] = []
    for found in _ATTRIBUTE.finditer(text):
        if run and (found.start() - run[-1].end() > _BETWEEN_ATTRIBUTES or _which(found) in map(_which, run)):
            run = []
        run.append(found)
        if len(run) == len(_ATTRIBUTES):
            yield run
            run = []


def _which(found: re.Match[str]) -> str:
    return next(key for key, words in found.groupdict().items() if words)


def _title_before(text: str, start: int, end: int) -> int:
    """Where the next block begins: at the last short line that is no sentence, or else at its attributes."""
    lines = re.finditer(rf"(?im)(?<=\n)(?!.*(?:{_DIE}))[^-:;\n][^:;\n]{{0,58}}[^:;.,!?\n](?=\n)", text[start:end])
    titles = [it.start() for it in lines if not it[0][0].islower() and not _SECTION.match(it[0])]
    if len(titles) > 1 and re.fullmatch(r"\n\n.*\n", text[start + titles[-2] - 2 : start + titles[-1]]):
        titles.pop()  # a description with no full stop, straight under the name
    return start + titles[-1] if titles else max(start, text.rfind("\n", start, end))


def _block(text: str, head: str, run: list[re.Match[str]], tail: str) -> StatBlock:
    title = _AFTER_THE_NAME.sub("", next(iter(head.strip().splitlines()), "").strip())
    end = min((it.start() for it in (_AFTER_SKILLS.search(tail), _SECTION.search(tail)) if it), default=len(tail))
    listed = _parted(re.sub(r"(?i)^[\s,;.]*(?:(?:skills|навыки) ?:?)?", "", tail[:end]))
    skills = {item: _SKILL.fullmatch(item) for item in listed}
    printed, rest = _printed(tail[end:])
    return StatBlock(
        name=_WILD_CARD.sub("", title).strip(" .:—–"),
        wild_card=bool(_WILD_CARD.search(title)),
        attributes={_which(found): Die.parse(found[len(_ATTRIBUTES) + 1]) for found in run},
        skills={name: Die.parse(it[2]) for it in skills.values() if it for name in _skill_names(it[1], it[3] or "")},
        printed=printed,
        lists={**_lists(rest), "skills": [item for item, found in skills.items() if not found]},
        text=text,
    )


def _skill_names(name: str, brackets: str) -> list[str]:
    """Knowledge may list its topics after the die."""
    topics = _parted(brackets[1:-1]) if name.lower() in ("knowledge", "знание") else []
    return [f"{name} ({topic})" for topic in topics] or [name]


def _printed(text: str) -> tuple[dict[str, int], str]:
    """The stated numbers, and the text without their lines."""
    printed, lines = {}, set[int]()
    for key, words in _NUMBERS.items():
        if found := re.search(rf"(?i)\b(?:{words})[\s:]*([0-9]{{1,2}})\b(?:\s*\(([0-9]{{1,2}})\))?", text):
            printed[key] = int(found[1])
            printed |= {"armor": int(found[2] or 0)} if key == "toughness" else {}
            lines.update(range(text.count("\n", 0, found.start()), text.count("\n", 0, found.end()) + 1))
    return printed, "\n".join(line for number, line in enumerate(text.split("\n")) if number not in lines)


def _lists(text: str) -> dict[str, list[str]]:
    """A bullet is one entry, and so is a line of abilities. Other lists run on, parted by commas."""
    runs: list[tuple[str, bool, str]] = []  # the section, whether it is one entry, and the words
    section, runs_on, bulleted = "abilities", False, False
    for line in text.split("\n"):
        if heading := _SECTION.match(line):
            section, words = _which(heading), line[heading.end() :]
            runs.append((section, False, words))
        elif bullet := _BULLET.match(line):
            runs.append((section, True, line[bullet.end() :]))
            bulleted = True
        elif runs_on and line and ":" not in line[:40] and (section != "abilities" or bulleted or line[0].islower()):
            runs[-1] = (section, runs[-1][1], f"{runs[-1][2]} {line}")
        elif line:
            section = section if runs and not runs[-1][2].strip() else "abilities"
            runs.append((section, section == "abilities", line))
        runs_on = bool(line)
    lists = defaultdict[str, list[str]](list)
    for section, whole, words in runs:
        lists[section] += [words.strip()] if whole else _parted(words)
    return dict(lists)


def _parted(words: str) -> list[str]:
    """At the commas and semicolons outside brackets."""
    items, depth = [""], 0
    for piece in re.split(r"([(),;])", " ".join(words.split())):
        depth = max(0, depth + (piece == "(") - (piece == ")"))
        if piece in (",", ";") and not depth:
            items.append("")
        else:
            items[-1] += piece
    return [item.strip(" .") for item in items if item.strip(" .-–—")]
