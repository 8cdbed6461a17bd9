"""What the window does when something else gets at its file."""

import shutil
import struct
import zlib
from contextlib import closing
from threading import Event

import pytest
from PySide6.QtCore import QTimer
from PySide6.QtGui import QColor, QImage

from gui.pictures import check_size, picture_from, png_of
from gui.settings import Settings
from models import campaign_file
from models.backups import Backups
from models.campaign_file import CampaignFile
from models.errors import FileError
from rules.sheet.edits import Describe
from tests.gui.driver import GameMaster
from tests.models.files import do, run_sql
from tests.models.test_migrations import thawed


def played_elsewhere(gm, tmp_path, *names):
    """The bytes of the open file, after another computer has renamed the chosen hero."""
    with closing(CampaignFile(shutil.copy(gm.window.desk.file.path, tmp_path / "elsewhere.skjald"))) as file:
        for name in names:
            do(file, Describe(gm.window.desk.chosen.character.id, "name", name))
    return file.path.read_bytes()


def names_undone(path, who):
    with closing(CampaignFile(path)) as file:
        names = []
        while file.titles()[0]:
            names.append(file.campaign.characters[who].name)
            file.undo()
        return names


def wait_for(gm, name):
    gm.qtbot.waitUntil(lambda: bool(gm.all(name)), timeout=30_000)


@pytest.mark.parametrize("when", ["at the next change", "while idle", "at the next start"])
@pytest.mark.parametrize("choice", ["keep-ours", "take-theirs"])
def test_both_histories_are_kept_whichever_is_chosen(gm, tmp_path, choice, when):
    path, who = gm.window.desk.file.path, gm.window.desk.chosen.character.id
    theirs = played_elsewhere(gm, tmp_path, "There")
    for name in ("Here", "Here again"):
        gm.type("name", name, enter=True)
    if when == "at the next start":
        gm.quit()
    path.write_bytes(theirs)
    if when == "at the next change":
        gm.type("name", "Lost", enter=True)
    elif when == "at the next start":
        gm.start()
    wait_for(gm, choice)
    assert all(it in gm.reads() for it in ("Each version has changes", "2 changes that", "1 change that"))
    assert (path.read_bytes(), gm.campaign.characters[who].name) == (theirs, "Here again")
    gm.click(choice)
    (aside,) = set(path.parent.glob("*.skjald")) - {path}
    assert aside.name in gm.reads("notice")
    gm.type("name", "Then", enter=True)
    gm.restart()
    assert (gm.front, gm.all("notice")) == (gm.window, [])
    chosen, other = (["Here again", "Here"], ["There"])[:: 1 if choice == "keep-ours" else -1]
    assert (names_undone(shutil.copy(path, tmp_path / "now"), who), names_undone(aside, who)) == (
        ["Then", *chosen],
        other,
    )


def test_a_file_that_goes_on_from_ours_or_is_older_is_called_so(gm, tmp_path):
    path, older = gm.window.desk.file.path, played_elsewhere(gm, tmp_path)
    gm.type("name", "Here", enter=True)
    ours, newer = path.read_bytes(), played_elsewhere(gm, tmp_path, "There")
    for data, said in ((older, "an older state"), (newer, "goes on from there"), (ours[:9000], "damaged")):
        path.write_bytes(data)
        gm.qtbot.waitUntil(lambda said=said: bool(gm.all("relation")) and said in gm.reads("relation"), timeout=30_000)
    gm.click("cancel")
    gm.click("offer")
    gm.click("keep-ours")
    gm.type("name", "Mended", enter=True)
    newer = played_elsewhere(gm, tmp_path, "There")
    gm.quit()
    path.write_bytes(newer)
    gm.start()
    assert (gm.front, gm.find("name").text()) == (gm.window, "There")


@pytest.mark.parametrize("added", [" (Orm's conflicted copy 2030-01-01)", ".sync-conflict-20300101", " (2)", "-LAPTOP"])
def test_a_conflicted_copy_is_pointed_out_and_an_old_copy_is_not(gm, tmp_path, added):
    path = gm.window.desk.file.path
    shutil.copy(path, path.with_stem(f"{path.stem} (1)"))
    path.with_stem(path.stem + added).write_bytes(played_elsewhere(gm, tmp_path, "There"))
    wait_for(gm, "offer")
    assert added in gm.reads("notice")
    gm.click("offer")
    assert gm.find("name").text() == "There"


@pytest.mark.parametrize(("lock", "said"), [(b"", "does not say by whom"), (b"77\nskjaldborg\nULF-PC\n", "“ULF-PC”")])
def test_a_strange_lock_says_who_holds_it_and_gives_way(gm, lock, said):
    path = gm.window.desk.file.path
    gm.quit()
    (Backups(Settings().folder, path).folder / "open.lock").write_bytes(lock)
    gm.start()
    assert said in gm.reads("notice")
    gm.click("offer")
    gm.restart()
    assert gm.window.desk.file.path == path


def test_a_second_window_that_opens_it_anyway_does_not_spoil_the_firsts_history(gm, qtbot, tmp_path):
    gm.type("name", "First", enter=True)
    second = GameMaster(qtbot, tmp_path)
    second.click("offer")
    second.window.desk.do(Describe(gm.id_of("First"), "name", "Second"))
    second.quit()
    wait_for(gm, "keep-ours")
    gm.click("keep-ours")
    gm.restart()
    assert gm.find("name").text() == "First"


def test_damage_to_the_history_is_told_and_a_backup_offered(gm):
    gm.type("name", "Changed", enter=True)
    path = gm.window.desk.file.path
    gm.quit()
    Backups(Settings().folder, path).spare.unlink()
    run_sql(path, "UPDATE journal SET title = replace(title, 'Changed', 'Chanced')")
    gm.start()
    wait_for(gm, "offer")
    assert ("damaged" in gm.reads("notice"), "Chanced" in gm.reads()) == (True, False)
    gm.click("offer")
    gm.click("ok")
    assert gm.window.desk.file.path != path


def test_the_window_says_that_it_is_upgrading(newcomer, tmp_path, monkeypatch):
    gm, upgrade, seen = newcomer, campaign_file._upgrade, Event()
    monkeypatch.setattr(campaign_file, "_upgrade", lambda path: seen.wait(30) and upgrade(path))
    looking = QTimer(interval=10)
    looking.timeout.connect(lambda: seen.set() if "Upgrading the campaign" in gm.reads() else None)
    looking.start()
    gm.drop(thawed(1, tmp_path))
    looking.stop()
    assert (gm.front, len(gm.campaign.questions)) == (gm.window, 1)


def test_a_picture_past_the_limit_is_refused_by_its_header(qapp, tmp_path):
    def png(side):
        header = b"IHDR" + struct.pack(">IIBBBBB", side, side, 8, 2, 0, 0, 0)
        return b"\x89PNG\r\n\x1a\n\0\0\0\r" + header + struct.pack(">I", zlib.crc32(header)) + b"\0\0\0\1IDAT\0"

    check_size(png(16_384), tmp_path)
    with pytest.raises(FileError, match=r"16385×16385.*16384×16384"):
        check_size(png(16_385), tmp_path)


def test_a_picture_that_is_shrunk_in_bands_has_no_seams(qapp):
    image = QImage(3000, 4500, QImage.Format.Format_Mono)
    image.setColorTable([QColor("teal").rgb(), QColor("red").rgb()])
    image.fill(0)
    shrunk = picture_from(png_of(image), 300)
    assert (shrunk.width(), shrunk.height()) == (200, 300)
    assert {shrunk.pixelColor(100, y).name() for y in range(300)} == {"#008080"}
