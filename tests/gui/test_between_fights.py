"""The days between two fights, played in the window from the sample campaign. Every die is typed or pasted."""

from pypdf import PdfReader

from rules.rulebook.edits import SetOption
from rules.sheet.condition import SetCondition
from rules.state.journey import Route
from rules.state.saga import Attitude
from tests.gui.test_checks import answer, copied, open_person, paste
from tests.gui.test_ship import drag_to, pick_spoil, purses, win_the_fight
from tests.models.posts.test_answers import post, rolled

HOLDS = "5, 1"


def share_the_spoils(gm):
    had = purses(gm)
    gm.click("go:board")
    gm.click("loot")
    gm.type("silver", "200")
    pick_spoil(gm, "bow")
    drag_to(gm, "hero:orm")
    gm.click("ok")
    assert [now - was for now, was in zip(purses(gm), had, strict=True)] == [40] * 4  # the crew take the fifth share
    assert gm.campaign.characters["orm"].items[-1].gear == "bow"


def heal_by_a_power(gm):
    gm.click("go:saga")
    gm.click("cast-power")
    gm.click("ok")
    answer(gm, "orm", HOLDS)
    assert (gm.campaign.characters["helgi"].wounds, gm.sheet_of("Orm").power_points) == (0, 12)
    assert "Orm casts Healing" in copied(gm, "post-latest")


def cross_in_winter(gm):
    food = gm.campaign.ship.food
    gm.click("journey")
    gm.type("journey-name", "To the widow's farm")
    gm.type("days", "1")
    gm.choose("way", Route.SEA)
    gm.choose("frost", 15)
    gm.click("thrown")
    gm.click("ok")
    for who in ("ragna", "helgi", "orm"):
        answer(gm, who, HOLDS, HOLDS)
    gm.restart()  # Gunnar's player posts a day later
    gm.click("go:saga")
    assert "Awaited: Gunnar: Cold" in copied(gm, "post-awaited")
    answer(gm, "gunnar", HOLDS)
    paste(gm, post("Gunnar", "My teeth chatter.", *rolled("Vigor", 8, 4, 2)))
    gm.click("accept-answers")
    assert gm.reads("ailing") == "Gunnar — Fatigue: 1 (cold)"
    assert (gm.reads("today"), food - gm.campaign.ship.food, gm.sheet_of("Orm").power_points) == (
        "1 December 980",
        16,
        15,
    )
    assert "Fatigued, −1: Gunnar (cold)" in copied(gm, "post-journey")


def parley(gm):
    widow = open_person(gm, "Asa")
    gm.click("parley")
    gm.click("ok")
    paste(gm, post("Ragna", "Open, mother, we bring gifts.", *rolled("Persuasion", 4, 3, 5)) + post("Orm", "I wait."))
    gm.click("accept-answers")
    assert gm.campaign.subjects[widow].attitude is Attitude.NEUTRAL


def print_the_saga(gm):
    gm.click("page:entries")
    gm.click("print-saga")
    gm.click("print:saga")
    gm.click("ok")
    pages = PdfReader(gm.file(gm.folder / "saga.pdf")).pages
    printed = " ".join(" ".join(page.extract_text() for page in pages).split())
    told = (
        "The jarl's errand",
        "A fight of",
        "Silver: 200",
        "To the widow's farm",
        "Gunnar — Fatigue: 1 (cold)",
        "Uncooperative → Neutral",
    )
    assert sorted(told, key=printed.index) == list(told)
    assert "Steinar" not in printed


def test_the_days_between_two_fights(gm):
    desk = gm.window.desk
    desk.attempt(SetCondition("helgi", "wounds", 1))
    win_the_fight(gm)
    desk.attempt(SetOption("app_rolls", "foes"))
    for play in (share_the_spoils, heal_by_a_power, cross_in_winter, parley, print_the_saga):
        play(gm)

    gm.click("go:board")
    gm.menu("encounter-menu", "new-encounter")
    gm.click("ok")
    for name, cell in (("Gunnar", "C3"), ("Thorkel", "C4")):
        gm.person("bench", name)
        gm.cell(cell)
    gm.click("tool:play")
    gm.ambush("party")
    gm.cell("C3", "C4")
    asked = gm.campaign.questions[gm.question()].step.ask
    assert ("fatigue", -1) in [(part.reason, part.value) for part in asked.modifiers.parts]
    assert gm.scene.profile("thorkel").character.wounds == 1
