import sqlite3
from contextlib import closing
from datetime import datetime, timedelta
from itertools import count
from types import SimpleNamespace

import pytest

from models.backups import Backups
from models.campaign_file import CampaignFile
from models.errors import FileError
from models.storage import database
from rules.state.campaign import Campaign
from tests.models.files import filled, tables

NOW = datetime(2030, 6, 15, 12, 30)


def test_a_copy_outlasts_many_short_locks_but_not_a_long_one(monkeypatch):
    clock = count()
    monkeypatch.setattr(database, "time", SimpleNamespace(monotonic=lambda: next(clock)))
    progress = database._Patience()
    for status in (sqlite3.SQLITE_BUSY, sqlite3.SQLITE_OK) * 5 + (sqlite3.SQLITE_BUSY,):
        progress(status)
    with pytest.raises(sqlite3.OperationalError, match="locked"):
        progress(sqlite3.SQLITE_BUSY)


def test_backups_are_thinned_by_age(tmp_path):
    backups = Backups(tmp_path, tmp_path / "saga.skjald")
    backups.folder.mkdir(parents=True)
    ages = [timedelta(minutes=15 * it) for it in range(1, 200)] + [timedelta(days=it) for it in range(3, 800)]
    for age in ages:
        (backups.folder / f"{NOW - age:%Y-%m-%d %H.%M.%S}.skjald").touch()
    CampaignFile.create(tmp_path / "saga.skjald", Campaign()).close()
    backups.make(NOW)
    kept = [NOW - backup.made for backup in backups.listed()]
    assert (kept[:5], kept[-1]) == ([timedelta(), *ages[:4]], ages[-1])
    for young, old, period in ((0.1, 0.9, 1 / 24), (4, 29, 1), (40, 360, 7), (400, 760, 30.4)):
        within = [age for age in kept if timedelta(days=young) <= age < timedelta(days=old)]
        assert len(within) == pytest.approx((old - young) / period, abs=1)
    assert [backups.is_due(NOW + timedelta(minutes=it)) for it in (14, 15, -60)] == [False, True, True]


def test_a_backup_is_restored_whole_as_a_new_file(tmp_path):
    with closing(filled(tmp_path / "Blóð #1%3F" / "saga.skjald")) as file:
        backups = Backups(tmp_path, file.path)
        backups.make(NOW)
        then = tables(file.path)
        file.undo()
    first, second = (backups.restore(backups.listed()[0], file.path.parent) for _ in range(2))
    assert len({first, second, file.path}) == 3
    assert tables(first) == then != tables(file.path)


def test_a_damaged_file_never_takes_the_place_of_a_good_backup(tmp_path):
    with closing(filled(tmp_path / "saga.skjald")) as file:
        backups = Backups(tmp_path, file.path)
        backups.make(NOW)
        good = backups.listed()
        with file.path.open("r+b") as raw:
            raw.seek(24)
            raw.write(b"\xff" * 4)  # the change counter, so that SQLite reads the file again
            raw.seek(8192)
            raw.write(b"\xff" * 20000)
        with pytest.raises(FileError, match="damaged"):
            backups.make(NOW + timedelta(hours=1))
    assert backups.listed() == good
