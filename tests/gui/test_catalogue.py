import pytest

from gui.screens.rulebook.entry_editor import entry_fields
from rules.catalogue.catalogue import Catalogue, shipped
from rules.catalogue.entries import SECTIONS


def test_the_gm_makes_an_edge_with_requirements_and_modifiers(gm):
    gm.click("go:rules")
    gm.click("page:catalogue")
    gm.click("section:edges")
    gm.click("new-entry")
    gm.type("name-en", "Ice Walker")
    gm.click("add-need")
    gm.choose("need-die", 8)
    gm.click("add-effect")
    gm.choose("target", "pace")
    gm.type("value", "2")
    gm.click("ok")
    gm.click("go:party")
    gm.pick("add-edge", "Ice Walker")
    assert gm.reads("pace") == "7"
    assert "Ice Walker needs Fighting d8 (now d6)." in gm.reads("problems")


def test_the_gm_changes_bars_and_resets_a_shipped_entry(gm):
    gm.click("go:rules")
    gm.click("page:catalogue")
    gm.entry("catalogue", "medium-shield")
    gm.click("edit-entry")
    gm.type("bonus", "1")
    gm.click("ok")
    gm.click("bar-entry")
    gm.click("go:party")
    assert (gm.reads("parry"), gm.reads("problem")) == ("7", "Medium shield is not of the age.")
    gm.click("go:rules")
    gm.click("reset-entry")
    assert gm.campaign.catalogue.own == {}


@pytest.mark.parametrize("section", SECTIONS)
def test_the_editor_gives_back_each_entry_unchanged(qapp, section):
    catalogue = Catalogue()
    for entry in (entry for entry in shipped().values() if entry.section == section):
        values = entry_fields(entry, catalogue).values()
        assert values == {field: getattr(entry, field) for field in values}
