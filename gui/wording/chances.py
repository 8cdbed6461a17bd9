"""Chances in words."""

from decimal import Decimal

from gui.language import number, tr
from rules.dice.chances import chance_of
from rules.dice.roll import RAISE, TARGET, Ask


def percent(chance: float, decimals: int = 0) -> str:
    """Never 0 for what can happen, nor 100 for what may not."""
    step, share = Decimal(10) ** -decimals, round(Decimal(chance * 100), 9)
    if 0 < share < step or 100 - step < share < 100:
        return f"<{number(step)}%" if share < step else f">{number(100 - step)}%"
    return f"{number(abs(round(share, decimals)))}%"


def trait_chances(ask: Ask) -> str:
    return tr(
        "success {success}, with a raise {raised}",
        success=percent(chance_of(ask)),
        raised=percent(chance_of(ask, TARGET + RAISE)),
    )
