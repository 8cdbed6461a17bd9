"""What the forums' shapes share: a formula such as `1d8!+1d6!+1`, and the faces behind its numbers."""

import re
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import groupby

from models.exchange.posts.rolls.roll import BadRollError, Doubt, Flaw, Found, PostedDie, PostedRoll
from models.exchange.posts.rolls.words import is_label
from rules.core import limits

# Every repeat in these patterns and in those built on them is bounded, so that no text can stall a search.
GAP = r"\s{0,4}"
NUMBER = r"[0-9]{1,4}(?![0-9])"
DIE = r"[0-9]{0,2}[dдкk][0-9]{1,3}(?![0-9])(?:!{1,2}|[eе][0-9]{0,3})?"
MODIFIERS = rf"(?: ?[+-] ?{NUMBER}){{0,6}}"
FORMULA = rf"{DIE}(?: ?[+-] ?(?:{DIE}|{NUMBER})){{0,12}}"
CUT = "\0"
"""Stands in for text that has been read, so that what is left keeps its place."""

_TERM = re.compile(r"([+-]?) ?(?:([0-9]*)[dдкk]([0-9]+)(!+|[eе]([0-9]*))?|([0-9]+))", re.I)
_NO_END = 100
_LONGEST_LABEL = 60


@dataclass(frozen=True, slots=True)
class Term:
    """One die, which may ace so many times, or else a flat number."""

    sides: int = 0
    aces: int = 0
    flat: int = 0


def terms_of(formula: str) -> list[Term]:
    terms = list[Term]()
    for sign, count, sides, acing, most, flat in _TERM.findall(formula):
        if flat:
            terms.append(Term(flat=int(sign + flat)))
            continue
        if sign == "-" or int(sides) < 2 or not 0 < int(count or 1) <= limits.DICE - len(terms):
            raise BadRollError(Flaw.UNREADABLE)
        terms += [Term(int(sides), int(most or _NO_END) if acing else 0)] * int(count or 1)
    return terms


def formula_of(dice: Sequence[int], die: str, plus: str) -> str:
    """Dice written by the pattern `die`, which takes `count` and `sides`."""
    return plus.join(die.format(count=len(list(same)), sides=sides) for sides, same in groupby(dice))


def numbers_in(text: str) -> list[int]:
    return [int(number) for number in re.findall("[0-9]+", text)]


def modifier_in(text: str) -> int:
    return sum(int(sign + number) for sign, number in re.findall(r"([+-])\s*([0-9]+)", text))


def summed(term: Term, total: int) -> PostedDie:
    """A die from its whole sum: 11 on an acing d8 is 8, 3."""
    aces, last = divmod(total - 1, term.sides)
    stopped_on_ace = last + 1 == term.sides and aces < term.aces
    if total < 1 or aces > term.aces or stopped_on_ace:
        raise BadRollError(Flaw.IMPOSSIBLE)
    return PostedDie(term.sides, (*[term.sides] * aces, last + 1))


def listed(sides: Sequence[int], numbers: Sequence[int]) -> tuple[PostedDie, ...]:
    """Dice from faces in the order thrown, each ace followed by its next face. A number above the die is its sum."""
    left, dice = list(numbers), list[PostedDie]()
    for place, size in enumerate(sides, 1):
        faces = list[int]()
        while left and (not faces or (faces[-1] == size and len(left) > len(sides) - place)):
            number = left.pop(0)
            faces += [number] if number == size else summed(Term(size, _NO_END), number).faces
        dice.append(PostedDie(size, tuple(faces)))
    if left or not all(die.faces for die in dice):
        raise BadRollError(Flaw.IMPOSSIBLE)
    return tuple(dice)


def extras_last(sides: int, count: int, numbers: Sequence[int]) -> tuple[PostedDie, ...]:
    """Dice from a list of their first faces, followed by what their aces brought."""
    dice = [[face] for face in numbers[:count]]
    waiting = [die for die in dice if die[-1] == sides]
    for face in numbers[count:]:
        if not waiting:
            raise BadRollError(Flaw.IMPOSSIBLE)
        die = waiting.pop(0)
        die.append(face)
        waiting += [die] * (face == sides)
    if len(dice) < count or not all(1 <= face <= sides for face in numbers):
        raise BadRollError(Flaw.IMPOSSIBLE)
    return tuple(PostedDie(sides, tuple(die)) for die in dice)


def adding_up(dice: Sequence[PostedDie], modifier: int, total: str | None) -> PostedRoll:
    if total and int(total) != sum(sum(die.faces) for die in dice) + modifier:
        raise BadRollError(Flaw.IMPOSSIBLE)
    return PostedRoll(tuple(dice), modifier)


def total_only(terms: Sequence[Term], total: int) -> PostedRoll:
    """A roll of which only the total, modifier and all, is shown. That of a lone die still gives its faces."""
    dice, modifier = [term for term in terms if term.sides], sum(term.flat for term in terms)
    if len(dice) == 1:
        return PostedRoll((summed(dice[0], total - modifier),), modifier)
    unseen = tuple(PostedDie(term.sides, ()) for term in dice)
    return PostedRoll(unseen, modifier, total=total - modifier, flaw=Flaw.TOTAL_ONLY)


def by_formula(formula: str, shown: str, total: str | None) -> PostedRoll:
    """A roll that shows one number for each term. Dice and modifiers look alike there, so the formula tells which."""
    terms, numbers = terms_of(formula), numbers_in(shown)
    dice, modifier = [term for term in terms if term.sides], sum(term.flat for term in terms)
    if len(numbers) == len(terms):
        if any(not term.sides and abs(term.flat) != number for term, number in zip(terms, numbers, strict=True)):
            raise BadRollError(Flaw.IMPOSSIBLE)
        numbers = [number for term, number in zip(terms, numbers, strict=True) if term.sides]
    elif len(numbers) == 1 and not total:
        roll = total_only(terms, numbers[0])
        return replace(roll, flaw=roll.flaw or Flaw.MODIFIER_UNCLEAR)
    if len(numbers) != len(dice):
        return adding_up(listed([term.sides for term in dice], numbers), modifier, total)
    return adding_up(list(map(summed, dice, numbers)), modifier, total)


def label_before(text: str, start: int) -> tuple[int, str]:
    """The clause that leads up to a roll, and where the roll starts: with that clause, if it only names the roll."""
    before = text[max(0, start - _LONGEST_LABEL) : start]
    ends = len(before.rstrip(" :=—–-(,"))
    if before.endswith("\n") and is_label(line := before[:-1].rpartition("\n")[2]) and CUT not in line:
        return start - len(line) - 1, line.strip(" :")
    clause = re.split(rf"[\n{CUT}.!?;:,—(](?![^(]*\))", before[:ends])[-1]
    return (start - len(before) + ends - len(clause) if is_label(clause) else start), clause.strip()


def each(
    matches: Iterable[re.Match[str]], read: Callable[[re.Match[str]], PostedRoll], *, labelled: bool = False
) -> Iterator[Found]:
    """Read each match of a shape. Its comment is its group of that name or, if `labelled`, the words before it."""
    done = 0
    for match in matches:
        text = match.string
        start, comment = match.start(), (match.groupdict().get("comment") or "").strip()
        if labelled and not comment:
            before = text[max(done, start - _LONGEST_LABEL) : start]
            place, comment = label_before(before, len(before))
            start -= len(before) - place
        done = match.end()
        line = " ".join(text[start:done].split())
        try:
            roll = read(match)
        except BadRollError as bad:
            yield Found(start, done, doubts=(Doubt(bad.flaw, line),))
            continue
        stopped = any(die.faces[-1:] == (die.sides,) for die in roll.dice)
        flaw = roll.flaw or (Flaw.CANNOT_ACE if stopped else None)
        yield Found(start, done, (replace(roll, comment=comment, line=line, flaw=flaw),))
