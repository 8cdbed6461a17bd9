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
    gm.type("old-faces:1", "0, 1", enter=True)
    assert (gm.find("ok").isEnabled(), "no face 0" in gm.reads("why")) == (False, True)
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


def test_a_forgotten_wild_attack_keeps_the_dice_and_adds_only_the_raise_die(gm):
    gm.ambush("party")
    gm.cell("D7", "Raider 1")
    gm.faces("6+6+2, 1", "1, 2")
    gm.click("correct")
    gm.entry("entries", next(row.key for row in gm.find("entries").rows if "strikes (" in row.cells[0]))
    gm.click("manner:wild")
    assert all(
        gm.find(it).visibleRegion().boundingRect() == gm.find(it).rect()
        for it in ("manner:wild", "changes", "new-rolls")
    )
    assert "Now: " in gm.reads("different")
    assert gm.find("new-faces:1").text().startswith("1, 2, ")
    gm.type("new-faces:1", "1, 2, 6+5", enter=True)
    gm.click("ok")
    assert (felled(gm), gm.scene.figure("ragna").turn.wild) == (["Raider 1"], True)


def test_a_path_is_changed_by_its_last_cell(gm):
    gm.ambush("party")
    gm.cell("D7", "D6")
    gm.click("correct")
    gm.type("path", "there", enter=True)
    assert "“there” is not a cell" in gm.reads("why")
    gm.type("path", "с5", enter=True)
    assert "D6 → C5" in gm.reads("changes")
    gm.click("ok")
    assert str(gm.scene.figure("ragna").cell) == "C5"


def test_the_preview_sets_apart_what_a_newer_rule_does(gm, monkeypatch):
    gm.ambush("party")
    gm.cell("D7", "Raider 1")
    gm.faces("6+6+1, 1", "6+5, 5")
    monkeypatch.setattr("rules.combat.damage.hits.wounds_from", lambda *_, **__: None)
    gm.click("correct")
    gm.type("old-faces:1", "6+5, 4", enter=True)
    assert gm.reads("changes") == "By now everyone is in the same state as before."
    assert ("Raider 1: state" in gm.reads("newer"), "today's rules: Raider 1 is unharmed" in gm.reads("newer")) == (
        True,
        True,
    )


def test_a_corrected_turn_is_named_by_its_blow_and_not_by_the_walk_up(gm):
    gm.ambush("party")
    gm.type("order", "Helgi attacks Raider 2", enter=True)
    gm.faces("1, 6+6+5", "roll")
    assert "Helgi moves" in gm.log
    gm.click("correct")
    gm.type("old-faces:1", "1, 2", enter=True)
    gm.click("ok")
    assert "The GM corrects: Helgi → Raider 2" in gm.log


def test_a_long_card_of_the_preview_shows_its_first_rows_and_the_rest_when_asked(gm):
    gm.ambush("party", dice="all")
    for name in ("Ragna", "Helgi", "Gunnar", "Orm"):
        gm.type("order", f"{name} defends", enter=True)
    gm.click("play-foes")
    gm.key(Qt.Key.Key_Return)
    gm.click("correct")
    gm.entry("entries", next(row.key for row in gm.find("entries").rows if "the foes" in row.cells[0]))
    gm.click("remove-entry")
    first, more = gm.reads("misfits").count("Raider"), gm.reads("more:misfits")
    gm.click("more:misfits")
    assert (more.startswith("Show "), gm.all("more:misfits")) == (True, [])
    assert 0 < first < gm.reads("misfits").count("Raider")
