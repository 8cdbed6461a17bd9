"""What the board shows without a menu, and explains under the pointer."""

import pytest
from PySide6.QtCore import QPoint, QRect, Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QToolTip, QWidget

from gui.screens.board.pointing.card import Card, words
from rules.state.encounter import Stage


@pytest.fixture
def fight(gm):
    gm.click("go:board")
    gm.ambush("party", "all")
    gm.cell("C7")
    return gm


def test_a_casters_power_points_are_shown_and_set_on_his_panel(fight):
    assert fight.reads("power-points") == "Power Points 15 / 15"
    fight.click("power", QPoint(10, 15))
    assert (fight.reads("power-points"), fight.sheet_of("Orm").power_points) == ("Power Points 11 / 15", 11)
    fight.cell("F7")
    assert not fight.all("power-points")


def test_an_undecided_fight_is_finished_with_one_click(fight):
    fight.click("finish-now")
    assert fight.scene.encounter.stage is Stage.FINISHED
    assert not fight.all("finish-now")


def test_the_players_window_is_one_click_away(fight):
    fight.click("show-players")
    assert [it.objectName() for it in QApplication.topLevelWidgets() if it.isVisible()].count("players") == 1


@pytest.mark.parametrize(
    ("name", "words"),
    [("attack", "Fighting against Parry"), ("hook", "Shield against shield"), ("defend", "Parry +2"), ("wild", "+2")],
)
def test_a_button_tells_its_rule(fight, name, words):
    assert words in fight.find(name).toolTip()


@pytest.mark.parametrize(
    ("opener", "entry", "words"),
    [
        ("manoeuvres", "grapple", "opposed Fighting"),
        ("manner-menu", "called:head", "+4 damage"),
        ("powers", "cast:smite:1", "2 PP"),
    ],
)
def test_a_menus_entry_tells_its_rule(fight, opener, entry, words):
    fight.click(opener)
    menu = QApplication.activePopupWidget()
    (action,) = (it for it in menu.actions() if it.objectName() == entry)
    menu.close()
    assert menu.toolTipsVisible()
    assert words in action.toolTip()


def test_a_click_on_a_disabled_button_says_why(fight):
    fight.key(Qt.Key.Key_Escape)
    fight.cell("K4")
    hook = fight.find("hook")
    assert not hook.isEnabled()
    QTest.mouseClick(hook, Qt.MouseButton.LeftButton)
    assert "holds no shield" in QToolTip.text()


@pytest.mark.parametrize("cell", [QRect(100, 300, 60, 60), QRect(100, 10, 60, 60), QRect(760, 300, 60, 60)])
def test_the_card_hides_neither_the_actor_nor_his_way(qtbot, cell):
    qtbot.addWidget(board := QWidget())
    board.resize(900, 640)
    card, actor = Card(board), QRect(400, cell.top() + 60, 60, 60)
    card.show_beside([words("A free attack")] * 5, cell, actor)
    assert (card.geometry().intersects(cell.united(actor)), board.rect().contains(card.geometry())) == (False, True)
