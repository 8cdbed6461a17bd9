"""The files in `cases/imports`, and their like."""

import json
from contextlib import closing
from itertools import permutations

import pytest
import tomli_w

from models.campaign_file import CampaignFile
from models.exchange.any_file import read_any
from models.exchange.importing import Import
from rules.board.cells import Cell
from rules.catalogue.catalogue import Catalogue
from rules.catalogue.entries import Effect, Gear
from rules.core.values import replace
from rules.derived.profiles import profile_of
from rules.state.campaign import Campaign
from tests.helpers import CASES
from tests.models.outside import HALL, SAVAGED, foundry, line
from tests.models.test_other_tools import read

IMPORTS = CASES / "imports"


def profiles(campaign):
    return {it.name: profile_of(campaign, who) for who, it in campaign.characters.items()}


@pytest.mark.parametrize("files", list(permutations(sorted(IMPORTS.glob("entry-clash-*.toml")))))
def test_a_heros_own_shield_changes_nobody_elses_parry(run, tmp_path, files):
    said = "".join(run("import", tmp_path / "saga.skjald", path)[1] for path in files)
    with closing(CampaignFile(tmp_path / "saga.skjald")) as file:
        assert {name: it.parry.total for name, it in profiles(file.campaign).items()} == {"Steinar": 9, "Torfi": 7}
        assert file.campaign.catalogue.find(Gear, "Средний щит") == "medium-shield"
    assert said == "Torfi: “Medium shield” in the file differs from the campaign's. Each keeps its own numbers.\n"


def test_a_clashing_edge_keeps_its_numbers_and_its_rule(tmp_path):
    frenzy = Catalogue().edges["frenzy"]
    campaign = Campaign(catalogue=Catalogue([replace(frenzy, effects=(Effect(("parry",), 1),))]))
    his = {"name": {"en": "Frenzy"}, "effects": [{"on": ["parry"], "value": 3}], "coded": True}
    for name, own in (("Orm", {}), ("Ulf", {"catalogue": {"edges": {"frenzy": his}}})):
        (tmp_path / name).write_text(tomli_w.dumps({"name": name, "edges": ["frenzy"], **own}))
    heroes = profiles(Import(campaign).add([tmp_path / "Ulf", tmp_path / "Orm"]).campaign)
    assert {name: (it.parry.total, it.level("frenzy")) for name, it in heroes.items()} == {"Orm": (3, 1), "Ulf": (5, 1)}


def test_in_a_fight_file_each_keeps_his_own_shield_and_like_takes_any_form(run, tmp_path):
    (tmp_path / "bersi.json").write_text(json.dumps(SAVAGED))
    likes = {"a": IMPORTS / "entry-clash-2.toml", "b": IMPORTS / "entry-clash-1.toml", "c": tmp_path / "bersi.json"}
    fighters = {
        who: {"like": str(likes[who]), "side": "party", "at": at}
        for who, at in zip(likes, ("A1", "A5", "A9"), strict=True)
    }
    fighters["d"] = {
        "like": str(CASES / "foes/weapon-kind.txt"),
        "side": "foes",
        "at": "D4",
        "skills": {"fighting": "d12"},
    }
    steps = [{"do": "initiative", "first": "foes"}, {"do": "drop", "who": "d", "item": "bearded axe"}]
    (tmp_path / "fight.toml").write_text(tomli_w.dumps({"fighters": fighters, "steps": steps}))
    before, after = (it["fighters"] for it in json.loads(run("replay", tmp_path / "fight.toml", "--json")[1])["steps"])
    assert [it["parry"] for it in before.values()] == [7, 9, 7, 8]
    assert (before["a"]["hands"], before["c"]["bennies"]) == (["axe", "medium-shield"], 3)
    assert (before["d"]["hands"], after["d"]["hands"]) == (["axe"], [])


def test_wrapped_prose_is_no_name():
    ash, ember = (it.newcomer.character for it in read_any(IMPORTS / "name-from-prose.txt", Catalogue()))
    assert (ash.name, ash.build.edges, ember.name, ember.build.edges) == ("Ash hound", ("hardy",), "Ember hound", ())


def test_a_narrow_door_is_a_door():
    (hall,) = read_any(IMPORTS / "narrow-door.dd2vtt", Catalogue())
    assert [hall.encounter.terrain.border(Cell(x, 1), Cell(x, 2)) for x in range(4)] == ["wall", "door", "wall", "wall"]


@pytest.mark.parametrize(("portals", "border"), [([True], "door"), ([False], "window"), ([], "none")])
def test_any_narrow_opening_is_kept(portals, border):
    walls, bounds = [line((13, 19), (13, 21.7)), line((13, 22.4), (13, 30))], line((13, 21.7), (13, 22.4))
    hall = read(HALL | {"line_of_sight": walls, "portals": [{"bounds": bounds, "closed": it} for it in portals]})
    assert [hall.encounter.terrain.border(Cell(2, y), Cell(3, y)) for y in range(4)] == ["wall", "wall", border, "wall"]


def test_a_window_lets_sight_through_and_nobody(run, tmp_path):
    (tmp_path / "hall.dd2vtt").write_text(json.dumps(HALL | {"portals": [HALL["portals"][0] | {"closed": False}]}))
    assert "taken for windows: 1" in run("import", tmp_path / "saga.skjald", tmp_path / "hall.dd2vtt")[1]
    with closing(CampaignFile(tmp_path / "saga.skjald")) as file:
        (terrain,) = (it.terrain for it in file.campaign.encounters.values())
    assert (terrain.can_step(Cell(2, 1), Cell(3, 1)), terrain.in_sight(Cell(0, 1), Cell(5, 1))) == (False, True)
    assert not terrain.in_sight(Cell(0, 0), Cell(5, 0))


def test_a_newer_foundry_file_keeps_its_grades_effects_and_pace():
    def effect(key, kind, value):
        return {"system": {"changes": [{"key": f"system.{key}", "type": kind, "value": value}]}}

    actor = foundry() | {"type": "character"}
    actor["system"] |= {"pace": {"base": "ground", "ground": 5, "fly": 12, "running": {"die": 8}}}
    actor["effects"] = [
        effect("pace", "add", 2),
        effect("attributes.vigor.die.sides", "override", "12"),
        effect("wounds.max", "add", 1),
    ]
    grades = {"Greedy": ("major", False), "Vow": ("minor", True), "Enemy": ("either", True), "Habit": ("either", False)}
    actor["items"] = [
        {"type": "hindrance", "name": name, "system": {"severity": severity, "major": major}}
        for name, (severity, major) in grades.items()
    ]
    arrival = read(actor)
    hero = arrival.profile(Catalogue())
    assert [it.grade for it in hero.build.hindrances] == ["major", "minor", "major", "minor"]
    assert (hero.build.wild_card, hero.pace.total, hero.run.dice, str(hero.attribute("vigor"))) == (
        True,
        7,
        (8,),
        "d12",
    )
    assert (hero.build.edges, list(arrival.account.as_text)) == (("flight:12",), ["Effect: system.wounds.max 1"])


def test_a_guess_at_the_stat_block_that_a_fighter_is_like_is_shown(run, tmp_path):
    block = "Wolf\nAttributes: Agility d8, Smarts —, Spirit d6, Strength d6, Vigor d6\nSkills: Fighting d6\n"
    (tmp_path / "wolf.txt").write_text(block, "utf-8")
    (fight := tmp_path / "fight.toml").write_text('[fighters.wolf]\nlike = "wolf.txt"\nside = "foes"\nat = "A1"')
    guesses = json.loads(run("replay", fight, "--json")[1])["doubts"]
    assert any(it.startswith("Wolf: ") and "Smarts" in it for it in guesses)
    for printed in (run("replay", fight)[1], run("import", tmp_path / "saga.skjald", fight)[1]):
        assert printed.splitlines()[: len(guesses)] == guesses
