"""Dice typed by hand: `d8=8+3, d6=2`, `к8: 5`, `7 на d8`, `Драка 7, 2`, `урон 5+4`, "rolled 7 and 2"."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import replace

from models.exchange.posts.rolls.formula import (
    CUT,
    DIE,
    FORMULA,
    NUMBER,
    adding_up,
    each,
    listed,
    modifier_in,
    numbers_in,
    terms_of,
    total_only,
)
from models.exchange.posts.rolls.roll import BadRollError, Doubt, Flaw, Found, PostedDie, PostedRoll
from models.exchange.posts.rolls.words import KNOWN, THROWN, is_label, meanings_of
from rules.core import limits
from rules.dice.die import SIZES

# `к8` and `Д4` are also cells, so only a die of the game's sizes is taken, and only with a sign after it.
_SIZED = rf"(?=[0-9]{{0,2}}[dдкk](?:{'|'.join(map(str, (2, 3, *SIZES, 100)))})(?![0-9]))"
_IS = rf"(?: ?(?:=|:|->|=>|→) ?| (?:[—–-] )?(?:{THROWN}) | [—–-] | ?\()"
_AND = r"(?: ?[,/] ?| и | and | )"
_FACE = rf"{NUMBER}!?(?![\w]|[:.][0-9])"
_SUM = rf"{_FACE}(?: ?[+-] ?{_FACE}){{0,20}}"
_NO_WORD_NEXT = rf"(?![+-]\w| (?!(?:и|and|(?:на |for |on )?(?:{KNOWN}))\b|{DIE})[^\W\d])"
_SUMS = rf"(?P<shown>{_SUM}(?:{_AND}{_SUM}{_NO_WORD_NEXT}){{0,12}})(?: ?= ?(?P<total>{NUMBER}))?"
_AFTER = rf"(?: (?:# ?|\(|[—–-] |на |for )?(?P<comment>(?:{KNOWN})\b)\)?(?= ?(?:[,;.\n{CUT}]|\Z)))?"
_DIE_FIRST = re.compile(rf"(?<![\w+]){_SIZED}(?P<formula>{FORMULA}){_IS}{_SUMS}(?:(?<=[0-9])\))?{_AFTER}", re.I)
_DIE_LAST = re.compile(
    rf"(?<![\w+])(?P<shown>{_SUM})(?P<total>) (?:на|on(?: the| a)?) {_SIZED}(?P<formula>{DIE})(?!\w){_AFTER}", re.I
)
_AFTER_WORD = rf"\b(?:{KNOWN}|{THROWN})\)?(?: ?[:=—–] ?| - | \(| )"
_NAMED = re.compile(rf"{_AFTER_WORD}\Z", re.I)
_UNSIZED = re.compile(rf"(?<![\w+.-]){_SUMS}{_NO_WORD_NEXT}(?:(?<=[0-9])\))?{_AFTER}", re.I)
_TOWARDS = re.compile(r"\b(?:на|в|к|до|из|с|через|клетк[уае]|to|at|from|via) \Z", re.I)
_STRAY = re.compile(r"(?<=[^\W\d] )[0-9]{1,2}, [0-9]{1,2}(?:(?:, | и | and |\+)[0-9]{1,2}){1,9}(?![0-9])")
_UNFILLED = re.compile(r"^[^\n:]{1,40}: (?:d[0-9]{1,3}=\?(?:, )?){1,12}$", re.M)


def line_to_roll(dice: Sequence[int], comment: str, aces: bool) -> str:
    """The player puts each face in place of its question mark."""
    return f"{comment}: " + ", ".join(f"d{sides}=?" for sides in dice)


def sized_rolls(text: str) -> Iterator[Found]:
    """Dice in a row with no word between them are one roll."""
    row: list[Found] = []
    shapes = filter(_is_no_cell, _DIE_FIRST.finditer(text)), filter(_is_no_figure, _DIE_LAST.finditer(text))
    read = [found for matches in shapes for found in each(matches, _sized, labelled=True)]
    for found in sorted(read, key=lambda found: found.start):
        if row and _goes_on(row[-1], found, text):
            first, second = row[-1].rolls[0], found.rolls[0]
            start = row.pop().start
            roll = replace(first, dice=first.dice + second.dice, line=text[start : found.end].strip())
            found = Found(start, found.end, (replace(roll, modifier=first.modifier or second.modifier),))
        row.append(found)
    yield from row
    yield from (Found(*line.span()) for line in _UNFILLED.finditer(text))


def unsized_rolls(text: str) -> Iterator[Found]:
    """Numbers are dice after a word that names a roll, or where a list of them is a clause of its own."""
    return each(filter(_is_dice, _UNSIZED.finditer(text)), _unsized, labelled=True)


def _is_no_cell(match: re.Match[str]) -> bool:
    """Not «иду на D4 (2 клетки)»."""
    text, start, end = match.string, match.start(), match.end("shown")
    before, after = text[max(0, start - 9) : start], text[end : end + 30]
    return not (_TOWARDS.search(before) and ("(" in match[0] or re.match(r" (?!и |and )[^\W\d]", after)))


def _is_no_figure(match: re.Match[str]) -> bool:
    """Not «бью Налётчика 2 на d4»."""
    word = re.search(r"([^\W\d]+) \Z", match.string[max(0, match.start() - 30) : match.start()])
    return match["formula"].islower() and (not word or is_label(word[1]))


def _is_dice(match: re.Match[str]) -> bool:
    text, (start, end) = match.string, match.span()
    if _NAMED.search(text, max(0, start - 30), start):
        return True
    before, after = text[max(0, start - 2) : start], text[end : end + 30]
    own_clause = not re.search(r"\w ?\Z", before)
    several = re.search(r"[0-9] ?(?:[,+/]|и|and) ?[0-9]", match["shown"])
    wild_next = "wild" in meanings_of(match["comment"] or "".join(re.findall(r"\A[,;]? (?:и |and )?\w+", after)))
    return bool(own_clause and (several or wild_next))


def stray_numbers(text: str) -> Iterator[Found]:
    """In «бью стражника 3, 7, 2» some are dice, and the app must not throw them again."""
    return (Found(row.end(), row.end(), doubts=(Doubt(Flaw.UNREADABLE, row[0]),)) for row in _STRAY.finditer(text))


def _goes_on(before: Found, found: Found, text: str) -> bool:
    if not before.rolls or not found.rolls or not re.fullmatch(r"[ ,+/]*(?:и|and)? *", text[before.end : found.start]):
        return False
    flaws = {before.rolls[0].flaw, found.rolls[0].flaw}
    if len(before.rolls[0].dice) >= limits.DICE:
        return False
    return found.rolls[0].comment in ("", "и", "and") and flaws <= {None, Flaw.CANNOT_ACE}


def _sized(match: re.Match[str]) -> PostedRoll:
    terms = [replace(term, aces=100) if term.sides else term for term in terms_of(match["formula"])]
    sides, stated = [term.sides for term in terms if term.sides], sum(term.flat for term in terms)
    signed = re.findall(r"([+-]?) ?([0-9]+)", match["shown"])
    if len(signed) == 1 and len(sides) > 1:
        return replace(total_only(terms, int(signed[0][1])), typed=True)
    # What is added after the last die has stopped is the player's modifier.
    used = 0
    for place, size in enumerate(sides, 1):
        used += 1
        while len(signed) - used > len(sides) - place and int(signed[used - 1][1]) == size and signed[used][0] != "-":
            used += 1
    rest = signed[used:]
    if any(sign == "-" for sign, _ in signed[:used]):
        raise BadRollError(Flaw.UNREADABLE)
    dice = listed(sides, [int(number) for _, number in signed[:used]])
    # `d8: 5, 2` gives the Wild Die without its size.
    dice += tuple(PostedDie(0, (int(number),)) for sign, number in rest if not sign)
    if len(dice) > len(sides) and any(sign for sign, _ in rest):
        raise BadRollError(Flaw.UNREADABLE)
    added = modifier_in("".join(sign + number for sign, number in rest if sign))
    unclear = stated and not added and not match["total"]
    roll = adding_up(dice, added or stated, match["total"])
    return replace(roll, typed=True, flaw=Flaw.MODIFIER_UNCLEAR if unclear else None)


def _unsized(match: re.Match[str]) -> PostedRoll:
    shown = re.sub(r" ?- ?[0-9]+", "", match["shown"])
    dice = [PostedDie(0, tuple(numbers_in(die))) for die in re.findall(r"[0-9]+(?:!? ?\+ ?[0-9]+)*", shown)]
    modifier = modifier_in("".join(re.findall(r"- ?[0-9]+", match["shown"])))
    return replace(adding_up(dice, modifier, match["total"] if len(dice) == 1 else None), typed=True)
