"""Every way of casting every power changes something, and casting's own rules hold."""

import pytest

from rules.catalogue.catalogue import Catalogue
from rules.combat.damage.toughness import toughness_against
from tests.helpers import Fight, ours, theirs

POWERS = Catalogue().powers
WAYS = [(power.id, way) for power in POWERS.values() for way in range(1, len(power.workings) + 1)]
ONLY_TOLD = ["teleport"]  # it is instant, and the GM moves the figure


def mage(at="C5", **keys):
    return ours(
        "swordsman",
        at,
        **{"edges": ["arcane-background:magic"], "powers": list(POWERS), "skills": {"spellcasting": "d12"}, "xp": 40}
        | keys,
    )


def scene_of(fight):
    return {
        who: {key: value for key, value in state.items() if (who, key) != ("m", "power_points")}
        for who, state in fight.last["fighters"].items()
    }


@pytest.mark.parametrize(("power", "way"), WAYS)
def test_a_casting_that_works_differs_from_one_that_fails(power, way):
    working = POWERS[power].workings[way - 1]

    def cast(modifier):
        frail = {"tweaks": {"toughness": -9, "all-traits": -30}, "edges": ["arcane-background:magic"], "fatigue": 1}
        fight = Fight(
            m=mage(),
            b=theirs("swordsman", "C4", **frail),
            kol=theirs("swordsman", "Z1", edges=frail["edges"], powers=["armor"]),
        )
        fight.ok("set", "b", track="wounds", value=1)
        fight.ok("set", "b", track="shaken", value=int(power == "succor"))
        if power == "dispel":
            fight.ok("cast", "b", dice={"cast": [3, 3]}, power="armor", modifier=40, overrule=True)
        choice = {"": "", "trait": "fighting", "edge": "block"}[working.choice]
        fight.ok(
            "cast",
            "m",
            "b",
            {"cast": [5] * working.bolts + [2]},
            power=power,
            way=way,
            at="C3",
            choice=choice,
            modifier=modifier,
        )
        assert fight.state("m", "power_points") == 10 - (working.cost or POWERS[power].cost)
        return scene_of(fight)

    assert (cast(0) != cast(-9)) == (power not in ONLY_TOLD)


def armored(fight):
    return toughness_against(fight.scene, fight.scene.figure("m"), fight.scene.figure("b").cell).total


def facing_one(**keys):
    return Fight(m=mage(**keys), b=theirs("brute", "C4"))


def next_round(fight):
    fight.step("next")
    fight.step("next")


@pytest.mark.parametrize(
    ("power", "keys", "measure", "results"),
    [
        ("armor", {}, armored, (5, 7, 9)),
        ("boost-lower-trait", {"choice": "Драка"}, lambda fight: fight.state("m", "parry"), (5, 6, 7)),
        (
            "boost-lower-trait",
            {"choice": "notice"},
            lambda fight: str(fight["m"].traits.die("notice")),
            ("None", "d4", "d6"),
        ),
        ("speed", {}, lambda fight: fight.state("m", "pace"), (6, 12, 12)),
        (
            "growth-shrink",
            {"way": 2},
            lambda fight: (armored(fight), str(fight["m"].attribute("strength"))),
            ((5, "d8"), (7, "d12"), (7, "d12")),
        ),
        ("warriors-gift", {"choice": "block"}, lambda fight: fight.state("m", "parry"), (5, 6, 6)),
        (
            "deflection",
            {},
            lambda fight: fight.step("next") and fight.ok("attack", "b", "m", {"attack": [1]})["b.attack"],
            (1, -1, -3),
        ),
        (
            "smite",
            {},
            lambda fight: (
                next_round(fight) or fight.ok("attack", "m", "b", {"attack": [6, 2, 1], "damage": [1, 1]})["m.damage"]
            ),
            (2, 4, 6),
        ),
        (
            "darksight",
            {},
            lambda fight: fight.step("light", light="pitch") and fight.scene.darkness_for("m"),
            (4, 2, 0),
        ),
        (
            "quickness",
            {},
            lambda fight: [fight.refused("begin", "m") for _ in range(2)],
            (["no-action"] * 2, [None, "no-action"], [None, "no-action"]),
        ),
        (
            "damage-field",
            {},
            lambda fight: (
                fight.step("next") and len(fight.step("attack", "b", "m", {"attack": [5], "damage": [1, 1]})["rolls"])
            ),
            (1, 2, 2),
        ),
    ],
)
def test_failure_success_and_raise(power, keys, measure, results):
    def cast(face):
        fight = facing_one()
        fight.ok("cast", "m", dice={"cast": [face, 2]}, power=power, **keys)
        return measure(fight)

    assert tuple(map(cast, (3, 4, 8))) == results


def test_a_power_lasts_three_rounds_then_costs_upkeep_hinders_and_can_be_disrupted():
    lapsing, kept = facing_one(), facing_one()
    for fight in (lapsing, kept):
        fight.ok("cast", "m", dice={"cast": [4, 2]}, power="armor")
    kept.ok("keep-up", "m", name="armor")
    for fight in (lapsing, kept):
        for _ in range(3):
            assert fight.state("m", "effects") == ["Armor"]
            next_round(fight)
    assert (lapsing.state("m", "effects", "power_points"), kept.state("m", "effects", "power_points")) == (
        ([], 8),
        (["Armor"], 7),
    )
    assert kept.ok("cast", "m", dice={"cast": [4, 2]}, power="speed") == {"m.cast": 3}
    kept.step("next")
    kept.ok("attack", "b", "m", {"attack": [5], "damage": [5, 3], "m.disruption": [7, 1]})
    assert kept.state("m", "effects") == []


def test_backlash_is_magics_alone():
    for edge, shaken in (("magic", True), ("miracles", False)):
        fight = facing_one(edges=[f"arcane-background:{edge}"], skills={"spellcasting": "d12", "faith": "d12"})
        fight.ok("cast", "m", dice={"cast": [1, 5]}, power="armor")
        assert fight.state("m", "shaken", "effects") == (shaken, ["Armor"])


def test_reach_cost_and_range():
    fight = Fight(
        ground="\n".join(["....", ".#..", *["...."] * 30]),
        m=mage("B20", power_spent=7),
        b=theirs("brute", "D1"),
        hid=theirs("brute", "B1"),
    )
    assert fight.refused("cast", "m", "b", power="armor") == "too-far"
    assert fight.refused("cast", "m", "b", power="confusion") == "too-far"
    assert fight.refused("cast", "m", "hid", power="bolt") == "blocked"
    assert fight.refused("cast", "m", power="blast", way=2, at="D1") == "requirement"
    assert fight.ok("cast", "m", "b", {"cast": [5, 2]}, power="bolt") == {"m.cast": 3}


def test_a_template_takes_friend_and_foe_and_arcane_resistance_is_armour():
    fight = Fight(
        m=mage("C12"),
        mate=ours("thrall", "B2"),
        b=theirs("thrall", "E5"),
        warded=theirs("thrall", "C3", edges=["arcane-resistance"]),
        clear=theirs("thrall", "F5"),
    )
    fight.ok("cast", "m", dice={"cast": [4, 2], "damage": [3, 3] * 3}, power="blast", at="C3")
    assert [fight.state(who, "shaken") for who in ("mate", "b", "warded", "clear")] == [True, True, False, False]


def test_each_bolt_has_its_own_die_and_each_target_its_own_cost():
    fight = Fight(m=mage(), mate=ours("thrall", "D5"), b=theirs("thrall", "C1"), c=theirs("thrall", "E1"))
    fight.ok("cast", "m", dice={"cast": [2, 3, 5], "damage": [3, 3]}, power="bolt", way=2, target=["b", "c"])
    assert (fight.state("b", "shaken"), fight.state("c", "shaken")) == (True, False)
    next_round(fight)
    fight.ok("cast", "m", dice={"cast": [4, 2]}, power="smite", target=["m", "mate"])
    assert (fight.state("m", "power_points"), fight.state("mate", "effects")) == (4, ["Smite"])


def test_bonds_sleep_and_slowness():
    def under(power, face):
        fight = facing_one()
        fight.ok("cast", "m", "b", {"cast": [face, 2], "b.resist": [1]}, power=power, at="C2")
        fight.step("next")
        return fight

    bound = under("entangle", 9)
    assert bound.refused("move", "b", path=["B4"]) == "too-far"
    bound.ok("break-bonds", "b", dice={"escape": [4]})
    assert bound.refused("move", "b", path=["B4"]) is None
    assert under("slumber", 4).refused("attack", "b", "m") == "no-action"
    slow = under("slow", 4)
    slow.ok("move", "b", path=["B4"])
    assert slow.refused("attack", "b", "m") == "no-action"


def test_healing_brings_a_fallen_friend_round():
    fight = Fight(m=mage(), mate=ours("swordsman", "D5", wounds=3, fate="bleeding"))
    assert fight.ok("cast", "m", "mate", {"cast": [7, 2]}, power="healing") == {"m.cast": 4}
    assert fight.state("mate", "out", "fate", "wounds", "prone") == (False, None, 3, True)


def divining():
    fight = facing_one(xp=20, gear=["rune-pouch", "club"])
    assert fight.ok("divine", "m", question="Where is the ford?") == {}
    return fight


def omen(fight):
    return next(iter(fight.campaign.divinations.values())).omen


def test_a_divination_takes_ten_rounds_of_a_fight():
    fight = divining()
    next_round(fight)
    assert [fight.refused("move", "m", path=["C6"]), fight.refused("attack", "m", "b")] == ["no-action"] * 2
    for _ in range(17):
        assert fight.ok("next") == {}
    fight.ok("next", dice={"m.divination": [8, 2]})
    assert (fight.last["round"], omen(fight)) == (11, "tangled")


def test_a_divination_is_broken_by_a_shock_or_at_will_and_finished_with_the_fight():
    for face, expected in ((3, "broken"), (4, "casting")):
        fight = divining()
        fight.step("next")
        fight.ok("attack", "b", "m", {"attack": [5], "damage": [3, 2], "m.contact": [face, 1]})
        assert omen(fight) == expected
    fight.ok("finish", dice={"m.divination": [4, 2]})
    assert omen(fight) == "plain"
    fight = divining()
    fight.ok("break-off", "m")
    assert omen(fight) == "broken"
