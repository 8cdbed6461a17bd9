"""What a figure spends its Bennies on when the app plays it."""

from rules.dice.roll import Ask
from rules.engine.rerolls import AGAIN

BENNIES_KEPT = 1  # for a soak
_WORTH_A_REROLL = ("attack", "cast")


def might_reroll(ask: Ask, bennies: int) -> bool:
    """If it failed."""
    return bennies > BENNIES_KEPT and ask.name.removesuffix(AGAIN) in _WORTH_A_REROLL


def spends_a_benny(ask: Ask, bennies: int) -> bool:
    """He soaks while he has one. While he would keep one, he rerolls an attack or a casting that has failed."""
    if not ask.second_try:
        return bennies > 0
    return not ask.after_success and might_reroll(ask, bennies)
