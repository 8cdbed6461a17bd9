"""A Quirk or a Vow takes the player's own words."""

import tomli_w

from gui.wording.character_text import feature_lists
from models.exchange.characters.writer import character_table

OATH = "to avenge <b>Hrolf</b> & his sons: all three"


def flaw(gm, who, hindrance):
    return next(it for it in gm.sheet_of(who).build.hindrances if it.id == hindrance)


def test_a_vow_keeps_its_words_through_a_new_grade_an_undo_and_a_restart(gm):
    gm.pick("add-hindrance", "Vow")
    assert gm.find("own-words:vow").placeholderText() == "What has he sworn?"
    gm.type("own-words:vow", OATH, enter=True)
    gm.click("grade:vow")
    assert (flaw(gm, "Ragna", "vow").grade, flaw(gm, "Ragna", "vow").text) == ("major", OATH)
    assert f"Vow (Major: {OATH})" in feature_lists(gm.sheet_of("Ragna"))["Hindrances"]
    gm.type("own-words:vow", "never to cut her hair", enter=True)
    gm.click("undo")
    gm.restart()
    assert gm.find("own-words:vow").text() == OATH


def test_the_words_travel_in_the_character_file(gm):
    gm.pick("add-hindrance", "Quirk")
    gm.type("own-words:quirk", "hums", enter=True)
    table = character_table(gm.campaign, "ragna") | {"name": "Thora", "loans": []}
    assert {"hindrance": "quirk:minor", "text": "hums"} in table["hindrances"]
    (path := gm.folder / "thora.toml").write_text(tomli_w.dumps(table), "utf-8")
    gm.drop(path)
    gm.click("ok")
    assert flaw(gm, "Thora", "quirk").text == "hums"


def test_a_hindrance_with_no_numbers_says_what_it_is(gm):
    gm.pick("add-hindrance", "Cautious")
    assert "Plans too long" in gm.reads("hindrance:cautious")
