"""Finding the stat blocks in a text: each is known by its run of attributes, and begins at its title."""

import re
from collections.abc import Iterator
from dataclasses import replace
from itertools import pairwise
from pathlib import Path

from models.errors import FileError
from models.exchange.characters.stat_blocks.block import Section, StatBlock, Stretch
from models.exchange.characters.stat_blocks.plain import Plain, plain
from models.exchange.characters.stat_blocks.sections import ATTRIBUTES_LABEL, Sections
from models.exchange.characters.stat_blocks.titles import Title, marks_in, title_in
from models.exchange.characters.stat_blocks.traits import ATTRIBUTE
from models.exchange.characters.stat_blocks.wording import ATTRIBUTES, has_words, trait_die, trimmed, which
from rules.catalogue.catalogue import Catalogue
from rules.core import limits

Run = list[re.Match[str]]
_BETWEEN_ATTRIBUTES = 60  # characters, at most
_FEWEST_ATTRIBUTES = 3  # that make a block, if not a whole one
_WILD = re.compile(r"(?i)\b(?:wild card|дик\w+ карт\w+)\b")
_MOST_STRETCHES = 400
_LONGEST_BLOCK = 40_000  # characters


def stat_blocks(text: str, catalogue: Catalogue, source: Path) -> list[StatBlock]:
    """Empty unless some block speaks of all five attributes. One beside it that does not is still a block."""
    page = plain(text)
    runs = list(_runs(page.text))
    if not any(not _missing(run) for run in runs):
        return []
    if len(runs) > limits.STAT_BLOCKS:
        raise FileError(source, "too-many-blocks", most=limits.STAT_BLOCKS)
    ends = [0, *(run[-1].end() for run in runs)]
    titles = [
        title_in(page, end, _opening(page.text, run), first=not end) for end, run in zip(ends, runs, strict=False)
    ]
    spans = pairwise([0, *(title.start for title in titles[1:]), len(page.text)])
    return [_block(page, span, title, run, catalogue) for span, title, run in zip(spans, titles, runs, strict=True)]


def attributes_missing(text: str) -> list[str]:
    """What the fullest run of attributes lacks."""
    return min(map(_missing, _all_runs(plain(text).text)), key=len, default=list(ATTRIBUTES))


def _missing(run: Run) -> list[str]:
    given = {which(found) for found in run if found["none"] or trait_die(found)}
    return [attribute for attribute in ATTRIBUTES if attribute not in given]


def _all_runs(text: str) -> Iterator[Run]:
    run: Run = []
    for found in ATTRIBUTE.finditer(text):
        if run and (found.start() - run[-1].end() > _BETWEEN_ATTRIBUTES or which(found) in map(which, run)):
            yield run
            run = []
        run.append(found)
    yield run


def _runs(text: str) -> Iterator[Run]:
    """A few attributes inside a sentence, such as those of a beast's other shape, begin no block."""
    for run in (it for it in _all_runs(text) if len(it) >= _FEWEST_ATTRIBUTES):
        opening = _opening(text, run)
        before = text[max(0, opening - 4) : opening].rpartition("\n")[2]
        if len(run) == len(ATTRIBUTES) or has_words(text[opening : run[0].start()]) or not has_words(before):
            yield run


def _opening(text: str, run: Run) -> int:
    """Where the attributes begin, with their label if they have one."""
    start = run[0].start()
    label = ATTRIBUTES_LABEL.search(text, max(0, start - _BETWEEN_ATTRIBUTES), start)
    return label.start() if label else start


def _block(page: Plain, span: tuple[int, int], title: Title, run: Run, catalogue: Catalogue) -> StatBlock:
    text, (start, end), opening = page.text, span, _opening(page.text, run)
    sections, too_far = Sections(catalogue), min(end, run[-1].end() + _LONGEST_BLOCK)
    name, wild_card = marks_in(text[title.start : title.end], title.doubt)
    near = max(title.end, opening - _LONGEST_BLOCK)
    head = [
        Stretch(Section.NOTES, text[title.end : near], "too-long"),
        *sections.read(text[near:opening], Section.NOTES),
    ]
    stretches = [
        Stretch(Section.NOTES, text[start : title.start]),
        *name,
        *head,
        Stretch(Section.LABEL, text[opening : run[0].start()]),
        *(Stretch(Section.ATTRIBUTES, text[one.start() : other.start()]) for one, other in pairwise(run)),
        Stretch(Section.ATTRIBUTES, run[-1][0]),
        *sections.read(text[run[-1].end() : too_far], Section.SKILLS),
    ]
    stretches = [it for it in stretches if has_words(it.words)]
    beyond = " ".join([*(it.words for it in stretches[_MOST_STRETCHES:]), text[too_far:end]])
    stretches[_MOST_STRETCHES:] = [Stretch(Section.NOTES, beyond, "too-long")] * has_words(beyond)
    spoken_of = [it for it in stretches if it.section in (Section.ABILITIES, Section.NOTES) and _WILD.search(it.words)]
    wild_card |= sections.wild_card or any(re.match(rf"{_WILD.pattern}(?::|\.?$)", it.words) for it in spoken_of)
    if spoken_of and not wild_card:
        stretches[stretches.index(spoken_of[0])] = replace(spoken_of[0], doubt=spoken_of[0].doubt or "wild-card-named")
    return StatBlock(
        tuple(Stretch(it.section, trimmed(" ".join(it.words.split())), it.doubt) for it in stretches),
        wild_card,
        text[start:end].strip(),
        whole=len(run) == len(ATTRIBUTES) and all(map(trait_die, run)),
    )
