"""A GM's whole evening, from an empty file, through the widgets alone."""

from pypdf import PdfReader
from PySide6.QtCore import Qt
from PySide6.QtGui import QGuiApplication

from rules.derived.problems import problems_of
from rules.derived.profiles import profile_of
from tests.gui.evening import check_the_evening, make_hero, play_the_evening

RAGNA = "Рагна Þórsdóttir ᛊᚷᚾᚦᛚᛏ"


def buy(gm, *wares):
    for gear in wares:
        gm.entry("shelves", gear)
        gm.click("buy")


def build_the_party(gm):
    make_hero(gm, "Helgi", {"agility": 8, "strength": 8, "vigor": 6}, {"Fighting": 8})
    make_hero(gm, "Gunnar", {"agility": 6, "strength": 10, "vigor": 6}, {"Fighting": 6})
    skills = {"Драка": 6, "Knowledge (Legends)": 6, "Rune Reading": 4}
    make_hero(gm, RAGNA, {"agility": 6, "smarts": 8, "strength": 6, "vigor": 6}, skills)

    gm.click("add-edge")
    gm.type("search", "скальд")
    assert gm.reads("lacks") == "needs Rune Reading d6 (now d4)"
    gm.click("ok")
    assert gm.reads("problem") == "Skald needs Rune Reading d6 (now d4)."
    gm.click("fix:edge:skald")
    gm.set_die("spirit", 6)
    assert "overspent" in gm.reads("problem")
    gm.pick("add-hindrance", "Curious")
    assert not gm.all("problems")
    assert gm.reads("skills-left") == "9 left"


def go_shopping(gm):
    gm.click("go:shop")
    buy(gm, "short-sword", "medium-shield", "leather")
    assert (gm.reads("purse"), gm.reads("load"), gm.reads("load-penalty")) == ("400", "16.5", "penalty −1")
    gm.entry("shelves", "plate-corselet")
    assert "not of the age" in gm.reads("why-not")
    assert not gm.find("buy").isEnabled()

    gm.click(f"buyer:{gm.id_of('Helgi')}")
    buy(gm, "long-sword", "medium-shield")
    gm.click(f"buyer:{gm.id_of('Gunnar')}")
    buy(gm, "great-axe")
    gm.entry("shelves", "chain-hauberk")
    assert gm.reads("why-not") == "100 short. Borrow?"
    gm.click("borrow-and-buy")
    assert (gm.reads("purse"), gm.reads("iou")) == ("0", f"Gunnar owes 100. Lender: {RAGNA}.")
    assert (gm.sheet_of("Рагна").funds, gm.sheet_of("Gunnar").standing("taunt").total) == (300, -2)
    assert not [problem for who in gm.campaign.characters for problem in problems_of(profile_of(gm.campaign, who))]


def look_up_the_runes(gm):
    gm.click("go:runes")
    assert len(gm.all("meaning")) == 6
    gm.type("search", "великан")
    assert [label.text().split(",")[0] for label in gm.all("meaning")] == ["giant"]


def set_the_board(gm):
    gm.click("go:board")
    gm.click("new-encounter")
    gm.click("ok")
    gm.cell("C5", "F5", "I5")
    gm.pick("ready-foe", "Raider")
    gm.cell("C3", "F4", "I4", "L4")
    gm.click("tool:play")
    gm.menu("dice-menu", "app_rolls:none")
    gm.click("initiative")
    gm.faces("50", "71", "50", "49")
    assert (gm.reads("round"), gm.reads("phase")) == ("Round 1", "Party")
    assert not gm.all(f"chip:{gm.id_of('Рагна')}")


def play_the_pages_examples(gm):
    gm.cell("Helgi")
    gm.point("Raider 1")
    assert gm.reads("bands") == "≤5 miss, 6–9 shield hit, 10–12 body, 13+ raise"
    gm.cell("Raider 1")  # he walks up to it
    gm.faces("7, 2", "8+8+3, 2")
    assert "Raider 1: the shield's Durability 14 → 4" in gm.log

    gm.cell("Gunnar", "Raider 2")
    gm.faces("1, 6+1", "10+2, 4")
    assert "Damage 16" in gm.log
    assert "Raider 2: the shield is split!" in gm.log
    assert not gm.sheet_of("Raider 2").character.shaken


def leave_two_questions_open(gm):
    gm.click("end-phase")
    gm.cell("Raider 3", "Рагна")
    gm.faces("6+4", "6+5, 1")
    assert gm.scene.figure(gm.id_of("Рагна")).pending == 1
    gm.cell("Рагна")
    gm.click("settle")
    gm.cell("Raider 1", "C1")
    assert {it.step.about.code for it in gm.campaign.questions.values()} == {"soak", "free-attack"}

    before = gm.campaign
    gm.restart()
    assert gm.campaign == before
    gm.cell("Raider 4", "L6")
    assert "Raider 4 moves L4 → L6" in gm.log

    gm.faces("3, 2", "keep", about="soak")
    ragna = gm.sheet_of("Рагна").character
    assert (ragna.wounds, ragna.shaken, ragna.bennies) == (1, True, 2)
    gm.faces("8+2, 1", about="free-attack")
    gm.faces("roll")
    assert not gm.campaign.questions
    raider = gm.id_of("Raider 1")
    assert str(gm.scene.figure(raider).cell) == ("C3" if gm.scene.is_out(raider) else "C1")


def undo_quit_and_return(gm):
    played = gm.campaign
    assert gm.reads("undo").startswith("Undo: Helgi → Raider 1")
    undone = 0
    while gm.campaign.encounters:
        gm.key(Qt.Key.Key_Z, Qt.KeyboardModifier.ControlModifier)
        undone += 1
        assert undone < 50
    assert gm.sheet_of("Рагна").character.wounds == 0
    before = gm.campaign
    gm.restart()
    assert gm.campaign == before
    for _ in range(undone):
        gm.click("redo")
    assert gm.campaign == played


def test_a_whole_evening(newcomer):
    gm = newcomer
    gm.click("new-campaign")
    assert gm.file(gm.folder / "Сага.skjald").read_bytes().startswith(b"SQLite format 3")
    build_the_party(gm)
    go_shopping(gm)
    look_up_the_runes(gm)
    set_the_board(gm)
    play_the_pages_examples(gm)
    leave_two_questions_open(gm)
    undo_quit_and_return(gm)

    gm.click("go:party")
    gm.person("heroes", "Рагна")
    gm.click("print")
    gm.click("ok")
    (page,) = PdfReader(gm.file(gm.folder / "ragna.pdf")).pages
    assert RAGNA in " ".join(page.extract_text().split())


def test_an_evening_in_russian(newcomer):
    newcomer.restart("ru")
    play_the_evening(newcomer)
    assert "Тролль 1" in QGuiApplication.clipboard().text()
    check_the_evening(newcomer.folder)
