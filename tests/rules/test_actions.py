"""What holds for every declared action."""

import re
from random import Random

import pytest

from models.exchange.fights.steps.actions import action_written
from models.exchange.fights.steps.base import Names
from models.exchange.fights.steps.reader import read_step
from rules.board.cells import Cell, Facing
from rules.combat.manoeuvres.contests import Contest
from rules.combat.manoeuvres.stances import Stance
from rules.core.sums import Part
from rules.core.values import replace
from rules.derived.scene import Scene
from rules.engine.actions import actions
from rules.engine.manner import Called, Manner
from rules.state.character import Item
from rules.state.encounter import Lying, Trigger
from tests.helpers import CASES
from tests.random_play import crowded_fight


def test_every_stance_and_contest_is_declared_and_every_action_is_named_in_both_languages():
    assert {*Stance, *Contest} <= actions().keys()
    for action in actions().values():
        assert re.fullmatch("[A-Za-z ]+", action.name.en)
        assert re.fullmatch("[А-Яа-яё ]+", action.name.ru)


@pytest.mark.parametrize("verb", sorted(actions()))
def test_a_command_is_read_back_as_it_was_written(verb):
    action, scene = actions()[verb], Scene(crowded_fight(Random(1)), "fight")
    values = {"path": (Cell(1, 1),), "at": Cell(2, 3), "facing": Facing.SW, "also": ("kol",), "kind": Trigger.RESIST}
    values |= {"power": "bolt", "working": 1, "index": 2, "gear": "large-improvised-weapon", "text": "Ho!"}
    options = {it.field: True if it.kind is bool else values[it.field] for it in action.options if it.field != "choice"}
    item = next((item.id for _, item in action.items(scene, "ragna")), None)
    if action.item and item is None and action.requires(action.item.field):
        lying = Lying(scene.figure("ragna").cell, Item(item := 9999, "axe"))
        fight = replace(scene.encounter, ground=(lying,))
        scene = Scene(replace(scene.campaign, encounters={"fight": fight}), "fight")
    manner = Manner(wild=True, called=Called.HEAD, cover=2, actions=2, drop=True, added=(Part(-1, "gm"),))
    command = action.make("fight", "ragna", ["ulf"], item, manner if action.in_turn else Manner(), **options)
    names = Names(CASES, {who: who for who in scene.encounter.figures}, scene.terrain)
    assert read_step(action_written(action, command, scene.campaign), 1, names).commands(scene) == [command]
