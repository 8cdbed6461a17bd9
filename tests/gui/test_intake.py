import io
import json

import tomli_w
from pypdf import PdfReader
from PySide6.QtCore import Qt
from PySide6.QtGui import QGuiApplication, QImage, QTextDocument
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QLabel, QLineEdit, QWidget

from gui.posts.markup import FORUMS, messages_of
from gui.posts.post import hero_post
from gui.printing.pages import pdf_of
from gui.printing.sheet import sheets
from gui.screens.board.players.window import board_picture
from models.exchange.characters.writer import character_table, character_toml, earned, weapons_json
from rules.board.cells import Cell
from rules.derived.profiles import profile_of
from rules.rulebook.edits import SetOption
from rules.saga.checks.calling import CallCheck
from rules.sheet.condition import SetCondition
from rules.sheet.edits import Describe
from tests.gui.test_posts import HOSTILE
from tests.helpers import CASES
from tests.models.outside import HALL, SAVAGED
from tests.models.test_stat_blocks import GUARD


def written(gm, name, text):
    (gm.folder / name).write_text(text, "utf-8")
    return gm.folder / name


def test_a_players_file_shows_its_changes_and_faults_before_it_replaces_his_sheet(gm):
    gm.window.desk.do(SetCondition("ragna", "wounds", 2))
    before, table = gm.campaign, character_table(gm.campaign, "ragna")
    table["skills"]["fighting"] = "d12"
    table |= {"earned": 900, "wounds": 0, "gear": [*table["gear"][1:], "axe"], "allowed": ["overspent@points"]}
    gm.drop(written(gm, "ragna.toml", tomli_w.dumps(table)))
    changes = gm.reads("changes")
    assert [it for it in ("Fighting: d6 → d12", "Money gained in play: 0 → 900", "+ Axe") if it not in changes] == []
    assert ("overspent" in gm.reads("problems"), gm.campaign) == (True, before)
    gm.click("ok")
    ragna = profile_of(gm.campaign, "ragna")
    assert (str(ragna.traits.die("fighting")), ragna.character.wounds, earned(gm.campaign, "ragna")) == ("d12", 2, 900)
    assert (gm.campaign.characters.keys(), gm.campaign.loans) == (before.characters.keys(), before.loans)
    gm.restart()
    gm.click("undo")
    assert gm.campaign == before


def test_his_own_export_changes_nothing(gm):
    gm.drop(written(gm, "gunnar.toml", character_toml(gm.campaign, "gunnar")))
    assert (gm.reads("changes"), gm.reads("problems")) == ("Nothing: the sheets are alike.", "No problems")


def test_a_new_heros_preview_says_what_he_left_unspent(gm):
    sheet = 'name = "Sigurd"\n[attributes]\nagility = "d8"\n[skills]\nfighting = "d8"\n'
    gm.drop(written(gm, "sigurd.toml", sheet))
    assert gm.reads("unspent") == "Left unspent: Attributes 3, Skills 12, Edges 1."
    gm.click("cancel")
    gm.drop(written(gm, "sigurd.toml", "in_play = true\n" + sheet))
    assert (gm.reads("problems"), gm.all("unspent")) == ("No problems", [])


def test_several_dropped_files_are_previewed_and_come_as_one_change(gm):
    before = gm.campaign
    (gm.folder / "guard.txt").write_bytes(GUARD.encode("cp1251"))
    gm.drop(written(gm, "bersi.json", json.dumps(SAVAGED)), gm.folder / "guard.txt")
    assert [it in gm.reads("foe") for it in ("Only text, in the notes: 4", "Athletics d6 · not a skill")] == [True] * 2
    gm.click("as-hero")
    gm.click("ok")
    assert [gm.sheet_of(name).character.role for name in ("Old Bersi", "Страж")] == ["hero", "foe"]
    gm.click("undo")
    assert gm.campaign == before


def test_dropped_or_pasted_text_opens_the_preview(gm):
    gm.drop(text=GUARD)
    assert "Страж ворот" in gm.reads("foe")
    gm.key(Qt.Key.Key_Escape)
    QGuiApplication.clipboard().setText("Ogre\nAgility d6, Smarts d4")
    gm.key(Qt.Key.Key_V, Qt.KeyboardModifier.ControlModifier)
    assert ("lacks: Spirit, Strength, Vigor" in gm.reads("why"), gm.find("ok").isEnabled()) == (True, False)


def row_of(gm, words):
    return next(it.objectName().partition(":")[2] for it in gm.front.findChildren(QLineEdit) if it.text() == words)


def test_the_gm_mends_a_stat_block_in_its_preview(gm):
    before = gm.campaign
    gm.drop(written(gm, "guard.txt", GUARD.replace("рог", "рог, Бугай\nРазвитие: Блок")))
    assert gm.reads(f"became:{row_of(gm, 'рог')}") == "Only text"
    gm.type(f"words:{row_of(gm, 'рог')}", "horn bow (10/20/40, 2d8)", enter=True)
    assert ("so he gets: Arrow ×20" in gm.reads("foe"), gm.campaign) == (True, before)
    gm.choose(f"section:{row_of(gm, 'Блок')}", "edges")
    gm.choose(f"section:{row_of(gm, 'Бугай')}", "notes")
    gm.click("wild-card")
    gm.type("words:new", "3 javelins")
    gm.click("ok")
    guard = gm.sheet_of("Страж")
    assert (guard.build.edges, guard.build.wild_card, guard.toughness.total) == (("block",), True, 8)
    assert [it["damage"] for it in weapons_json(guard)] == ["Str+d6", "2d8", "Str+d6"]


def test_many_blocks_show_what_to_check_until_unfolded(gm):
    gm.drop(text=GUARD * 4)
    assert (len(gm.all("unfold")), "Played by the rules" in gm.reads()) == (4, False)
    gm.click("unfold")
    assert (len(gm.all("unfold")), "Played by the rules" in gm.reads()) == (3, True)


def test_the_gm_says_whether_a_maps_openings_are_windows(gm):
    gm.drop(written(gm, "hall.dd2vtt", json.dumps(HALL | {"portals": [HALL["portals"][0] | {"closed": False}]})))
    assert "Doors: 0. Windows: 1." in gm.reads("battle-map")
    gm.choose("openings", "doors")
    gm.click("ok")
    assert gm.scene.terrain.border(Cell(2, 1), Cell(3, 1)) == "open-door"


def test_a_heros_own_entry_is_named_in_the_preview(gm):
    gm.drop(CASES / "imports/entry-clash-2.toml")
    assert "“Medium shield” in the file differs from the campaign's" in gm.reads("problems")


def test_a_dropped_letter_changes_nothing(gm):
    before = gm.campaign
    gm.drop(written(gm, "letter.txt", "Dear GM"))
    assert ("five attributes" in gm.reads("notice"), gm.campaign) == (True, before)


def test_a_maps_door_blocks_the_way_until_it_is_opened(gm):
    gm.drop(written(gm, "hall.dd2vtt", json.dumps(HALL)))
    assert "6×4 cells" in gm.reads("battle-map")
    gm.click("ok")
    gm.click("place")
    gm.person("bench", "Ragna")
    gm.cell("C2")
    gm.key(Qt.Key.Key_Escape)
    gm.menu("encounter-menu", "ambush:party")
    gm.cell("Ragna", "D2")
    assert str(gm.scene.figure("ragna").cell) == "C2"
    gm.click("post-round")
    assert "  1 . . .|. . .\n  2 . . @+. . .\n" in gm.find("post").toPlainText()
    gm.key(Qt.Key.Key_Escape)
    gm.figure_menu("D2", "open-door")
    gm.cell("D2")
    assert str(gm.scene.figure("ragna").cell) == "D2"
    played = gm.campaign
    gm.restart()
    assert gm.campaign == played


def test_the_players_see_the_board_live_and_no_hidden_figure(gm):
    gm.click("go:board")
    gm.menu("encounter-menu", "players-window")
    (window,) = (it for it in QApplication.topLevelWidgets() if it.objectName() == "players" and it.isVisible())
    desk, seen = gm.window.desk, window.grab().toImage()
    gm.figure_menu("Raider 1", "hidden")
    hidden, posted = window.grab().toImage(), board_picture(desk, "shore")
    assert (hidden != seen, board_picture(desk, "shore", secrets=True) != posted) == (True, True)
    gm.figure_menu("Raider 1", "remove-figure")
    assert (window.grab().toImage(), board_picture(desk, "shore")) == (hidden, posted)
    gm.click("post-round")
    gm.click("copy-board")
    assert QGuiApplication.clipboard().image().size() == posted.size()
    gm.click("save-board")
    assert QImage(str(gm.file(gm.folder / "board.png"))).size() == posted.size()


def test_a_hero_is_posted_without_the_notes(gm):
    gm.type("notes", "a traitor")
    gm.menu("character-menu", "post-hero")
    gm.click("ok")
    post = QGuiApplication.clipboard().text()
    assert ("[b]Parry[/b]: 9 = " in post, "Gunnar owes 100" in post, "traitor" in post) == (True, True, False)


def shown_text(html):
    document = QTextDocument()
    document.setHtml(html)
    return document.toPlainText()


def test_hostile_names_stay_text_in_every_label_tooltip_and_page(gm):
    name, desk = " ".join(sorted(HOSTILE, key=lambda it: "<" not in it)), gm.window.desk
    for who in gm.campaign.characters:
        desk.do(Describe(who, "name", name))
    gm.ambush("party", "all")
    tips = 0
    for screen in ("party", "shop", "runes", "board"):
        gm.click(f"go:{screen}")
        gm.window.grab()
        for widget in gm.window.findChildren(QWidget):
            if isinstance(widget, QLabel) and "Ulf" in widget.text():
                assert widget.textFormat() == Qt.TextFormat.PlainText
            if "Ulf" in widget.toolTip():
                tips += 1
                assert (widget.toolTip().startswith("<qt>"), "<b>Ulf</b>" in shown_text(widget.toolTip())) == (
                    True,
                    True,
                )
    assert tips
    (page,) = PdfReader(io.BytesIO(pdf_of(sheets(gm.campaign, ["orm"], desk.picture), "a4"))).pages
    assert [it for it in HOSTILE if it not in page.extract_text()] == []
    (post,) = messages_of(hero_post(gm.campaign, "ragna"), FORUMS["dm"])
    assert (post.count("[b]"), "[/code]" in post) == (post.count("[/b]"), False)


def test_the_players_window_fills_the_screen_and_comes_back(gm):
    gm.click("go:board")
    gm.menu("encounter-menu", "players-window")
    (window,) = (it for it in QApplication.topLevelWidgets() if it.objectName() == "players" and it.isVisible())
    for key, full in ((Qt.Key.Key_F11, True), (Qt.Key.Key_Escape, False)):
        window.activateWindow()
        gm.settle()
        QTest.keyClick(window, key)
        assert window.isFullScreen() is full


def test_a_refused_import_keeps_its_card_and_can_be_tried_again(gm):
    desk, table = gm.window.desk, character_table(gm.campaign, "ragna")
    table["skills"]["fighting"] = "d8"
    desk.do(SetOption("app_rolls", "none"))
    desk.do(CallCheck("notice", ("ragna",)))
    before = gm.campaign
    gm.drop(written(gm, "ragna.toml", tomli_w.dumps(table)))
    for _ in range(2):
        gm.click("ok")
        assert ("Ragna" in gm.reads("why"), "d6 → d8" in gm.reads("changes"), gm.campaign) == (True, True, before)
    desk.travel(back=True)
    gm.click("ok")
    assert str(profile_of(gm.campaign, "ragna").traits.die("fighting")) == "d8"
