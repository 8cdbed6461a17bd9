"""phpBB's dice print a roll twice: `[8!, 3]+[4]+1 = 16`, and then `1d8!+1d6!+1: [ 8 3 ] + [ 4 ] +1 = 16`."""

import re
from collections.abc import Iterator, Sequence

from models.exchange.posts.rolls.formula import (
    FORMULA,
    GAP,
    NUMBER,
    adding_up,
    each,
    formula_of,
    listed,
    modifier_in,
    terms_of,
)
from models.exchange.posts.rolls.roll import Doubt, Flaw, Found, PostedDie, PostedRoll

_LIST = r"\[[0-9]{1,4}!{0,2}(?:, ?[0-9]{1,4}!{0,2}){0,60}\]"
_SECOND = rf"(?P<formula>{FORMULA}){GAP}:{GAP}(?P<again>\[[0-9!\s\[\]+-]{{1,300}})={GAP}"
_ROLL = re.compile(
    rf"(?P<shown>{_LIST}(?: ?[+-] ?(?:{_LIST}|{NUMBER})){{0,12}}){GAP}={GAP}(?P<total>-?[0-9]{{1,4}}?)"
    rf"(?:{GAP}{_SECOND}(?P=total))?(?![0-9])"
)
_SECOND_ALONE = re.compile(rf"(?<!\w){_SECOND}(?P<total>-?{NUMBER})")
_SOURCE = re.compile(r"\[roll(?:=[0-9]{1,9})?\][^\[\n]{1,80}\[/roll\]")


def line_to_roll(dice: Sequence[int], comment: str, aces: bool) -> str:
    return f"{comment}: [roll]{formula_of(dice, '{count}d{sides}' + '!' * aces, '+')}[/roll]"


def rolls(text: str) -> Iterator[Found]:
    return each(_ROLL.finditer(text), lambda match: _roll(match, match["shown"]), labelled=True)


def the_rest(text: str) -> Iterator[Found]:
    yield from each(_SECOND_ALONE.finditer(text), lambda match: _roll(match, match["again"]), labelled=True)
    for source in _SOURCE.finditer(text):
        yield Found(*source.span(), doubts=(Doubt(Flaw.NO_RESULT, source[0]),))


def _roll(match: re.Match[str], shown: str) -> PostedRoll:
    faces = re.findall(r"([0-9]+)(!*)", " ".join(re.findall(r"\[[^\]]*\]", shown)))
    modifier = modifier_in(re.sub(r"\[[^\]]*\]", "die", shown))
    if match["formula"]:
        sides = [term.sides for term in terms_of(match["formula"]) if term.sides]
        return adding_up(listed(sides, [int(face) for face, _ in faces]), modifier, match["total"])
    dice, aced = list[PostedDie](), False
    for face, marks in faces:
        before = dice.pop().faces if aced else ()
        dice.append(PostedDie(0, (*before, int(face))))
        aced = marks == "!"
    return adding_up(dice, modifier, match["total"])
