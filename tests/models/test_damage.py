"""Damage is noticed before it is shown, played on or copied. `test_stress` flips bits at random."""

import os
import shutil
from contextlib import closing
from datetime import datetime
from pathlib import Path

import pytest

from models.backups import Backups
from models.campaign_file import CampaignFile
from models.disk import drafted
from models.errors import FileError
from models.exchange.text import write_file
from models.storage import checksums
from models.storage.copies import check_whole
from models.storage.database import Database
from models.storage.tables import Row
from rules.sheet.rolls import RollDice
from tests.models.files import do, filled, run_sql, tables


@pytest.fixture(scope="module")
def sound(tmp_path_factory):
    with closing(filled(tmp_path_factory.mktemp("sound") / "saga.skjald")) as file:
        return file.path


@pytest.fixture
def path(sound, tmp_path):
    return Path(shutil.copy(sound, tmp_path))


@pytest.mark.parametrize("table", Row.metadata.tables.values(), ids=str)
def test_every_column_of_every_table_is_covered(sound, path, table):
    key = ", ".join(it.name for it in table.primary_key)
    first = f'WHERE ({key}) = (SELECT {key} FROM "{table}" LIMIT 1)'
    changes = [f'UPDATE "{table}" SET "{it.name}" = ifnull("{it.name}", 1) || 7000 {first}' for it in table.c]
    for change in (*changes, f'DELETE FROM "{table}" {first}'):
        shutil.copy(sound, path)
        run_sql(path, change)
        with pytest.raises(FileError, match="damaged"):
            check_whole(path)


def test_a_new_column_is_covered_with_no_more_work(path):
    run_sql(path, "ALTER TABLE loan ADD COLUMN rate REAL DEFAULT 0.1")
    with closing(Database(path)) as database, database.transaction(write=True) as connection:
        checksums.sum_anew(connection)
    check_whole(path)
    run_sql(path, "UPDATE loan SET rate = 0.10000000000000002")
    with pytest.raises(FileError, match="damaged"):
        CampaignFile(path)


@pytest.mark.parametrize(
    ("damage", "use"),
    [
        ("UPDATE log SET events = '[]' WHERE id = (SELECT max(id) - 2 FROM log)", lambda file: file.log("shore", 5)),
        ("UPDATE log SET encounter = 'shora' WHERE id = (SELECT max(id) FROM log)", lambda file: file.log("shore", 1)),
        ("UPDATE log SET opening = NULL", lambda file: file.record("shore")),
        ("UPDATE log SET events = '[]' WHERE id = (SELECT max(id) FROM log)", CampaignFile.undo),
        ("DELETE FROM journal WHERE id = (SELECT max(id) FROM journal)", CampaignFile.undo),
        ("UPDATE journal SET undone = 1 WHERE id = (SELECT max(id) FROM journal)", CampaignFile.redo),
        ("UPDATE blob SET data = x'00' WHERE instr(data, '<svg')", None),
        ("UPDATE blob SET hash = 'a' WHERE instr(data, '<svg')", None),
    ],
)
def test_history_is_not_read_at_the_start_but_is_checked_when_it_is(path, damage, use):
    run_sql(path, damage)
    before = path.read_bytes()
    with closing(CampaignFile(path)) as file:
        with pytest.raises(FileError, match="damaged"):
            use(file) if use else file.picture(file.campaign.encounters["shore"].background)
        with pytest.raises(FileError, match="damaged"):
            do(file, RollDice("2d6"))
    assert path.read_bytes() == before


def test_writing_beside_damage_does_not_hide_it(path):
    run_sql(path, "UPDATE log SET events = '[]' WHERE id = 9")
    with closing(CampaignFile(path)) as file:
        do(file, RollDice("2d6"))
        with pytest.raises(FileError, match="damaged"):
            file.copy_to(path.with_stem("copy"))


def test_a_vacuum_is_no_damage(path):
    run_sql(path, "VACUUM")
    run_sql(path, "ANALYZE")
    check_whole(path)


def test_the_backup_that_is_offered_first_is_the_last_sound_one(path, tmp_path):
    backups = Backups(tmp_path, path)
    for day in (1, 2, 3):
        backups.make(datetime(2030, 1, day))
    run_sql(backups.listed()[0].path, "UPDATE character SET wounds = 1")
    assert [it.made.day for it in backups.to_restore(with_spare=True)] == [2, 1]


def test_with_no_backup_the_present_state_is_saved_from_a_damaged_history(sound, path, tmp_path):
    run_sql(path, "UPDATE journal SET changes = '[]' WHERE id = 1")
    backups = Backups(tmp_path, path)
    (only,) = backups.to_restore(with_spare=True)
    assert tables(backups.restore(only, tmp_path), ["blob"]) == {**tables(sound, ["blob"]), "log": [], "journal": []}


def test_a_file_is_on_the_disk_before_it_takes_the_old_ones_place(tmp_path, monkeypatch):
    (path := tmp_path / "post.txt").write_bytes(b"old")
    synced = []
    monkeypatch.setattr(os, "fsync", lambda file: synced.append((os.fstat(file).st_size, path.read_bytes())))
    write_file(path, b"newer")
    assert (synced[0], path.read_bytes()) == ((5, b"old"), b"newer")


def test_a_new_file_does_not_replace_one_that_came_meanwhile(tmp_path):
    with pytest.raises(FileError, match="exists"), drafted(path := tmp_path / "saga.skjald"):
        path.write_bytes(b"theirs")
    assert path.read_bytes() == b"theirs"


@pytest.mark.parametrize(("code", "writable", "cause"), [(5, True, "busy"), (32, False, "busy"), (5, False, "no-perm")])
def test_on_windows_a_held_file_is_not_called_read_only(tmp_path, monkeypatch, code, writable, cause):
    class RefusedError(PermissionError):
        winerror = code

    def replace(*_):
        raise RefusedError(13, "Access is denied")

    (path := tmp_path / "sheet.pdf").write_bytes(b"old")
    monkeypatch.setattr(Path, "replace", replace)
    monkeypatch.setattr(os, "access", lambda *_: writable)
    with pytest.raises(FileError, match=cause):
        write_file(path, b"new")
    assert [(it.name, it.read_bytes()) for it in tmp_path.iterdir()] == [("sheet.pdf", b"old")]
