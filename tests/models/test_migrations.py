import shutil
from contextlib import closing
from pathlib import Path

import pytest
from alembic.autogenerate import compare_metadata
from alembic.runtime.migration import MigrationContext

from models import campaign_file
from models.campaign_file import CampaignFile
from models.errors import FileError
from models.exchange.campaign_json import create_from_json, read_export
from models.storage.format import FORMAT_VERSION
from models.storage.tables import Row
from models.upgrades import migrate
from rules.dice.sources import AppDice
from rules.engine.play import Answer
from rules.history.correction import Amendment, correct
from rules.history.today import Today
from tests.models.files import do, filled, run_sql, tables

FROZEN = Path(__file__).with_name("frozen")
RELEASED = sorted(int(path.stem[1:]) for path in FROZEN.glob("v*.skjald"))
CHANGES = {1: 12, 2: 58}


def thawed(version, folder):
    return Path(shutil.copy(FROZEN / f"v{version}.skjald", folder))


def test_the_migrations_make_exactly_the_tables():
    with migrate.temporary_database() as connection:
        migrate.upgrade(connection)
        assert connection.exec_driver_sql("PRAGMA user_version").scalar() == FORMAT_VERSION
        assert compare_metadata(MigrationContext.configure(connection), Row.metadata) == []


@pytest.mark.parametrize("version", RELEASED)
def test_a_frozen_file_of_each_version_opens_plays_on_and_is_undone_to_its_start(tmp_path, version):
    path = thawed(version, tmp_path)
    assert [name for name, rows in tables(path).items() if not rows] == []
    with closing(CampaignFile(path)) as file:
        last, record = file.campaign, file.record("shore")
        assert last.characters["ragna"].notes == "ᛊᚷᚾ Þórsdóttir <b>"
        again = Amendment(commands={it.number: it.entry.command for it in record.entries})
        assert correct(Today(record, last), again).campaign == last
        undone = 0
        while file.titles()[0]:
            file.undo()
            undone += 1
        start = file.campaign
        assert (undone, file.log("shore", 9), start.questions, len(start.loans)) == (CHANGES[version], [], {}, 1)
        for _ in range(undone):
            file.redo()
        assert file.campaign == last
        assert do(file, Answer(next(iter(last.questions))), AppDice()).events


@pytest.mark.parametrize("version", RELEASED)
def test_a_frozen_export_of_each_version_is_imported_whole(tmp_path, version):
    with (
        closing(CampaignFile(thawed(version, tmp_path))) as file,
        closing(create_from_json(read_export(FROZEN / f"v{version}.json"), tmp_path / "new.skjald")) as imported,
    ):
        assert (imported.campaign, imported.record("shore")) == (file.campaign, file.record("shore"))


@pytest.fixture
def next_version(tmp_path, monkeypatch):
    """Adds a migration with this body."""

    def add(body):
        folder = Path(shutil.copytree(migrate.MIGRATIONS, tmp_path / "migrations"))
        heading = f"revision, down_revision = '{FORMAT_VERSION + 1}', '{FORMAT_VERSION}'"
        (folder / "next.py").write_text(f"from alembic import op\n{heading}\ndef upgrade():\n    {body}\n")
        monkeypatch.setattr(migrate, "MIGRATIONS", folder)
        monkeypatch.setattr(campaign_file, "FORMAT_VERSION", FORMAT_VERSION + 1)

    return add


def test_an_older_file_is_migrated_after_a_copy_is_made(tmp_path, next_version):
    with closing(filled(tmp_path / "saga.skjald")) as file:
        path = file.path
    before = tables(path)
    next_version("op.execute('CREATE TABLE ship (id INTEGER)')")
    CampaignFile(path).close()
    (copy,) = tmp_path.glob("*before upgrade*")
    assert (tables(copy), tables(path)) == (before, {**before, "ship": []})
    assert [run_sql(it, "PRAGMA user_version") for it in (copy, path)] == [[(FORMAT_VERSION,)], [(FORMAT_VERSION + 1,)]]


def test_a_migration_that_fails_leaves_the_file_as_it_was(tmp_path, next_version):
    with closing(filled(tmp_path / "saga.skjald")) as file:
        path = file.path
    before = path.read_bytes()
    next_version("op.execute('DROP TABLE loan'); op.execute('DELETE FROM character')")
    with pytest.raises(FileError, match="damaged"):
        CampaignFile(path)
    assert path.read_bytes() == before
