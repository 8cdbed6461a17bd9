"""rusff and mybb: `[dice=9680-5808-11616-36]` and `[dice=3872-1:10:0:Атака]`."""

import re
from collections.abc import Iterator

from models.exchange.posts.rolls.formula import each, extras_last, numbers_in
from models.exchange.posts.rolls.roll import BadRollError, Flaw, Found, PostedRoll

_FACTOR = 1936  # the tag holds each face multiplied by this
_ROLL = re.compile(
    r"\[dice=(?P<faces>(?:[0-9]{4,7}-){1,20})(?P<dice>[0-9]{1,3}:?[0-9]{1,3})"
    r"(?::(?P<modifier>-?[0-9]{1,3})(?::(?P<comment>[^\]\n]{0,200}))?)?\]"
)


def rolls(text: str) -> Iterator[Found]:
    return each(_ROLL.finditer(text), _roll, labelled=True)


def _roll(match: re.Match[str]) -> PostedRoll:
    coded = numbers_in(match["faces"])
    sides = re.fullmatch(rf"{len(coded)}:?([0-9]+)", match["dice"])
    if not sides or any(number % _FACTOR for number in coded):
        raise BadRollError(Flaw.IMPOSSIBLE)
    dice = extras_last(int(sides[1]), len(coded), [number // _FACTOR for number in coded])
    return PostedRoll(dice, int(match["modifier"] or 0))
