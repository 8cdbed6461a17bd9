"""The exact chances of a roll. Aces have no end, so all that reaches a cap is counted at the cap."""

from collections.abc import Iterator, Sequence
from functools import lru_cache
from itertools import accumulate, pairwise
from math import prod

from rules.dice.roll import TARGET, Ask, Count


def at_least(sides: int, natural: int, *, aces: bool = True) -> float:
    """The chance that one die comes to this much or more."""
    if natural <= 1:
        return 1
    aced, face = divmod(natural - 1, sides)
    return 0 if aced and not aces else (sides - face) / sides * float(sides) ** -aced


def naturals(ask: Ask, cap: int) -> Sequence[float]:
    """The chance of each total of its dice from 0 to `cap`. Of several trait dice, that is the best."""
    return dice_chances(ask.dice, ask.count, ask.by_size, cap)


@lru_cache(maxsize=512)
def dice_chances(dice: tuple[int, ...], count: Count, by_size: bool, cap: int) -> Sequence[float]:
    if count is Count.BEST:
        below = [prod(1 - at_least(sides, natural) for sides in dice) for natural in range(cap + 1)]
        return [high - low for low, high in pairwise((*below, 1))]
    certain = dice[0] * by_size
    chances = [float(total == certain) for total in range(cap)]
    for sides in dice[by_size:]:
        chances = _with_die(chances, sides, aces=count is Count.SUM)
    return [*chances, max(0, 1 - sum(chances))]


def _with_die(chances: list[float], sides: int, *, aces: bool) -> list[float]:
    before, after = list(accumulate(chances, initial=0.0)), list[float]()
    for total in range(len(chances)):
        by_plain_face = before[total] - before[max(0, total - sides + aces)]
        by_ace = after[total - sides] if aces and total >= sides else 0
        after.append((by_plain_face + by_ace) / sides)
    return after


def totals(ask: Ask, enough: int) -> Iterator[tuple[int, float]]:
    """Each total with its modifiers, and its chance. The last, `enough` or more, stands for all above it too."""
    modifier = ask.modifiers.total
    chances = naturals(ask, max(0, enough - modifier))
    return ((natural + modifier, chance) for natural, chance in enumerate(chances) if chance)


def chance_of(ask: Ask, target: int = TARGET) -> float:
    return sum(chance for total, chance in totals(ask, target) if total >= target)
