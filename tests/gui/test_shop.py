from decimal import Decimal

import pytest
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest

from tests.gui.test_pickers import type_blindly


def item(gm, name, gear):
    return next(item for item in gm.sheet_of(name).character.items if item.gear == gear)


def item_menu(gm, name, gear, entry):
    gm.menu(f"item:{item(gm, name, gear).id}", entry)


def test_a_preview_then_quantities_refunds_gifts_and_the_ledger(gm):
    gm.click("go:shop")
    gm.click("buyer:helgi")
    gm.type("search", "кольчуга")
    assert all(words in gm.reads() for words in ("6 →\n7", "6 →\n5", "Overloaded"))
    gm.type("search", "sling stone")
    gm.type("count", "7")
    gm.click("buy")
    assert gm.reads("purse") == "221.65"
    item_menu(gm, "Helgi", "sling-stone", "give")
    gm.type("how-many", "2")
    gm.choose("to", "orm")
    gm.click("ok")
    item_menu(gm, "Helgi", "leather", "refund")
    item_menu(gm, "Helgi", "throwing-axe", "sell")
    gm.click("ok")
    gm.click("ledger")
    assert [listed.cells[:2] for listed in gm.find("coins").rows[-3:]] == [
        ("Bought: Sling stone ×7", "−0.35"),
        ("Returned: Leather", "+50"),
        ("Sold: Throwing axe", "+37.5"),
    ]
    gm.type("amount", "-9,15")
    gm.click("ok")
    assert (gm.sheet_of("Helgi").funds, item(gm, "Orm", "sling-stone").count) == (300, 2)


def test_places_and_shield_repair(gm):
    gm.click("go:shop")
    item_menu(gm, "Ragna", "leather", "stow:ship")
    assert gm.reads("load-penalty") == "no penalty"
    item_menu(gm, "Ragna", "medium-shield", "repair")
    gm.type("durability", "3")
    gm.click("ok")
    assert "Medium shield · 3/14" in gm.reads()


def test_a_loan_is_refused_beyond_the_lenders_purse_and_repaid_in_parts(gm):
    gm.click("go:shop")
    gm.click("buyer:gunnar")
    gm.click("borrow")
    gm.type("amount", "500")
    gm.click("ok")
    assert gm.reads("why") == "Orm is 270 short."
    gm.type("amount", "60")
    gm.click("ok")
    gm.click(f"repay:{next(iter(gm.campaign.loans))}")
    gm.click("ok")
    assert [loan.owed for loan in gm.campaign.loans.values()] == [Decimal(40), Decimal(60)]
    assert len(gm.all("iou")) == 2


def test_the_gm_allows_barred_gear_and_makes_his_own(gm):
    gm.click("go:shop")
    gm.type("search", "rapier")
    gm.click("allow-entry")
    gm.click("buy")
    assert gm.reads("purse") == "40"
    gm.click("own-item")
    gm.click("ok")
    assert gm.reads("why") == "It needs a name."
    gm.type("name-ru", "Грам")
    gm.click("use:weapon")
    gm.choose("die-1", 10)
    gm.type("parry", "1")
    gm.click("ok")
    gm.click("gift")
    gm.restart()
    gram = gm.campaign.catalogue.gear[item(gm, "Ragna", "грам").gear].weapon
    assert (gram.dice, gram.parry) == ((10,), 1)


def owned(gm, gear):
    return sum(it.count for it in gm.sheet_of("Ragna").character.items if it.gear == gear)


def test_enter_and_a_double_click_buy(gm):
    gm.click("go:shop")
    gm.type("search", "hammer", enter=True)  # not the warhammer, which is listed above it
    gm.type("search", "факелы")
    gm.type("count", "3", enter=True)
    gm.entry("shelves", "torch")
    gm.key(Qt.Key.Key_Return)
    gm.type("search", "soap")
    shelves = gm.find("shelves")
    at = shelves.visualRect(shelves.currentIndex()).center()
    QTest.mouseClick(shelves.viewport(), Qt.MouseButton.LeftButton, pos=at)
    QTest.mouseDClick(shelves.viewport(), Qt.MouseButton.LeftButton, pos=at)
    assert [owned(gm, it) for it in ("hammer", "warhammer", "torch", "soap")] == [1, 0, 6, 1]


@pytest.mark.parametrize(
    ("name", "why"), [("great axe", "310 short"), ("rapier", "not of the age"), ("zzzz", "Choose")]
)
def test_buy_stays_in_its_place_and_says_why_it_cannot(gm, name, why):
    def place():
        return gm.find("buy").mapTo(gm.window, gm.find("buy").rect().center())

    gm.click("go:shop")
    before, first = gm.campaign, place()
    for other in ("soap", "large shield", "spear"):
        gm.type("search", other)
        assert place() == first
    gm.type("search", name, enter=True)
    assert (place(), gm.find("buy").isEnabled(), gm.campaign) == (first, False, before)
    assert why in gm.find("buy").toolTip()


def test_selling_giving_repairing_and_returning_are_one_click_away(gm):
    gm.click("go:shop")
    gm.click(f"repair:{item(gm, 'Ragna', 'medium-shield').id}")
    gm.type("durability", "5", enter=True)
    assert item(gm, "Ragna", "medium-shield").damage == 9
    gm.click(f"give:{item(gm, 'Ragna', 'javelin').id}")
    gm.choose("to", "orm")
    gm.click("ok")
    gm.click(f"sell:{item(gm, 'Ragna', 'short-sword').id}")
    gm.click("ok")
    gm.click(f"refund:{item(gm, 'Ragna', 'leather').id}")
    assert [owned(gm, it) for it in ("javelin", "short-sword", "leather")] == [0, 0, 0]
    assert (gm.reads("purse"), item(gm, "Orm", "javelin").count) == ("340", 1)


def test_typing_on_arrival_searches_and_undo_takes_back_the_purchase(gm):
    gm.click("go:shop")
    type_blindly(gm, "soap")
    gm.key(Qt.Key.Key_Return)
    assert owned(gm, "soap") == 1
    gm.key(Qt.Key.Key_Z, Qt.KeyboardModifier.ControlModifier)
    assert (owned(gm, "soap"), gm.find("search").text()) == (0, "soap")
