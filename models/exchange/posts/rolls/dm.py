"""dm.am: the numbered block `1) 1D8E100 + 1: *11 + 1 = 12 # Драка`, the older line for each roll, and DM3's lines."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import replace

from models.exchange.posts.rolls.formula import (
    CUT,
    FORMULA,
    GAP,
    NUMBER,
    adding_up,
    by_formula,
    each,
    formula_of,
    listed,
    modifier_in,
    numbers_in,
    terms_of,
)
from models.exchange.posts.rolls.roll import BadRollError, Doubt, Flaw, Found, PostedRoll

_HEADING = "Результаты бросков:?"
_OLD_HEADING = "Результат броска"
_UNFOLD = "Показать все броски"
_PLACE = r"(?P<place>[0-9]{1,3})\*?\)"
_NEXT = rf"[0-9]{{1,2}}\*?\){GAP}[0-9]{{0,2}}[dд][0-9f]"
_FACE = rf"\(?\*{{0,20}}(?!{_NEXT}){NUMBER}\)?"
_RESULT = (
    rf"(?P<formula>{FORMULA}){GAP}:{GAP}(?P<shown>{_FACE}(?:{GAP}[+-]{GAP}{_FACE}){{0,40}})"
    rf"(?:{GAP}={GAP}(?P<total>-?{NUMBER}))?"
)
_COMMENT = rf"(?P<comment>(?:(?!{_NEXT}|\.\.\.\s{{0,4}}{_UNFOLD}|{_UNFOLD}|Отредактировано)[^\n{CUT}]){{0,200}})"
_NUMBERED = re.compile(
    rf"(?<![0-9])(?:{_PLACE}{GAP}|(?=[0-9]{{1,2}}D[0-9]{{1,3}}E)){_RESULT}(?:{GAP}#{_COMMENT})?", re.I
)
_OLD = re.compile(rf'{_OLD_HEADING}{GAP}{_RESULT}(?:{GAP}-{GAP}["«“](?P<comment>[^\n"»”]{{0,200}})["»”])?\.?', re.I)
_OTHER = re.compile(
    rf"(?<![0-9]){_PLACE}{GAP}[0-9]{{1,2}}D[0-9F][^\n:]{{0,40}}:{_COMMENT}"
    rf"|{_OLD_HEADING} [0-9][^\n{CUT}]{{0,200}}"
)
_FOLD = re.compile(rf"(?:(?:\.\.\.|…){GAP})?{_UNFOLD}(?:{GAP}(?:\.\.\.|…))?")
_DM3 = re.compile(
    rf"^(?P<formula>[0-9]{{0,2}}d[0-9]{{1,3}}): (?P<shown>{NUMBER}(?: {NUMBER}){{0,40}})"
    rf"(?P<modifier>(?: [+-]{NUMBER})?) = (?P<total>-?{NUMBER})(?P<comment>[^\n{CUT}]{{0,200}})",
    re.M,
)
BLOCK = re.compile(rf"{_HEADING}|{_OLD_HEADING}(?= ?[0-9])")
"""Where a post's rolls start."""


def line_to_roll(dice: Sequence[int], comment: str, aces: bool) -> str:
    return f"{formula_of(dice, '{count}D{sides}' + 'E100' * aces, ' + ')} # {comment}"


def looks_like_ours(line: str) -> bool:
    return bool(_NUMBERED.match(line))


def old_rolls(text: str) -> Iterator[Found]:
    return each(_OLD.finditer(text), _roll)


def numbered_rolls(text: str) -> Iterator[Found]:
    folded, last = _FOLD.search(text), 0
    for found in each(_NUMBERED.finditer(text), _roll):
        if place := re.match(_PLACE, text[found.start : found.end]):
            if int(place["place"]) not in (1, last + 1) and not folded:
                gap = Doubt(Flaw.GAP, " ".join(text[found.start : found.end].split()))
                found = replace(found, doubts=(*found.doubts, gap))
            last = int(place["place"])
        yield found


def the_rest(text: str) -> Iterator[Found]:
    """The block's heading, its fold, and lines such as `4DF2` that are no rolls of this game."""
    for fold in _FOLD.finditer(text):
        yield Found(*fold.span(), doubts=(Doubt(Flaw.FOLDED, _UNFOLD),))
    for heading in re.finditer(_HEADING, text):
        empty = not text[heading.end() : heading.end() + 20].lstrip().startswith(CUT)
        yield Found(*heading.span(), doubts=(Doubt(Flaw.NO_RESULT, heading[0]),) * empty)
    for other in _OTHER.finditer(text):
        yield Found(*other.span(), doubts=(Doubt(Flaw.UNREADABLE, other[0]),))


def dm3_rolls(text: str) -> Iterator[Found]:
    return each(_DM3.finditer(text), _dm3_roll)


def _roll(match: re.Match[str]) -> PostedRoll:
    if re.match(r" ?[*/×>,(]", match.string[match.end() : match.end() + 2]) and not match["comment"]:
        raise BadRollError(Flaw.UNREADABLE)
    roll = by_formula(match["formula"], match["shown"], match["total"])
    if match["shown"].count("*") > sum(len(die.faces) - 1 for die in roll.dice) and roll.total is None:
        raise BadRollError(Flaw.IMPOSSIBLE)
    return roll


def _dm3_roll(match: re.Match[str]) -> PostedRoll:
    dice = listed([term.sides for term in terms_of(match["formula"])], numbers_in(match["shown"]))
    return adding_up(dice, modifier_in(match["modifier"]), match["total"])
