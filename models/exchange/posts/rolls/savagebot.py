"""savagebot: `Драка s8+1: [11; w3] + 1 = 12 (success)` and `урон d8!+d6!t7: 11 + 4 = 15`."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import replace

from models.exchange.posts.rolls.formula import (
    FORMULA,
    GAP,
    MODIFIERS,
    NUMBER,
    by_formula,
    each,
    formula_of,
    modifier_in,
    numbers_in,
    summed,
    terms_of,
)
from models.exchange.posts.rolls.roll import BadRollError, Flaw, Found, PostedRoll

_TARGET = r"(?:[tr]{1,2}[0-9]{1,2}){0,2}"
_TRAIT = rf"(?P<count>[0-9]?)(?P<kind>[se])(?P<sides>[0-9]{{1,2}})(?:w(?P<wild>[0-9]{{1,2}}))?{_TARGET}"
_ASKED = rf"(?:{_TRAIT}(?P<modifier>{MODIFIERS})|(?=[^\s:]{{0,60}}!)(?P<formula>{FORMULA})){_TARGET}"
_SHOWN = (
    rf"(?P<shown>\[[0-9w; ]{{1,80}}\]|{NUMBER}(?: [+-] {NUMBER}){{0,40}})(?: [+-] {NUMBER}){{0,6}}"
    rf"(?:{GAP}={GAP}(?P<total>-?{NUMBER})(?:(?: \([a-z0-9;, ]{{1,40}}\))?, -?{NUMBER}){{0,9}})?"
    r"(?: \((?:success|shaken|fail|crit)[a-z0-9;,! ]{0,40}\))?"
)
_ROLL = re.compile(rf"(?<!\w){_ASKED}:{GAP}{_SHOWN}", re.I)
_REPEATS = re.compile(
    rf"(?<!\w)[0-9]{{1,2}}x(?P<asked>\S{{2,40}}):(?P<lines>(?:{GAP}[0-9]{{1,2}}: [^\n]{{1,120}}){{1,20}})"
)


def line_to_roll(dice: Sequence[int], comment: str, aces: bool) -> str:
    return f"!{comment} {formula_of(dice, '{count}d{sides}' + '!' * aces, '+')}"


def rolls(text: str) -> Iterator[Found]:
    return each(_ROLL.finditer(text), _roll, labelled=True)


def repeats(text: str) -> Iterator[Found]:
    """`2xs8:`, and then a numbered line for each time."""
    for match in _REPEATS.finditer(text):
        label = text[max(0, match.start() - 40) : match.start()].rpartition("\n")[2]
        lines = re.split(r"\s*\b[0-9]{1,2}: ", match["lines"])[1:]
        read = [found for line in lines for found in rolls(f"{label}{match['asked']}: {line}")]
        if len(read) == len(lines):
            made = tuple(roll for found in read for roll in found.rolls)
            yield Found(*match.span(), made, tuple(doubt for found in read for doubt in found.doubts))


def _roll(match: re.Match[str]) -> PostedRoll:
    if match["formula"]:
        return by_formula(match["formula"], match["shown"], match["total"])
    count, numbers = int(match["count"] or 1), numbers_in(match["shown"])
    has_wild = match["kind"].lower() == "s"
    terms = terms_of(f"{count}d{match['sides']}!" + f"+d{match['wild'] or 6}!" * has_wild)
    if len(numbers) < len(terms) or has_wild != ("w" in match["shown"]):
        raise BadRollError(Flaw.UNREADABLE)
    dice = list(map(summed, terms, numbers))
    dice[-1] = replace(dice[-1], wild=has_wild)
    return PostedRoll(tuple(dice), modifier_in(match["modifier"]))
