"""What a click on the board orders, and what the board says of it."""

import pytest
from PySide6.QtCore import QPoint, Qt

from gui.wording.terms import short_name
from rules.board.cells import Facing
from rules.sheet.condition import SetCondition


def figure(gm, name):
    return gm.scene.figure(gm.id_of(name))


def turn_about(gm, name):
    gm.cell(name)
    for _ in range(4):
        gm.key(Qt.Key.Key_E)


def test_he_walks_up_to_a_foe_behind_him_and_turns_and_one_undo_takes_it_back(gm):
    gm.ambush("party", dice="all")
    gm.menu("dice-menu", "offer_rerolls:never")
    turn_about(gm, "Helgi")
    before = gm.campaign
    gm.point("Raider 3")
    assert gm.reads("turns").startswith("Turns north-east")
    gm.cell("Raider 3")
    assert figure(gm, "Helgi").facing is Facing.NE
    assert gm.log.count("Helgi moves") == gm.log.count("Raider 3: strikes") == 1
    assert "Helgi → Raider 3" in gm.find("undo").toolTip() + gm.find("undo").text()
    gm.click("undo")
    assert gm.campaign == before


def test_the_card_the_panel_and_the_log_say_when_a_shield_faces_away(gm):
    gm.ambush("party")
    turn_about(gm, "Helgi")
    gm.point("F5")
    assert gm.reads("own-shield-away") == "Helgi: the shield faces away from: Ketil, Raider 2"
    gm.cell("F5")
    gm.point("F5")
    assert "Raider 2" in gm.reads("own-shield-away")
    gm.click("end-phase")
    gm.cell("Raider 2")
    gm.point("Gunnar")
    assert not gm.all("shield-away")
    gm.point("Helgi")
    assert gm.all("shield-away")
    gm.cell("Helgi")
    assert "Helgi: the shield faces away" in gm.log
    gm.faces("5")
    gm.click("post-round")
    assert "Raider 2 — Helgi: the shield faces away, to the body." in gm.find("story").toPlainText()


@pytest.mark.parametrize(
    ("spirit", "told"), [("5, 1", "Raider 2: strikes"), ("1, 2", "the order lapses (Attack). Helgi is")]
)
def test_an_order_waits_for_the_spirit_roll_through_a_restart(gm, spirit, told):
    gm.ambush("party")
    gm.window.desk.do(SetCondition("helgi", "shaken", 1))
    gm.cell("Helgi", "Raider 2")
    gm.restart()
    gm.faces(spirit)
    assert told in gm.log


def test_drawing_and_throwing_is_one_offer_that_keeps_the_penalty(gm):
    gm.ambush("party")
    gm.cell("Ragna")
    gm.click("draw-and-throw")
    gm.point("Raider 1")
    assert "Several actions\n−2" in gm.reads("pointing")
    gm.cell("Raider 1")
    assert "several actions −2" in gm.reads(f"question:{gm.question()}")
    assert "draws Javelin" in gm.log
    assert "overrules" not in gm.log


def test_drawing_and_striking_walks_up_too(gm):
    gm.ambush("party")
    gm.figure_menu("Gunnar", "draw-and-attack:dagger")
    gm.cell("Ketil")
    assert "Ketil: strikes (Dagger)" in gm.log
    assert "several actions −2" in gm.reads(f"question:{gm.question()}")


def test_a_conditional_edge_or_hindrance_is_offered_with_the_attack(gm):
    gm.person("heroes", "Helgi")
    gm.pick("add-hindrance", "Phobia")
    gm.ambush("party")
    gm.cell("Helgi")
    gm.point("Raider 2")
    assert gm.reads("not-ticked") == "Not ticked: Phobia −2: near what he fears"
    gm.click("offer")
    gm.point("Raider 2")
    assert not gm.all("not-ticked")
    gm.cell("Raider 2")
    assert "Phobia −2" in gm.reads(f"question:{gm.question()}")


def test_a_hidden_foe_is_yet_to_act_for_the_gm(gm):
    gm.ambush("foes")
    gm.figure_menu("Archer", "hidden")
    for name in ("Ketil", "Raider 1", "Raider 2", "Raider 3", "Skirmisher"):
        gm.figure_menu(name, "end-turn")
    assert "All have acted" not in gm.reads()
    gm.key(Qt.Key.Key_N)
    assert gm.find(f"chip:{gm.id_of('Archer')}").isChecked()
    gm.figure_menu("Archer", "end-turn")
    assert "All have acted" in gm.reads()


def test_the_buttons_of_the_log_stay_where_they_are(gm):
    def places():
        return [gm.find(name).mapTo(gm.window, QPoint()) for name in ("dice-menu", "correct", "post-round")]

    gm.click("go:board")
    first = places()
    gm.ambush("party")
    for cell in ("Orm", "Helgi", "Raider 2"):
        gm.cell(cell)
        assert places() == first


@pytest.mark.parametrize(
    ("cell", "why"),
    [("A9", "Nobody can stand on A9."), ("F3", "Nobody can stand on F3."), ("N1", "Pace left")],
)
def test_a_cell_that_he_cannot_get_to_says_why(gm, cell, why):
    gm.ambush("party")
    gm.cell("Orm")
    gm.point(cell)
    assert why in gm.reads("why-not")
    before = gm.campaign
    gm.cell(cell)
    assert gm.campaign is before


def test_a_walled_in_figure_is_told_so(gm):
    gm.ambush("party")
    gm.click("tool:wall")
    gm.cell("B6", "C6", "D6", "B7", "B8", "C8", "D8", "E6", "F6", "G6", "G7", "G8", "F8", "E8")
    gm.click("tool:play")
    gm.cell("Orm")
    gm.point("A5")
    assert gm.reads("why-not") == "Walls, obstacles or foes bar the way to A5."
    gm.point("N7")
    assert gm.reads("why-not").endswith("and the distance is 11.")


def test_arranging_is_logged_as_what_it_is(gm):
    gm.ambush("party")
    for entry, told in (
        ("hidden", "is hidden from the players"),
        ("hidden", "is shown to the players"),
        ("prone", "is marked prone"),
        (f"leader:{gm.id_of('Ketil')}", "follows: Ketil"),
        ("leader:", "follows nobody"),
        ("side", "is put on the party's side"),
    ):
        gm.figure_menu("Raider 1", entry)
        assert f"Raider 1 {told}" in gm.log
    assert "is set on" not in gm.log
    gm.click("post-round")
    assert "Raider 1 is" not in gm.find("post").toPlainText()


@pytest.mark.parametrize(
    ("name", "short"),
    [
        ("Forest troll", "Forest troll"),
        ("Dire Wolf 2", "Dire Wolf 2"),
        ("Лесной Тролль", "Лесной Тролль"),
        ("Лесной тролль 12", "Лесной тролль 12"),
        ("Ancient frost giant chieftain 3", "Ancient frost… 3"),
        ("Ketil the Red", "Ketil"),
        ("Ragna Þórsdóttir", "Ragna"),
        ("Хельги Рыжий", "Хельги"),
        ("Raider 2", "Raider 2"),
        ("7", "7"),
        ("", ""),
    ],
)
def test_only_a_byname_is_left_out_of_a_short_name(name, short):
    assert short_name(name) == short


@pytest.mark.parametrize("language", ["en", "ru"])
def test_the_offer_of_a_reroll_fits_the_panel(gm, language):
    """A card that wants more width than it gets has its text wrapped for that width, and clipped."""
    gm.ambush("party")
    gm.cell("D7", "Raider 1")
    gm.faces("1, 2")
    gm.restart(language)
    gm.click("go:board")
    asked = gm.question()
    card, roll = gm.find(f"question:{asked}"), gm.find(f"roll:{asked}")
    assert gm.all(f"decline:{asked}")
    assert card.minimumSizeHint().width() + 20 < card.width()
    assert roll.sizeHint().width() <= roll.width()
