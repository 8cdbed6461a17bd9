"""How powers meet each other, the Edges, and several targets."""

import pytest

from rules.board.cells import Cell
from tests.helpers import Fight, ours, theirs
from tests.rules.test_powers import armored, facing_one, mage, next_round

WORKS, RAISES = {"cast": [5, 2]}, {"cast": [9, 2]}


def priest(at, background="miracles", **keys):
    skills = {"faith": "d12", "spellcasting": "d12"}
    return {**mage(at, edges=[f"arcane-background:{background}"], skills=skills, **keys), "side": "foes"}


def test_each_target_has_its_own_modifiers():
    fight = Fight(m=mage("C12"), b=theirs("thrall", "C2", edges=["dodge"]), c=theirs("thrall", "E2"))
    fight.ok("cast", "m", dice={"cast": [4, 4, 1], "damage": [3, 3]}, power="bolt", way=2, target=["b", "c"])
    assert (fight.state("b", "shaken"), fight.state("c", "shaken")) == (False, True)
    fight = Fight(m=mage(), mate=ours("thrall", "D5", edges=["arcane-resistance"]))
    fight.ok("cast", "m", dice=WORKS, power="smite", target=["m", "mate"])
    assert (fight.state("m", "effects"), fight.state("mate", "effects")) == (["Smite"], [])


def test_a_bolt_needs_a_target_and_has_no_more_than_it_has_dice():
    fight = Fight(m=mage(), b=theirs("thrall", "C1"), c=theirs("thrall", "E1"))
    assert fight.refused("cast", "m", power="bolt") == "no-target"
    assert fight.refused("cast", "m", power="bolt", target=["b", "c"]) == "impossible"


def test_the_drop_and_the_edges_against_a_foe_count_for_a_bolt():
    edges = ["arcane-background:magic", "giant-killer", "champion"]
    fight = Fight(m=mage(edges=edges), b=theirs("thrall", "C1", edges=["undead"], tweaks={"size": 3}))
    rolls = fight.ok("cast", "m", "b", {"cast": [2, 2], "damage": [1, 1, 1]}, power="bolt", drop=True)
    assert rolls == {"m.cast": 6, "m.damage": 3 + 4 + 2}


@pytest.mark.parametrize(
    ("power", "keys", "left"),
    [("boost-lower-trait", {"choice": "vigor"}, 6), ("burrow", {}, 5), ("smite", {}, 4)],
)
def test_what_three_targets_cost(power, keys, left):
    fight = Fight(m=mage(), b=ours("thrall", "C4"), c=ours("thrall", "D5"))
    fight.ok("cast", "m", dice=WORKS, power=power, target=["m", "b", "c"], **keys)
    assert fight.state("m", "power_points") == left


def test_beast_friend_costs_more_for_a_large_beast():
    fight = Fight(m=mage(), b=theirs("thrall", "C1", tweaks={"size": 2}))
    fight.ok("cast", "m", "b", WORKS, power="beast-friend")
    assert fight.state("m", "power_points") == 3


def test_upkeep_is_paid_only_for_those_who_are_under_the_power():
    fight = Fight(m=mage(), b=theirs("thrall", "C1"), c=theirs("thrall", "E1"))
    fight.ok("cast", "m", dice=WORKS | {"b.resist": [1], "c.resist": [5]}, power="slow", target=["b", "c"])
    fight.ok("keep-up", "b", name="slow")
    for _ in range(3):
        next_round(fight)
    assert fight.state("m", "power_points") == 10 - 2 - 2


@pytest.mark.parametrize(
    ("castings", "measure", "result"),
    [
        ([{"power": "boost-lower-trait", "choice": "fighting"}] * 2, lambda fight: fight.state("m", "parry"), 7),
        ([{"power": "growth-shrink"}, {"power": "growth-shrink", "way": 2}], armored, 7),
        ([{"power": "armor"}] * 2, armored, 7),
        ([{"power": "speed"}, {"power": "fly", "way": 2}], lambda fight: fight.state("m", "pace"), 12),
        (
            [{"power": "warriors-gift", "choice": edge} for edge in ("block", "dodge")],
            lambda fight: len(fight.state("m", "effects")),
            2,
        ),
    ],
)
def test_casting_again(castings, measure, result):
    fight = facing_one()
    for keys in castings:
        fight.ok("cast", "m", dice=WORKS, **keys)
        next_round(fight)
    assert measure(fight) == result


def test_bonds_do_not_add_and_the_tighter_hold():
    fight = Fight(m=mage(), b=theirs("brute", "C2"))
    for way, dice in ((1, RAISES), (2, WORKS)):
        fight.ok("cast", "m", "b", dice | {"b.resist": [4]}, power="entangle", way=way, at="C1")
        next_round(fight)
    assert (fight.state("b", "pace"), fight["b"].bound) == (4, True)


def test_one_who_is_bound_fast_has_no_use_of_his_fighting():
    fight = facing_one()
    fight.ok("cast", "m", "b", RAISES | {"b.resist": [1]}, power="entangle")
    assert fight.ok("move", "m", path=["C6", "C5"]) == {}
    fight.step("next")
    refusals = [fight.refused("attack", "b", "m"), fight.refused("grapple", "b", "m")]
    assert {*refusals, fight.refused("full-defense", "b"), fight.refused("run", "b")} == {"no-action"}
    fight.ok("taunt", "b", "m")


def test_speed_doubles_the_pace_that_he_has_now_and_with_a_raise_frees_the_run():
    fight = Fight(m=mage())
    fight.ok("cast", "m", dice=RAISES, power="speed")
    fight.ok("run", "m")
    fight.ok("set", "m", track="wounds", value=1)
    assert fight.state("m", "pace") == 10


@pytest.mark.parametrize(("gear", "dice", "toughness"), [("leather-armor", WORKS, 7), ("chain-hauberk", RAISES, 9)])
def test_the_armor_power_is_a_layer(gear, dice, toughness):
    fight = facing_one(gear=[gear])
    fight.ok("cast", "m", dice=dice, power="armor")
    assert armored(fight) == toughness


def test_smite_is_on_one_weapon():
    fight = facing_one(gear=["long-sword", "small-shield"], skills={"spellcasting": "d12", "fighting": "d12"})
    fight.ok("cast", "m", dice=WORKS, power="smite")
    next_round(fight)
    dice = {"attack": [11, 1], "damage": [1, 1]}
    damage = [
        fight.ok("attack", "m", "b", dice, weapon=it, actions=2)["m.damage"] for it in ("long-sword", "small-shield")
    ]
    assert damage == [4, 2]


@pytest.mark.parametrize(
    ("power", "keys", "needed"), [("burst", {}, 9), ("blast", {"cover": "medium"}, 11), ("bolt", {}, 5)]
)
def test_deflection_and_cover_are_armor_against_areas_alone(power, keys, needed):
    fight = Fight(m=mage("C9"), p=priest("C1"))
    fight.ok("cast", "m", dice=RAISES, power="deflection")
    fight.step("next")
    dodges = {"m.resist": [1, 1]} if power == "burst" else {}
    fight.ok("cast", "p", "m", RAISES | dodges | {"damage": [1, 1]}, power=power, at="C9", **keys)
    assert next(it.against.total for it in fight.events if it.code == "damage") == needed


@pytest.mark.parametrize(("edges", "face", "burnt"), [([], 5, True), ([], 6, False), (["killer-instinct"], 5, False)])
def test_agility_must_beat_a_burst(edges, face, burnt):
    fight = Fight(m=mage(), b=theirs("thrall", "C2", edges=edges, attributes={"agility": "d8"}))
    assert ("m.damage" in fight.ok("cast", "m", dice=WORKS | {"b.resist": [face]}, power="burst", at="C2")) == burnt


def test_killer_instinct_rerolls_a_one_in_an_opposed_power_on_either_side():
    edges = ["arcane-background:magic", "killer-instinct"]
    fight = Fight(m=mage(edges=edges), b=theirs("thrall", "C2", edges=edges[1:]))
    dice = {"cast": [1, 2], "cast-again": [5, 2], "b.resist": [1], "b.resist-again": [5]}
    fight.ok("cast", "m", "b", dice, power="entangle")
    assert (fight.state("m", "shaken"), fight.state("b", "effects")) == (False, [])
    next_round(fight)
    assert fight.ok("cast", "m", dice={"cast": [1, 2]}, power="armor") == {"m.cast": 2}


@pytest.mark.parametrize(("background", "total"), [("magic", 7), ("miracles", 5)])
@pytest.mark.parametrize("power", ["dispel", "drain-power-points"])
def test_another_arcane_background_is_harder_to_undo(power, background, total):
    fight = Fight(m=mage(), p=priest("C1", background))
    assert fight.ok("cast", "m", "p", {"cast": [7, 2], "p.resist": [9, 1]}, power=power)["m.cast"] == total


@pytest.mark.parametrize(("choice", "left"), [("", ["Smite"]), ("smite", ["Slow"]), ("Замедление", ["Smite"])])
def test_dispel_ends_one_power_and_its_caster_resists(choice, left):
    fight = Fight("foes", m=mage(), mate=ours("thrall", "C4"), p=priest("C1"))
    fight.ok("cast", "p", "mate", WORKS | {"mate.resist": [1]}, power="slow")
    fight.step("next")
    fight.ok("cast", "m", "mate", WORKS, power="smite")
    next_round(fight)
    assert fight.refused("cast", "m", "mate", power="dispel", choice="armor") == "impossible"
    rolls = fight.ok("cast", "m", "mate", {"cast": [11, 2]}, power="dispel", choice=choice, modifier=40)
    assert (fight.state("mate", "effects"), "p.resist" in rolls) == (left, left == ["Smite"])


def test_a_one_blinds_whatever_the_wild_die_shows_until_he_recovers():
    fight = Fight(m=mage(), b=theirs("warrior", "C1"))
    fight.ok("cast", "m", "b", WORKS | {"b.resist": [1, 6, 5]}, power="blind")
    assert fight.state("b", "shaken", "parry") == (True, 2)
    fight.step("next")
    fight.ok("begin", "b", dice={"spirit": [2, 2]})
    assert fight.state("b", "parry") == 2
    fight.ok("unshake", "b")
    assert fight.state("b", "parry", "effects") == (9, [])


@pytest.mark.parametrize(
    ("xp", "edge", "refused"),
    [(20, "first-strike", None), (20, "block", "requirement"), (40, "block", None), (80, "brawny", "requirement")],
)
def test_what_warriors_gift_lends(xp, edge, refused):
    assert facing_one(xp=xp).refused("cast", "m", power="warriors-gift", choice=edge) == refused


def test_havoc_throws_each_his_own_way_and_shakes_one_who_hits_something():
    def thrown(who, ground="", whirl=1):
        fight = Fight(ground=ground, m=mage("A1"), **{who: theirs("thrall", "F6")})
        dice = WORKS | {f"{who}.resist": [1], "knock": [1, 2], "whirl": [whirl]}
        fight.ok("cast", "m", dice=dice, power="havoc", at="F6")
        return fight.scene.figure(who), fight.state(who, "shaken")

    in_the_open = [thrown("b", whirl=face) for face in (1, 3, 6)]
    assert {(it.cell.distance(Cell(5, 5)), it.prone, shaken) for it, shaken in in_the_open} == {(3, True, False)}
    assert [str(it.cell) for it, _ in in_the_open] == ["F3", "I6", "C9"]
    pen = ["." * 9] * 4 + ["....ooo..", "....o.o..", "....ooo..", "." * 9]
    figure, shaken = thrown("b", "\n".join(pen))
    assert (figure.cell, shaken) == (Cell(5, 5), True)


def test_deflection_is_armor_against_a_breath():
    fight = Fight(m=mage(), b=theirs("brute", "C2", edges=["breath"]))
    fight.ok("cast", "m", dice=WORKS, power="deflection")
    fight.step("next")
    fight.ok("breathe", "b", "m", {"m.resist": [1, 1], "damage": [3, 3]})
    assert not fight.state("m", "shaken")
