"""The common chest, and the sharing of spoils."""

from decimal import Decimal

import pytest

from rules.catalogue.entries import Gear
from rules.combat.setup.spoils import loose_spoils
from rules.core.facts import Label
from rules.core.refusal import Refusal
from rules.rulebook.edits import ResetEntry, SetEntry
from rules.saga.sharing import Allotment, ShareSpoils, divided, usual_shares
from rules.sheet.roster import NewCharacter
from rules.shop.chest import (
    AdjustChest,
    BuyStores,
    GiveToChest,
    MoveSilver,
    SellFromChest,
    SetShip,
    TakeFromChest,
    aboard,
    worth,
)
from rules.shop.loans import Lend
from rules.shop.trade import AdjustPurse, Stow
from rules.state.character import Item, Place
from rules.state.ship import Shares
from tests.helpers import Fight, Party, ours, theirs

D = Decimal


def shares(ship=0, crew=0, **heroes):
    return Shares(tuple((who, D(count)) for who, count in heroes.items()), D(ship), D(crew))


def ledger(coins):
    return [(it.why.code, it.amount) for it in coins]


@pytest.mark.parametrize(
    ("silver", "by", "expected"),
    [
        ("100", shares(a=1, b=1, c=1), ([33, 33, 33], 0, 0, 1)),
        ("500", shares(ship=1, crew=3, a=2, b=1, c="0.5"), ([133, 66, 33], 66, 200, 2)),
        ("12.5", shares(ship=1, a=1), ([6], 6, 0, D("0.5"))),
        ("2", shares(a=1, b=1, c=1), ([0, 0, 0], 0, 0, 2)),
        ("70", shares(a=0), ([0], 0, 0, 70)),
        ("3", shares(a="0.1", b="0.2"), ([1, 2], 0, 0, 0)),
    ],
)
def test_silver_is_divided_in_whole_coins(silver, by, expected):
    division = divided(D(silver), by)
    assert (list(division.heroes.values()), division.ship, division.crew, division.remainder) == expected


def test_a_sharing_writes_every_coin_in_the_ledgers():
    fight = Fight(a=ours("swordsman", "C4"), b=ours("swordsman", "D4"), x=theirs("raider", "C3", out=True))
    weapon, shield, *left = fight["x"].character.items
    things = Allotment(weapon.id, price=D(101)), Allotment(shield.id), Allotment(count=5, to="b", gear="arrow")
    told = fight.do(ShareSpoils(shares(ship=1, crew=1, a=2, b=1), "fight", D(300), things=things))
    assert told == ["spoils-shared"]
    ship = fight.campaign.ship
    paid_out = [("share-paid", -160), ("share-paid", -80), ("crews-share", -80)]
    assert (ledger(ship.ledger), ship.silver) == ([("spoils-of", 300), ("sold", 101), *paid_out], 81)
    assert [ledger(fight[who].character.ledger)[-1] for who in "ab"] == [("share-of", 160), ("share-of", 80)]
    assert ([it.id for it in ship.chest], fight.item("b", "arrow").count) == ([shield.id], 5)
    assert list(fight["x"].character.items) == left


def test_debts_are_paid_in_turn_from_the_share_alone():
    party = Party(ragna={}, gunnar={}, orm={})
    party.do(Lend("ragna", "gunnar", D(30)))
    party.do(Lend("orm", "gunnar", D(100)))
    party.do(ShareSpoils(shares(ragna=1, gunnar=1), found=D(100), debts=tuple(party.campaign.loans)))
    assert [party[who].funds for who in ("ragna", "gunnar", "orm")] == [750, 830, 620]
    assert [it.owed for it in party.campaign.loans.values()] == [80]
    assert [(it.name, it.amount, it.left) for it in party.events[0].portions[1].payments] == [
        ("ragna", 30, 0),
        ("orm", 20, 80),
    ]


def test_a_purse_in_the_red_is_made_good_before_a_debt():
    party = Party(ragna={}, gunnar={})
    party.do(Lend("ragna", "gunnar", D(100)))
    party.do(AdjustPurse("gunnar", D(-840)), overrule=True)
    party.do(ShareSpoils(shares(gunnar=1), found=D(50), debts=tuple(party.campaign.loans)))
    assert (party["gunnar"].funds, [it.owed for it in party.campaign.loans.values()]) == (0, [90])


def test_a_stack_is_split_and_what_is_stuck_in_a_shield_is_never_lost():
    gear = [{"item": "arrow", "count": 20}, {"item": "medium-shield", "damage": 7, "stuck": ["javelin", "axe"]}]
    fight = Fight(a=ours("swordsman", "C4"), x=theirs("raider", "C3", out=True, gear=gear))
    found = {item.gear: item for _, item in loose_spoils(fight.scene)}
    assert worth(found["medium-shield"], fight.campaign.catalogue) == D("12.5")
    things = (
        Allotment(found["arrow"].id, 12, "a"),
        Allotment(found["arrow"].id, 5),
        Allotment(found["medium-shield"].id, price=D(12)),
        Allotment(found["javelin"].id, to="a"),
    )
    fight.do(ShareSpoils(shares(), "fight", things=things))
    assert sorted((it.gear, it.count) for _, it in loose_spoils(fight.scene)) == [("arrow", 3), ("axe", 1)]
    assert (fight.item("a", "arrow").count, fight.item("a", "javelin").id) == (12, found["javelin"].id)
    assert [(it.gear, it.count) for it in fight.campaign.ship.chest] == [("arrow", 5)]


def test_the_last_shares_are_offered_again():
    party = Party(ragna={}, gunnar={})
    assert usual_shares(party.campaign) == shares(ship=1, ragna=1, gunnar=1)
    party.do(ShareSpoils(shares(ship=3, ragna=2, gunnar=0), found=D(10)))
    party.do(NewCharacter("Orm"))
    assert usual_shares(party.campaign) == shares(3, ragna=2, gunnar=0, **{list(party.campaign.characters)[-1]: 1})


def test_a_thing_aboard_is_its_owners_or_common():
    party = Party(orm={"gear": ["axe", {"item": "arrow", "count": 20}]}, ragna={})
    axe, arrows = party["orm"].character.items
    party.do(Stow("orm", axe.id, Place.SHIP))
    party.do(GiveToChest("orm", arrows.id, 8))
    party.do(GiveToChest("orm", arrows.id, 2))
    assert [(who, it.gear, it.count) for who, it in aboard(party.campaign)] == [(None, "arrow", 10), ("orm", "axe", 1)]
    (common,) = party.campaign.ship.chest
    party.do(TakeFromChest("ragna", common.id, 6))
    party.do(SellFromChest(common.id, 4, D(1)))
    assert (party.item("ragna", "arrow").count, party.campaign.ship.chest, party.campaign.ship.silver) == (6, (), 1)


def test_stores_are_paid_for_from_the_chest():
    party = Party(orm={})
    for command in (SetShip(" Ormen ", 12, 5), MoveSilver("orm", D(50)), BuyStores(40, 60, D(20))):
        party.do(command)
    ship = party.campaign.ship
    assert (ship.name, ship.crew, ship.food, ship.water, ship.silver) == ("Ormen", 12, 45, 60, 30)


def test_an_own_item_in_the_chest_cannot_be_deleted_from_the_catalogue():
    party = Party(orm={})
    party.do(SetEntry(Gear(id="torc", name=Label.same("Torc"))))
    party.do(ShareSpoils(shares(), things=(Allotment(gear="torc"),)))
    assert party.campaign.ship.chest == (Item(party.campaign.next_id - 1, "torc", place=Place.SHIP),)
    with pytest.raises(Refusal, match="entry-in-use"):
        party.do(ResetEntry("gear", "torc"))


@pytest.mark.parametrize(
    ("command", "why"),
    [
        (ShareSpoils(shares(orm=1)), "nothing-to-share"),
        (ShareSpoils(shares(orm=1), found=D(-5)), "bad-amount"),
        (ShareSpoils(shares(orm=1), found=D(50), from_chest=D(1)), "chest-short"),
        (ShareSpoils(shares(orm=-1, ship=2), found=D(5)), "bad-shares"),
        (ShareSpoils(shares(nobody=1), found=D(5)), "gone"),
        (ShareSpoils(shares(), things=(Allotment(99),)), "gone"),
        (MoveSilver("orm", D(701)), "short-of-money"),
        (MoveSilver("orm", D(-1)), "chest-short"),
        (MoveSilver("orm", D(0)), "bad-amount"),
        (AdjustChest(D(-1)), "chest-short"),
        (BuyStores(1, 0, D(1)), "chest-short"),
        (BuyStores(0, 0), "no-stores-named"),
        (SetShip(crew=-1), "bad-stores"),
    ],
)
def test_refusals(command, why):
    with pytest.raises(Refusal, match=why):
        Party(orm={}).do(command)
