import re

from gui.wording.odds import step_chances
from rules.combat.damage.soak import SoakRoll
from rules.core.facts import phrase
from rules.dice.roll import Ask, Count
from rules.forecast.balance import bands_in
from rules.state.encounter import Cause


def test_pointing_shows_the_odds_and_the_alternatives(gm):
    gm.ambush("party")
    gm.cell("Helgi")
    gm.point("Raider 2")
    told = gm.reads("odds")
    assert [
        it
        for it in ("miss", "shield splits", "no effect", "3 or more", "Wild Attack: wounds", "Hook: hooks")
        if it not in told
    ] == []
    gm.cell("Raider 2")
    assert re.fullmatch(
        r"≤6 miss \d+% · 7–10 shield hit \d+% · 11–13 body \d+% · 14\+ raise \d+%",
        " ".join(gm.reads("chances").split()),
    )


def test_a_trait_and_a_soak_show_their_chance(gm):
    assert "success 81%, with a raise 25%" in gm.find("roll:smarts").toolTip()
    soak = SoakRoll(ask=Ask("", "", (8, 6), Count.BEST), about=phrase("soak"), wounds=2, cleared=False, cause=Cause())
    assert step_chances(soak) == "soaks all 25%, at least one 81%"


def test_a_forecast_is_stopped_tried_with_a_foe_more_saved_and_kept(gm, qtbot, run):
    def wait_for(runs):
        qtbot.waitUntil(lambda: gm.find("progress").value() >= runs, timeout=120_000)

    before = gm.campaign
    gm.click("go:board")
    gm.click("forecast")
    wait_for(1)
    gm.click("stop")
    assert (gm.find("progress").value() < 1000, "Ragna" in gm.find("falls").accessibleName()) == (True, True)
    gm.choose("runs", 100)
    wait_for(100)
    first = gm.reads("party-wins")
    gm.menu("more-foes", "more:thorkel")
    wait_for(100)
    assert (gm.reads("was"), int(gm.reads("party-wins")[:-1]) < int(first[:-1])) == (f"It was {first}.", True)
    gm.menu("save-run", "run:foes")
    assert (run("replay", gm.file(gm.folder / "lost.toml"))[0], gm.campaign) == (0, before)
    gm.click("keep")
    assert len(gm.scene.encounter.figures) == 11


def test_the_number_of_raiders_for_an_even_fight_is_found_tried_and_kept(gm, qtbot, monkeypatch):
    monkeypatch.setattr("gui.screens.board.forecast.balance.RUNS", 30)
    monkeypatch.setattr("rules.forecast.balance._NEAR_ENOUGH", 0.5)  # so few fights give rough chances
    gm.click("go:board")
    gm.click("forecast")
    gm.click("balance")
    gm.choose("band", bands_in(gm.scene)[1])
    qtbot.waitUntil(lambda: bool(gm.all("try:even")), timeout=240_000)
    easy, even = (int(gm.reads(f"number:{it}").removeprefix("Raider × ")) for it in ("easy", "even"))
    assert (easy < even, "3 (now)" in gm.find("chances").accessibleName()) == (True, True)
    assert "They fight beside: Ketil, Skirmisher 1, Archer 1." in gm.reads("balance-status")
    gm.click("try:even")
    gm.click("keep")
    assert sum(gm.scene.name(who).startswith("Raider") for who in gm.scene.encounter.figures) == even
