"""RPoL: `21:41, Today: Helgi rolled 5,9 using d8,d6, rerolling max with rolls of 5,(6+3)9.  Fighting.`"""

import re
from collections.abc import Iterator
from dataclasses import replace

from models.exchange.posts.rolls.formula import CUT, FORMULA, each, listed, numbers_in, terms_of, total_only
from models.exchange.posts.rolls.roll import BadRollError, Flaw, Found, PostedRoll

_STAMP = r"[0-9]{2}:[0-9]{2}, [\w ]{1,20}: "
_ROLL = re.compile(
    rf"(?:{_STAMP}[^\n:]{{1,60}}? )?rolled (?P<totals>-?[0-9]{{1,4}}(?:, ?-?[0-9]{{1,4}}){{0,9}}) using "
    rf"(?P<formulas>{FORMULA}(?:, ?{FORMULA}){{0,9}})(?P<aces>, rerolling max)?"
    rf"(?: with rolls of (?P<shown>[0-9,()+]{{1,200}}))?\.(?P<comment>(?:(?!{_STAMP})[^\n{CUT}]){{0,200}})"
)


def rolls(text: str) -> Iterator[Found]:
    return each(_ROLL.finditer(text), _roll)


def _roll(match: re.Match[str]) -> PostedRoll:
    formulas = re.sub(r"d[0-9]+", r"\g<0>!" if match["aces"] else r"\g<0>", match["formulas"]).split(",")
    totals = match["totals"].split(",")
    if len(formulas) != len(totals):
        raise BadRollError(Flaw.UNREADABLE)
    parts = [total_only(terms_of(formula), int(total)) for formula, total in zip(formulas, totals, strict=True)]
    dice = tuple(die for part in parts for die in part.dice)
    if match["shown"]:
        sums = numbers_in(re.sub(r"\([0-9+]*\)", "", match["shown"]))
        return PostedRoll(listed([die.sides for die in dice], sums), parts[0].modifier)
    if len(parts) > 1 and any(part.flaw for part in parts):
        raise BadRollError(Flaw.UNREADABLE)
    return replace(parts[0], dice=dice)
