"""Choosing Edges, skills and powers with the keyboard, as a newcomer would."""

import pytest
from PySide6.QtCore import QPoint, Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from rules.sheet.edits import SetXp, TakeEdge


def type_blindly(gm, words):
    """Into whatever has the focus."""
    for letter in words:
        QTest.keyClick(QApplication.focusWidget(), letter)
        gm.settle()


def skills(gm):
    return {skill: die.sides for skill, die in gm.sheet_of("New hero").build.skills.items()}


@pytest.fixture
def seer(gm):
    gm.person("heroes", "Orm")
    gm.window.desk.do(SetXp("orm", 30))
    gm.settle()
    return gm


@pytest.mark.parametrize("focus", [None, "ok", "cancel", "kind:edge", "choices"])
def test_typing_in_the_advance_dialog_searches_wherever_the_focus_is(seer, focus):
    before = seer.campaign
    seer.click("advance")
    if focus:
        seer.find(focus).setFocus()
    type_blindly(seer, "Power Points")
    assert (seer.find("search").text(), seer.campaign) == ("Power Points", before)
    seer.key(Qt.Key.Key_Return)
    assert seer.sheet_of("Orm").build.advances[-1].edge == "power-points"


@pytest.mark.parametrize("kind", ["attribute", "skill", "skills", "edge"])
def test_typing_takes_no_advance_of_any_kind(seer, kind):
    before = seer.campaign
    seer.click("advance")
    seer.click("kind:attribute")
    seer.click(f"kind:{kind}")
    type_blindly(seer, "Rune Reading")
    assert seer.campaign == before


@pytest.mark.parametrize("opener", ["add-skill", "add-edge", "add-hindrance", "powers", "advance", "find"])
def test_every_picker_starts_in_its_search_box_and_says_when_nothing_is_found(seer, opener):
    seer.click(opener)
    type_blindly(seer, "zz zz")
    assert seer.find("search").text() == "zz zz"
    assert seer.reads("nothing").startswith("Nothing was found")


def test_a_picker_chooses_the_best_named_and_shows_what_it_takes(seer):
    seer.click("powers")
    type_blindly(seer, "armor")
    assert seer.find("choices").key == "armor"
    assert "Cost: 2 PP · Range: touch · Duration: 3 rounds" in seer.reads("facts")


def test_many_skills_are_set_in_one_dialog_as_one_change(gm):
    gm.menu("add-hero", "blank")
    gm.click("add-skill")
    gm.set_die("fighting", 8)
    gm.set_die("swimming", 4)
    gm.set_die("swimming", 4)  # and off again
    type_blindly(gm, "noti")
    gm.key(Qt.Key.Key_Return)
    type_blindly(gm, "rune reading")
    gm.key(Qt.Key.Key_Return)
    gm.type("topic", "Ships", enter=True)
    gm.set_die("knowledge:ships", 6)
    assert (gm.reads("skills-left"), skills(gm)) == ("5 left", {})
    gm.click("ok")
    assert skills(gm) == {"fighting": 8, "notice": 4, "rune-reading": 4, "knowledge:ships": 6}
    gm.click("undo")
    assert skills(gm) == {}


def test_the_skills_dialog_changes_nothing_when_cancelled_or_left_alone(gm):
    before = gm.campaign
    gm.click("add-skill")
    gm.set_die("fighting", 12)
    gm.click("cancel")
    gm.click("add-skill")
    gm.key(Qt.Key.Key_Return)
    assert (gm.campaign, gm.front) == (before, gm.window)


def test_a_new_gift_asks_for_its_powers_and_its_skill(gm):
    gm.menu("add-hero", "blank")
    assert not gm.all("powers-left")
    gm.pick("add-edge", "Miracles")
    assert (gm.reads("powers-left"), gm.reads("choose-powers")) == ("2 left", "Choose 2 more powers")
    assert "he lacks Faith" in gm.reads("untrained-caster")
    gm.click("choose-powers")
    for left, power in (("2 left", "Smite"), ("1 left", "Healing")):
        assert gm.reads("powers-left") == left
        type_blindly(gm, power)
        gm.key(Qt.Key.Key_Return)
    assert [power.id for power in gm.sheet_of("New hero").build.powers] == ["smite", "healing"]
    assert (gm.reads("powers-left"), gm.all("choose-powers")) == ("all chosen", [])
    gm.pick("learn", "Faith")
    assert not gm.all("untrained-caster")
    gm.pick("add-edge", "New Power")
    assert gm.reads("choose-powers") == "Choose 1 more power"


@pytest.mark.parametrize(("at", "points"), [((10, 5), 1), ((180, 5), 10), ((50, 15), 13), ((180, 15), 20)])
def test_every_power_point_has_its_pip(seer, at, points):
    for _ in range(3):
        seer.window.desk.do(TakeEdge("orm", "power-points"))
    seer.settle()
    seer.click("power", QPoint(*at))
    assert seer.sheet_of("Orm").power_points == points


def test_a_ready_foe_is_added_again_only_if_the_first_has_been_changed(gm):
    def pick_bear():
        gm.menu("add-foe", "ready")
        gm.entry("choices", "bear")
        gm.click("ok")
        return len(gm.campaign.characters), gm.find("name").text(), gm.front

    count = len(gm.campaign.characters)
    assert pick_bear() == (count + 1, "Bear", gm.window)
    gm.person("heroes", "Orm")
    assert pick_bear() == (count + 1, "Bear", gm.window)
    gm.set_die("vigor", 12)
    assert pick_bear()[0] == count + 2
