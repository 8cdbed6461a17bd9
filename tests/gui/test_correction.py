from PySide6.QtCore import Qt


def felled(gm):
    return [it.name for it in gm.campaign.characters.values() if it.out]


def test_a_mistyped_die_is_corrected_with_a_preview_and_undone(gm):
    gm.ambush("party")
    gm.cell("D7", "Raider 1")
    gm.faces("6+6+1, 1", "6+5, 5")
    assert felled(gm) == ["Raider 1"]
    gm.restart()
    gm.click("correct")
    gm.type("old-faces:1", "50, 1", enter=True)
    assert (gm.find("ok").isEnabled(), "50" in gm.reads("why")) == (False, True)
    gm.type("old-faces:1", "1, 1", enter=True)
    assert ("Raider 1" in gm.reads("changes"), felled(gm)) == (True, ["Raider 1"])
    gm.click("ok")
    assert (felled(gm), "The GM corrects: Ragna" in gm.log) == ([], True)
    gm.key(Qt.Key.Key_Z, Qt.KeyboardModifier.ControlModifier)
    assert (felled(gm), "corrects" in gm.log) == (["Raider 1"], False)


def test_removing_a_move_asks_about_the_blow_that_followed(gm):
    gm.ambush("party")
    gm.cell("D7", "Raider 1")
    gm.faces("6+6+1, 1", "5, 5")
    gm.click("correct")
    gm.row("entries", 1)
    gm.click("remove-entry")
    assert "No longer fits" in gm.reads("misfits")
    gm.click("ok")
    assert (felled(gm), str(gm.scene.figure("ragna").cell)) == ([], "D7")
