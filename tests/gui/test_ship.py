"""The ship's page, the sharing of spoils and the party's table, in the window."""

from decimal import Decimal

from PySide6 import __version_info__
from PySide6.QtCore import QPoint, QPointF, Qt
from PySide6.QtGui import QDragEnterEvent, QDropEvent, QGuiApplication
from PySide6.QtWidgets import QApplication

from gui.wording.saga_text import title_of, told_lines
from rules.combat.rounds.ending import FinishFight
from rules.combat.rounds.initiative import RollInitiative
from rules.rulebook.edits import SetOption
from rules.saga.sharing import Allotment, ShareSpoils
from rules.sheet.condition import AwardXp, SetCondition
from rules.sheet.edits import Describe
from rules.sheet.healing import Tend
from rules.shop.chest import SetShip
from rules.shop.trade import Stow
from rules.state.character import Place
from rules.state.encounter import Side
from rules.state.ship import Shares
from tests.gui.driver import LEFT, PLAIN

HEROES = ("ragna", "gunnar", "helgi", "orm")


def win_the_fight(gm):
    desk = gm.window.desk
    foes = [it.id for it in gm.scene.encounter.figures.values() if it.side is Side.FOES]
    fall = (SetCondition(who, "out", 1) for who in foes)
    for command in (SetOption("app_rolls", "all"), RollInitiative("shore", Side.PARTY), *fall, FinishFight("shore")):
        desk.attempt(command)


def pick_spoil(gm, gear):
    gm.row("spoils", [it.item.gear for it in gm.find("spoils").things].index(gear))


def drag_to(gm, taker):
    """Qt's own drag needs a real pointer, so this hands over what the list would send."""
    heap, point = gm.find("spoils"), QPointF if __version_info__ >= (6, 12) else QPoint
    data = heap.mimeData(heap.selectedItems())
    facts = (point(9, 9), Qt.DropAction.CopyAction, data, LEFT, PLAIN)
    for event in (QDragEnterEvent(*facts), QDropEvent(*facts)):
        QApplication.sendEvent(gm.find(f"taker:{taker}"), event)
    gm.settle()


def purses(gm):
    return [gm.sheet_of(gm.campaign.characters[who].name).funds for who in HEROES]


def open_page(gm, page):
    gm.click("go:saga")
    gm.click(f"page:{page}")


def test_the_spoils_are_shared_in_one_dialog_and_posted(gm):
    win_the_fight(gm)
    before, had, (loan,) = gm.campaign, purses(gm), gm.campaign.loans.values()
    gm.click("go:board")
    gm.click("loot")
    gm.type("silver", "203")
    gm.type("shares:hero:ragna", "2")
    gm.type("shares:hero:orm", "0,5")
    pick_spoil(gm, "bow")
    drag_to(gm, "hero:orm")
    pick_spoil(gm, "battle-axe")
    gm.key(Qt.Key.Key_5)
    pick_spoil(gm, "axe")
    gm.key(Qt.Key.Key_6)
    pick_spoil(gm, "axe")
    gm.type("price", "40")
    gm.click(f"debt:{loan.id}")
    assert [gm.reads(f"silver:hero:{who}") for who in HEROES] == ["88", "44", "44", "22"]
    assert gm.reads("total") == "Silver to share: 243. 1 is left over, and goes to the common chest."
    gm.click("then-post")
    gm.click("ok")

    assert [now - was for now, was in zip(purses(gm), had, strict=True)] == [88 + 44, 0, 44, 22]
    assert (gm.campaign.ship.silver - before.ship.silver, gm.campaign.ship.chest[-1].gear) == (45, "battle-axe")
    assert gm.campaign.characters["orm"].items[-1].gear == "bow"
    assert list(gm.campaign.saga.values())[-1].told[0].code == "spoils-shared"
    entry = list(gm.campaign.saga.values())[-1]
    assert (title_of(entry)[:22], told_lines(gm.campaign, entry)[0][:7]) == ("The spoils are shared:", "Silver:")
    gm.choose("forum", "plain")
    gm.click("ok")
    post = QGuiApplication.clipboard().text().splitlines()
    assert post[1:3] == ["Silver: 243 (203 found, 40 from the sale)", "Sold: Axe"]
    assert f"44 in silver. Pays 44 of a debt (Ragna Þórsdóttir), and still owes {loan.owed - 44}." in post[4]
    assert post[-1] == "Left over: 1, which goes to the common chest."
    gm.click("undo")
    assert gm.campaign == before


def test_a_stack_is_split_a_find_added_and_the_rest_sold(gm):
    win_the_fight(gm)
    open_page(gm, "ship")
    gm.click("share-spoils")
    assert gm.find("source").value == "shore"
    gm.click("ok")
    assert gm.reads("why").startswith("There is nothing to share yet.")
    pick_spoil(gm, "arrow")
    gm.key(Qt.Key.Key_Return)
    gm.menu(None, "split")
    gm.type("how-many", "3", enter=True)
    gm.menu("give", "give:hero:ragna")
    gm.click("add-find")
    gm.type("search", "great axe", enter=True)
    gm.click("sell-rest")
    gm.key(Qt.Key.Key_Return, Qt.KeyboardModifier.ControlModifier)
    campaign = gm.campaign
    assert [it.count for it in campaign.characters["ragna"].items if it.gear == "arrow"] == [3]
    assert campaign.ship.chest[-1].gear == "great-axe"
    assert not [it for it in campaign.characters.values() if it.out and it.items]
    gm.click("post-sharing")
    assert "Arrow ×3" in gm.find("post").toPlainText()


def test_the_ship_keeps_stores_silver_and_things(gm):
    desk = gm.window.desk
    own = gm.campaign.characters["helgi"].items[0]
    desk.attempt(Stow("helgi", own.id, Place.SHIP))
    desk.attempt(SetShip(crew=0, food=0))
    desk.attempt(ShareSpoils(Shares(), things=(Allotment(gear="great-axe"),)))
    had, silver = purses(gm), gm.campaign.ship.silver
    open_page(gm, "ship")
    gm.type("ship-name", "<b>Ormen</b>", enter=True)
    gm.type("crew", "6", enter=True)
    gm.type("food", "plenty", enter=True)
    assert ("counted from 0 to" in gm.reads(), gm.find("food").text()) == (True, "0")
    gm.click("put-in")
    gm.choose("hero", "ragna")
    gm.type("amount", "30", enter=True)
    gm.click("buy-stores")
    gm.type("more-food", "35")
    assert "food for 3 days, water for 9 days" in gm.reads("lasting")
    gm.type("price", str(silver + 31), enter=True)
    assert gm.reads("why") == "The common chest is 1 short."
    gm.type("price", "10", enter=True)
    assert "3 days for all" in gm.reads()
    gm.menu(f"item:{own.id}", "to-chest")
    gm.menu(f"item:{gm.campaign.ship.chest[-2].id}", "take:orm")
    gm.menu(f"item:{own.id}", "sell")
    gm.type("price", "5", enter=True)
    gm.click("chest-ledger")
    assert [it.cells[1] for it in gm.find("coins").rows[-3:]] == ["+30", "−10", "+5"]
    gm.click("cancel")
    gm.restart()
    ship = gm.campaign.ship
    assert (ship.name, ship.crew, ship.food, ship.silver - silver) == ("<b>Ormen</b>", 6, 35, 25)
    assert (purses(gm)[0] - had[0], gm.campaign.characters["orm"].items[-1].gear) == (Decimal(-30), "great-axe")


def test_one_table_shows_the_party_and_who_awaits_what(gm):
    desk = gm.window.desk
    (loan,) = gm.campaign.loans.values()
    for command in (
        Describe("helgi", "name", "<i>Helgi</i> & co"),
        SetCondition("helgi", "wounds", 2),
        SetCondition("gunnar", "fatigue", 1),
        SetCondition("orm", "power", 4),
        Tend("ragna", "helgi"),
        AwardXp(5),
    ):
        desk.attempt(command)
    open_page(gm, "party")
    cells = ("wounds:helgi", "fatigue:gunnar", "power:orm", "debts:gunnar", "debts:ragna", "parry:helgi")
    parry = str(gm.sheet_of("<i>Helgi").parry.total)
    assert list(map(gm.reads, cells)) == ["2", "1", "4 / 15", f"−{loan.owed}", f"+{loan.owed}", parry]
    assert gm.reads("notice:helgi").endswith("−2")
    assert gm.reads("awaits:ragna").startswith("Has a roll to make. Ragna Þórsdóttir → <i>Helgi</i> & co: Healing")
    assert gm.reads("awaits:helgi").startswith("Waits for another's roll.")
    assert gm.reads("awaits:gunnar") == "1 advance to take"
    gm.click("sheet:gunnar")
    assert gm.find("name").text() == gm.campaign.characters["gunnar"].name


def test_a_named_foes_fate_shows_on_the_roster_and_when_he_is_placed_again(gm):
    gm.window.desk.attempt(SetCondition("chieftain", "wounds", 2))
    win_the_fight(gm)
    gm.click("go:board")
    gm.menu("fate:chieftain", "lot:spared")
    gm.menu("encounter-menu", "new-encounter")
    gm.click("ok")
    gm.person("bench", "Ketil")
    assert "Spared · wounds: 2 · Out of the fight" in gm.reads("returning")
    gm.click("rise")
    gm.cell("C3")
    assert list(gm.scene.encounter.figures) == ["chieftain"]
    gm.click("go:party")
    gm.person("foes", "Ketil")
    assert gm.find("foes").person(0).about == "Spared · wounds: 2"
    gm.click("in-saga")
    gm.menu("fate:chieftain", "lot:dead")
    assert gm.reads("fate:chieftain") == "Dead"
    assert [it.character for it in gm.campaign.subjects.values() if it.name == "Ketil"] == ["chieftain"]


def test_a_raider_is_given_a_name_and_kept(gm):
    gm.click("go:board")
    gm.figure_menu("Raider 2", "keep")
    gm.type("name", "Skeggi", enter=True)
    gm.click("go:party")
    gm.person("foes", "Skeggi")
    assert gm.find("named").isChecked()
