"""Each value of each option changes a result."""

import pytest

from rules.board.cells import Cell, Facing
from rules.board.templates import Template, covered
from rules.combat.attack.command import Attack
from rules.core.options import CHOICES
from rules.engine.at_the_table import AtTheTable
from rules.engine.play import Answer
from tests.helpers import Fight, ours, theirs


def shield_arc(options):
    fight = Fight(options=options, a=ours("brute", "C4"), b=theirs("warrior", "C3", "n"))
    fight.step("attack", "a", "b", {"attack": [7], "damage": [3, 3]})
    return fight.state("b", "shield")["durability"]


def shield_band(options):
    fight = Fight(options=options, a=ours("brute", "C4"), b=theirs("warrior", "C3"))
    fight.step("attack", "a", "b", {"attack": [9], "damage": [3, 3]})
    return fight.state("b", "shield")["durability"]


def shield_damage(options):
    fight = Fight(options=options, a=ours("swordsman", "C4"), b=theirs("warrior", "C3"))
    fight.step("attack", "a", "b", {"attack": [6, 1, 2], "damage": [3, 2]})
    return fight.state("b", "shield")["durability"]


def stuck_on(options):
    fight = Fight(options=options, a=ours("brute", "C4"), b=theirs("warrior", "C3"))
    fight.step("attack", "a", "b", {"attack": [7], "damage": [4, 3]})
    return fight.state("a", "hands")


def unshake(options):
    fight = Fight(options=options, a=ours("brute", "C4", shaken=True), b=theirs("warrior", "C3"))
    return fight.refused("attack", "a", "b", {"spirit": [5], "attack": [1]})


def joker_lasts(options):
    fight = Fight(None, options, a=ours("brute", "C4"), b=theirs("warrior", "C3"))
    fight.step("initiative", dice={"foes.initiative": [50], "a.initiative": [1]})
    fight.step("next")
    return fight.ok("attack", "a", "b", {"attack": [1]})["a.attack"]


def foe_soak(options):
    fight = Fight(options=options, a=ours("brute", "C4"), b=theirs("swordsman", "C3"))
    fight.step("attack", "a", "b", {"attack": [5], "damage": [5, 4, 1]})
    return fight.state("b", "pending", "wounds")


def templates(options):
    chosen = Fight(options=options, a=ours("brute", "C4")).campaign.options
    return [
        len(covered(size, Cell(9, 9), Facing.N, chosen)) for size in (Template.SMALL, Template.MEDIUM, Template.LARGE)
    ]


def free_attacks(options):
    fight = Fight(options=options, a=ours("swordsman", "C4", tweaks={"toughness": 99}), b=theirs("thrall", "C3"))
    fight.step("move", "a", path=["D4", "D3", "D2", "E2"])
    return sum(event.code == "free-attack" for event in fight.events)


def app_rolls(options):
    asked = []
    for who, target, side in (("a", "b", "party"), ("b", "a", "foes")):
        fight = Fight(side, options, a=ours("brute", "C4"), b=theirs("brute", "C3"))
        fight.do(Attack("fight", who, target), source=AtTheTable(fight.campaign))
        asked += [question.step.ask.roller for question in fight.campaign.questions.values()]
    return asked


def offer_rerolls(options):
    offered = []
    for faces in ("1, 2", "5, 2"):
        fight = Fight(options=options, a=ours("swordsman", "C4"), b=theirs("thrall", "C3"))
        source = AtTheTable(fight.campaign)
        fight.do(Attack("fight", "a", "b"), source=source)
        fight.do(Answer(*fight.campaign.questions, faces), source=source)
        offered.append(any(question.step.ask.second_try for question in fight.campaign.questions.values()))
    return offered


RESULTS = {
    shield_arc: {"front-left": 14, "all-round": 8},
    shield_band: {"exceeds": 8, "meets": 14},
    shield_damage: {"first-faces": 9, "strength-size": 4},
    stuck_on: {"weapon-die": ["club"], "total": []},
    unshake: {"success": None, "raise": "no-action"},
    joker_lasts: {"round": 1, "fight": 3},
    foe_soak: {"own-turn": (1, 0), "at-once": (0, 1)},
    templates: {"even": [4, 16, 36], "odd": [9, 25, 49]},
    free_attacks: {"once": 1, "every-trigger": 3},
    app_rolls: {"foes": ["a"], "all": [], "none": ["a", "b"]},
    offer_rerolls: {"failed": [True, False], "always": [True, True], "never": [False, False]},
}


@pytest.mark.parametrize(
    ("option", "value"), [(option, value) for option, values in CHOICES.items() for value in values]
)
def test_option(option, value):
    (scenario,) = (scenario for scenario in RESULTS if scenario.__name__ == option)
    assert scenario({option: value}) == RESULTS[scenario][value]
