"""Where the rows of the base game meet: two hands, several blows, holds, pushes, opposed rolls and waiting hits."""

import pytest

from models.exchange.fights.reader import ENCOUNTER
from rules.combat.attack.blow import shield_damage
from rules.combat.attack.command import ATTACK, Attack
from rules.combat.attack.odds import odds_of
from rules.combat.manoeuvres.tests_of_will import TAUNT
from rules.combat.orders.order import Order
from rules.dice.chances import chance_of
from rules.engine.manner import Flurry, Manner
from rules.events.attacks import Lands, StrayHit, SwingsBlindly
from tests.helpers import Fight, ours, theirs

MISS = {"attack": [1, 1]}


def two_fisted(*gear, edges=("two-fisted",), **foe):
    held = {"gear": list(gear), "hands": list(gear), "edges": list(edges)}
    return Fight(a=ours("swordsman", "C4", **held), b=theirs("brute", "C3", **foe))


def modifier(fight, weapon, **keys):
    return fight.ok("attack", "a", "b", MISS, weapon=weapon, **keys)["a.attack"] - 1


@pytest.mark.parametrize(
    ("gear", "edges", "weapons", "modifiers"),
    [
        ((), (), ("fists", "fists"), [-2, -4]),
        ((), ("two-fisted",), ("fists", "fists"), [0, -2]),
        ((), ("two-fisted", "ambidextrous"), ("fists", "fists"), [0, 0]),
        (("axe",), ("two-fisted",), ("axe", "fists"), [0, -2]),
        (("axe",), ("two-fisted",), ("fists", "axe"), [-2, 0]),
        (("axe", "dagger"), ("two-fisted",), ("dagger", "axe"), [-2, 0]),
        (("axe", "small-shield"), ("two-fisted",), ("small-shield", "axe"), [0, 0]),
        (("small-shield",), ("two-fisted",), ("small-shield", "fists"), [0, 0]),
        (("staff",), ("two-fisted",), ("staff", "fists"), [-2, -2]),
    ],
)
def test_an_attack_with_each_hand(gear, edges, weapons, modifiers):
    fight = two_fisted(*gear, edges=edges)
    assert [modifier(fight, weapon, actions=2) for weapon in weapons] == modifiers


def test_two_fisted_covers_nothing_else_in_the_turn():
    fight = two_fisted("axe", "small-shield")
    assert fight.ok("agility-trick", "a", "b", {"test": [1, 1], "b.resist": [5]}, actions=3)["a.test"] == -3
    assert [modifier(fight, "axe"), modifier(fight, "small-shield")] == [-2, -2]
    fists = two_fisted()
    assert [fists.refused("attack", "a", "b", MISS, actions=3) for _ in range(3)] == [None, None, "no-action"]


def test_a_blow_that_is_known_to_be_the_only_one_keeps_its_penalty():
    assert modifier(two_fisted("axe", "dagger"), "axe", actions=2, one_hand=True) == -2
    fight = two_fisted("axe", "dagger")
    commands = Attack(ENCOUNTER, "a", "b"), TAUNT.make(ENCOUNTER, "a", ["b"])
    told = fight.do(Order(ENCOUNTER, "a", commands), {"a.attack": [1, 1]})
    assert next(it.roll.total for it in fight.events if it.code == "attack") == -1
    assert "other-hand-unused" not in told


def test_the_gm_is_told_when_the_second_hand_never_strikes():
    fight = two_fisted("axe", "dagger")
    modifier(fight, "axe", actions=2)
    assert "other-hand-unused" in fight.do(TAUNT.make(ENCOUNTER, "a", ["b"]))


@pytest.mark.parametrize(("one_hand", "total"), [(False, 1), (True, -1)])
def test_a_free_attack_carries_two_fisted_only_if_the_turn_had_it(one_hand, total):
    fight = two_fisted("axe", "dagger")
    modifier(fight, "axe", actions=2, one_hand=one_hand)
    fight.step("next")
    assert fight.ok("move", "b", dice={"a.attack": [1, 1]}, path=["C2"]) == {"a.attack": total}


def test_the_card_shows_the_modifiers_that_are_rolled():
    fight = two_fisted("axe")
    for weapon, arm in (("axe", None), ("fists", 0)):
        shown = ATTACK.preview(fight.scene, Attack(ENCOUNTER, "a", "b", arm, Manner(actions=2))).ask.modifiers.total
        assert modifier(fight, weapon, actions=2) == shown


def test_a_rapid_attack_meets_the_parry_that_its_first_blow_left():
    fight = Fight(a=ours("brute", "C4", gear=["axe"]), b=theirs("thrall", "C3", gear=["club", "small-shield"]))
    fight.ok("attack", "a", "b", {"attack": [11, 9, 2], "damage": [3, 3, 5, 5]}, flurry="rapid")
    assert fight.state("b", "shield", "out") == (None, True)


def test_a_sweep_that_fells_a_man_breaks_the_shield_wall_for_the_next():
    wall = {who: theirs("warrior", at, wild_card=False) for who, at in (("b", "C3"), ("c", "D3"))}
    fight = Fight(a=ours("brute", "C4", edges=["sweep", "improved-sweep"]), **wall)
    fight.ok("attack", "a", "b", {"attack": [12, 1], "damage": [6, 5, 3, 5, 3, 3]}, flurry="sweep")
    assert [it.band for it in fight.events if isinstance(it, Lands)] == ["body", "raise"]


def raging(**others):
    edges = ["berserk", "frenzy", "improved-frenzy"]
    fight = Fight("foes", a=ours("swordsman", "C4", edges=edges), b=theirs("brute", "C3"), **others)
    fight.ok("attack", "b", "a", {"attack": [6], "damage": [3, 2], "a.berserk": [1, 1]})
    fight.step("next")
    fight.ok("unshake", "a")
    return fight


@pytest.mark.parametrize(
    ("faces", "told"),
    [
        ([1, 2, 1], ["band-miss", "swings-blindly", "stray"]),
        ([2, 1, 3], ["band-miss", "swings-blindly", "stray"]),
        ([1, 1, 5], ["swings-blindly", "stray"] * 2),
        ([2, 2, 1], ["band-miss"] * 2),
    ],
)
def test_a_berserks_one_spoils_the_blow_of_that_die(faces, told):
    fight = raging(mate=ours("swordsman", "C5", tweaks={"toughness": 90}))
    fight.ok("attack", "a", "b", {"attack": faces}, flurry="frenzy")
    assert [it.code for it in fight.events if isinstance(it, Lands | SwingsBlindly | StrayHit)] == told


def test_a_benny_rids_a_berserk_of_his_one():
    fight = raging()
    fight.ok("attack", "a", "b", {"attack": [1, 5], "attack-again": [2, 2]}, reroll=True)
    assert "swings-blindly" not in [it.code for it in fight.events]


def test_the_odds_of_a_berserks_frenzy():
    scene = raging(mate=ours("thrall", "C5")).scene
    plan = ATTACK.preview(scene, Attack(ENCOUNTER, "a", "b", manner=Manner(flurry=Flurry.FRENZY))).plan
    odds = odds_of(scene, plan)
    # Parry 8 at +2 takes a 6. He misses with no 6 on three dice, or with two 1s beside a good Wild Die.
    assert (odds.miss, odds.stray) == pytest.approx(((5 / 6) ** 3 + 1 / 36 / 6, 1 / 36))


@pytest.mark.parametrize(("gear", "chance"), [("long-sword", 3 / 8), ("bow", 0)])
def test_the_odds_of_splitting_a_shield_by_the_strength_dies_size(gear, chance):
    options = {"shield-damage": "strength-size"}
    scene = Fight(options=options, a=ours("swordsman", "C4", gear=[gear]), b=theirs("warrior", "C3")).scene
    blow = ATTACK.preview(scene, Attack(ENCOUNTER, "a", "b")).plan.blow
    assert chance_of(shield_damage(scene, blow, scene.figure("b")), 14) == pytest.approx(chance)


def test_no_mercy_rerolls_damage_to_a_shield_and_in_a_hold():
    fight = Fight(a=ours("swordsman", "C4", edges=["no-mercy"]), b=theirs("warrior", "C3"))
    fight.ok("attack", "a", "b", {"attack": [6, 1, 1], "damage": [2, 2], "damage-again": [5, 5]}, reroll=["damage"])
    assert fight.state("b", "shield")["durability"] == 4
    fight = Fight(a=ours("swordsman", "C4", edges=["no-mercy"]), b=theirs("thrall", "C3"))
    fight.ok("grapple", "a", "b", {"test": [4, 1], "b.resist": [3]})
    fight.step("next")
    fight.step("next")
    fight.ok(
        "crush", "a", "b", {"test": [4, 1], "b.resist": [3], "damage": [1], "damage-again": [5]}, reroll=["damage"]
    )
    assert fight.state("b", "shaken")


def test_killer_instinct_keeps_the_new_roll():
    fight = Fight(a=ours("swordsman", "C4", edges=["killer-instinct"]), b=theirs("thrall", "C3"))
    fight.ok("trip", "a", "b", {"test": [1, 5], "test-again": [1, 2], "b.resist": [3]})
    assert not fight.scene.figure("b").prone


@pytest.mark.parametrize(
    ("start", "path", "bonus"),
    [
        ("C7", ["C6", "C5", "C4"], 2),
        ("C4", ["C5", "C6", "C7", "C6", "C5", "C4"], 2),
        ("E5", ["F5", "E5", "D5", "C4"], 0),
        ("C6", ["C5", "C4"], 0),
    ],
)
def test_a_run_up_is_three_cells_toward_the_foe(start, path, bonus):
    fight = Fight(a=ours("swordsman", start), b=theirs("thrall", "C3", shaken=True))
    fight.ok("move", "a", path=path)
    assert fight.ok("shove", "a", "b", {"test": [1, 1], "b.resist": [5]})["a.test"] == 1 + bonus


def test_standing_up_is_no_run_up():
    fight = Fight(a=ours("swordsman", "C5"), b=theirs("thrall", "C3"))
    for step in ("go-prone", "stand"):
        fight.ok(step, "a")
    fight.ok("move", "a", path=["C4"])
    assert fight.ok("shove", "a", "b", {"test": [1, 1], "b.resist": [5]})["a.test"] == 1


def test_lying_prone_hinders_every_fighting_roll():
    fight = Fight(a=ours("swordsman", "C4"), b=theirs("thrall", "C3"))
    fight.ok("go-prone", "a")
    assert fight.ok("grapple", "a", "b", {"test": [3, 1], "b.resist": [5]}) == {"a.test": 1, "b.resist": 5}
    fight.step("next")
    assert fight.ok("grapple", "b", "a", {"test": [1], "a.resist": [5, 1]}) == {"b.test": 1, "a.resist": 3}
    fight.step("next")
    assert fight.ok("full-defense", "a", dice={"defense": [5, 1]}) == {"a.defense": 5}


def test_a_hold_is_not_crushed_at_once_hinders_a_free_attack_and_ends_with_a_push():
    fight = Fight(a=ours("swordsman", "C4"), mate=ours("swordsman", "B3"), b=theirs("thrall", "C3"))
    fight.ok("grapple", "a", "b", {"test": [5, 1], "b.resist": [3]}, actions=2)
    assert fight.refused("crush", "a", "b") == "no-action"
    assert fight.ok("move", "mate", dice={"b.attack": [5]}, path=["A3", "B3"]) == {"b.attack": 1}
    fight.ok("shove", "mate", "b", {"test": [7, 1], "b.resist": [1]})
    assert (fight.state("b", "at"), fight.scene.figure("b").held_by) == ("E3", None)


def test_a_missed_hook_draws_a_counterattack():
    fight = Fight(a=ours("warrior", "C4"), b=theirs("warrior", "C3", edges=["counterattack"]))
    assert fight.ok("hook", "a", "b", {"attack": [1, 1], "b.attack": [3, 1]})["b.attack"] == 1


@pytest.mark.parametrize(("second_hit", "wounds"), [([3, 2], 0), ([6, 1, 2], 1)])
@pytest.mark.parametrize("pays", [True, False])
def test_shaken_that_a_benny_ended_does_not_come_back(second_hit, wounds, pays):
    fight = Fight("foes", a=ours("swordsman", "C4"), b=theirs("brute", "C3"), c=theirs("brute", "D3"))
    fight.ok("attack", "b", "a", {"attack": [5], "damage": [6, 1, 2]})
    fight.ok("attack", "c", "a", {"attack": [5], "damage": second_hit})
    fight.step("next")
    if pays:
        fight.ok("unshake", "a")
    rolls = fight.ok("begin", "a", dice={"soak-1": [5, 1]} | ({} if pays else {"spirit": [1, 1]}), soak=[1])
    assert (fight.state("a", "shaken", "wounds"), "a.spirit" in rolls) == ((not pays, wounds), not pays)
