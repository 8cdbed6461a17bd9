"""The exact chances of a check, with its help and its opponents. Bennies are left out."""

from collections import defaultdict
from collections.abc import Iterator
from math import prod

from rules.core.sums import Part
from rules.core.values import replace
from rules.dice.chances import at_least, chance_of, totals
from rules.dice.roll import RAISE, TARGET, Ask
from rules.saga.checks.asking import ask_of, counted_help, wins_ties
from rules.state.campaign import Campaign
from rules.state.checks import Check, Roller, Share

_BEYOND_ANY_ROLL = 60  # over its modifiers


def chances_of(campaign: Campaign, check: Check, roller: Roller) -> tuple[float, float]:
    """Of a success and of a raise; against an opponent, of a win and of one with a raise. It is yet to be rolled."""
    if roller.share is not Share.CHECK:
        return _plain(ask_of(campaign, check, roller))
    each = [(share, _against(campaign, check, roller, ask)) for share, ask in _helped(campaign, check, roller)]
    return sum(share * it[0] for share, it in each), sum(share * it[1] for share, it in each)


def _reaching(ask: Ask, target: int) -> float:
    """Two 1s fail even where the modifiers would carry them."""
    carried = ask.wild_die and 1 + ask.modifiers.total >= target
    return chance_of(ask, target) - (1 / prod(ask.dice) if carried else 0)


def _plain(ask: Ask) -> tuple[float, float]:
    return _reaching(ask, TARGET), _reaching(ask, TARGET + RAISE)


def _helped(campaign: Campaign, check: Check, roller: Roller) -> Iterator[tuple[float, Ask]]:
    """His roll with each amount of help that it may still get, and the chance of that."""
    ask = ask_of(campaign, check, roller)
    given = sum(part.value for part in ask.modifiers.parts if part.reason == "help")
    amounts = {given: 1.0}
    for helper in (it for it in check.sharing(Share.HELP) if not it.roll):
        his, before, amounts = ask_of(campaign, check, helper), amounts, defaultdict(float)
        tail = [1.0, *(_reaching(his, TARGET + RAISE * raises) for raises in range(_BEYOND_ANY_ROLL // RAISE)), 0.0]
        for successes in range(len(tail) - 1):
            for amount, chance in before.items():
                total = min(counted_help(check, amount + successes), _BEYOND_ANY_ROLL)
                amounts[total] += chance * (tail[successes] - tail[successes + 1])
    for amount, chance in amounts.items():
        yield chance, replace(ask, modifiers=ask.modifiers.plus(Part(amount - given, "help")))


def _against(campaign: Campaign, check: Check, roller: Roller, ask: Ask) -> tuple[float, float]:
    opponents = [(it, ask_of(campaign, check, it)) for it in check.sharing(Share.RESIST)]
    if not opponents:
        return _plain(ask)
    ties = [wins_ties(campaign, roller) > wins_ties(campaign, it) for it, _ in opponents]
    won = raised = 0.0
    for total, chance in totals(ask, ask.modifiers.total + _BEYOND_ANY_ROLL):
        won += chance * prod(_below(his, total + tie) for (_, his), tie in zip(opponents, ties, strict=True))
        raised += chance * prod(_below(his, total - RAISE + 1) for _, his in opponents)
    return won, raised


def _below(ask: Ask, total: int) -> float:
    return prod(1 - at_least(sides, total - ask.modifiers.total) for sides in ask.dice)
