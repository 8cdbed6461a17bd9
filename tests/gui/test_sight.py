"""The fog of war and the players' window, as the GM works them."""

import re
from itertools import combinations
from random import Random

import pytest
from PySide6.QtCore import Qt
from PySide6.QtGui import QImage
from PySide6.QtWidgets import QApplication, QLabel, QWidget

from gui.pictures import png_of
from gui.screens.board.map.labels import door_box, lay_out
from gui.screens.board.map.view import BoardView
from gui.screens.board.players.window import board_picture
from models.exchange.fights.reader import read_fight
from models.exchange.fights.replay import replay
from rules.board.cells import Cell
from rules.board.terrain import Border, Terrain
from rules.combat.setup.placing import RemoveFigure
from rules.runes.inscriptions import Carve

HALL = """
name = "The hall"
map = '''
...#....
........
...#....
...#....
'''
borders = { door = ["C2-D2"] }

[fighters]
sven = { name = "Sven", side = "party", at = "C2", facing = "e", skills = { fighting = "d8" }, gear = ["axe"] }
ulf = { name = "Ulf", side = "foes", at = "E2", wild_card = false }
kol = { name = "Kol", side = "foes", at = "H2", wild_card = false }
grim = { name = "Grim", side = "foes", at = "E4", wild_card = false }
"""


@pytest.fixture
def hall(gm):
    """Three foes behind a shut door, with the fog on and the players' window open."""
    (gm.folder / "hall.toml").write_text(HALL, "utf-8")
    gm.drop(gm.folder / "hall.toml")
    gm.click("ok")
    gm.menu("sight", "fog")
    gm.ambush("party")
    gm.menu("encounter-menu", "players-window")
    gm.window.activateWindow()
    return gm


def players_window():
    (window,) = (it for it in QApplication.topLevelWidgets() if it.objectName() == "players" and it.isVisible())
    return window


def names_on(window):
    return {it.plate.name for it in window.findChild(BoardView).tokens.labels(1)}


def shown_in(part):
    labels = players_window().findChild(QWidget, part).findChildren(QLabel)
    return [it.text() for it in labels if it.isVisible()]


def posted(gm):
    gm.click("post-round")
    post = gm.find("post").toPlainText()
    gm.key(Qt.Key.Key_Escape)
    return post


def test_opening_a_door_shows_the_foes_behind_it_and_shutting_it_leaves_the_ground_known(hall):
    shut, picture = posted(hall), board_picture(hall.window.desk, hall.scene.encounter.id)
    assert (re.findall("Ulf|Kol|Grim", shut), names_on(players_window())) == ([], {"Sven"})
    assert "  2 . . @+? ?" in shut
    hall.figure_menu("D2", "open-door")
    opened = posted(hall)
    assert opened.index("door") < opened.index("Now in sight: Ulf, Kol")
    assert ("Grim" in opened, names_on(players_window())) == (False, {"Sven", "Ulf", "Kol"})
    assert board_picture(hall.window.desk, hall.scene.encounter.id) != picture
    hall.figure_menu("D2", "shut-door")
    assert (names_on(players_window()), Cell.parse("H2") in hall.scene.encounter.fog.explored) == ({"Sven"}, True)
    played = hall.campaign
    hall.restart()
    assert hall.campaign == played
    hall.click("undo")
    hall.click("undo")
    assert posted(hall) == shut


def test_the_gm_looks_through_the_players_eyes_and_reveals_and_covers_by_hand(hall):
    assert names_on(hall.window) == {"Sven", "Ulf", "Kol", "Grim"}
    hall.menu("sight", "players-eyes")
    assert names_on(hall.window) == {"Sven"}
    hall.menu("sight", "fog-by-hand")
    hall.drag("E3", "F4")
    assert names_on(hall.window) == names_on(players_window()) == {"Sven", "Grim"}
    hall.click("tool:cover")
    hall.cell("E4")
    assert names_on(players_window()) == {"Sven"}


def test_in_pitch_darkness_a_fire_and_a_torch_show_who_is_near_them(hall):
    hall.menu("encounter-menu", "light:pitch")
    hall.figure_menu("D2", "open-door")
    assert names_on(players_window()) == {"Sven"}
    hall.figure_menu("Sven", "torch")
    assert names_on(players_window()) == {"Sven", "Ulf"}
    hall.menu("sight", "place-fires")
    hall.cell("H1")
    assert names_on(players_window()) == {"Sven", "Ulf", "Kol"}


def test_a_fight_in_the_fog_is_exported_with_what_was_seen(hall):
    hall.figure_menu("D2", "open-door")
    hall.figure_menu("D2", "shut-door")
    hall.menu("sight", "fog-by-hand")
    hall.drag("G4", "H4")
    hall.menu("encounter-menu", "export-fight")
    *_, last = replay(read_fight(hall.file(hall.folder / "out.toml"), None))
    fog, ours = last.campaign.encounters[last.encounter].fog, hall.scene.encounter.fog
    assert (fog.on, fog.explored, fog.revealed, len(fog.met)) == (True, ours.explored, ours.revealed, 2)


def test_the_players_window_has_whose_turn_it_is_the_heroes_and_the_last_roll(hall):
    assert ("Yet to act: Sven" in shown_in("turn"), "is to act" in shown_in("heroes")) == (True, True)
    hall.figure_menu("D2", "open-door")
    hall.cell("Sven", "Ulf")
    assert "is to roll" in shown_in("heroes")
    hall.faces("7, 2")
    result, dice = shown_in("rolls")[1:]
    assert result == "Sven → Ulf: a hit with a raise"
    assert dice == "Fighting 9 (d8: 7, wild d6: 2; unarmed defender +2) · Parry 2"


def test_an_inscription_is_held_up_without_its_reading(hall):
    hall.window.desk.do(Carve("hoard", "Orm"))
    hall.menu("sight", f"hand-out:inscription:{max(hall.campaign.inscriptions)}")
    board = players_window().findChild(BoardView)
    assert (shown_in("handout"), board.isVisible()) == (["Inscription"], False)
    assert players_window().findChild(QWidget, "picture").isVisible()
    hall.window.activateWindow()
    hall.menu("sight", "hand-out:nothing")
    assert board.isVisible()


def test_a_token_shows_its_portrait(gm):
    face = QImage(64, 64, QImage.Format.Format_RGB32)
    face.fill("#00ff00")
    (gm.folder / "face.png").write_bytes(png_of(face))
    gm.person("heroes", "Helgi")
    gm.click("portrait")
    gm.file(gm.folder / "face.png")
    gm.click("go:board")
    view = gm.find("map")
    middle = view.place_of(gm.scene.figure("helgi").cell).center()
    assert view.viewport().grab().toImage().pixelColor(middle).getRgb()[:3] == pytest.approx((0, 255, 0), abs=4)


@pytest.mark.parametrize("size", [1, 1.3, 2])
def test_no_name_covers_a_door_or_another_name(gm, size):
    gm.click("go:board")
    chance, plates = Random(0), [it.plate for it in gm.find("map").tokens.labels(1)]
    cells = [Cell(x, y) for x in range(5) for y in range(5)]
    for _ in range(20):
        doors = {(it, Cell(it.x + dx, it.y + 1 - dx)): Border.DOOR for dx in (0, 1) for it in chance.sample(cells, 3)}
        terrain = Terrain(("......",) * 6).bordered(doors)
        names = [it.box for it in lay_out(zip(plates, chance.sample(cells, len(plates)), strict=True), terrain, size)]
        pairs = [*combinations(names, 2), *((name, door_box(door)) for name in names for door in doors)]
        assert not [(a, b) for a, b in pairs if a[0] < b[2] and b[0] < a[2] and a[1] < b[3] and b[1] < a[3]]
        assert len(names) == len(plates) or size > 1


def test_the_posts_map_explains_its_door(hall):
    hall.click("post-round")
    hall.click("ok")
    assert "(+) a shut door" in QApplication.clipboard().text()


def test_what_a_hero_sights_on_his_way_is_told_after_his_deed(hall):
    hall.window.desk.do(RemoveFigure(hall.scene.encounter.id, hall.id_of("Ulf")))
    hall.figure_menu("Sven", "open-door")
    hall.type("order", "Sven goes to G2 and attacks Kol", enter=True)
    hall.faces("8+1, 1", "roll")
    hall.click("post-round")
    hall.click("ok")
    (line,) = (it for it in QApplication.clipboard().text().splitlines() if it.startswith("Sven (G2)"))
    assert line.startswith("Sven (G2) — Kol: ")
    assert line.endswith(" Now in sight: Grim.")


def test_the_kept_ground_follows_the_door_the_fog_and_the_theme(hall):
    view = players_window().findChild(BoardView)

    def shown():
        kept = view.viewport().grab().toImage()
        view.resetCachedContent()
        assert kept == view.viewport().grab().toImage()
        return kept

    shut = shown()
    hall.figure_menu("Sven", "open-door")
    opened = shown()
    hall.click("theme")
    assert shut != opened != shown()


def test_names_are_placed_anew_once_the_zoom_rests(gm, qtbot):
    gm.click("go:board")
    view = gm.find("map")
    gm.click("zoom-in")
    qtbot.wait(300)
    rested = view.viewport().grab().toImage()
    view.place_names()
    assert rested == view.viewport().grab().toImage()
