"""Faces that a person threw, checked against the dice that were asked for."""

import re
from collections import deque
from collections.abc import Iterable

from rules.core import limits
from rules.core.refusal import No, Refusal
from rules.dice.roll import Ask, Count, Faces, Roll

_NUMBER = r"[0-9]{1,4}"


def take_faces(ask: Ask, thrown: deque[int]) -> Faces:
    """Take this roll's faces off the front of a list in the order thrown."""
    dice = []
    for sides in ask.dice:
        faces: list[int] = []
        while not faces or (ask.aces and faces[-1] == sides):
            if not thrown:
                raise Refusal(No.DICE, "ace-not-rolled-on" if faces else "die-missing", sides=sides)
            faces.append(_possible(thrown.popleft(), sides))
        dice.append(tuple(faces))
    return tuple(dice)


def checked(ask: Ask, faces: Iterable[int]) -> Faces:
    """All of these faces as one roll."""
    thrown = deque(faces)
    dice = take_faces(ask, thrown)
    if thrown:
        raise Refusal(No.DICE, "faces-left-over", faces=", ".join(map(str, thrown)))
    return dice


def read_typed(ask: Ask, text: str) -> Roll:
    """Read `8+3, 2` (a plus joins aces, a comma parts dice) or `=11`, the dice's total before modifiers."""
    text = text.strip()
    if bare := re.fullmatch(rf"=\s*({_NUMBER})", text):
        return bare_total(ask, int(bare[1]))
    if len(text) > limits.FACES or not re.fullmatch(rf"{_NUMBER}([\s,;+]+{_NUMBER})*[\s,;]*", text):
        raise Refusal(No.DICE, "faces-unreadable")
    groups = [[int(face) for face in group.split("+")] for group in re.findall(r"\d+(?:\s*\+\s*\d+)*", text)]
    if len(groups) == len(ask.dice):
        return Roll(ask, tuple(_one_die(ask, sides, group) for sides, group in zip(ask.dice, groups, strict=True)))
    return Roll(ask, checked(ask, (face for group in groups for face in group)))


def written(roll: Roll) -> str:
    """As it would be typed."""
    return ", ".join("+".join(map(str, die)) for die in roll.faces) if roll.faces else f"={roll.bare}"


def _one_die(ask: Ask, sides: int, faces: list[int]) -> tuple[int, ...]:
    if ask.count is Count.FIRST_FACES and faces == [sides]:
        return (sides,)  # nobody rolls on an ace that cannot count
    return checked(Ask(ask.roller, ask.name, (sides,), ask.count), faces)[0]


def bare_total(ask: Ask, total: int) -> Roll:
    if ask.needs_faces:
        raise Refusal(No.DICE, "faces-needed")
    least = 1 if ask.count is Count.BEST else len(ask.dice)
    bounded = ask.count in (Count.PLAIN, Count.FIRST_FACES)
    if total < least or (bounded and total > sum(ask.dice)):
        raise Refusal(No.DICE, "total-impossible", total=total)
    return Roll(ask, bare=total)


def _possible(face: int, sides: int) -> int:
    if not 1 <= face <= sides:
        raise Refusal(No.DICE, "no-such-face", face=face, sides=sides)
    return face
