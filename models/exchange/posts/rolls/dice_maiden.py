"""Both Dice Maidens: `ravn77 Request: sw8 + 1 Roll: [8, 3] [2] = 12 Reason: Драка`, or `... Result: 12`."""

import re
from collections.abc import Iterator
from dataclasses import replace
from itertools import groupby

from models.exchange.posts.rolls.formula import (
    CUT,
    FORMULA,
    GAP,
    MODIFIERS,
    NUMBER,
    adding_up,
    each,
    extras_last,
    listed,
    modifier_in,
    numbers_in,
    terms_of,
    total_only,
)
from models.exchange.posts.rolls.roll import BadRollError, Flaw, Found, PostedDie, PostedRoll

_ROLL = re.compile(
    rf"(?:🎲[^\n🎲]{{1,40}}?|(?<!\S)\S{{1,40}} )?Request:{GAP}(?P<asked>[^\n:]{{1,80}}?){GAP}"
    rf"(?:Roll:(?P<shown>(?:{GAP}(?:\+ )?\[[0-9, ]{{1,200}}\]){{0,12}}){GAP})?(?:=|Result:){GAP}(?P<total>-?{NUMBER})"
    rf"(?:{GAP}Reason:(?P<comment>(?:(?!Note:)[^\n🎲{CUT}]){{0,200}}))?(?:{GAP}Note:[^\n🎲]{{0,200}}){{0,4}}"
)


def rolls(text: str) -> Iterator[Found]:
    return each(_ROLL.finditer(text), _roll) if "Request:" in text else iter(())


def _roll(match: re.Match[str]) -> PostedRoll:
    asked = match["asked"].strip("[] ").lower().removeprefix("/roll ").removeprefix("s ")
    lists = [numbers_in(faces) for faces in re.findall(r"\[[^\]]*\]", match["shown"] or "")]
    if trait := re.fullmatch(rf"sw([1-9][0-9]?)({MODIFIERS})", asked):
        sides, modifier = int(trait[1]), modifier_in(trait[2])
        if len(lists) != 2:
            unseen = (PostedDie(sides, ()), PostedDie(6, (), wild=True))
            return PostedRoll(unseen, modifier, total=int(match["total"]) - modifier, flaw=Flaw.TOTAL_ONLY)
        return PostedRoll((*listed([sides], lists[0]), replace(listed([6], lists[1])[0], wild=True)), modifier)
    formula = re.sub(r" ?(i?)e[0-9]*", lambda ace: "!" if ace[1] else "e1", asked)
    formula, keeps = re.subn(r" ?k[0-9]\b", "", formula)
    if not re.fullmatch(FORMULA, formula):
        raise BadRollError(Flaw.UNREADABLE)
    terms = terms_of(formula)
    if not lists:
        return total_only(terms, int(match["total"]))
    sizes = [term.sides for term in terms if term.sides]
    groups = [(sides, len(list(same))) for sides, same in groupby(sizes)]
    if len(lists) == len(sizes):
        groups = [(sides, 1) for sides in sizes]
    if len(lists) != len(groups):
        return total_only(terms, int(match["total"]))
    dice, mixed = list[PostedDie](), False
    for (sides, count), faces in zip(groups, lists, strict=True):
        dice += extras_last(sides, count, sorted(faces, reverse=True))
        mixed |= len(faces) > count > 1
    roll = adding_up(dice, sum(term.flat for term in terms), None if keeps else match["total"])
    return replace(roll, flaw=Flaw.ACES_MIXED if mixed else None)
