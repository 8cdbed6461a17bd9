import sqlite3
from contextlib import closing, suppress
from dataclasses import fields, replace
from decimal import Decimal
from pathlib import PurePosixPath, PureWindowsPath
from random import Random

import pytest

from models.campaign_file import CampaignFile
from models.errors import FileError
from models.sample import sample_campaign
from models.storage.database import uri_of
from models.storage.mapper import KEYS
from models.storage.tables import Row
from rules.board.cells import Cell
from rules.board.terrain import Ground
from rules.combat.magic.divination import Divine
from rules.combat.setup.encounters import DeleteEncounter, Paint
from rules.core.refusal import Refusal
from rules.derived.problems import problems_of
from rules.derived.profiles import profile_of
from rules.rulebook.edits import SetEntry, SetOption
from rules.runes.inscriptions import Carve
from rules.sheet.edits import Describe
from rules.sheet.rolls import RollDice
from rules.sheet.roster import DeleteCharacter
from rules.shop.loans import Lend
from rules.shop.trade import Buy
from rules.state.campaign import Campaign, Loan
from rules.state.character import Character, Item
from rules.state.checks import Check, Task
from rules.state.encounter import Encounter, Figure
from rules.state.runes import Divination, Inscription
from tests.models.files import do, run_sql
from tests.random_play import crowded_fight, random_command


def in_order(campaign):
    """Equal dicts may still differ in order, and order is file order."""
    return campaign, list(campaign.characters), [list(it.figures) for it in campaign.encounters.values()]


def stored(path):
    with closing(CampaignFile(path)) as file:
        return in_order(file.campaign)


@pytest.fixture
def sample(tmp_path):
    with closing(
        CampaignFile.create(tmp_path / "Пользователь" / "Blóð #1%3F" / "saga.skjald", *sample_campaign("ru", 7))
    ) as file:
        yield file


def test_the_sample_is_legal_and_stored_whole(sample):
    assert in_order(sample.campaign) == in_order(sample_campaign("ru", 7)[0])
    assert not [
        problem for who in sample.campaign.characters for problem in problems_of(profile_of(sample.campaign, who))
    ]
    assert [(loan.lender, loan.borrower) for loan in sample.campaign.loans.values()] == [("ragna", "gunnar")]


def test_every_kind_of_change_is_undone_and_redone_exactly_across_reopening(sample):
    commands = [
        Describe("ragna", "notes", "'; DROP TABLE character; --"),
        Buy("helgi", "arrow", 3),
        Lend("helgi", "orm", Decimal("0.05")),
        SetEntry(replace(sample.campaign.catalogue.gear["katana"], barred=False)),
        SetOption("shield_arc", "all-round"),
        Paint("shore", (Cell(8, 5),), Ground.WALL),
        Carve("руны", "Орм"),
        Divine("orm", "Когда?"),
        DeleteCharacter("ragna"),
        DeleteEncounter("shore"),
    ]
    states = [in_order(sample.campaign)] + [in_order(do(sample, command).campaign) for command in commands]
    for travel, expected in [("undo", state) for state in states[-2::-1]] + [("redo", state) for state in states[1:]]:
        with closing(CampaignFile(sample.path)) as reopened:
            getattr(reopened, travel)()
        assert stored(sample.path) == expected


@pytest.mark.parametrize("seed", range(4))
def test_a_random_fight_is_stored_and_undone_exactly(tmp_path, seed):
    chance = Random(seed)
    with closing(CampaignFile.create(tmp_path / "fight.skjald", crowded_fight(chance))) as file:
        states = [file.campaign]
        for _ in range(150):
            with suppress(Refusal):
                if do(file, random_command(file.campaign, chance)).campaign != states[-1]:
                    states.append(file.campaign)
        assert len(states) > 20
        assert stored(file.path) == in_order(states[-1])
        for state in states[-2::-1]:
            file.undo()
            assert in_order(file.campaign) == in_order(state)
        assert (file.titles()[0], file.log("fight", 10)) == (None, [])


def test_undoing_a_roll_and_repeating_it_gives_the_same_dice(sample):
    first, second = (do(sample, RollDice("20d100")).events for _ in range(2))
    sample.undo()
    assert first != second == do(sample, RollDice("20d100")).events
    assert sample.titles()[1] is None


@pytest.mark.parametrize(
    ("shape", "table", "elsewhere"),
    [
        (Character, "character", {"items", "ledger"}),
        (Item, "item", {"stuck"}),
        (Encounter, "encounter", {"figures", "ground"}),
        (
            Campaign,
            "campaign",
            {"catalogue", "characters", "loans", "encounters", "questions", "inscriptions", "divinations", "throws"}
            | {"saga", "subjects", "checks", "tasks", "links"},
        ),
        (Check, "trait_check", set()),
        *((shape, shape.__name__.lower(), set()) for shape in (Figure, Loan, Inscription, Divination, Task)),
    ],
)
def test_every_field_has_a_column(shape, table, elsewhere):
    assert {field.name for field in fields(shape)} - elsewhere <= set(Row.metadata.tables[table].c.keys())
    assert KEYS[table] == tuple(column.name for column in Row.metadata.tables[table].primary_key)


@pytest.mark.parametrize(
    ("spoil", "cause"),
    [
        (lambda path: path.write_bytes(path.read_bytes()[:9000]), "damaged"),
        (lambda path: path.write_text("not a database, just a long enough line of text"), "not-a-campaign"),
        (lambda path: path.write_bytes(b""), "not-a-campaign"),
        (lambda path: run_sql(path, "PRAGMA application_id = 5"), "not-a-campaign"),
        (lambda path: run_sql(path, "PRAGMA user_version = 99"), "newer"),
        (lambda path: run_sql(path, "UPDATE character SET build = '[1]'"), "damaged"),
        (lambda path: run_sql(path, "DROP TABLE loan"), "damaged"),
    ],
)
def test_a_bad_file_is_named_for_what_it_is_and_left_untouched(sample, spoil, cause):
    sample.close()
    spoil(sample.path)
    before = sample.path.read_bytes()
    with pytest.raises(FileError) as error:
        CampaignFile(sample.path)
    assert (error.value.why.code, sample.path.read_bytes()) == (cause, before)


def test_a_new_campaign_never_overwrites(sample):
    with pytest.raises(FileError, match="exists"):
        CampaignFile.create(sample.path, Campaign())
    assert stored(sample.path)[0].characters


def test_a_failed_write_is_not_taken_as_saved(sample):
    before = sample.campaign
    sample.storage.let_go()  # or Windows would not let it be moved
    sample.path.rename(sample.path.with_name("moved"))
    with pytest.raises(FileError, match="vanished"):
        do(sample, Buy("helgi", "arrow"))
    assert sample.campaign is before


def test_two_windows_do_not_write_over_each_other(sample):
    before = sample.campaign
    with closing(CampaignFile(sample.path)) as other:
        do(other, Buy("helgi", "axe"))
        with pytest.raises(FileError, match="changed-elsewhere"):
            do(sample, Buy("helgi", "spear"))
        assert (sample.campaign, stored(sample.path)) == (before, in_order(other.campaign))


@pytest.mark.parametrize(
    ("setting", "cause"), [("max_page_count = 1", "disk-full"), ("query_only = ON", "no-permission")]
)
def test_a_disk_that_takes_no_more_leaves_the_file_as_it_was_until_it_does(sample, setting, cause):
    do(sample, Buy("helgi", "arrow"))
    sample.storage._database.set(setting)
    before = sample.campaign, sample.path.read_bytes()
    with pytest.raises(FileError, match=cause):
        do(sample, Describe("ragna", "notes", "saga " * 3000))
    assert (sample.campaign, sample.path.read_bytes()) == before
    do(sample, Describe("ragna", "notes", "saga " * 3000))
    assert stored(sample.path) == in_order(sample.campaign) != in_order(before[0])


def test_a_file_made_writable_while_open_takes_the_next_change(sample, monkeypatch):
    with monkeypatch.context() as read_only:  # as SQLite opens a read-only file; root may write to any
        connect = sqlite3.connect
        read_only.setattr(sqlite3, "connect", lambda name, **rest: connect(name.replace("mode=rw", "mode=ro"), **rest))
        file = CampaignFile(sample.path)
        with pytest.raises(FileError, match="no-permission"):
            do(file, Buy("helgi", "axe"))
        file.titles()
    with closing(file):
        do(file, Buy("helgi", "axe"))
        assert stored(file.path) == in_order(file.campaign) != in_order(sample.campaign)


def test_a_commit_outlasts_a_power_cut_and_leaves_the_file_whole_by_itself(sample):
    with sample.storage.writing() as connection:
        settings = [connection.scalar(f"PRAGMA {it}") for it in ("synchronous", "journal_mode")]
    assert settings == [3, "delete"]


@pytest.mark.parametrize(
    ("path", "uri"),
    [
        (PureWindowsPath(r"\\nas\games\my saga.skjald"), "file:////nas/games/my%20saga.skjald"),
        (PureWindowsPath(r"C:\games\#1.skjald"), "file:///C:/games/%231.skjald"),
        (PurePosixPath("/games/who?.skjald"), "file:///games/who%3F.skjald"),
    ],
)
def test_a_network_share_is_named_as_sqlite_takes_it(path, uri):
    assert uri_of(path) == uri
    sqlite3.connect(f"{uri}?mode=memory", uri=True).close()  # with a host in it, this raises
