"""Roll20: `rolling {1d8!!,1d6!!}k1+1`, `{(11)+(3)}+1`, `=12`, where each number may take a line of its own."""

import re
from collections.abc import Iterator

from models.exchange.posts.rolls.formula import GAP, NUMBER, adding_up, each, listed, numbers_in, terms_of
from models.exchange.posts.rolls.roll import Found, PostedRoll

_ROLL = re.compile(
    r"(?:\(To GM\) ?)?rolling (?P<formula>\{?[0-9]{0,2}d[0-9](?:[0-9dkh!{},+ -]){0,80}+)(?P<comment>[^\n({]{0,100}+)"
    rf"{GAP}(?P<shown>[({{][0-9\s(){{}}+-]{{1,400}})={GAP}(?P<total>-?{NUMBER})"
)


def rolls(text: str) -> Iterator[Found]:
    return each(_ROLL.finditer(text), _roll)


def _roll(match: re.Match[str]) -> PostedRoll:
    formula, keeps = re.subn("kh?[0-9]+", "", match["formula"])
    terms, faces = terms_of(formula), numbers_in(" ".join(re.findall(r"\([^)]*\)", match["shown"])))
    dice = listed([term.sides for term in terms if term.sides], faces)
    return adding_up(dice, sum(term.flat for term in terms), None if keeps else match["total"])
