"""Faces that a person threw, checked against the dice that were asked for."""

import re
from collections import deque
from collections.abc import Iterable

from rules.core import limits
from rules.core.refusal import No, Refusal
from rules.dice.roll import Ask, Count, Faces, Roll

_NUMBER = r"[0-9]{1,4}"
_FACE = r"(?:[0-9]{1,3}|1000|\?)"
_ACES_IN_A_SUM = 4  # 52 on a d8 is far likelier a slip for 5, 2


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


def read_typed(ask: Ask, text: str) -> Roll:
    """Read a whole roll: faces as `read_begun` takes them, or `=11`, the dice's total before modifiers."""
    if bare := re.fullmatch(rf"=\s*({_NUMBER})", text.strip()):
        return bare_total(ask, int(bare[1]))
    faces = read_begun(ask, text)
    for place in ask.lacking(faces):
        raise Refusal(No.DICE, "ace-not-rolled-on" if faces[place] else "die-missing", sides=ask.dice[place])
    return Roll(ask, faces)


def read_begun(ask: Ask, text: str) -> Faces:
    """Read `8+3, 2` or `11, 2`: a plus joins aces, and a comma parts dice. `?`, or nothing, is still to be thrown."""
    if len(text) > limits.FACES or not re.fullmatch(rf"\s*{_FACE}([\s,;+]+{_FACE})*[\s,;+]*", text):
        raise Refusal(No.DICE, "faces-unreadable")
    typed = re.findall(r"[0-9?]+(?:\s*\+\s*[0-9?]+)*", text)
    groups = [[int(face) for face in re.findall("[0-9]+", group)] for group in typed]
    joins_aces = all(set(group[:-1]) <= {sides} for sides, group in zip(ask.dice, groups, strict=False))
    if len(groups) == len(ask.dice) or (len(groups) < len(ask.dice) and joins_aces):
        groups += [[]] * (len(ask.dice) - len(groups))
        return tuple(_in_order(ask, (sides,), group)[0] for sides, group in zip(ask.dice, groups, strict=True))
    if "?" in text:
        raise Refusal(No.DICE, "faces-unreadable")
    return _in_order(ask, ask.dice, (face for group in groups for face in group))


def written(roll: Roll) -> str:
    """As it would be typed."""
    return written_begun(roll.ask, roll.faces) if roll.faces else f"={roll.bare}"


def written_begun(ask: Ask, faces: Faces) -> str:
    lacking = ask.lacking(faces)
    return ", ".join("+".join([*map(str, die), *"?" * (place in lacking)]) for place, die in enumerate(faces))


def _in_order(ask: Ask, dice: tuple[int, ...], numbers: Iterable[int]) -> Faces:
    """A number above an acing die's top face is its sum: 11 on a d8 is 8, 3."""
    left, thrown = deque(numbers), list[tuple[int, ...]]()
    for sides in dice:
        faces: list[int] = []
        while left and (not faces or (ask.aces and faces[-1] == sides)):
            aces, last = divmod(number := left.popleft(), sides)
            faces += (
                [*[sides] * aces, last] if ask.aces and last and aces <= _ACES_IN_A_SUM else [_possible(number, sides)]
            )
        thrown.append(tuple(faces))
    if left:
        raise Refusal(No.DICE, "faces-left-over", faces=", ".join(map(str, left)))
    return tuple(thrown)


def bare_total(ask: Ask, total: int) -> Roll:
    if ask.needs_faces:
        raise Refusal(No.DICE, "faces-needed")
    least = 1 if ask.count is Count.BEST else len(ask.dice) + (ask.dice[0] - 1) * ask.by_size
    bounded = ask.count in (Count.PLAIN, Count.FIRST_FACES)
    if total < least or (bounded and total > sum(ask.dice)):
        raise Refusal(No.DICE, "total-impossible", total=total)
    return Roll(ask, bare=total)


def _possible(face: int, sides: int) -> int:
    if not 1 <= face <= sides:
        raise Refusal(No.DICE, "no-such-face", face=face, sides=sides)
    return face
