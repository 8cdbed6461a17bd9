"""Every manoeuvre, and what befalls the fallen."""

import pytest

from rules.combat.manoeuvres.contests import Contest
from rules.combat.manoeuvres.stances import Stance
from rules.core.refusal import Refusal
from rules.engine.manner import COVER, Called
from rules.saga.days import PassTime
from rules.sheet.healing import Tend
from tests.helpers import Fight, ours, theirs


def duel(first="party", foe=(), **keys):
    return Fight(first, a=ours("brute", "C4", **keys), b=theirs("thrall", "C3", **dict(foe)))


def shooting(at="C12", foe=(), **keys):
    return Fight(a=ours("archer", at, wild_card=False, **keys), b=theirs("thrall", "C3", **dict(foe)))


def next_round(fight):
    fight.step("next")
    fight.step("next")


def bonus(fight, **keys):
    fight.ok("attack", "a", "b", **keys)
    return next(event.roll.ask.modifiers.total for event in fight.events if event.roll)


CALLED = {"weak-spot": -2, "limb": -2, "head": -4, "small": -4, "tiny": -6, "disarm": -2}


@pytest.mark.parametrize(
    ("keys", "expected"),
    [
        ({}, 0),
        *(({"called": called}, CALLED[called]) for called in Called),
        *(({"cover": cover}, penalty) for cover, penalty in zip(COVER, (-1, -2, -4, -6), strict=True)),
        ({"drop": True}, 4),
    ],
)
def test_what_is_declared_changes_a_shot(keys, expected):
    assert bonus(shooting(), **keys) == expected


@pytest.mark.parametrize(
    ("gear", "keys", "expected"),
    [
        ("club", {"nonlethal": True}, 0),
        ("axe", {"nonlethal": True}, -1),
        ("axe", {"touch": True}, 2),
        ("axe", {"flurry": "rapid"}, -4),
    ],
)
def test_what_is_declared_changes_a_blow(gear, keys, expected):
    assert bonus(duel(gear=[gear]), **keys) == expected


@pytest.mark.parametrize(("size", "expected"), [(-2, -2), (-1, 0), (3, 0), (4, 2), (8, 4)])
def test_size(size, expected):
    assert bonus(duel(foe={"tweaks": {"size": size}})) == expected


def test_darkness_and_bad_eyes():
    for light, expected in (("dim", -1), ("dark", -2), ("pitch", -4)):
        fight = shooting()
        fight.ok("light", light=light)
        assert bonus(fight) == expected
    far = shooting("C14")
    far.ok("light", light="dark")
    assert far.refused("attack", "a", "b") == "too-far"
    assert [bonus(shooting(at, hindrances=["bad-eyes"])) for at in ("C7", "C8")] == [1, -1]


@pytest.mark.parametrize(
    ("called", "dice", "toughness"),
    [(None, {}, 7), ("limb", {}, 7), ("small", {}, 5), ("head", {"helm": [1]}, 5), ("head", {"helm": [2]}, 8)],
)
def test_a_called_shot_meets_that_places_armour(called, dice, toughness):
    fight = duel(foe={"gear": ["club", "chain-hauberk", "pot-helm"]})
    fight.ok("attack", "a", "b", {"attack": [11], **dice}, called=called)
    assert next(event.against.total for event in fight.events if event.code == "damage") == toughness


def test_a_called_shot_gets_past_a_shield():
    fight = shooting(foe={"gear": ["medium-shield"]})
    fight.ok("attack", "a", "b", {"attack": [6], "damage": [4, 4]}, called="limb")
    assert (fight.state("b", "shaken"), fight.state("b", "shield")["durability"]) == (True, 14)


def test_disarming_a_touch_and_a_knockout():
    fight = duel()
    fight.ok("attack", "a", "b", {"attack": [7], "damage": [5, 3], "b.grip": [5]}, called="disarm")
    assert fight.state("b", "hands", "shaken") == ([], False)
    assert duel().ok("attack", "a", "b", {"attack": [3]}, touch=True) == {"a.attack": 5}
    fight = duel()
    fight.ok("attack", "a", "b", {"attack": [5], "damage": [5, 4, 1]}, nonlethal=True)
    assert fight.state("b", "fate") == "knocked-out"


def test_a_rapid_attack_spreads_its_dice_and_opens_him_until_his_turn():
    fight = Fight(
        a=ours("brute", "C4", wild_card=True, gear=["axe", "small-shield"]),
        b=theirs("thrall", "C3"),
        c=theirs("thrall", "D3"),
    )
    fight.ok(
        "attack", "a", "b", {"attack": [1, 9, 2, 6, 4], "damage": [3, 2, 3, 2]}, flurry="rapid", also=["c"], actions=1
    )
    assert (fight.state("b", "shaken"), fight.state("c", "shaken"), fight.state("a", "parry")) == (True, True, 8)
    next_round(fight)
    fight.ok("attack", "a", "b", {"attack": [1, 2]}, actions=2)
    assert (fight.state("a", "parry"), fight.refused("attack", "a", "b", weapon="small-shield", flurry="rapid")) == (
        10,
        "no-action",
    )


def test_aiming_takes_a_round_still():
    fight = shooting()
    fight.ok("aim", "a", "b")
    assert fight.refused("move", "a", path=["C11"]) == "too-far"
    next_round(fight)
    assert bonus(fight) == 2


def test_an_improvised_weapon_is_snatched_up():
    fight = duel(gear=[])
    fight.ok("improvise", "a", size="medium", actions=2)
    assert (fight.state("a", "parry"), bonus(fight)) == (7, -3)


def defend():
    return duel().step("defend", "a")["fighters"]["a"]["parry"] == 10


def full_defense():
    fight = duel()
    fight.ok("full-defense", "a", dice={"defense": [11]})
    return (fight.state("a", "parry"), fight.refused("move", "a", path=["C5"])) == (13, "too-far")


def hold():
    fight = duel()
    fight.ok("hold", "a")
    fight.step("next")
    acts = fight.refused("attack", "a", "b", {"attack": [1]})
    fight.step("next")
    fresh = fight.refused("attack", "a", "b", {"attack": [1]})
    fight.step("next")
    return (acts, fresh, fight.refused("move", "a")) == (None, None, "not-your-turn")


def go_prone():
    fight = Fight(a=ours("warrior", "C4"), mate=ours("warrior", "D4"), b=theirs("archer", "C14"))
    fight.ok("go-prone", "a")
    lying = (
        fight.state("a", "parry"),
        fight.state("mate", "parry"),
        fight.refused("move", "a", path=["C5", "C6", "C7"]),
    )
    fight.step("next")
    return (*lying, fight.ok("attack", "b", "a", {"attack": [1, 1]})["b.attack"]) == (7, 9, "too-far", -1)


def stand():
    fight = duel()
    fight.ok("go-prone", "a")
    prone_blow = bonus(fight)
    fight.ok("stand", "a")
    return (prone_blow, fight.state("a", "prone"), fight.refused("move", "a", path=["C5", "C6", "C7", "C8", "C9"])) == (
        -2,
        False,
        "too-far",
    )


def reload():
    fight = shooting(gear=["crossbow", {"item": "quarrel", "count": 5}])
    fight.ok("attack", "a", "b", {"attack": [1]})
    next_round(fight)
    empty = fight.refused("attack", "a", "b")
    fight.ok("reload", "a", actions=2)
    return (empty, bonus(fight)) == ("no-weapon", -2)


# The other three end a rage, bonds and a divination, and are tried beside those.
@pytest.mark.parametrize("stance", sorted(set(Stance) - {Stance.CALM_DOWN, Stance.BREAK_BONDS, Stance.BREAK_OFF}))
def test_stance(stance):
    assert globals()[stance.replace("-", "_")]()


def test_a_foe_holds_into_the_next_round_and_being_shaken_loses_it():
    fight = duel("foes")
    fight.ok("hold", "b")
    fight.step("next")
    assert fight.refused("move", "b") is None
    fight.ok("attack", "a", "b", {"attack": [5], "damage": [3, 2]})
    assert fight.refused("move", "b") == "not-your-turn"


CONTESTS = {
    "taunt": ({"shaken": True}, []),
    "intimidation": ({"shaken": True}, []),
    "agility-trick": ({"parry": 3, "shaken": True}, []),
    "smarts-trick": ({"parry": 3, "shaken": True}, []),
    "grapple": ({"shaken": True}, ["grappled"]),
    "crush": ({}, ["damage"]),
    "escape": ({}, ["breaks-free"]),
    "shove": ({"at": "C1"}, []),
    "shield-shove": ({"at": "C1"}, ["damage"]),
    "trip": ({"prone": True, "parry": 3}, []),
    "interrupt": ({}, ["interrupts"]),
}


@pytest.mark.parametrize("kind", Contest)
def test_a_contest_won_with_a_raise_and_lost(kind):
    def played(modifier):
        fight = duel("foes" if kind == "escape" else "party", gear=["club", "medium-shield"])
        if kind == "escape":
            fight.ok("grapple", "b", "a", {"test": [5], "a.resist": [4]})
            fight.step("next")
            assert fight.refused("move", "a", path=["C5"]) == "too-far"
        elif kind == "crush":
            fight.ok("grapple", "a", "b", {"test": [5], "b.resist": [4]})
            next_round(fight)
        elif kind == "interrupt":
            fight.ok("hold", "a")
            fight.step("next")
        fight.ok(kind, "a", "b", {"test": [3], "b.resist": [2]}, modifier=modifier)
        state, told = CONTESTS[kind]
        codes = [event.code for event in fight.events]
        return all(fight.state("b", key) == value for key, value in state.items()) and all(
            code in codes for code in told
        )

    assert (played(5), played(-5)) == (True, False)


def test_a_run_up_helps_a_push_and_a_hold_hinders_all_else():
    fight = Fight(a=ours("brute", "C7"), b=theirs("thrall", "C3"))
    fight.ok("move", "a", path=["C6", "C5", "C4"])
    assert fight.ok("shove", "a", "b", {"test": [1], "b.resist": [3]}) == {"a.test": 3, "b.resist": 3}
    fight.step("next")
    fight.ok("grapple", "b", "a", {"test": [5], "a.resist": [4]})
    fight.step("next")
    assert bonus(fight) == -4


def felled(dice, **keys):
    fight = Fight(
        "foes",
        a=ours("swordsman", "C4", wounds=3, bennies=0),
        mate=ours("swordsman", "D5", skills={"healing": "d6"}),
        b=theirs("brute", "C3"),
    )
    fight.ok(
        "attack",
        "b",
        "a",
        {"attack": [9 if keys else 5], "damage": [5, 4, 1], **{f"a.{name}": faces for name, faces in dice.items()}},
        **keys,
    )
    return fight


@pytest.mark.parametrize(
    ("dice", "fate", "injuries"),
    [
        ({}, "due", []),
        ({"incapacitation": [4, 1]}, "dead", []),
        ({"incapacitation": [5, 1], "injury": [5, 5]}, "bleeding", [("leg", "for-good")]),
        ({"incapacitation": [6, 1, 1], "injury": [3, 4], "injury-detail": [3]}, "stable", [("vigor", "until-healed")]),
        ({"incapacitation": [6, 5, 1], "injury": [6, 6], "injury-detail": [1]}, "stable", [("scar", "a-day")]),
    ],
)
def test_incapacitation(dice, fate, injuries):
    fight = felled(dice)
    assert (fight.state("a", "fate"), [(it.kind, it.lasts) for it in fight["a"].character.injuries]) == (fate, injuries)


def test_a_called_shot_picks_the_injury():
    assert (
        felled({"incapacitation": [5, 1], "injury-detail": [4]}, called="head")["a"].character.injuries[0].kind == "eye"
    )


@pytest.mark.parametrize(("faces", "fate"), [([5, 1], "dead"), ([6, 1, 1], "bleeding"), ([6, 5, 1], "stable")])
def test_bleeding_out_is_rolled_each_round(faces, fate):
    fight = felled({"incapacitation": [5, 1], "injury": [1, 1]})
    fight.ok("next", dice={"a.bleeding": faces})
    assert fight.state("a", "fate") == fate


def test_a_friend_stops_the_bleeding_and_tends_him_after_the_fight():
    fight = felled({"incapacitation": [5, 1], "injury": [1, 1]})
    fight.ok("next", dice={"a.bleeding": [6, 1, 1]})
    fight.ok("stabilise", "mate", "a", {"healing": [4, 1]})
    with pytest.raises(Refusal, match="in-another-fight"):
        fight.do(Tend("mate", "a"))
    fight.ok("finish")
    fight.do(Tend("mate", "a"), {"mate.healing": [6, 5, 1]})
    assert (fight["a"].character.out, fight["a"].character.wounds) == (False, 2)


def test_the_extras_fate_and_a_finishing_blow():
    fight = Fight(
        a=ours("brute", "C4"),
        **{
            who: theirs("thrall", cell, wounds=1, fate="due")
            for who, cell in zip("wxyz", ("C3", "A1", "B1", "C1"), strict=True)
        },
    )
    fight.ok("finish-off", "a", "w")
    fight.ok("finish")
    fight.ok("fate", dice={"x.fate": [3], "y.fate": [4], "z.fate": [6, 2]})
    assert [fight.state(who, "fate", "out") for who in "wxyz"] == [
        ("dead", True),
        ("dead", True),
        ("stable", True),
        (None, False),
    ]


def test_fatigue_hinders_then_fells_and_rest_ends_it():
    fight = duel()
    fight.ok("set", "a", track="fatigue", value=2)
    assert bonus(fight) == -2
    fight.ok("set", "a", track="fatigue", value=3)
    assert fight.state("a", "out")
    fight.ok("finish")
    fight.do(PassTime(8, rested=True))
    assert (fight["a"].character.out, fight["a"].character.fatigue) == (False, 0)


def test_the_gms_own_effect_runs_out():
    fight = duel()
    fight.ok("effect", "a", name="Smoke", modifiers={"Драка": -1, "parry": 2}, rounds=2)
    assert (bonus(fight), fight.state("a", "parry")) == (-1, 10)
    assert [fight.step("next")["fighters"]["a"]["effects"] for _ in range(4)] == [["Smoke"]] * 3 + [[]]
