"""Taking the markup, the colour codes and the line breaks inside words out of a pasted text."""

import html
import re
import unicodedata
from collections.abc import Iterator
from dataclasses import dataclass

from models.exchange.characters.stat_blocks.wording import ANY_ATTRIBUTE, ANY_NUMBER, DIE
from models.exchange.loose_json import Loose

# A terminal's codes, also where a copy has lost the escape character or spelt it out.
_TERMINAL = re.compile(
    r"(?:\x1b\[|\x9b|(?:␛|\^\[|\\(?:e|033|x1b|u001b))\[)[0-9;:?]{0,40}[A-Za-z]|\[[0-9;]{1,20}m(?![^\[\n]{0,3}\])"
    r"|\x1b\][^\a\x1b\n]{0,500}(?:\a|\x1b\\)|\x1b\([A-Z]"
)
_UNSEEN = re.compile(r"[\x00-\x08\x0e-\x1b\x7f\u00ad\u200b-\u200f\u202a-\u202e\u2060-\u2069\ufe0f\ufeff]")
_HTML = re.compile(r"(?i)</?(?:b|i|u|p|br|strong|em|li|ul|div|span|h[1-6]|td|tr)\b[^<>\n]{0,300}>")
_PICTURE = r"!\[[^\]\n]{0,200}\]\([^)\n]{0,500}\)"
_LINK = re.compile(
    r"\[([^\[\]\n]{1,200})\]\((?:https?:|[#./])[^)\n]{0,500}\)|\[\[(?:[^\]|\n]{0,200}\|)?([^\]\n]{1,200})\]\]"
)
_TAGS = "[bius]|size|colou?r|font|quote|code|pre|spoiler|list|[uo]l|url|center|h[1-6]|head|table|t[rdh]|hr|!statblock"
_MARKUP = re.compile(
    rf"(?i){_PICTURE}|\[img\][^\[\n]{{0,500}}\[/img\]|\[/?(?:{_TAGS})(?:=[^\]\n]{{0,300}})?\]|\[/(?:li|\*)\]"
    r"|```\w*|[`*]|'{2,3}(?=\w)|'{3}|^[#> ]+|^=+|={1,6}$|(?<!\w)_+|_{1,3}(?!\w)|\\(?=\W)"
)
_SET_AS_A_TITLE = re.compile(
    r"(?i)[> ]*(?:#|==|\[!statblock|\[(?:h[1-6]|head|size))|\W{0,2}(?:\*\*|__|'{3}|\[b\])[^:]*(?:\*\*|__"
    r"|'{3}|\[/b\])\W*$"
)
_LIST_MARK = re.compile(r"(?i)^[> ]*(?:\* |\+ (?![0-9])|\[\*\]|\[li\])")
_RULE = re.compile(r"[-=_*|:+─━═ ]{3,}")
_LOOKALIKES = str.maketrans("ABCEHKMOPTXaceopxy", "АВСЕНКМОРТХасеорху")
_COLUMN_TITLE = re.compile(rf"(?i)(?:{ANY_ATTRIBUTE}|{ANY_NUMBER}):?")
_BROKEN = re.compile(
    r"(?<=[^\W\d])-\n(?=[a-zа-яё])"
    rf"|(?P<space>(?i:\n(?=[-–—] {DIE})|(?<=arcane)\n(?=background)|(?<=power)\n(?=points)"
    r"|(?<=special)\n(?=abilities)|(?<=пункты)\n(?=силы)"
    r"|(?<=особые)\n(?=способн)))"
)
_VALUE_BELOW = re.compile(rf"(?i)(\b(?:{ANY_NUMBER}):?)\n\n?(?=[-+−–]?[0-9])|(?<=[0-9])\n(?=\(\+?[0-9]+\))")
_LONGEST_TITLE = 200


@dataclass(frozen=True, slots=True)
class Plain:
    text: str
    titles: frozenset[str]  # the lines that were set as headings, or all in bold


def plain(marked: str) -> Plain:
    marked = _UNSEEN.sub("", _TERMINAL.sub("", marked))
    if not re.search(r"(?i)[dкдk]\W{0,12}[0-9]", marked):
        return Plain("", frozenset())  # with no die it holds no stat block, however long it is
    if _HTML.search(marked):
        marked = re.sub(
            r"(?i)<(li|h[1-6])\b[^<>\n]{0,300}>", lambda it: it[0] + ("- " if it[1].lower() == "li" else "# "), marked
        )
        marked = Loose(marked).prose
    marked = _UNSEEN.sub("", unicodedata.normalize("NFKC", html.unescape(marked).replace("″", '"')))
    marked = re.sub(r"(?<=\S) +(?=[•▪\x84])", "\n", marked)
    lines, titles = [], set()
    for line in _without_tables(marked.splitlines()):
        lines.append(_plain_line(line))
        if len(line) < _LONGEST_TITLE and _SET_AS_A_TITLE.match(line):
            titles.add(lines[-1])
    text = _BROKEN.sub(lambda it: " " * bool(it["space"]), "\n".join(lines))
    return Plain(_VALUE_BELOW.sub(r"\1 ", text), frozenset(titles))


def _plain_line(line: str) -> str:
    if _RULE.fullmatch(line):
        return ""
    line = re.sub(rf"^(#.{{1,80}}?){_PICTURE}", r"\1★", line)  # the Wild Card's mark, as a picture
    line = _MARKUP.sub("", _LINK.sub(lambda it: it[1] or it[2], _LIST_MARK.sub("- ", " ".join(line.split()))))
    line = re.sub(r"^[-–—](?=[^\W\d])", "- ", line)
    if not line.isascii():
        line = re.sub(
            r"[^\W\d]+",
            lambda it: (
                it[0].translate(_LOOKALIKES)
                if re.search("[а-яА-Я]", it[0]) and re.search("[a-zA-Z]", it[0]) and not it[0].endswith(("d", "D"))
                else it[0]
            ),
            line,
        )
    return " ".join(line.split())


def _without_tables(lines: list[str]) -> Iterator[str]:
    """A row of titles over a row of values becomes one line of pairs, and a row of two cells a label and its text."""
    titles: list[str] = []
    held = ""
    for line in lines:
        if not titles and "|" not in line and not _COLUMN_TITLE.match(line.lstrip(" \t*_")):
            yield line
            continue
        cells = [
            it.strip(" *_") for it in re.split(r"[|\t]" if re.search(r"[|\t]", line) else " +", line) if it.strip(" *_")
        ]
        if titles and _RULE.fullmatch(line):
            continue
        if titles and len(cells) == len(titles) and re.match(rf"(?i){DIE}|[-+−–—0-9]", cells[0]):
            yield ", ".join(f"{title} {cell}" for title, cell in zip(titles, cells, strict=True))
            titles = []
            continue
        yield from [held] * bool(titles)
        titles, held = (cells if len(cells) > 1 and all(map(_COLUMN_TITLE.fullmatch, cells)) else []), line
        if not titles:
            row = line.lstrip().startswith("|") and not _RULE.fullmatch(line)
            yield (f"{cells[0].rstrip(':')}: {cells[1]}" if len(cells[1:]) == 1 else "; ".join(cells)) if row else line
    yield from [held] * bool(titles)
