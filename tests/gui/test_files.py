import json
import sys
import tomllib

from gui.app.start import report_unexpected
from gui.settings import Settings
from models.exchange.fights.replay import fighters_json
from rules.board.cells import Cell
from rules.combat.setup.placing import PlaceFigure
from tests.gui.driver import GameMaster
from tests.helpers import CASES


def test_a_damaged_campaign_offers_its_backup_and_is_left_alone(gm):
    gm.type("name", "Changed", enter=True)
    path = gm.window.desk.file.path
    for backup in Settings().folder.glob("backups/*/*.skjald"):  # two in one second would share a name
        backup.rename(backup.with_stem("2020-01-01 00.00.00"))
    gm.quit()
    path.write_bytes(cut := path.read_bytes()[:9000])
    gm.start()
    assert "damaged" in gm.reads("notice")
    gm.click("offer")
    gm.click("ok")
    assert (gm.find("name").text(), path.read_bytes()) == ("Changed", cut)


def test_a_file_that_vanishes_shows_nothing_as_saved_and_goes_on_in_a_copy(gm, tmp_path):
    gm.type("name", "Kept", enter=True)
    gm.window.desk.file.storage.let_go()  # or Windows would not let it be deleted
    gm.window.desk.file.path.unlink()
    gm.type("name", "Lost", enter=True)
    gm.window._campaigns.back_up()  # one that falls due must not take the offer's place
    gm.qtbot.wait(100)
    assert ("moved or deleted" in gm.reads("notice"), gm.find("name").text()) == (True, "Kept")
    gm.click("go:rules")
    gm.choose("shield_arc", "all-round")
    assert gm.find("shield_arc").value == gm.campaign.options.shield_arc != "all-round"
    gm.click("go:party")
    gm.click("offer")
    gm.file(tmp_path / "copy")
    gm.type("name", "Saved", enter=True)
    gm.restart()
    assert (gm.window.desk.file.path.name, gm.find("name").text()) == ("copy.skjald", "Saved")


def test_a_second_window_is_kept_off_an_open_file(gm, qtbot, tmp_path):
    gm.menu("file", "open-campaign")
    gm.file(gm.window.desk.file.path)
    assert not gm.all("notice")
    second = GameMaster(qtbot, tmp_path)
    assert "already open" in second.reads("notice")
    second.quit()


def test_a_copy_and_an_export_both_open_as_the_same_campaign(gm, tmp_path):
    gm.ambush("party")
    gm.cell("D7", "Raider 1")
    played, log = gm.campaign, gm.log
    for entry, name in (("save-copy", "copy.skjald"), ("export-json", "saga.json")):
        gm.menu("file", entry)
        gm.file(tmp_path / name)
        before = gm.window.desk.file.path
        gm.menu("file", "open-campaign")
        gm.file(tmp_path / name)
        assert (gm.window.desk.file.path != before, gm.campaign, gm.log) == (True, played, log)


def test_a_fight_is_imported_into_an_empty_campaign_and_exported(newcomer, tmp_path):
    gm = newcomer
    gm.click("new-campaign")
    gm.file(tmp_path / "saga")
    gm.click("go:board")
    gm.click("import-fight")
    gm.file(source := CASES / "fights" / "shield-wall.toml")
    gm.click("ok")
    assert "shield" in gm.log
    gm.menu("encounter-menu", "export-fight")
    written = tomllib.loads(gm.file(tmp_path / "wall.toml").read_text("utf-8"))
    assert list(written["fighters"]) == list(tomllib.loads(source.read_text("utf-8"))["fighters"])
    assert written["steps"][0]["do"] == "initiative"


def test_a_fight_with_a_late_comer_is_exported_with_its_steps(gm, tmp_path, run):
    gm.ambush("party")
    gm.cell("D7", "Raider 1")
    gm.faces("6+6+1, 1", "6+5, 5")
    gm.window.desk.do(PlaceFigure("shore", "raider", Cell.parse("J8")))
    gm.menu("encounter-menu", "export-fight")
    status, out, _ = run("replay", gm.file(tmp_path / "shore.toml"), "--json")
    steps = json.loads(out)["steps"]
    assert (status, len(steps), steps[-1]["fighters"]) == (0, 4, fighters_json(gm.campaign, "shore"))


def test_an_unexpected_error_is_logged_and_shown_and_the_app_goes_on(gm, monkeypatch):
    monkeypatch.setattr(sys, "excepthook", sys.excepthook)
    report_unexpected(gm.window, Settings().folder / "errors.log")
    with monkeypatch.context() as broken:
        broken.setattr("gui.desk.perform", lambda *_, **__: 1 / 0)
        gm.type("name", "Lost", enter=True)
    assert "ZeroDivisionError" in gm.reads("notice")
    assert "Traceback" in (Settings().folder / "errors.log").read_text("utf-8")
    gm.type("name", "Saved", enter=True)
    assert gm.sheet_of("Saved")


def test_a_file_deleted_while_open_still_leaves_its_last_move_in_a_backup(gm):
    gm.type("name", "Changed", enter=True)
    played, path = gm.campaign, gm.window.desk.file.path
    for backup in Settings().folder.glob("backups/*/*.skjald"):  # two in one second would share a name
        backup.unlink()
    gm.window.desk.file.storage.let_go()
    path.unlink()
    gm.restart()
    gm.click("offer")
    gm.click("ok")
    assert gm.campaign == played
