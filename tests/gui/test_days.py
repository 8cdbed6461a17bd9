"""The calendar, journeys, hazards and powers between fights, as the GM reaches them."""

from PySide6.QtGui import QGuiApplication

from rules.sheet.condition import SetCondition
from rules.sheet.edits import SetPower
from rules.state.journey import Route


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
    assert gm.reads("ailing") == "Helgi: Fatigue: 1 (cold)"
    assert list(gm.campaign.saga.values())[-1].told[0].code == "journeyed-sea"
    gm.click("post-journey")
    gm.click("ok")
    post = QGuiApplication.clipboard().text()
    for words in ("To Hedeby ［b］: 1 day at sea", "frost of −5 °C", "is Fatigued (Cold)", "cold: 5, 2"):
        assert words in post
    gm.menu("pass-time", "night")
    assert not gm.all("ailing")


def test_a_seer_heals_from_her_sheet_and_keeps_up_a_power_by_the_calendar(gm):
    desk = gm.window.desk
    for command in (
        SetPower("orm", "healing", ""),
        SetPower("orm", "darksight", ""),
        SetCondition("helgi", "wounds", 2),
    ):
        assert desk.do(command)
    gm.click("go:saga")
    gm.click("cast-power")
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
