"""No run of sharing, lending, chest moves, undo and redo makes or loses a coin or a thing."""

from collections import Counter
from contextlib import closing, suppress
from decimal import Decimal
from random import Random

import pytest

from models.campaign_file import CampaignFile
from rules.combat.setup.spoils import loose_spoils
from rules.core.refusal import Refusal
from rules.derived.profiles import profile_of
from rules.derived.scene import Scene
from rules.saga.sharing import Allotment, ShareSpoils
from rules.shop.chest import AdjustChest, BuyStores, GiveToChest, MoveSilver, SellFromChest, TakeFromChest
from rules.shop.loans import Lend, Repay
from rules.state.ship import Shares
from tests.helpers import Fight, ours, theirs
from tests.models.files import do

HEROES = "abc"
GEAR = ["axe", {"item": "arrow", "count": 20}, {"item": "medium-shield", "damage": 3, "stuck": ["javelin"]}]


def silver_of(campaign):
    return sum(profile_of(campaign, who).funds for who in HEROES) + campaign.ship.silver


def things_of(campaign):
    held = [item for it in campaign.characters.values() for item in it.items]
    things = [*held, *campaign.ship.chest, *(it.item for it in campaign.encounters["fight"].ground)]
    return [it for item in things for it in (item, *item.stuck)]


def counted(items):
    return Counter(item.gear for item in items for _ in range(item.count))


def random_deal(campaign, chance):
    """A command, the silver that it brings from outside, and the things that it sells."""

    def amount():
        return Decimal(chance.randrange(40_000)) / 100

    one, other = chance.sample(HEROES, 2)
    loans, chest, own = list(campaign.loans.values()), campaign.ship.chest, campaign.characters[one].items
    price = amount()
    deals = [
        (Lend(one, other, price), 0, {}),
        (MoveSilver(one, price * chance.choice([1, -1])), 0, {}),
        (AdjustChest(-price), -price, {}),
        (BuyStores(1, 1, price), -price, {}),
    ]
    if loans:
        deals.append((Repay((loan := chance.choice(loans)).id, min(price, loan.owed)), 0, {}))
    if own:
        deals.append((GiveToChest(one, (item := chance.choice(own)).id, chance.randint(1, item.count)), 0, {}))
    if chest:
        count = chance.randint(1, (item := chance.choice(chest)).count)
        deals += [(TakeFromChest(one, item.id, count), 0, {})]
        deals += [(SellFromChest(item.id, count, price), price, {item.gear: count})]
    if chance.random() < 0.6:
        return chance.choice(deals)
    source, things, sold = chance.choice(["fight", ""]), [], Counter()
    heap = [item for _, item in loose_spoils(Scene(campaign, source))] if source else chest
    for item in chance.sample(heap, min(len(heap), chance.randrange(4))):
        count, to = chance.randint(1, item.count), chance.choice([*HEROES, "", None])
        things.append(Allotment(item.id, count, to or "", amount() if to is None else None))
        sold[item.gear] += count * (to is None)
    ship, crew, *counts = (Decimal(chance.choice(["0", "0.5", "1", "1", "2", "3.333"])) for _ in range(5))
    shares, drawn = Shares(tuple(zip(HEROES, counts, strict=True)), ship, crew), amount() * chance.randrange(2)
    gained = price + sum(it.price or 0 for it in things)
    to_crew = (gained + drawn) * crew // (ship + crew + sum(counts)) if crew else 0
    debts = tuple(it.id for it in loans if chance.random() < 0.7)
    return ShareSpoils(shares, source, price, drawn, tuple(things), debts), gained - to_crew, sold


@pytest.mark.parametrize("seed", range(6))
def test_money_and_things_are_conserved(tmp_path, seed):
    chance, path = Random(seed), tmp_path / "saga.skjald"
    heroes = {who: ours("swordsman", f"{cell}4") for who, cell in zip(HEROES, "CDE", strict=True)}
    fallen = {f"x{cell}": theirs("raider", f"{cell}3", out=True, gear=GEAR) for cell in "CDEFG"}
    start = Fight(**heroes, **fallen).campaign
    expected, at, sharings = [(silver_of(start), counted(things_of(start)))], 0, 0
    with closing(CampaignFile.create(path, start)) as file:
        for _ in range(80):
            if (luck := chance.random()) < 0.15:
                file.undo()
                at = max(0, at - 1)
            elif luck < 0.22:
                file.redo()
                at = min(len(expected) - 1, at + 1)
            else:
                command, gained, sold = random_deal(file.campaign, chance)
                with suppress(Refusal):
                    assert not do(file, command).entry.encounter or isinstance(command, Lend | Repay)
                    silver, things = expected[at]
                    at, sharings = at + 1, sharings + isinstance(command, ShareSpoils)
                    expected[at:] = [(silver + gained, things - Counter(sold))]
            campaign = file.campaign
            things = things_of(campaign)
            assert (silver_of(campaign), counted(things)) == expected[at]
            assert len({it.id for it in things}) == len(things)
            assert campaign.ship.silver >= 0
            for who in HEROES:
                coins = campaign.characters[who].ledger
                loaned = (it.amount for it in coins if it.why.code in ("lent", "borrowed", "repaid", "got-back"))
                assert sum(loaned) == campaign.net_borrowed(who)
    with closing(CampaignFile(path)) as reopened:
        assert reopened.campaign == campaign
    assert sharings > 10
