from PySide6.QtGui import QGuiApplication, QImage


def test_an_inscription_is_carved_handed_out_kept_and_read(gm):
    gm.click("go:runes")
    gm.type("inscription", "Кетиль лжёт")
    gm.click("copy-runes")
    assert QGuiApplication.clipboard().text() == "ᚲᛖᛏᛁᛚ᛬ᛚᛉᛃᛟᛏ"
    gm.click("handout")
    assert QImage(str(gm.file(gm.folder / "stave.png"))).width() > 800
    gm.click("keep-inscription")
    gm.choose("carver", "orm")
    gm.click("ok")
    gm.menu(f"read:{next(iter(gm.campaign.inscriptions))}", "reader:ragna")
    gm.faces("6+3, 1")
    assert "The hand is known: Orm" in gm.reads("last-reading")
    gm.click("way:read")
    assert gm.reads("reading") == "ketil lzjot"


def test_a_divination_is_played_step_by_step_across_a_restart(gm):
    gm.click("go:runes")
    gm.choose("seer", "ragna")
    assert "the rank of Seasoned" in gm.reads("seer-state")
    gm.choose("seer", "orm")
    gm.type("divination-question", "Does Ketil lie?")
    gm.click("being")
    gm.click("concealed")
    gm.click("go:board")
    gm.menu("dice-menu", "app_rolls:none")
    gm.click("go:runes")
    gm.click("divine")
    gm.faces("7, 1", "3")
    gm.restart()
    gm.click("shaken")
    gm.faces("7, 1", "5", "5, 1")
    assert gm.reads("omen") == "Success: one short answer"
    gm.click("answer:maybe")
    assert (gm.reads("answered"), gm.sheet_of("Orm").power_points) == ("Maybe", 12)
