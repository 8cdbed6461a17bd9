from contextlib import suppress
from decimal import Decimal

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from rules.core.refusal import Refusal
from rules.sheet.condition import AwardXp
from rules.sheet.roster import DeleteCharacter, Duplicate
from rules.shop.loans import Forgive, Lend, MarkDebt, Repay
from rules.shop.trade import Buy, Give, Refund, Repair, Sell, Stow
from rules.state.character import Place
from tests.helpers import Party

HEROES = ("ragna", "gunnar", "helgi")
someone, amounts = st.sampled_from(HEROES), st.decimals(-5, 900, places=2)
wares = st.sampled_from(["arrow", "sling-stone", "axe", "medium-shield", "chain-hauberk", "katana", "soap"])
deals = st.tuples(
    st.sampled_from(["buy", "credit", "lend", "repay", "refund", "give", "forgive"]),
    someone,
    someone,
    wares,
    st.integers(0, 9),
    amounts,
)


@settings(max_examples=150)
@given(st.lists(deals, max_size=40))
def test_money_is_conserved_over_any_run_of_purchases_and_loans(run_of_deals):
    party = Party(**{who: {} for who in HEROES})
    forgiven = dict.fromkeys(HEROES, 0)
    for deal, one, other, gear, count, amount in run_of_deals:
        items, loans = party[one].character.items, list(party.campaign.loans.values())
        item, loan = items[count % len(items)].id if items else 0, loans[count % len(loans)] if loans else None
        command = {
            "buy": Buy(one, gear, count),
            "credit": Buy(one, gear, count, lender=other, loan=amount),
            "lend": Lend(one, other, amount),
            "repay": Repay(loan.id if loan else 0, min(amount, loan.owed) if loan else amount),
            "refund": Refund(one, item, 1),
            "give": Give(one, item, other, 1),
            "forgive": Forgive(loan.id if loan else 0),
        }[deal]
        with suppress(Refusal):
            party.do(command)
            if deal == "forgive":
                forgiven[loan.borrower] += loan.owed
                forgiven[loan.lender] -= loan.owed
        heroes = [party[who] for who in HEROES]
        in_goods = sum(item.paid * item.count for hero in heroes for item in hero.character.items)
        assert sum(hero.funds for hero in heroes) + in_goods == 700 * len(HEROES)
        for who, hero in zip(HEROES, heroes, strict=True):
            owes = sum(it.owed * ((it.borrower == who) - (it.lender == who)) for it in party.campaign.loans.values())
            traded = sum(coin.amount for coin in hero.character.ledger if coin.why.code in ("bought", "refunded"))
            assert 0 <= hero.funds == 700 + traded + owes + forgiven[who]


@pytest.mark.parametrize(
    ("command", "why"),
    [
        (Lend("ragna", "ragna", Decimal(1)), "loan-to-self"),
        (Lend("ragna", "gunnar", Decimal("700.01")), "short-of-money"),
        (Lend("ragna", "gunnar", Decimal(0)), "bad-amount"),
        (Buy("ragna", "long-sword", 3), "short-of-money"),
        (Buy("ragna", "plate-corselet"), "not-of-the-age"),
        (Buy("ragna", "long-sword", 3, lender="gunnar", loan=Decimal(100)), "short-of-money"),
    ],
)
def test_refusals(command, why):
    with pytest.raises(Refusal, match=why):
        Party(ragna={}, gunnar={}).do(command)


def test_the_debtors_penalty_ends_with_the_last_loan():
    party = Party(ragna={}, gunnar={"hindrances": ["debtor"]})
    party.do(Lend("ragna", "gunnar", Decimal(100)))
    party.do(Lend("ragna", "gunnar", Decimal(50)))
    first, second = party.campaign.loans
    for loan, amount, penalty in ((first, 100, -2), (second, 20, -2), (second, 30, 0)):
        party.do(Repay(loan, Decimal(amount)))
        assert party["gunnar"].standing("taunt").total == penalty
    assert (party["ragna"].funds, party.campaign.loans) == (700, {})


def test_a_debt_outside_the_party_outlasts_a_later_loan():
    party = Party(ragna={}, gunnar={"hindrances": ["debtor"]})
    party.do(AwardXp(1))
    party.do(Lend("ragna", "gunnar", Decimal(5)))
    party.do(Repay(*party.campaign.loans, Decimal(5)))
    assert party["gunnar"].debtor
    party.do(MarkDebt("gunnar", True))
    assert not party["gunnar"].debtor


def test_an_imported_loan_joins_its_twin_and_survives_a_deletion():
    party = Party(
        ragna={"name": "Ragna Þórsdóttir", "loans": [{"to": "gunnar", "amount": 100}]},
        gunnar={"loans": [{"from": "Ragna", "amount": 100}]},
    )
    (loan,) = party.campaign.loans.values()
    assert (loan.lender, loan.borrower) == ("ragna", "gunnar")
    party.do(Duplicate("gunnar", "Twin"))
    assert party[list(party.campaign.characters)[-1]].funds == 700
    assert "loan-left-open" in party.do(DeleteCharacter("gunnar"))
    party.do(Repay(loan.id, Decimal(100)))
    assert party["ragna"].funds == 700


def test_a_gift_refunds_nothing_and_refunds_end_with_creation():
    party = Party(orm={"gear": ["axe"]})
    party.do(Buy("orm", "dagger", gift=True))
    party.do(Refund("orm", party.item("orm", "dagger").id))
    party.do(AwardXp(1))
    with pytest.raises(Refusal, match="creation-over"):
        party.do(Refund("orm", party.item("orm", "axe").id))
    party.do(Sell("orm", party.item("orm", "axe").id, price=Decimal(100)))
    assert party["orm"].funds == 600


def test_each_shield_has_its_own_damage_and_what_is_on_the_ship_weighs_nothing():
    party = Party(orm={"gear": [{"item": "medium-shield", "damage": 9, "stuck": ["javelin"]}, "medium-shield"]})
    worn, spare = party["orm"].character.items
    party.do(Stow("orm", spare.id, Place.SHIP))
    assert (party["orm"].load, party["orm"].durability_left(party["orm"].shield), party["orm"].parry.total) == (7, 5, 4)
    party.do(Repair("orm", worn.id, 14, Decimal(10)))
    assert (party["orm"].load, party["orm"].parry.total, party["orm"].funds) == (Decimal("9.5"), 6, 590)
