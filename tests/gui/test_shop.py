from decimal import Decimal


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
