from PySide6.QtCore import QRect, Qt
from PySide6.QtGui import QColor, QGuiApplication, QImage

from rules.board.cells import Cell

CTRL, SHIFT = Qt.KeyboardModifier.ControlModifier, Qt.KeyboardModifier.ShiftModifier


def place_of(gm, name):
    figure = gm.scene.figure(gm.id_of(name))
    return f"{figure.cell} {figure.facing}"


def test_three_rounds_of_four_heroes_against_six_raiders(gm):
    gm.click("go:board")
    gm.menu("dice-menu", "app_rolls:none")
    gm.click("initiative")
    gm.faces("40", "60", "70", "80", "20", "90")  # Helgi is Quick, and rolls his 20 again
    assert len(gm.scene.yet_to_act) == 4

    # Round 1: the wall steps forward as one, and takes a javelin and an axe.
    gm.cell("Gunnar")
    gm.cell("Orm", "Ragna", "Helgi", modifiers=CTRL)
    gm.cell("E6")
    assert (place_of(gm, "Orm"), place_of(gm, "Helgi"), gm.reads("parry")) == ("C6 n", "F6 n", "11")
    gm.click("end-phase")
    gm.cell("Skirmisher")
    gm.click("throw")
    gm.cell("Orm")
    gm.faces("3", "2, 2")
    assert "Orm: Javelin sticks in the shield, whose bonus is now +2" in gm.log
    gm.cell("Raider 1", "Ragna")
    gm.faces("6+6+1", "6+4, 3")
    assert "Ragna Þórsdóttir is Shaken, with 1 wound waiting" in gm.log
    gm.cell("Raider 2", "F5")
    gm.cell("Archer")
    gm.point("Helgi")
    assert "A total of 3 hits: Raider 3" in gm.reads("pointing")
    gm.cell("Helgi")
    gm.faces("4", "5, 5")
    assert "Archer 1 → Raider 3: a stray hit" in gm.log
    assert gm.sheet_of("Raider 3").character.out
    assert next(item.count for item in gm.sheet_of("Archer 1").character.items if item.gear == "arrow") == 19

    # Round 2: the soak waits while a hook opens a raider for the next man.
    gm.click("end-phase")
    gm.cell("Ragna")
    gm.click("begin")
    gm.cell("Gunnar")
    gm.click("hook")
    gm.click("contest")
    gm.cell("Raider 2")
    gm.faces("5, 1")
    gm.cell("Helgi")
    gm.click("wild")
    gm.cell("Raider 2")
    gm.faces("3, 1", "5, 5")
    assert gm.sheet_of("Raider 2").character.out
    gm.cell("Orm")
    gm.click("pull")
    gm.faces("5, 2")
    assert not gm.sheet_of("Orm").shield.stuck
    gm.click("end-phase")
    assert "Ragna Þórsdóttir: soak 1 wound" in gm.reads()
    gm.click("ok")
    gm.faces("5, 1")
    assert (gm.sheet_of("Ragna").character.wounds, gm.sheet_of("Ragna").character.shaken) == (0, False)

    # Round 3, by the keyboard.
    gm.click("end-phase")
    assert gm.reads("round") == "Round 3"
    gm.cell("Ragna")
    for key in (Qt.Key.Key_Up, Qt.Key.Key_Return):
        gm.key(key)
    gm.faces("6+6+3, 1", "5, 5, 5")
    gm.cell("Helgi")
    for key in (Qt.Key.Key_Right, Qt.Key.Key_Return, Qt.Key.Key_E):
        gm.key(key)
    assert place_of(gm, "Helgi") == "G6 ne"

    gm.menu("encounter-menu", "finish")
    gm.faces("5", "2")
    assert [gm.sheet_of(name).character.bennies for name in ("Ragna", "Gunnar", "Helgi")] == [4, 3, 4]
    gm.click("loot")
    gm.row("spoils", [it.item.gear for it in gm.find("spoils").things].index("axe"))
    gm.menu("give", "give:hero:helgi")
    gm.click("ok")
    gm.click("go:shop")
    gm.click("buyer:helgi")
    assert "axe" in [item.gear for item in gm.sheet_of("Helgi").character.items]
    gm.click("buyer:orm")
    assert "Medium shield · 10/14" in gm.reads()


def test_an_extras_attack_is_two_clicks(gm):
    gm.ambush("foes", dice="foes")
    gm.cell("Raider 1", "Ragna")
    assert "Fighting" in gm.log
    assert not gm.campaign.questions


def test_a_path_warns_of_its_free_attack_and_bad_faces_lose_nothing(gm):
    gm.ambush("party")
    gm.cell("Helgi", "G5")
    gm.point("G7")
    assert gm.reads("risk") == "Free attack: Raider 2, on the step to G6"
    gm.cell("G7")
    question = gm.question()
    gm.type(f"faces:{question}", "12", enter=True)
    assert (gm.reads(f"why:{question}"), gm.find(f"faces:{question}").text()) == ("A d6 has no face 12.", "12")
    gm.faces("keep")
    assert place_of(gm, "Helgi") == "G7 n"


def test_the_gm_overrules_and_changes_modifiers_and_the_log_says_so(gm):
    gm.ambush("party")
    gm.cell("Ragna")
    gm.menu("figure-menu", "modifiers")
    gm.click("off:load")
    gm.type("modifier", "-2")
    gm.type("reason", "<b>ice</b>")
    gm.click("ok")
    gm.cell("Raider 1")
    gm.faces("=1", "keep")
    assert "load −1, switched off by the GM +1, <b>ice</b> (the GM) −2" in gm.log
    gm.click("bash")
    gm.cell("Raider 1")
    assert "no action left" in gm.reads("notice")
    gm.click("offer")
    assert "The GM overrules: Ragna Þórsdóttir has no action left" in gm.log
    gm.click("post-round")
    gm.click("secrets")
    gm.click("ok")
    assert "The GM overrules" in QGuiApplication.clipboard().text()


def test_several_actions_running_drawing_and_declaring(gm):
    gm.ambush("party")
    gm.cell("Ragna")
    gm.click("run")
    gm.faces("1")
    assert gm.reads("pace") == "5"
    gm.menu("actions", "actions:2")
    gm.figure_menu("Ragna", "draw:javelin")
    gm.click("throw")
    gm.point("Raider 1")
    assert {"Several actions", "Running", "Close range"} <= set(gm.reads("pointing").split("\n"))
    gm.figure_menu("Gunnar", "declare")
    gm.click("ok")
    assert "Declared: “End Shaken at once”" in gm.reads()
    gm.figure_menu("Gunnar", "taunt")
    gm.cell("Ketil")
    gm.faces("4+4+4+1, 1", "1, 2", about="")
    assert gm.sheet_of("Ketil").character.shaken


def test_preparing_an_encounter(gm):
    gm.click("go:board")
    gm.drag("Helgi", "H7")
    gm.cell("J7", modifiers=SHIFT)
    assert place_of(gm, "Helgi") == "H7 e"
    gm.click("tool:wall")
    gm.drag("G7", "J7")
    assert gm.scene.terrain.rows[6] == "oo....#.##...."
    gm.click("undo")
    assert gm.scene.terrain.rows[6] == "oo............"
    gm.figure_menu("Archer", "hidden")
    assert len(gm.scene.standing) == 9
    gm.click("tool:template")
    gm.cell("D3")
    assert gm.reads("notice-text") == "Under the template: Ketil, Raider 1, Raider 2"

    gm.menu("encounter-menu", "change-encounter")
    gm.type("width", "5")
    gm.click("ok")
    assert "cut off" in gm.reads("why")
    gm.type("width", "200")
    gm.type("height", "200")
    gm.click("ok")
    assert Cell.parse("GR200") in gm.scene.terrain
    fitted = gm.find("map").zoom
    gm.click("zoom-in")
    assert gm.find("map").zoom > fitted

    picture = QImage(40, 30, QImage.Format.Format_RGB32)
    picture.fill(QColor("green"))
    picture.save(str(gm.folder / "map.png"))
    gm.menu("encounter-menu", "background")
    gm.file(gm.folder / "map.png")
    gm.restart()
    assert gm.window.desk.picture(gm.scene.encounter.background).size() == picture.size()


def test_a_numbers_tooltip_names_its_parts_and_a_click_leads_to_its_rule(gm):
    gm.ambush("party")
    gm.cell("Gunnar")
    assert all(
        words in gm.find("parry").toolTip() for words in ("Parry 11", "Medium shield", "shield wall", "House rule 14")
    )
    gm.click("parry")
    assert gm.find("rule:1").property("look") == "chosen"
    gm.type("search", "защита стена")
    assert gm.all("rule:14")
    assert not gm.all("rule:1")
    gm.type("search", "5")
    gm.choose("shield_band", "meets")
    assert gm.campaign.options.shield_band == "meets"


def test_the_pointers_frame_does_not_strike_through_a_name(gm):
    gm.click("go:board")
    view = gm.find("map")
    cell = view.place_of(gm.scene.figure("ragna").cell)
    name = QRect(cell.center().x() - 8, cell.bottom() - 4, 16, 8)
    plain = view.viewport().grab(name).toImage()
    gm.point("Ragna")
    assert (view.pointer, view.viewport().grab(name).toImage()) == (gm.scene.figure("ragna").cell, plain)
