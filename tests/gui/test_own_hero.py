"""A player's window, and his hero's way to the GM and back. Each of the two has a computer of his own."""

from dataclasses import replace
from decimal import Decimal

import pytest
from PySide6.QtCore import Qt
from PySide6.QtWidgets import QApplication

from rules.derived.profiles import profile_of
from rules.rulebook.edits import SetEntry, SetOption
from rules.sheet.revision.outline import ious_of, outline_of
from tests.gui.driver import GameMaster

THE_GMS = {
    "party": (
        "party-menu",
        "add-hero",
        "add-foe",
        "import",
        "send",
        "allow:points",
        "ask-check",
        "go:board",
        "go:saga",
    ),
    "shop": ("own-item", "gift"),
    "runes": ("divine",),
    "rules": ("shield_arc",),
}


@pytest.fixture
def player(gm, qtbot, tmp_path, monkeypatch):
    (folder := tmp_path / "player").mkdir()
    monkeypatch.setenv("SKJALDBORG_HOME", str(folder / "home"))
    player = GameMaster(qtbot, folder)
    yield player
    player.quit()


def at(user):
    user.window.activateWindow()
    user.settle()
    return user


def hero_of(player):
    (who,) = player.campaign.characters
    return profile_of(player.campaign, who)


def outline(user, name):
    profile = user.sheet_of(name)
    return outline_of(profile.character, ious_of(user.campaign, profile.character.id))


def send_to_the_player(gm, name, file_name):
    at(gm).click("go:party")
    gm.person("heroes", name)
    gm.click("send")
    if gm.all("ok"):
        gm.click("ok")
    return gm.file(gm.folder / file_name)


def send_to_the_gm(player, file_name):
    at(player).click("go:party")
    player.click("send-to-gm")
    return player.file(player.folder / file_name)


def buy(user, gear):
    user.click("go:shop")
    user.type("search", gear.replace("-", " "))
    user.entry("shelves", gear)
    user.click("buy")


def test_a_hero_goes_from_player_to_gm_through_a_fight_and_back_with_nothing_lost(gm, player):
    at(player).click("new-hero")
    player.file(player.folder / "Sven.toml")
    player.set_die("strength", 8)
    player.type("notes", "afraid of the sea")
    for gear in ("axe", "medium-shield", "javelin"):
        buy(player, gear)
    player.click("borrow")
    player.type("lender", "Helgi")
    player.click("ok")
    first, helgis_purse = send_to_the_gm(player, "first.toml"), gm.sheet_of("Helgi").funds

    at(gm).drop(first)
    assert gm.reads("lender") == "Helgi lends him 100."
    gm.click("ok")
    assert (outline(gm, "Sven"), gm.sheet_of("Helgi").funds) == (outline(player, "Sven"), helgis_purse - 100)
    gm.type("notes", "the jarl's spy")
    gm.click("go:board")
    gm.click("place")
    gm.person("bench", "Sven")
    gm.cell("I6")
    gm.key(Qt.Key.Key_Escape)
    gm.ambush("foes")
    gm.menu("dice-menu", "offer_rerolls:never")
    gm.cell("Raider 3", "Sven")
    gm.faces("6+5", "5, 4, 2")
    gm.menu("encounter-menu", "finish")
    while gm.campaign.questions:
        gm.faces("keep" if gm.all(f"decline:{gm.question()}") else "roll")
    gm.click("go:party")
    gm.menu("party-menu", "award-xp:2")
    fought = gm.sheet_of("Sven")
    assert fought.character.wounds > 0
    back = send_to_the_player(gm, "Sven", "back.toml")
    assert "spy" not in back.read_text("utf-8")

    buy(at(player), "dagger")  # meanwhile
    player.click("go:party")
    player.click("take-from-gm")
    player.file(back)
    assert [it for it in ("Wounds", "XP", "Bennies") if it not in player.reads("changes")] == []
    player.click("ok")
    sven = hero_of(player)
    assert (sven.character.wounds, sven.character.bennies) == (fought.character.wounds, fought.character.bennies)
    assert (sven.build.xp, sven.funds) == (2, fought.funds - player.campaign.catalogue.gear["dagger"].cost)
    assert (sven.character.notes, sven.owes) == ("afraid of the sea", True)

    second = send_to_the_gm(player, "second.toml")
    at(gm).drop(second)
    gm.click("ok")
    assert (outline(gm, "Sven"), gm.sheet_of("Helgi").funds) == (outline(player, "Sven"), helgis_purse - 100)
    assert gm.sheet_of("Sven").character.notes == "the jarl's spy"
    kept = player.campaign
    player.restart()
    assert player.campaign == kept


def test_a_player_has_the_campaigns_prices_and_options_and_none_of_the_gms_buttons(gm, player):
    gm.window.desk.do(SetOption("shield_arc", "all-round"))
    gm.window.desk.do(SetEntry(replace(gm.campaign.catalogue.gear["dagger"], cost=Decimal(77))))
    gm.person("heroes", "Helgi")
    gm.set_die("vigor", 12)  # a problem, which only the GM may allow
    path = send_to_the_player(gm, "Helgi", "helgi.toml")
    at(player).click("open-hero")
    player.file(path)
    assert (player.campaign.options.shield_arc, player.campaign.catalogue.gear["dagger"].cost) == ("all-round", 77)
    for screen, names in THE_GMS.items():
        for user in (gm, player):
            at(user).click(f"go:{screen}")
            if screen == "shop":
                user.row("shelves", 0)
        assert [it for it in names if not gm.all(it)] == []
        assert [it for it in names if player.all(it)] == []
    player.click("go:party")
    player.click("character-menu")
    offered = [it.objectName() for it in QApplication.activePopupWidget().actions()]
    assert offered == ["choose-portrait", "post-hero", "export"]
    player.menu(None, "post-hero")
    player.key(Qt.Key.Key_Escape)
    player.click("print")
    assert (bool(player.all("print:sheet")), player.all("print:foes")) == (True, [])


def test_a_typed_file_opens_is_kept_up_to_date_and_is_followed_when_it_is_edited(newcomer, run):
    path = newcomer.folder / "groa.toml"
    path.write_text('name = "Гроа"\ngear = ["axe"]\n', "cp1251")
    newcomer.click("open-hero")
    newcomer.file(path)
    buy(newcomer, "dagger")
    assert "Axe, Dagger" in run("check", path)[1]
    path.write_text('name = "Гроа"\nxp = 7\n', "utf-8")
    newcomer.qtbot.waitUntil(lambda: hero_of(newcomer).build.xp == 7)
    newcomer.click("undo")
    assert [it.gear for it in hero_of(newcomer).character.items] == ["axe", "dagger"]


def test_a_file_that_is_no_hero_is_refused_and_left_as_it_is(newcomer):
    (path := newcomer.folder / "list.toml").write_text("name = ", "utf-8")
    newcomer.click("open-hero")
    newcomer.file(path)
    assert ("list.toml" in newcomer.reads("notice"), newcomer.window.desk) == (True, None)
    assert path.read_text("utf-8") == "name = "


def test_if_the_working_file_is_spoilt_the_hero_comes_back_from_his_text_file(newcomer):
    newcomer.click("new-hero")
    newcomer.file(newcomer.folder / "Sven.toml")
    working = newcomer.window.desk.file.path
    older = working.read_bytes()
    buy(newcomer, "axe")
    working.write_bytes(older)
    newcomer.click("buy")
    newcomer.click("offer")
    buy(newcomer, "dagger")
    assert [it.gear for it in hero_of(newcomer).character.items] == ["axe", "dagger"]
