import json
import tomllib
from contextlib import closing
from itertools import product
from pathlib import Path

import pytest
import tomli_w
from hypothesis import given
from hypothesis import strategies as st

from models.campaign_file import CampaignFile
from models.exchange.any_file import found_in
from models.exchange.fights.writer import fight_toml
from rules.board.cells import Cell
from rules.catalogue.catalogue import Catalogue
from tests.models.outside import DOT, HALL, SAVAGED, foundry, line


def read(data):
    (found,) = found_in(json.dumps(data), Path("hall.dd2vtt"), Catalogue())
    return found


def test_a_savaged_export_keeps_its_numbers_and_lists_what_has_no_place():
    arrival = read(SAVAGED)
    bersi = arrival.profile(Catalogue())
    assert {name: str(die) for name, die in bersi.traits.skills.items()} == {"fighting": "d10", "athletics": "d6"}
    assert (str(bersi.attribute("vigor")), bersi.pace.total, bersi.parry.total, bersi.toughness.total) == (
        "d8",
        5,
        7,
        8,
    )
    assert (bersi.gear(bersi.hands[0]).weapon.range, bersi.build.edges) == ((9, 18, 36), ("sweep",))
    assert list(arrival.account.as_text) == ["Iron Jaw", "Sea chest", "Plate corselet", "Lame & proud"]
    assert ("Lame & proud" in bersi.character.notes, "Somebody" in repr(arrival)) == (True, False)


@pytest.mark.parametrize("body", ["data", "system"])
def test_a_foundry_actor_is_worked_out_from_dice_gear_and_effects(body):
    giant = read(foundry(body)).profile(Catalogue())
    assert giant.build.printed == {"pace": 8, "parry": 6, "toughness": 12, "armor": 3}
    assert (str(giant.attribute("strength")), list(giant.traits.skills), giant.build.wild_card) == (
        "d12+3",
        ["fighting"],
        False,
    )
    tree = giant.gear(giant.hands[0]).weapon
    assert (tree.dice, tree.plus, tree.ap, giant.build.hindrances[0].grade, giant.toughness.total) == (
        (10,),
        1,
        2,
        "major",
        12,
    )


def test_a_cropped_map_has_its_walls_and_doors_between_the_right_cells():
    hall = read(HALL)
    terrain = hall.encounter.terrain
    assert (terrain.width, terrain.height, hall.picture, len(terrain.partitions)) == (6, 4, DOT, 4)
    assert [terrain.border(Cell(2, y), Cell(3, y)) for y in range(4)] == ["wall", "door", "wall", "wall"]


def test_a_crop_that_begins_inside_a_cell_keeps_the_pictures_own_grid():
    hall = read(HALL | {"resolution": {"map_origin": {"x": 10.5, "y": 20}, "map_size": {"x": 5, "y": 3.5}}}).encounter
    assert (hall.picture_box, hall.terrain.width, hall.terrain.height) == ((0.5, 0, 5, 3.5), 6, 4)
    assert hall.terrain.border(Cell(2, 0), Cell(3, 0)) == "wall"


@given(st.integers(-4, 20), st.integers(-4, 20))
def test_a_slanting_wall_has_no_hole_for_a_step_or_a_shot(top, bottom):
    wall = line((10 + top / 2, 20), (10 + bottom / 2, 24))
    terrain = read(HALL | {"line_of_sight": [wall], "portals": []}).encounter.terrain
    leads = {Cell(x, y): x + 0.5 - (top + (bottom - top) * (y + 0.5) / 4) / 2 for x in range(6) for y in range(4)}
    for west, east in product((it for it in leads if leads[it] < 0), (it for it in leads if leads[it] > 0)):
        assert not terrain.can_step(west, east)
        assert not terrain.in_sight(west, east)


def test_a_fight_file_keeps_walls_and_opens_doors(run, tmp_path):
    fighters = {"a": {"side": "party", "at": "A1"}, "b": {"side": "foes", "at": "C1"}}
    move, opening = (
        {"do": "move", "who": "a", "path": ["B1"]},
        {"do": "border", "between": ["B1", "A1"], "border": "open-door"},
    )
    fight = {
        "borders": {"Door": "b1 - a1"},
        "fighters": fighters,
        "steps": [{"do": "initiative", "first": "party"}, move, opening, move],
    }
    (tmp_path / "hall.toml").write_text(tomli_w.dumps(fight))
    steps = json.loads(run("replay", tmp_path / "hall.toml", "--json")[1])["steps"]
    assert [step["refused"] for step in steps] == [None, "blocked", None, None]
    run("import", tmp_path / "saga.skjald", tmp_path / "hall.toml")
    with closing(CampaignFile(tmp_path / "saga.skjald")) as file:
        text, whole = fight_toml(file.campaign, "fight", file.record("fight"))
    assert (whole, tomllib.loads(text)["borders"]) == (True, {"door": ["A1-B1"]})


@pytest.mark.parametrize(
    ("data", "why"),
    [
        ({"portals": []}, "resolution.map_size is missing"),
        (HALL | {"image": "aGVsbG8="}, "not a PNG"),
        (HALL | {"resolution": {"map_size": {"x": 9000, "y": 2}}}, "over 200 cells"),
        (SAVAGED | {"attributes": SAVAGED["attributes"][:4]}, "attributes.vigor is missing"),
        ({"name": "A sword", "type": "weapon", "system": {}}, "no character or map"),
    ],
)
def test_what_is_missing_is_named_and_nothing_is_made(run, tmp_path, data, why):
    (tmp_path / "good.json").write_text(json.dumps(SAVAGED))
    (tmp_path / "bad.json").write_text(json.dumps(data))
    status, _, errors = run("import", tmp_path / "saga.skjald", tmp_path / "good.json", tmp_path / "bad.json")
    assert (status, why in errors, (tmp_path / "saga.skjald").exists()) == (2, True, False)
