"""What is done for a player who is not there."""

from dataclasses import replace
from pathlib import Path

import pytest
import rtoml

from gui.wording.log import plain_log
from models.exchange.characters.reader import character_from
from models.exchange.characters.writer import character_toml
from rules.board.cells import Cell
from rules.combat.attack.parry import front_parry
from rules.combat.movement.move import Move
from rules.combat.rounds.phases import EndPhase
from rules.combat.turns.turn import BeginTurn
from rules.dice.sources import AppDice
from rules.engine.actions import actions
from rules.engine.at_the_table import AtTheTable
from rules.engine.awaited import throw_awaited
from rules.engine.play import perform
from rules.history.rerun import rerun
from rules.state.encounter import Hit
from tests.helpers import Fight, ours, theirs

AWAY = Move("fight", "ulf", (Cell.parse("C3"),))
SEEDS = range(12)


def field(first, *orders, seed=0, hits=0, **keys):
    fight = Fight(first, helgi=ours("warrior", "C5", standing_orders=orders, **keys), ulf=theirs("raider", "C4"))
    waiting = tuple(Hit(number + 1, 1) for number in range(hits))
    fight.campaign = replace(
        fight.scene.with_figure(replace(fight.scene.figure("helgi"), hits=waiting)).campaign, seed=seed
    )
    return fight


def do(fight, command):
    return fight.do(command, source=AtTheTable(fight.campaign))


def asked(fight):
    return [it.step.ask.name for it in fight.campaign.questions.values()]


def test_a_free_attack_and_its_damage_are_thrown_and_the_log_says_why():
    rolls = set()
    for seed in SEEDS:
        fight = field("foes", "throw", seed=seed)
        do(fight, AWAY)
        assert asked(fight) == []
        assert "by standing order" in "".join(plain_log(fight.events))
        rolls |= {it.roll.ask.name for it in fight.events if it.roll}
    assert rolls == {"attack", "damage"}


@pytest.mark.parametrize(("orders", "waits"), [(("soak", "defend"), ["resist"]), (("throw",), [])])
def test_a_resisting_roll_is_thrown_only_by_that_order(orders, waits):
    fight = field("foes", *orders)
    do(fight, actions()["shove"].make("fight", "ulf", ["helgi"]))
    assert asked(fight) == waits


def test_his_own_turn_is_still_his_to_throw():
    fight = field("party", "throw", "soak", "defend")
    do(fight, actions()["attack"].make("fight", "helgi", ["ulf"]))
    assert asked(fight) == ["attack"]


@pytest.mark.parametrize("seed", SEEDS)
def test_always_soak_spends_a_benny_a_hit_while_he_has_any(seed):
    fight = field("party", "soak", seed=seed, hits=3, bennies=2, shaken=True)
    assert do(fight, BeginTurn("fight", "helgi")).count("soak") == 2
    assert (fight["helgi"].character.bennies, fight.scene.figure("helgi").hits) == (0, ())


def test_a_correction_soaks_a_new_hit_by_his_order_but_not_one_that_he_chose_to_take():
    begin, unhurt, hit = BeginTurn("fight", "helgi"), field("party", "soak"), field("party", "soak", hits=1)
    for was, soaks in ((unhurt, True), (hit, False)):
        entry = perform(was.campaign, begin, AppDice()).entry
        assert any(it.code == "soak" for it in rerun(hit.campaign, 1, entry).told) is soaks


def test_he_defends_if_the_phase_ends_without_him():
    plain, absent, present = field("party"), field("party", "defend"), field("party", "defend")
    present.ok("move", "helgi", facing="n")
    told = [do(fight, EndPhase("fight")) for fight in (plain, absent, present)]
    parries = [front_parry(it.scene, it.scene.figure("helgi")).total for it in (plain, absent, present)]
    assert told == [["phase-foes"], ["absent", "stance-defend", "phase-foes"], ["phase-foes"]]
    assert [parry - parries[0] for parry in parries] == [0, 2, 0]


def test_a_shaken_absentee_rolls_to_recover_and_nobody_waits():
    ends = set()
    for seed in SEEDS:
        fight = field("party", "defend", seed=seed, shaken=True)
        ends.add(tuple(do(fight, EndPhase("fight"))[-3:-1]))
        assert asked(fight) == []
    assert ends == {("unshaken", "stance-defend"), ("still-shaken", "absent-in-vain")}


def test_the_order_to_defend_does_not_choose_for_him_whether_to_soak():
    fight = field("party", "defend", hits=1, shaken=True)
    assert do(fight, EndPhase("fight")) == ["absent-in-vain", "phase-foes"]
    assert (fight["helgi"].character.bennies, fight.scene.figure("helgi").pending, asked(fight)) == (3, 1, [])


def test_throwing_all_that_is_awaited_follows_through_and_spends_no_benny():
    fight = field("foes")
    do(fight, AWAY)
    assert asked(fight) == ["attack"]
    assert throw_awaited(fight.campaign, "fight")[-1].campaign.questions == {}
    fight = field("party", hits=1, shaken=True)
    do(fight, BeginTurn("fight", "helgi"))
    assert (asked(fight), throw_awaited(fight.campaign, "fight")) == (["soak-1"], [])


def test_the_character_file_keeps_them():
    campaign = field(None, "Defend", "throw").campaign
    table = rtoml.loads(character_toml(campaign, "helgi"))
    assert character_from(table, Path(), campaign.catalogue).newcomer.character.standing_orders == ("throw", "defend")
