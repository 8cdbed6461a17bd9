"""A hero's file between a player's window and the GM's campaign."""

from contextlib import closing, suppress
from dataclasses import replace
from datetime import UTC, datetime, timedelta
from decimal import Decimal
from itertools import count
from pathlib import Path
from random import Random

import pytest

from models.campaign_file import CampaignFile
from models.errors import FileError
from models.exchange.any_file import found_in
from models.exchange.characters.sent import for_the_gm, for_the_player
from models.exchange.characters.writer import character_toml
from models.hero_file import taking_up
from rules.catalogue.catalogue import Catalogue
from rules.catalogue.entries import Gear, Grade
from rules.core.facts import Label
from rules.core.refusal import Refusal
from rules.dice.die import Die
from rules.engine.at_the_table import Nobody
from rules.engine.play import Play
from rules.rulebook.edits import SetEntry, SetOption
from rules.sheet.condition import AwardXp, Injure, SetCondition
from rules.sheet.edits import Describe, SetAdvance, SetHindrance, SetTrait
from rules.sheet.revision.campaign_rules import entries_to_offer
from rules.sheet.revision.comparison import Standing
from rules.sheet.revision.loans import Borrow
from rules.sheet.revision.outline import ious_of, outline_of
from rules.sheet.revision.taking import AdmitSent, Revise
from rules.shop.loans import Forgive, Lend, Repay
from rules.shop.trade import AdjustPurse, Buy, NameItem, Repair, Sell, Stow
from rules.state.campaign import Campaign
from rules.state.character import Advance, Injury, Place
from tests.helpers import CASES, Party

_MINUTES = count()


def now():
    return datetime(2026, 1, 1, tzinfo=UTC) + timedelta(minutes=next(_MINUTES))


def read(text, catalogue=None):
    (arrival,) = found_in(text, Path("hero.toml"), catalogue or Catalogue())
    return arrival


class Side(Party):
    who = "orm"

    @property
    def hero(self):
        return self[self.who]

    @property
    def outline(self):
        return outline_of(self.hero.character, ious_of(self.campaign, self.who))

    def thing(self, gear):
        return self.item(self.who, gear).id

    def has(self, gear):
        return sum(it.count for it in self.hero.character.items if it.gear == gear)

    def take(self, text, **choices):
        """Returns how the file stood."""
        arrival, player = read(text, self.campaign.catalogue), isinstance(self, Player)
        rules = arrival.rules if player else None
        command = Revise(self.who, arrival.newcomer, arrival.postmark, to_player=player, rules=rules, **choices)
        _, comparison = command.compare(Play(self.campaign, Nobody()))
        self.do(command)
        return comparison.standing


class GameMaster(Side):
    def __init__(self):
        gear = ["axe", "medium-shield", {"item": "arrow", "count": 20}]
        super().__init__(orm={"gear": gear, "skills": {"fighting": "d6"}, "notes": "a traitor"}, helgi={})

    def send(self):
        public = [it for it, ticked in entries_to_offer(self.campaign, self.who).items() if ticked]
        return for_the_player(self.campaign, self.who, b"", public, now())


class Player(Side):
    def __init__(self, text):
        self.campaign = Campaign(seed=next(_MINUTES) + 1)
        self.do(taking_up(read(text)))
        (self.who,) = self.campaign.characters

    def send(self):
        return for_the_gm(self.campaign, self.who, b"", now())


@pytest.fixture
def both():
    gm = GameMaster()
    return gm, Player(gm.send())


def fight(gm):
    for track, value in (("wounds", 2), ("fatigue", 1), ("bennies", 1)):
        gm.do(SetCondition("orm", track, value))
    gm.do(Injure("orm", Injury("scar")))
    gm.do(Repair("orm", gm.thing("medium-shield"), 5))
    gm.do(Sell("orm", gm.thing("arrow"), 6))
    gm.do(AdjustPurse("orm", Decimal(100)))
    gm.do(Buy("orm", "dagger", gift=True))
    gm.do(AwardXp(3))


def test_a_file_from_before_a_fight_adds_its_purchases_and_undoes_nothing(both):
    gm, player = both
    funds = gm.hero.funds
    player.do(Buy(player.who, "arrow", 10))
    player.do(NameItem(player.who, player.thing("medium-shield"), "Linden"))
    spent, stale = funds - player.hero.funds, player.send()
    fight(gm)
    assert gm.take(stale) is Standing.FOLLOWS
    hero, shield = gm.hero.character, gm.item("orm", "medium-shield")
    assert (hero.wounds, hero.fatigue, hero.bennies, len(hero.injuries), hero.build.xp) == (2, 1, 1, 1, 3)
    assert (gm.hero.funds, gm.has("arrow"), gm.has("dagger")) == (funds + 100 - spent, 24, 1)
    assert (shield.name, gm.hero.durability_left(shield)) == ("Linden", 5)
    taken = gm.outline
    assert (gm.take(stale), gm.outline) == (Standing.TAKEN, taken)
    player.take(gm.send())
    assert (player.outline, player.hero.funds) == (taken, gm.hero.funds)


def test_an_older_file_and_ones_own_change_nothing(both):
    gm, player = both
    player.do(Sell(player.who, player.thing("axe"), 1, Decimal(100)))
    first, own = player.send(), gm.send()
    player.do(Buy(player.who, "dagger"))
    gm.take(player.send())
    taken = gm.outline
    assert (gm.take(first), gm.take(own), gm.outline) == (Standing.OLDER, Standing.OWN, taken)


def test_what_both_recorded_is_counted_once(both):
    gm, player = both
    for side in both:
        side.do(SetCondition(side.who, "wounds", 1))
        side.do(Sell(side.who, side.thing("axe"), 1, Decimal(100)))
    player.do(SetCondition(player.who, "bennies", 2))
    gm.do(SetCondition("orm", "bennies", 0))
    before = gm.outline
    gm.take(player.send())
    assert gm.outline == before
    player.take(gm.send())
    assert player.outline == before


def test_a_change_that_the_gm_leaves_out_is_taken_back_from_the_player(both):
    gm, player = both
    player.do(SetTrait(player.who, "fighting", Die(12)))
    player.do(SetTrait(player.who, "notice", Die(4)))
    gm.take(player.send(), left=("skill:fighting",))
    player.do(SetHindrance(player.who, "curious", Grade.MAJOR))  # not sent yet
    player.take(gm.send())
    build = player.hero.build
    assert (dict(build.skills), len(build.hindrances)) == ({"fighting": Die(6), "notice": Die(4)}, 1)


def test_loans_move_the_other_heros_purse(both):
    gm, player = both
    player.do(Borrow(player.who, "Helgi", Decimal(200)))
    gm.take(player.send())
    assert (gm["helgi"].funds, gm.hero.funds, gm.hero.owes) == (500, player.hero.funds, True)
    player.take(gm.send())
    player.do(Repay(next(iter(player.campaign.loans)), Decimal(50)))
    gm.take(player.send())
    assert (gm["helgi"].funds, [it.owed for it in gm.campaign.loans.values()]) == (550, [150])
    gm.do(Forgive(next(iter(gm.campaign.loans))))
    player.take(gm.send())
    assert (player.campaign.loans, player.hero.funds) == ({}, gm.hero.funds)


def test_a_new_heros_lender_pays_whichever_of_them_comes_first():
    borrower, lender = Player('name = "Groa"'), Player('name = "Helgi the Red"')
    borrower.do(Borrow(borrower.who, "Helgi", Decimal(100)))
    for players in ((borrower, lender), (lender, borrower)):
        party = Party()
        for arrival in (read(it.send()) for it in players):
            party.do(AdmitSent(arrival.newcomer, arrival.postmark))
        assert {party[it].name: party[it].funds for it in party.campaign.characters} == {
            "Groa": 800,
            "Helgi the Red": 600,
        }


def test_the_gms_secrets_stay_and_his_rules_travel(both):
    gm, player = both
    gm.campaign = replace(gm.campaign, seed=123456789)
    for name, cost in (("Bearded axe", 90), ("Cursed ring", 0), ("Draugr's blade", 500)):
        gm.do(SetEntry(Gear(id=name[:6].lower(), name=Label.same(name), cost=Decimal(cost))))
    gm.do(SetEntry(replace(gm.campaign.catalogue.gear["dagger"], cost=Decimal(99))))
    gm.do(SetOption("shield_band", "meets"))
    gm.campaign = replace(
        gm.campaign, characters={**gm.campaign.characters, "foe": Party(foe={"role": "foe"})["foe"].character}
    )
    gm.do(Buy("foe", "draugr"))
    text = gm.send()
    assert [it for it in ("traitor", "Cursed", "Draugr", "helgi", "123456789") if it in text] == []
    player.take(text)
    gear = Player(player.send()).campaign.catalogue.gear  # as on his other computer
    assert (gear["bearde"].cost, gear["dagger"].cost, player.campaign.options.shield_band) == (90, 99, "meets")


def test_the_players_notes_go_below_the_gms_and_never_over_them(both):
    gm, player = both
    for notes in ("Born in Vik.", "Born in Birka."):
        player.do(Describe(player.who, "notes", notes))
        gm.take(player.send())
        player.take(gm.send())
    assert (gm.hero.character.notes, player.hero.character.notes) == ("a traitor\n\nBorn in Birka.", "Born in Birka.")


def test_a_plain_file_from_before_play_gives_only_his_choices():
    gm = GameMaster()
    text = character_toml(gm.campaign, "orm").replace('fighting = "d6"', 'fighting = "d8"')
    fight(gm)
    before = gm.hero
    assert gm.take(text) is Standing.BEHIND
    assert gm.hero.character == replace(before.character, build=replace(before.build, skills={"fighting": Die(8)}))


def test_a_players_window_takes_all_of_a_plain_export_and_sends_none_of_it_back_twice(both):
    gm, player = both
    fight(gm)
    player.take(character_toml(gm.campaign, "orm"))
    assert player.outline == gm.outline
    gm.take(player.send())
    assert player.outline == gm.outline


@pytest.mark.parametrize("seed", range(30))
def test_files_that_cross_come_late_or_twice_count_every_coin_once(seed):
    chance, gm = Random(seed), GameMaster()
    player = Player(gm.send())
    gm.do(Lend("helgi", "orm", Decimal(300)))
    sent, total = {gm: [], player: []}, gm.hero.funds + gm["helgi"].funds
    for _ in range(40):
        side, other = chance.sample((gm, player), 2)
        who, funds, held = side.who, side.hero.funds, chance.choice(side.hero.character.items)
        commands = (
            AdjustPurse(who, Decimal(chance.randint(1, 99))),
            Buy(who, chance.choice(("arrow", "dagger", "torch"))),
            SetCondition(who, chance.choice(("wounds", "fatigue", "bennies")), chance.randint(0, 2)),
            SetTrait(who, chance.choice(("notice", "vigor")), Die(chance.choice((6, 8)))),
            SetAdvance(who, 0, Advance(edge=chance.choice(("luck", "brave")))),
            NameItem(who, held.id, chance.choice(("", "Fang"))),
            Stow(who, held.id, chance.choice((Place.SHIP, Place.PACK, Place.HAND))),
        )
        if (luck := chance.random()) < 0.5:
            with suppress(Refusal):
                side.do(chance.choice(commands))
            total += side.hero.funds - funds
        elif luck < 0.55 and side is player and (loan := next(iter(side.campaign.loans), None)):
            side.do(Repay(loan, Decimal(1)))
        elif luck < 0.75:
            sent[side].append(side.send())
        elif sent[other]:
            side.take(chance.choice(sent[other][-3:]))
    gm.take(player.send())
    player.take(gm.send())
    gm.take(player.send())
    assert (gm.hero.funds + gm["helgi"].funds, player.hero.funds) == (total, gm.hero.funds)
    assert player.outline == gm.outline


def test_the_commands_read_a_sent_file_and_import_takes_it_once(run, tmp_path, both):
    gm, player = both
    CampaignFile.create(tmp_path / "saga.skjald", gm.campaign).close()
    player.do(Buy(player.who, "dagger"))
    (path := tmp_path / "orm.toml").write_text(player.send(), "utf-8")
    assert run("check", path)[0] == 0
    assert "Gear: + Dagger" in run("import", tmp_path / "saga.skjald", path)[1]
    assert "Dagger" not in run("import", tmp_path / "saga.skjald", path)[1]
    with closing(CampaignFile(tmp_path / "saga.skjald")) as file:
        gm.campaign = file.campaign
    assert (len(gm.campaign.characters), gm.outline) == (2, player.outline)
    (tmp_path / "fight.toml").write_text('[fighters.orm]\nlike = "orm.toml"\nside = "party"\nat = "A1"', "utf-8")
    assert run("replay", tmp_path / "fight.toml")[0] == 0


@pytest.mark.parametrize(
    ("old", "new", "key"),
    [
        ('by = "player"', 'by = "troll"', "sent.by"),
        ('written = "2026', 'written = "x2026', "sent.written"),
        ('"gear:axe" = "1"', '"gear:axe" = "1e99"', "gear:axe"),
        ("[sent]", '[campaign.options]\nshield-band = "wide"\n[sent]', "campaign.options"),
    ],
)
def test_a_spoilt_table_is_named(both, old, new, key):
    with pytest.raises(FileError) as caught:
        read(both[1].send().replace(old, new))
    assert key in caught.value.why.facts["key"]


@pytest.mark.parametrize("path", sorted((CASES / "characters").glob("*.toml")), ids=lambda it: it.stem)
def test_a_hero_comes_through_a_players_window_unchanged(path):
    player = Player(path.read_text("utf-8"))
    again = Player(player.send())
    assert (again.outline, again.hero.funds) == (player.outline, player.hero.funds)
