"""Avrae: `Драка: (1d8e8 (8!, 6), 1d6e6 (3))kh1 + 1`, with its total on the next line or after `=`."""

import re
from collections.abc import Iterator

from models.exchange.posts.rolls.formula import GAP, NUMBER, adding_up, each, extras_last, modifier_in, numbers_in
from models.exchange.posts.rolls.roll import BadRollError, Flaw, Found, PostedDie, PostedRoll

_DICE = r"([0-9]{0,2})d([0-9]{1,3})((?:[a-z]{1,2}[<>]?[0-9]{1,3}){0,3}) \(([0-9]{1,4}!?(?:, [0-9]{1,4}!?){0,60})\)"
_NOTE = r"(?: ?\[[^\]\n]{0,40}\])?"
_KEPT = r"(?:\)(?:k[hl]?[0-9])?)?"
_ROLL = re.compile(
    rf"(?<!\w)(?P<shown>\(?{_DICE}{_NOTE}(?:{_KEPT}{GAP}[,+-]{GAP}(?:{_DICE}|{NUMBER}(?!d)){_NOTE}){{0,12}}{_KEPT})"
    rf"{GAP}(?:Total:|=){GAP}(?P<total>-?{NUMBER})"
)


def rolls(text: str) -> Iterator[Found]:
    return each(_ROLL.finditer(text), _roll, labelled=True)


def _roll(match: re.Match[str]) -> PostedRoll:
    shown = re.sub(r"\[[^\]]*\]", "", match["shown"])
    dice = list[PostedDie]()
    for count, sides, operations, faces in re.findall(_DICE, shown):
        if not int(count or 1) or not re.fullmatch(rf"(?:e{sides})?(?:kh?[0-9]+)?", operations):
            raise BadRollError(Flaw.UNREADABLE)
        dice += extras_last(int(sides), int(count or 1), numbers_in(faces))
    # What Avrae keeps may be one face of an aced die, so such a total says nothing.
    return adding_up(dice, modifier_in(re.sub(_DICE, "die", shown)), None if "k" in shown else match["total"])
