"""Money. A purse is its starting funds and a ledger, so every coin has a reason."""

from decimal import ROUND_DOWN, Decimal

from rules.core import limits
from rules.core.facts import Fact, phrase
from rules.core.refusal import No, Refusal
from rules.core.values import replace
from rules.engine.play import Play
from rules.state.character import Coin, Role

PENNY = Decimal("0.01")


def half_of(price: Decimal) -> Decimal:
    return (price / 2).quantize(PENNY, ROUND_DOWN)


def check_amount(amount: Decimal) -> None:
    if not amount.is_finite() or not 0 < amount <= limits.MONEY:
        raise Refusal(No.IMPOSSIBLE, "bad-amount", most=limits.MONEY)


def credit(play: Play, who: str, amount: Decimal, why: str, /, **facts: Fact) -> None:
    character = play.character(who)
    if amount and character.role is Role.HERO:
        play.put(replace(character, ledger=(*character.ledger, Coin(amount, phrase(why, **facts)))))


def shortfall(play: Play, who: str, amount: Decimal) -> Decimal:
    """A foe's things cost him nothing."""
    profile = play.profile(who)
    return max(Decimal(0), amount - profile.funds) if profile.character.role is Role.HERO and amount else Decimal(0)


def check_has(play: Play, who: str, amount: Decimal) -> None:
    if short := shortfall(play, who, amount):
        raise Refusal(No.FUNDS, "short-of-money", who=play.name(who), amount=short)


def check_keeps_purse(play: Play, *everyone: str) -> None:
    if any(play.character(who).role is not Role.HERO for who in everyone):
        raise Refusal(No.IMPOSSIBLE, "foes-have-no-purse")
