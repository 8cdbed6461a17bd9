"""Rules of the board that the acceptance cases leave out."""

import pytest

from models.bestiary import ready_foes
from rules.board.cells import Cell
from rules.combat.attack.command import Attack
from rules.combat.movement.move import Move, MoveTogether
from rules.combat.setup.placing import PlaceFigure
from rules.combat.setup.spoils import Loot, spoils
from rules.combat.turns.turn import BeginTurns
from rules.core.refusal import Refusal
from rules.engine.at_the_table import Nobody
from rules.engine.play import Answer
from rules.sheet.roster import Admit
from tests.helpers import Fight, ours, theirs


@pytest.mark.parametrize(
    ("cell", "covered"),
    [("B2", True), ("C2", True), ("D2", True), ("B3", True), ("D3", False), ("B4", False), ("C4", False)],
)
def test_a_shield_covers_the_front_and_the_left(cell, covered):
    fight = Fight(a=ours("brute", cell), b=theirs("warrior", "C3", "n"))
    fight.ok("attack", "a", "b", {"attack": [7], "damage": [2, 2]})
    assert fight.state("b", "shield")["durability"] == (10 if covered else 14)


def test_only_an_axe_keeps_wild_attack_against_a_shield():
    for weapon, damage in (("axe", 7), ("short-sword", 5)):
        fight = Fight(a=ours("brute", "C4", gear=[weapon]), b=theirs("warrior", "C3"))
        assert fight.ok("attack", "a", "b", {"attack": [5], "damage": [3, 2]}, wild=True)["a.damage"] == damage


def test_a_split_shield_lets_its_stuck_things_fall_and_stops_weighing():
    shield = {"item": "medium-shield", "damage": 10, "stuck": ["javelin"]}
    fight = Fight(a=ours("brute", "C4"), b=theirs("warrior", "C3", gear=["long-sword", shield]))
    fight.ok("attack", "a", "b", {"attack": [7], "damage": [3, 1]})
    assert [lying.item.gear for lying in fight.scene.encounter.ground] == ["medium-shield", "javelin"]
    assert (fight.state("a", "hands"), fight["b"].load) == (["club"], 4)


def test_a_shields_penalty_counts_from_behind_and_survives_a_hook():
    burdened = ["axe", {"item": "small-shield", "stuck": ["javelin", "javelin"]}]
    fight = Fight(a=ours("warrior", "C4"), b=theirs("raider", "C3", "n", gear=burdened))
    fight.ok("hook", "a", "b", {"attack": [3, 1]})
    assert (fight.state("b", "parry"), fight.scene.figure("b").hooked) == (3, True)


@pytest.mark.parametrize(("held", "a", "b"), [([4], (9, True), (5, True)), ([6, 2], (5, False), (9, True))])
def test_a_tied_contest_keeps_the_hook_and_a_raise_costs_the_attacker_his_shield(held, a, b):
    fight = Fight(a=ours("warrior", "C4"), b=theirs("raider", "C3"))
    fight.ok("hook", "a", "b", {"attack": [5, 1], "strength": [4, 1], "b.strength": held}, contest=True)
    assert [(fight.state(who, "parry"), bool(fight.state(who, "shield"))) for who in "ab"] == [a, b]


def test_a_diagonal_wall_stands_shoulder_to_shoulder():
    fight = Fight(a=ours("warrior", "C3", "ne"), b=ours("warrior", "D4", "ne"), c=ours("warrior", "D3", "ne"))
    assert [fight.state(who, "parry") for who in "abc"] == [10, 10, 9]


def test_ap_comes_off_worn_and_shield_armor_together():
    fight = Fight(
        a=ours("brute", "C4", gear=["katana"]), b=theirs("warrior", "C3", gear=["axe", "medium-shield", "leather"])
    )
    fight.ok("attack", "a", "b", {"attack": [10], "damage": [2, 2]})
    assert fight.state("b", "shaken")


def test_minimum_strength():
    fight = Fight(
        a=ours("brute", "C4", gear=["long-sword"]),
        bow=ours("archer", "H14", gear=["long-bow", "arrow"]),
        b=theirs("thrall", "C3"),
        c=theirs("thrall", "H3"),
    )
    assert fight.refused("attack", "a", "b", {"attack": [5], "damage": [1, 7]}) == "dice"
    assert fight.ok("attack", "bow", "c", {"attack": [3, 1]}) == {"bow.attack": 2}


def test_unarmed_defender_off_hand_and_reach():
    fight = Fight(
        two=ours("brute", "C4", gear=["axe", "dagger"], hands=["axe", "dagger"]),
        bow=theirs("archer", "C3"),
        spear=ours("brute", "H5", gear=["spear"]),
        mate=ours("brute", "H4"),
        far=theirs("thrall", "H3"),
        open=theirs("thrall", "J5"),
    )
    assert fight.ok("attack", "two", "bow", {"attack": [1]}, weapon="dagger") == {"two.attack": 1}
    assert fight.refused("attack", "spear", "far") == "blocked"
    assert fight.ok("attack", "spear", "open", {"attack": [1]}) == {"spear.attack": 1}


def test_shooting_takes_arrows_a_clear_line_and_room():
    ground = "\n".join(["....", ".#o.", *["...."] * 30])
    fight = Fight(
        ground=ground,
        a=ours("archer", "B5", gear=["bow", "arrow"]),
        b=ours("archer", "C30"),
        c=ours("archer", "A2"),
        x=theirs("thrall", "B1"),
        y=theirs("thrall", "C1"),
        z=theirs("thrall", "A3"),
    )
    assert fight.refused("attack", "a", "x") == "blocked"
    assert fight.refused("attack", "c", "y") == "engaged"
    assert fight.ok("attack", "b", "y", {"attack": [7, 1]}) == {"b.attack": 3}
    fight.ok("attack", "a", "z", {"attack": [1, 1]})
    fight.step("next")
    fight.step("next")
    assert fight.refused("attack", "a", "z") == "no-weapon"


def test_a_throw_at_an_adjacent_foe_must_meet_his_parry_and_can_be_picked_up():
    fight = Fight(a=ours("thrall", "C4", gear=["throwing-axe"]), b=theirs("swordsman", "C3"))
    assert fight.ok("attack", "a", "b", {"attack": [4]}, throw=True) == {"a.attack": 4}
    fight.step("next")
    fight.step("next")
    fight.ok("pick-up", "a", item="throwing-axe")
    assert fight.state("a", "hands") == ["throwing-axe"]


def test_difficult_ground_friends_and_corners():
    fight = Fight(
        ground=".~~~.\n.....\n#....",
        a=ours("brute", "A1"),
        mate=ours("brute", "A2"),
        b=theirs("thrall", "B3", shaken=True),
    )
    assert fight.refused("move", "a", path=["B1", "C1", "D1", "E1"]) == "too-far"
    assert fight.refused("move", "a", path=["A2"]) == "blocked"
    assert fight.refused("attack", "mate", "b") == "blocked"
    assert fight.ok("move", "a", path=["A2", "B2", "C2", "D2"]) == {}


def test_a_run_after_acting_takes_a_declared_action():
    fight = Fight(a=ours("brute", "C4"), b=ours("brute", "H4"), x=theirs("thrall", "C3"), y=theirs("thrall", "H3"))
    fight.ok("attack", "a", "x", {"attack": [1]})
    assert fight.refused("move", "a", run=True) == "no-action"
    fight.ok("attack", "b", "y", {"attack": [1]}, actions=2)
    assert fight.refused("attack", "b", "y") == "no-action"
    assert fight.ok("move", "b", dice={"run": [6]}, run=True) == {"b.run": 6}


def test_a_free_attack_that_puts_him_out_stops_him():
    fight = Fight(a=ours("thrall", "C4"), b=theirs("brute", "C3"), c=theirs("brute", "D3"))
    fight.ok("move", "a", dice={"b.attack": [4], "b.damage": [6, 1, 3]}, path=["C5", "C6"])
    assert fight.state("a", "at", "out") == ("C4", True)


def test_wounds_wait_only_while_he_has_a_benny_and_a_fourth_puts_him_out():
    fight = Fight("foes", a=ours("swordsman", "C4", wounds=2, bennies=1), b=theirs("brute", "C3"))
    fight.ok("attack", "b", "a", {"attack": [5], "damage": [6, 6, 3, 3]})
    assert fight.state("a", "pending", "out") == (3, False)
    fight.step("next")
    assert fight.refused("begin", "a", soak=[1], reroll=True) == "no-benny"
    assert fight.ok("begin", "a", dice={"soak-1": [6, 1, 1]}, soak=[1]) == {"a.soak-1": 5}
    assert fight.state("a", "wounds", "out", "bennies") == (3, True, 0)


def test_earlier_wounds_hinder_a_later_soak_and_the_fight_settles_before_its_bennies():
    fight = Fight("foes", a=ours("swordsman", "C4"), b=theirs("brute", "C3"), c=theirs("brute", "D3"))
    for foe in "bc":
        fight.ok("attack", foe, "a", {"attack": [5], "damage": [6, 1, 3]})
    assert fight.ok("finish", dice={"a.soak-2": [5, 1]}, soak={"a": [2]}) == {"a.soak-2": 4}
    assert fight.state("a", "wounds", "pending", "bennies") == (1, 0, 3)


def test_declarations_of_a_known_kind_fire_by_themselves_once():
    fight = Fight(
        "foes", a=ours("swordsman", "C4"), b=theirs("brute", "C3"), c=theirs("brute", "D3", skills={"taunt": "d12"})
    )
    for kind in ("unshake", "resist", "free-attack"):
        fight.ok("declare", "a", text="!", kind=kind)
    fight.ok("attack", "b", "a", {"attack": [5], "damage": [3, 2]})
    assert fight.state("a", "shaken", "bennies") == (False, 2)
    fight.ok("test-of-will", "c", "a", {"test": [9], "a.resist": [1, 2], "a.resist-again": [6, 3, 1]}, skill="taunt")
    fight.ok("move", "b", dice={"a.attack": [1, 2], "a.attack-again": [2, 1]}, path=["C2"])
    fight.ok("move", "c", dice={"a.attack": [1, 2]}, path=["D2"])
    assert fight.state("a", "shaken", "bennies") == (False, 0)


def test_a_won_test_of_will_helps_the_next_action_only():
    fight = Fight(a=ours("brute", "C4", skills={"taunt": "d6"}), b=theirs("thrall", "C3"))
    fight.ok("test-of-will", "a", "b", {"test": [2], "b.resist": [1]}, skill="taunt")
    for total in (3, 1):
        fight.step("next")
        fight.step("next")
        assert fight.ok("attack", "a", "b", {"attack": [1]}) == {"a.attack": total}


def test_card_edges():
    fight = Fight(
        None,
        q=ours("swordsman", "A9", edges=["quick"]),
        l=ours("swordsman", "C9", edges=["level-headed"]),
        x=theirs("thrall", "A1"),
    )
    fight.ok("initiative", dice={"foes.initiative": [40], "q.initiative": [2, 30, 31], "l.initiative": [1, 90]})
    assert (fight.scene.encounter.initiative, fight.last["joker"], fight.last["phase"]) == (
        {"foes": 40, "q": 31, "l": 1},
        "l",
        "foes",
    )


def test_the_foes_joker_is_for_their_whole_side_and_never_counts_twice():
    fight = Fight(None, a=ours("swordsman", "C4"), late=ours("swordsman", "H9"), b=theirs("brute", "C3"))
    fight.ok("initiative", dice={"foes.initiative": [1], "a.initiative": [2], "late.initiative": [1]})
    assert fight.refused("move", "late") == "not-your-turn"
    assert fight.ok("attack", "b", "a", {"attack": [1]}) == {"b.attack": 3}
    assert fight.ok("move", "a", dice={"b.attack": [1]}, path=["C5"]) == {"b.attack": 3}
    fight.step("next")
    assert fight.refused("attack", "b", "a") == "no-action"


def test_effects_end_with_a_phase_that_passes_without_him():
    fight = Fight(a=ours("swordsman", "C4"), b=theirs("thrall", "C3"))
    fight.ok("defend", "a")
    assert [fight.step("next")["fighters"]["a"]["parry"] for _ in range(3)] == [7, 7, 5]


def test_a_reinforcement_is_a_numbered_copy_and_acts_in_its_sides_next_phase():
    fight = Fight("foes", a=ours("swordsman", "C4"), b=theirs("thrall", "C3"))
    fight.do(Admit(ready_foes("en", fight.campaign.catalogue)["raider"], "raider"))
    for cell in ("H1", "J1"):
        fight.do(PlaceFigure("fight", "raider", Cell.parse(cell)))
    first, second = list(fight.scene.encounter.figures)[-2:]
    assert (fight[first].name, fight[second].name) == ("Raider 1", "Raider 2")
    assert fight[first].shield.id != fight[second].shield.id
    assert [fight.scene.in_phase(first)] + [fight.step("next") and fight.scene.in_phase(first) for _ in range(2)] == [
        False,
        False,
        True,
    ]


def test_a_move_that_waited_stops_short_of_a_cell_taken_meanwhile():
    fight = Fight(a=ours("swordsman", "C4"), mate=ours("swordsman", "D6"), b=theirs("thrall", "C3"))
    fight.do(Move("fight", "a", (Cell.parse("C5"), Cell.parse("C6"))), source=Nobody())
    assert (fight.refused("move", "a"), fight.refused("move", "mate", path=["C6"])) == ("waiting", None)
    assert "move-cut-short" in fight.do(Answer(*fight.campaign.questions, "1"))
    assert str(fight.scene.figure("a").cell) == "C5"


def test_a_questions_numbers_stay_as_they_were_asked():
    fight = Fight(a=ours("brute", "C4"), mate=ours("brute", "E3"), b=theirs("thrall", "C3"))
    fight.do(Attack("fight", "a", "b"), source=Nobody())
    fight.ok("move", "mate", path=["D3"])
    assert fight.do(Answer(*fight.campaign.questions, "4")) == ["attack", "band-miss"]


def test_a_wall_moves_together_and_recovers_together():
    fight = Fight(
        **{who: ours("warrior", cell, shaken=True) for who, cell in zip("abc", ("B5", "C5", "D5"), strict=True)},
        x=theirs("thrall", "Z1"),
    )
    assert fight.do(BeginTurns("fight")).count("spirit") == 3
    fight.do(MoveTogether("fight", ("a", "b", "c"), Cell(1, 0)))
    assert [str(fight.scene.figure(who).cell) for who in "abc"] == ["C5", "D5", "E5"]
    with pytest.raises(Refusal):
        fight.do(MoveTogether("fight", ("a", "b", "c"), Cell(0, -5)))


def test_an_overruled_refusal_is_marked():
    fight = Fight(a=ours("brute", "C4"), b=theirs("thrall", "C3"))
    fight.ok("attack", "b", "a", {"attack": [1]}, overrule=True)
    assert fight.events[0].why.code == "not-his-phase"


def test_spoils_come_from_the_fallen_and_the_ground():
    fight = Fight(a=ours("swordsman", "C4"), b=theirs("raider", "C3", out=True), c=theirs("raider", "H3"))
    fight.do(Loot("fight", "a", tuple(item.id for _, item in spoils(fight.scene))))
    assert ([item.gear for item in fight["a"].hands], fight["b"].character.items) == (
        ["long-sword", "medium-shield"],
        (),
    )
