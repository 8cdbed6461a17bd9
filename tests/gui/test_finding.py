import re

import pytest
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from gui.theme.palette import NIGHT, colors
from rules.combat.rounds.initiative import RollInitiative
from rules.state.character import Role
from rules.state.encounter import Side

CTRL = Qt.KeyboardModifier.ControlModifier


def find(gm, query, down=0):
    gm.key(Qt.Key.Key_K, CTRL)
    gm.type("search", query)
    for _ in range(down):
        gm.key(Qt.Key.Key_Down)
    gm.key(Qt.Key.Key_Return)


def test_the_quick_search_leads_to_heroes_gear_runes_rules_and_commands(gm):
    find(gm, "HELG")
    assert gm.find("name").text() == "Helgi"
    find(gm, "секира")
    assert gm.find("shelves").key == "battle-axe"
    find(gm, "священная борьба")
    assert [label.text().split(",")[0] for label in gm.all("meaning")] == ["giant"]
    find(gm, "Durability")
    assert gm.find("rule:4").property("look") == "chosen"
    find(gm, "Level Headed")
    assert gm.find("catalogue").key == "level-headed"
    find(gm, "night")
    assert colors() is NIGHT
    find(gm, "zzzz")
    assert "Nothing was found" in gm.reads()


def test_the_books_term_finds_the_campaigns(gm):
    find(gm, "Защита")
    assert gm.find("rule:1").property("look") == "chosen"


def test_shortcuts_work_on_a_russian_layout(gm):
    before = gm.campaign
    gm.click("go:board")
    gm.cell("Ragna")
    send_key(gm, "У")
    assert gm.scene.figure("ragna").facing == "ne"
    send_key(gm, "Я", CTRL)
    assert gm.campaign == before
    send_key(gm, "Л", CTRL)
    assert gm.all("found")


def send_key(gm, letter, modifiers=Qt.KeyboardModifier.NoModifier):
    QTest.sendKeyEvent(QTest.KeyAction.Click, gm.window.windowHandle(), Qt.Key(ord(letter)), letter.lower(), modifiers)
    gm.settle()


def test_a_round_is_played_with_the_keyboard_alone(gm):
    gm.key(Qt.Key.Key_4, CTRL)
    gm.window.desk.do(RollInitiative("shore", Side.PARTY))
    gm.key(Qt.Key.Key_N)
    gm.key(Qt.Key.Key_N)
    for key in (Qt.Key.Key_Up, Qt.Key.Key_Up, Qt.Key.Key_Up, Qt.Key.Key_Return):
        gm.key(key)
    assert (str(gm.scene.figure("ragna").cell), gm.scene.campaign.question_holding("ragna") is not None) == ("D5", True)
    gm.key(Qt.Key.Key_R)
    gm.type(QApplication.focusWidget().objectName(), "1, 1", enter=True)
    assert "(d6: 1, wild d6: 1" in gm.log
    gm.key(Qt.Key.Key_Return, CTRL)
    gm.key(Qt.Key.Key_Return)  # a Benny's reroll is still on offer, so it asks first
    assert gm.reads("phase") == "Foes"


def test_the_window_comes_back_as_it_was_left(gm):
    gm.person("heroes", "Helgi")
    gm.click("go:board")
    gm.menu("encounter-menu", "new-encounter")
    gm.click("ok")
    gm.menu("encounter-menu", "encounter:shore")
    gm.restart()
    assert (gm.reads("encounter-menu"), gm.window.desk.chosen.name) == ("The Grey Stones", "Helgi")


@pytest.mark.parametrize(("tongue", "words"), [("ru", "Лавка"), ("en", "Shop")])
def test_help_opens_the_guide_in_the_windows_language_with_its_pictures(newcomer, tongue, words):
    newcomer.restart(tongue)
    newcomer.menu("help", "guide")
    page = newcomer.find("guide")
    pictures = re.findall(r'<img src="(.*?)"', page.toHtml())
    assert (words in page.toPlainText(), len(pictures) > 1) == (True, True)
    assert not any(page.loadResource(2, it).isNull() for it in pictures)


def test_qts_own_dialogs_speak_russian(newcomer):
    newcomer.restart("ru")
    newcomer.click("open-campaign")
    assert "Отмена" in newcomer.reads()


@pytest.mark.parametrize(
    ("command", "shown"),
    [
        ("Import a character", "fileNameEdit"),
        ("Print sheet", "preview"),
        ("Paste a stat block", "pasted"),
        ("New campaign", "fileNameEdit"),
    ],
)
def test_a_command_opens_its_dialog(gm, command, shown):
    find(gm, command)
    assert gm.all(shown)


def test_a_command_makes_a_hero(gm):
    find(gm, "New hero")
    assert (gm.find("name").text(), len(gm.campaign.cast(Role.HERO))) == ("New hero", 5)


def test_arrows_walk_the_shelves_while_he_types(gm):
    find(gm, "секира")
    gm.type("search", "shield")
    first = gm.find("shelves").key
    QTest.keyClick(gm.find("search"), Qt.Key.Key_Down)
    assert first != gm.find("shelves").key
    QTest.keyClick(gm.find("search"), Qt.Key.Key_Up)
    assert (gm.find("shelves").key, gm.find("search").text()) == (first, "shield")


def test_a_thing_so_named_comes_before_a_foe_who_only_carries_it(gm):
    gm.key(Qt.Key.Key_K, CTRL)
    gm.type("search", "shield")
    found = [listed.cells[0] for listed in gm.find("found").rows]
    assert found.index("Medium shield") < found.index("Raider")
