"""The odds of an attack by icepool, from bare numbers: the tests' oracle and the benchmark's yardstick."""

from dataclasses import dataclass
from functools import reduce
from operator import add

from icepool import Die, d, highest  # type: ignore[import-untyped]

Dice = tuple[int, ...]


@dataclass(frozen=True)
class Numbers:
    attack: Dice
    modifier: int
    shield_from: int
    body_from: int
    raise_from: int
    damage: Dice
    bonus: int
    toughness: int
    shaken: bool = False
    durability: int = 0
    shield_aces: bool = False
    shield_bonus: int = 0


def _acing(sides: int, enough: int) -> Die[int]:
    """To the least depth at which no total below `enough` is cut short."""
    return d(sides).explode(depth=max(0, -(-enough // sides) - 1))


def _sum(dice: Dice, enough: int) -> Die[int]:
    return reduce(add, (_acing(sides, enough - len(dice) + 1) for sides in dice))


def odds(it: Numbers) -> dict[str, float]:
    def harm(dice: Dice) -> Die[str]:
        def outcome(damage: int) -> str:
            over = damage + it.bonus - it.toughness
            wounds = min(3, max(over // 4, int(it.shaken)))
            return "no_effect" if over < 0 else f"wounds-{wounds}" if wounds else "shaken"

        return _sum(dice, it.toughness + 12 - it.bonus).map(outcome)

    needed = it.durability - it.shield_bonus
    blow = _sum(it.damage, needed) if it.shield_aces else reduce(add, map(d, it.damage))
    shield = blow.map(lambda damage: "split" if damage >= needed else "holds")
    body, raised = harm(it.damage), harm((*it.damage, 6))

    def result(natural: int) -> Die[str]:
        total = natural + it.modifier
        if total >= it.body_from:
            return raised if total >= it.raise_from else body
        return shield if total >= it.shield_from else Die(["miss"])

    dice = [_acing(sides, it.raise_from - it.modifier) for sides in it.attack]
    final = (highest(*dice) if dice[1:] else dice[0]).map(result)
    return {outcome: count / final.denominator() for outcome, count in final.items()}
