"""What a GM types in the dice box: `1к100`, `2д6+1`, `Сила+к3`, `2d6!`."""

import re
from dataclasses import dataclass

from rules.core import limits
from rules.core.refusal import No, Refusal

_LONGEST = 200
_DICE = re.compile(r"([0-9]*)[dкдk]([0-9]+|%)")


@dataclass(frozen=True, slots=True)
class Expression:
    words: tuple[str, ...]  # attributes, by whatever name
    dice: tuple[int, ...]
    flat: int
    aces: bool


def read_expression(text: str) -> Expression:
    if len(text) > _LONGEST:
        raise Refusal(No.DICE, "too-many", most=_LONGEST)
    unreadable = Refusal(No.DICE, "dice-unreadable", text=text.strip())
    plain = re.sub("[−–—]", "-", text.casefold()).replace("!", "")
    if re.search(r"[0-9]\s+[0-9]", plain) or not re.fullmatch(r"[^+-]+([+-][^+-]+)*", plain := "".join(plain.split())):
        raise unreadable
    words, dice, flat = list[str](), list[int](), 0
    for sign, term in re.findall(r"([+-]?)([^+-]+)", plain):
        if re.fullmatch("[0-9]+", term):
            flat += int(sign + term)
        elif sign == "-":
            raise unreadable
        elif thrown := _DICE.fullmatch(term):
            number, sides = int(thrown[1] or 1), 100 if thrown[2] == "%" else int(thrown[2])
            if not 0 < number <= limits.DICE - len(dice) or not 2 <= sides <= limits.DIE_SIDES:
                raise Refusal(No.DICE, "dice-absurd", most=limits.DICE, sides=limits.DIE_SIDES)
            dice += [sides] * number
        else:
            words.append(term)
    if abs(flat) > limits.NUMBER:
        raise Refusal(No.DICE, "too-many", most=limits.NUMBER)
    if not dice and not words:
        raise unreadable
    return Expression(tuple(words), tuple(dice), flat, "!" in text)
