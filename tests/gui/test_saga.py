"""The saga's entries, people and places."""

from dataclasses import replace
from decimal import Decimal

from pypdf import PdfReader
from PySide6.QtCore import Qt
from PySide6.QtGui import QGuiApplication, QImage, QTextCursor
from PySide6.QtTest import QTest

from gui.wording.saga_text import told_lines
from rules.combat.magic.divination import Divine, RecordAnswer
from rules.combat.rounds.ending import FinishFight
from rules.combat.rounds.initiative import RollInitiative
from rules.engine.play import Answer
from rules.saga.entries import DeleteSagaEntry, WriteInSaga, in_order
from rules.saga.subjects import SetSubject
from rules.sheet.edits import SetAdvance
from rules.shop.loans import Lend
from rules.state.character import Advance
from rules.state.encounter import Side
from rules.state.saga import Attitude, SagaEntry, Subject, SubjectKind


def play(gm, *commands):
    for command in commands:
        gm.window.desk.attempt(command, overrule=True)
        while gm.campaign.questions:
            question = next(iter(gm.campaign.questions.values()))
            gm.window.desk.attempt(Answer(question.id, decline=bool(question.step.ask.offer)))
    gm.settle()


def latest(gm):
    return in_order(gm.campaign)[-1]


def last_told(gm):
    return told_lines(gm.campaign, latest(gm))


def write(gm, title, text, *, secret=False):
    gm.click("write")
    gm.type("title", title)
    gm.type("text", text)
    if secret:
        gm.click("secret")
    gm.click("ok")


def click_on(gm, name, word):
    page = gm.find(name)
    cursor = QTextCursor(page.document())
    cursor.setPosition(page.toPlainText().index(word) + 2)
    QTest.mouseClick(page.viewport(), Qt.MouseButton.LeftButton, pos=page.cursorRect(cursor).center())
    gm.settle()


def test_an_entry_is_written_with_a_picture_and_is_there_after_a_restart(gm, tmp_path):
    picture = QImage(40, 20, QImage.Format.Format_RGB32)
    picture.fill(Qt.GlobalColor.red)
    picture.save(str(tmp_path / "stone.png"))
    gm.click("go:saga")
    gm.click("write")
    gm.click("ok")
    assert gm.reads("why") == "Write something, or add a picture."
    gm.type("title", "<b>The stone")
    gm.type("text", "<img src=x> & a rune")
    gm.type("day", "40")
    gm.click("add-picture")
    gm.file(tmp_path / "stone.png")
    gm.key(Qt.Key.Key_Escape)
    assert "not saved yet" in gm.reads("why")
    gm.click("ok")
    gm.restart()
    gm.click("go:saga")
    assert (latest(gm).hour, gm.find("text").toPlainText()) == (39 * 24, "<img src=x> & a rune")
    assert "<b>The stone" in gm.reads(f"entry:{latest(gm).id}")
    assert gm.window.desk.picture(latest(gm).pictures[0]).size() == picture.size()
    gm.click("undo")
    assert "The stone" not in gm.reads()


def test_a_name_links_to_its_card_and_the_card_back(gm):
    gm.click("go:saga")
    write(gm, "The toll", "We paid Bragi's toll.")
    gm.click("page:subjects")
    gm.click("add-person")
    gm.type("name", "Bragi the Lame", enter=True)
    gm.choose("attitude", Attitude.FRIENDLY)
    gm.type("notes", "A spy")
    gm.click("secret")
    bragi = gm.campaign.subjects[max(gm.campaign.subjects)]
    assert (bragi.attitude, bragi.notes, bragi.secret) == (Attitude.FRIENDLY, "A spy", True)
    gm.click(f"open-entry:{latest(gm).id}")
    assert gm.reads("gives-away") == "This public entry names a secret: Bragi the Lame"
    click_on(gm, "text", "Bragi")
    assert gm.find("name").text() == "Bragi the Lame"
    gm.click("undo")
    gm.click("undo")
    assert gm.find("notes").toPlainText() == ""


def test_a_post_has_no_secret_entry(gm):
    gm.click("go:saga")
    write(gm, "First", "[b]Snow")
    first = latest(gm)
    write(gm, "The traitor", "It is Bragi", secret=True)
    write(gm, "Third", "Thaw")
    gm.click("post-saga")
    gm.choose("from", first)
    gm.click("later")
    gm.click("ok")
    post = QGuiApplication.clipboard().text()
    assert ("［b］Snow" in post, "Thaw" in post, "traitor" in post, "Bragi" in post) == (True, True, False, False)


def test_the_quick_search_finds_entries_people_and_notes(gm):
    play(
        gm,
        WriteInSaga(SagaEntry(0, 0, "Old news", "A narwhal was seen")),
        *(WriteInSaga(SagaEntry(0, 900, f"Day {it}")) for it in range(20)),
        SetSubject(Subject(0, SubjectKind.PLACE, "Skerry", notes="The hoard of amber")),
    )
    for asked, sought, shown in (("narwhal", "text", "A narwhal was seen"), ("amber", "notes", "The hoard of amber")):
        gm.key(Qt.Key.Key_K, Qt.KeyboardModifier.ControlModifier)
        gm.type("search", asked, enter=True)
        assert shown in [it.toPlainText() for it in gm.all(sought)]


def test_a_fight_enters_itself_once_and_is_undone_with_its_end(gm):
    before = gm.campaign.saga
    play(gm, RollInitiative("shore", Side.PARTY))
    assert gm.campaign.saga == before
    play(gm, FinishFight("shore"))
    assert (latest(gm).encounter, len(gm.campaign.saga)) == ("shore", len(before) + 1)
    assert last_told(gm)[0].startswith("A fight of 1 round. In it: ")
    while gm.campaign.encounters["shore"].stage == "finished":
        gm.click("undo")
    assert gm.campaign.saga == before


def test_fights_from_before_the_saga_are_entered_in_a_click(gm):
    play(gm, RollInitiative("shore", Side.PARTY), FinishFight("shore"))
    fight = latest(gm)
    play(gm, *map(DeleteSagaEntry, gm.campaign.saga))
    gm.click("go:saga")
    gm.click("earlier")
    assert replace(fight, id=1) in gm.campaign.saga.values()
    assert not gm.all("earlier")


def test_advances_enter_themselves_and_follow_their_corrections(gm):
    first = len(gm.campaign.characters["helgi"].build.advances)
    name = gm.campaign.characters["helgi"].name
    play(
        gm, SetAdvance("helgi", first, Advance(edge="alertness")), SetAdvance("helgi", first + 1, Advance(edge="luck"))
    )
    assert last_told(gm) == [f"{name}, advance {first + 1}: Alertness", f"{name}, advance {first + 2}: Luck"]
    play(gm, SetAdvance("helgi", first + 1, Advance(skills=("tracking",))))
    assert last_told(gm)[1] == f"{name}, advance {first + 2}: Tracking d4"
    play(gm, SetAdvance("helgi", first, None))
    assert last_told(gm) == [f"{name}, advance {first + 1}: Tracking d4"]
    entry = latest(gm).id
    play(gm, SetAdvance("helgi", first, None))
    assert entry not in gm.campaign.saga


def test_loans_and_divinations_enter_themselves_and_can_be_reworded(gm):
    play(gm, Lend("helgi", "orm", Decimal(2)), Lend("helgi", "ragna", Decimal(1)))
    assert [(it.borrower.id, it.amount) for it in latest(gm).told][-2:] == [("orm", 2), ("ragna", 1)]
    gm.window.desk.attempt(Divine("orm", "Will it snow?"))
    play(gm, Answer(gm.question(), "7, 5"))
    divination = gm.campaign.divinations[max(gm.campaign.divinations)]
    assert (latest(gm).told[0].text, latest(gm).told[0].omen) == ("Will it snow?", divination.omen)
    play(gm, RecordAnswer(divination.id, "yes"))
    assert latest(gm).told[0].answer == "yes"
    lines = last_told(gm)
    gm.click("go:saga")
    gm.click("edit")
    gm.click("reword")
    gm.click("ok")
    assert (latest(gm).title, latest(gm).text, latest(gm).told) == ("Divination", lines[0], ())


def test_a_fights_entry_follows_its_correction(gm):
    gm.ambush("party")
    gm.cell("D7", "Raider 1")
    gm.faces("6+6+1, 1", "6+5, 5")
    play(gm, FinishFight("shore"))
    assert last_told(gm)[1] == "Foes who fell: Raider 1"
    gm.click("correct")
    gm.entry("entries", next(row.key for row in gm.find("entries").rows if "a hit" in row.cells[0]))
    gm.type("old-faces:1", "1, 1", enter=True)
    gm.click("ok")
    assert (latest(gm).encounter, last_told(gm)[1:]) == ("shore", [])


def test_only_the_gms_copy_prints_the_secrets(gm, tmp_path):
    gm.click("go:saga")
    for kind, has_secrets in (("saga", False), ("secrets", True)):
        gm.click("print-saga")
        gm.click(f"print:{kind}")
        gm.click("ok")
        gm.file(tmp_path / f"{kind}.pdf")
        printed = " ".join(" ".join(it.extract_text() for it in PdfReader(tmp_path / f"{kind}.pdf").pages).split())
        assert all(it in printed for it in ("Gunnar swore an oath", "Asa the Widow", "three boathouses"))
        assert {it in printed for it in ("Steinar", "A rider by night", "silver is buried")} == {has_secrets}
