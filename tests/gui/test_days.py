"""The calendar, journeys, hazards and powers between fights, as the GM reaches them."""

from PySide6.QtCore import Qt
from PySide6.QtGui import QGuiApplication
from PySide6.QtWidgets import QApplication

from gui.posts.journey import journey_post
from rules.combat.damage.hazards import FaceHazard
from rules.dice.sources import AppDice
from rules.engine.play import perform
from rules.saga.days import PassTime
from rules.saga.journeys import Travel
from rules.sheet.condition import SetCondition
from rules.sheet.edits import SetPower
from rules.sheet.named import party_of
from rules.sheet.rolls import RollDice
from rules.state.hazards import Hazard
from rules.state.journey import Journey, Route, Supply
from tests.helpers import Party


def answer(gm, who, faces):
    gm.type(f"faces:{gm.campaign.question_holding(who).id}", faces, enter=True)


def only(gm, who):
    for box in gm.front.findChildren(type(gm.find(f"who:{who}"))):
        name = box.objectName()
        if name.startswith("who:") and box.isChecked() != (name == f"who:{who}"):
            gm.click(name)


def test_the_date_is_set_and_runs_on(gm):
    gm.click("go:saga")
    gm.click("set-date")
    gm.type("day", "30")
    gm.choose("month", 2)
    gm.type("year", "999")
    gm.type("hour", "20")
    gm.click("ok")
    assert gm.reads("why") == "There is no such date."
    gm.type("day", "28")
    gm.click("ok")
    gm.menu("pass-time", "night")
    gm.menu("pass-time", "ten-minutes")
    gm.restart()
    gm.click("go:saga")
    assert (gm.reads("today"), gm.reads("clock")) == ("1 March 999", "4:10")


def test_a_winter_crossing_tires_a_hero_and_is_told_in_one_post(gm):
    gm.click("go:saga")
    gm.window.desk.do(SetCondition("helgi", "bennies", 0))
    gm.click("journey")
    gm.type("journey-name", "To Hedeby [b]")
    gm.type("days", "1")
    gm.choose("way", Route.SEA)
    gm.choose("frost", 5)
    only(gm, "helgi")
    gm.click("thrown")
    assert "Cold: Vigor every 4 h" in gm.reads("outlook")
    gm.click("ok")
    answer(gm, "helgi", "5, 1")
    assert "Still on the way: Helgi (day 1)" in gm.reads("voyage")
    gm.restart()
    gm.click("go:saga")
    answer(gm, "helgi", "1, 2")
    assert gm.reads("ailing") == "Helgi — Fatigue: 1 (cold)"
    assert list(gm.campaign.saga.values())[-1].told[0].code == "journeyed-sea"
    gm.click("post-journey")
    gm.click("ok")
    post = QGuiApplication.clipboard().text()
    for words in ("To Hedeby ［b］: 1 day at sea", "frost of −5 °C", "Fatigued, −1: Helgi (cold)", "cold: 5, 2"):
        assert words in post
    gm.menu("pass-time", "night")
    assert not gm.all("ailing")
    assert "Time passes: 8 h" in gm.reads("latest")


def test_a_voyage_says_what_it_needs_and_leaves_the_dice_box_alone(gm):
    gm.click("go:saga")
    gm.click("journey")
    gm.type("days", "2")
    gm.choose("way", Route.SEA)
    gm.choose("frost", 5)
    ship = gm.campaign.ship
    needed = 2 * (ship.crew + len(party_of(gm.campaign)))
    assert f"Rations of food: {needed} needed, {ship.food} aboard." in gm.reads("outlook")
    gm.click("ok")
    gm.click("go:party")
    assert "2 days at sea" not in gm.reads()


def test_a_seer_heals_from_her_sheet_and_keeps_up_a_power_by_the_calendar(gm):
    desk = gm.window.desk
    for command in (
        SetPower("orm", "healing", ""),
        SetPower("orm", "darksight", ""),
        SetCondition("helgi", "wounds", 2),
    ):
        assert desk.do(command)
    desk.choose("orm")
    gm.click("cast:healing")
    assert (gm.find("target").value, "the patient's wounds" in gm.reads("roll")) == ("helgi", True)
    gm.click("ok")
    gm.click("go:saga")
    answer(gm, "orm", "2, 6, 1")
    assert gm.campaign.characters["helgi"].wounds == 1
    gm.click("cast-power")
    gm.choose("power", ("darksight", 0))
    gm.click("who:helgi")
    gm.click("ok")
    answer(gm, "orm", "2, 5")
    assert [it.text() for it in gm.all("lasts")] == ["1 h"] * 2
    gm.click("keep-up")
    before = gm.sheet_of("Orm").power_points
    gm.menu("pass-time", "hour")
    gm.menu("pass-time", "ten-minutes")
    assert (gm.reads("lasts"), gm.sheet_of("Orm").power_points) == ("50 min", before + 1 - 2)
    gm.click("end-effect")
    assert len(gm.all("lasts")) == 1


def test_what_came_of_a_hazard_is_gathered_over_its_rolls_and_posted(gm):
    gm.click("go:saga")
    gm.click("face-hazard")
    gm.choose("hazard", Hazard.DROWNING)
    gm.click("who:ragna")
    gm.click("who:orm")
    gm.click("ok")
    answer(gm, "gunnar", "5, 1")
    gm.window.desk.do(RollDice("2d6"))
    gm.restart()
    gm.click("go:saga")
    answer(gm, "helgi", "2, 3")
    gm.faces("keep")
    gm.click("post-latest")
    gm.choose("forum", "plain")
    gm.click("ok")
    for told in (gm.reads("latest"), QGuiApplication.clipboard().text()):
        assert "Drowning: Gunnar, Helgi" in told
        assert "Gunnar comes to no harm (Drowning)" in told
        assert "Helgi is Fatigued (Drowning)" in told
        assert "2d6" not in told


def test_a_foes_recovery_is_shown_but_not_posted(gm):
    for command in (FaceHazard(("thorkel", "helgi"), Hazard.COLD, -99, thrown=True), PassTime(1, rested=True)):
        gm.window.desk.bring_in([perform(gm.campaign, command, AppDice())])
    gm.click("go:saga")
    assert "Thorkel the Red recovers" in gm.reads("latest")
    gm.click("post-latest")
    post = gm.find("post").toPlainText()
    assert ("Helgi recovers" in post, "Thorkel" in post) == (True, False)


def test_a_long_journeys_post_tells_only_what_is_news(gm):
    party = Party(orm={"tweaks": {"all-traits": -99}})
    party.do(Travel(Journey(("orm",), 6, frost=5, water=Supply(days=4))))
    story = journey_post(party.campaign, party.campaign.calendar.voyage).story
    assert story.lines[:3] == ("", "Day 1", "Exhausted, −2: orm (cold)")
    assert story.lines[4:6] == ("Day 5", "orm drops from Fatigue (Thirst)")


def test_the_sample_has_sailed_and_rested(gm):
    campaign = gm.campaign
    assert (campaign.ship.food, campaign.characters["thorkel"].lot) == (160 - 2 * 16, "fled")
    assert not any(it.fatigue or it.exposures for it in campaign.characters.values())
    gm.click("go:saga")
    assert gm.reads("voyage").startswith("To the Grey Stones: 2 days at sea")


def test_a_fall_on_the_board_goes_by_the_gms_own_numbers(gm):
    gm.click("go:board")
    gm.ambush("party", "foes")
    gm.figure_menu("F7", "face-hazard")
    gm.choose("hazard", Hazard.FALLING)
    gm.type("height", "5")
    assert gm.find("damage").text() == "2d6+2"
    gm.click("numbers")
    gm.type("dice", "much")
    gm.click("ok")
    assert "plain dice" in gm.reads("why")
    gm.type("dice", "1d4+20")
    gm.click("ok")
    assert gm.find("damage").text() == "2d4+40"
    gm.click("thrown")
    gm.click("ok")
    assert [it.pending > 3 for it in gm.scene.standing if str(it.cell) == "F7"] == [True]


def test_tab_goes_through_the_fields_that_were_built_late(gm):
    def tabbed(first, count):
        gm.find(first).setFocus()
        for _ in range(count):
            gm.key(Qt.Key.Key_Tab)
            yield QApplication.focusWidget().objectName()

    gm.click("go:saga")
    gm.click("cast-power")
    assert list(tabbed("caster", 2)) == ["power", "target"]
    gm.click("cancel")
    gm.click("journey")
    gm.click("numbers")
    assert list(tabbed("hazard", 3)) == ["trait", "after", "every"]
