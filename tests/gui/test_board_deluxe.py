from PySide6.QtCore import QPoint, Qt


def test_manoeuvres_called_shots_and_hold(gm):
    gm.ambush("party")
    gm.cell("Gunnar")
    gm.menu("manoeuvres", "trip")
    gm.cell("Ketil")
    gm.faces("7, 1", "2, 1")
    assert "Ketil is knocked prone" in gm.log
    gm.cell("Helgi")
    gm.menu("manner-menu", "called:head")
    gm.menu("manner-menu", "target:light")
    gm.point("Raider 3")
    assert {"At the head", "Cover"} <= set(gm.reads("pointing").split("\n"))
    gm.menu("manoeuvres", "hold")
    gm.menu("encounter-menu", "light:dim")
    gm.click("end-phase")
    gm.cell("Ketil")
    gm.click("stand")
    gm.click("chip:helgi")
    gm.menu("manoeuvres", "interrupt")
    gm.cell("Raider 3")
    gm.faces("7, 1", "2")
    assert "Helgi acts before Raider 3" in gm.log
    gm.cell("Raider 3")
    assert "darkness −1" in gm.reads(f"question:{gm.question()}")


def test_powers_are_cast_kept_up_and_undone(gm):
    gm.person("heroes", "Orm")
    gm.pick("powers", "Stun")
    gm.ambush("party")
    gm.cell("Orm")
    gm.menu("powers", "cast:smite:1")
    gm.cell("Ragna")
    gm.faces("5, 2")
    gm.cell("Ragna")
    assert gm.reads("lasts") == "3 rounds"
    gm.click("keep-up")
    gm.restart()
    assert gm.sheet_of("Ragna").under("smite").keep_up
    for _ in range(2):
        gm.click("end-phase")
    gm.cell("Orm")
    gm.menu("powers", "cast:stun:1")
    gm.point("C3")
    assert gm.reads("victims") == "Ketil, Raider 1, Skirmisher 1"
    before = gm.campaign
    gm.cell("C3")
    gm.faces("5, 2", "7, 1", "1", "5")
    assert [gm.sheet_of(name).character.shaken for name in ("Ketil", "Raider 1", "Skirmisher 1")] == [
        False,
        True,
        False,
    ]
    for _ in range(5):
        gm.click("undo")
    assert gm.campaign == before


def test_the_gms_effect_a_fall_and_the_fates(gm):
    gm.click("wounds", QPoint(48, 10))
    gm.ambush("foes")
    gm.figure_menu("Raider 1", "add-effect")
    gm.type("name", "Mead")
    gm.choose("target", "damage")
    gm.type("value", "9")
    gm.click("ok")
    gm.cell("Ragna")
    gm.faces("6+6+1", "2, 2")
    gm.cell("Ragna")
    gm.click("settle")
    gm.faces("keep", "6+1, 1", "5, 5")
    assert gm.reads("fate") == "Out, but alive"
    gm.click("end-phase")
    gm.cell("Gunnar", "Raider 1")
    gm.faces("6+6+1, 1", "7, 7, 1")
    gm.menu("encounter-menu", "finish")
    gm.faces("1", "1")
    gm.click("fates")
    gm.faces("1")
    assert "Raider 1 is dead" in gm.log


def test_a_divination_is_begun_from_the_board(gm):
    gm.ambush("party")
    gm.cell("Orm")
    gm.menu("powers", "rune-divination")
    gm.type("divination-question", "Who leads them?", enter=True)
    gm.click("go:board")
    assert "Divining until the end of round 10." in gm.reads()


def test_bolts_go_to_several_targets_and_dispel_to_one_power(gm):
    gm.person("heroes", "Orm")
    for power in ("Bolt", "Dispel"):
        gm.pick("powers", power)
    gm.ambush("party")
    gm.figure_menu("Archer 1", "prone")
    gm.cell("Orm")
    gm.menu("powers", "cast:bolt:2")
    gm.cell("Archer 1", modifiers=Qt.KeyboardModifier.ControlModifier)
    gm.point("Raider 3")
    assert gm.reads("victims") == "Raider 3, Archer 1"
    assert "−2" in gm.reads("pointing")
    gm.cell("Raider 3")
    gm.faces("4, 4, 2", "1, 1")
    assert "Bolt (two) → Archer 1: comes to 2" in gm.log
    for _ in range(2):
        gm.click("end-phase")
    gm.cell("Orm")
    gm.menu("powers", "cast:smite:1")
    gm.cell("Orm")
    gm.faces("5, 2")
    for _ in range(2):
        gm.click("end-phase")
    gm.cell("Orm")
    gm.menu("powers", f"dispel:{gm.id_of('Orm')}:smite")
    gm.faces("5, 2")
    assert "Orm: Smite ends" in gm.log


def test_two_fisted_and_killer_instinct_on_the_board(gm):
    gm.person("heroes", "Helgi")
    for edge in ("Two-Fisted", "Killer Instinct"):
        gm.pick("add-edge", edge)
    gm.ambush("party")
    gm.cell("Helgi")
    gm.menu("actions", "actions:2")
    gm.point("Raider 3")
    assert "Two-Fisted" in gm.reads("pointing")
    gm.menu("manner-menu", "hands:one")
    gm.point("Raider 3")
    assert "Two-Fisted" not in gm.reads("pointing")
    gm.menu("manoeuvres", "trip")
    gm.cell("Raider 3")
    gm.faces("1, 5")
    assert "the new roll stands" in gm.reads(f"question:{gm.question()}")
    gm.faces("keep")
    assert "Raider 3: resist" in gm.reads(f"question:{gm.question()}")
