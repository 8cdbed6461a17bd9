"""An export that somebody has edited is checked, and one that the app wrote is always taken."""

import json
from contextlib import closing
from functools import reduce
from pathlib import Path

import pytest

from gui.wording.checking import check_json
from gui.wording.refusals import file_error_text
from models.campaign_file import CampaignFile
from models.errors import FileError
from models.exchange import any_file
from models.exchange.campaign_json import campaign_json
from models.exchange.importing import import_files
from rules.core import limits
from rules.core.values import replace
from rules.state.campaign import Campaign
from rules.state.character import Character
from tests.models.files import filled, random_fight, tables

FORMAT_1 = Path(__file__).with_name("frozen") / "v1.json"
GONE = object()


@pytest.fixture(scope="module")
def written(tmp_path_factory):
    with closing(filled(tmp_path_factory.mktemp("export") / "saga.skjald")) as file:
        return campaign_json(file, check_json)


def edited(text, folder, place, value):
    data, (*way, last) = json.loads(text), (int(it) if it.isdigit() else it for it in place.split("."))
    holder = reduce(lambda inner, key: inner[key], way, data)
    holder.pop(last) if value is GONE else holder.__setitem__(last, value)
    (folder / "saga.json").write_text(json.dumps(data))
    return folder / "saga.json"


def refusal(source):
    with pytest.raises(FileError) as error:
        import_files(source.with_name("new.skjald"), [source])
    assert (error.value.path, list(source.parent.glob("new*"))) == (source, [])
    return file_error_text(error.value)


@pytest.mark.parametrize("version", [1, 2])
@pytest.mark.parametrize(
    ("place", "value", "said"),
    [
        ("character.0.wounds", -1, "].wounds cannot be -1; it is from 0 to 3"),
        ("character.0.wounds", "2", "].wounds cannot be '2'"),
        ("character.0.bennies", 10**20, "].bennies cannot be 100000000000000000000"),
        ("character.0.wonds", 1, "].wonds is not a known key"),
        ("character.0.role", "god", "].role cannot be 'god'; it is one of"),
        ("character.0.build.xp", -5, "].build.xp cannot be -5"),
        ("character.0.build.luck", 5, "].build.luck is not a known key"),
        ("character.0.portrait", "abc", "].portrait names 'abc', which is not in the file"),
        ("figure.0.cell", [900, 2], "].cell: [900, 2] is off the map"),
        ("figure.0.cell", [-1, 2], "].cell: [-1, 2] is off the map"),
        ("figure.0.id", "nobody", "figure[nobody].id names 'nobody'"),
        ("campaign.0.next_id", 1, "campaign.next_id cannot be 1; it is at least"),
        ("campaign.0.options.shield_arc", "wide", "options.shield_arc cannot be 'wide'"),
        ("item.0.count", 0, "].count cannot be 0"),
        ("item.0.character", None, "] is in no place"),
        ("loan.0.owed", "NaN", "].owed cannot be 'NaN'"),
        ("coin.0.amount", "much", "coin.1.amount cannot be read"),
    ],
)
def test_a_wrong_value_is_named(written, tmp_path, version, place, value, said):
    text = written if version == 2 else FORMAT_1.read_bytes()
    assert said in refusal(edited(text, tmp_path, f"stored.tables.{place}", value))


@pytest.mark.parametrize(
    ("place", "value", "said"),
    [
        ("name", "Another", "name has been edited"),
        ("characters.1.parry", 12, "characters.2.parry has been edited"),
        ("characters.0.skills.fighting", "d12", "characters.1.skills has been edited"),
        ("characters.0.wounds", 2, "characters.1.wounds has been edited"),
        ("characters.0.pace", GONE, "characters.1.pace has been edited"),
        ("characters.0", GONE, "characters has been edited"),
        ("notes", "mine", "notes is not a known key"),
        ("version", 99, "newer"),
        ("version", "2", "version cannot be '2'"),
        ("stored.log", GONE, "stored.log is missing"),
        ("stored.blobs", [], "which is not in the file"),
        ("stored.blobs.0", "?", "stored.blobs cannot be read"),
        ("stored.tables.loan", GONE, "stored.tables.loan is missing"),
        ("stored.tables.character.0.out", GONE, "].out is missing"),
        ("stored.tables.question.0.steps", [], "].steps cannot be read"),
        ("stored.log.2.command", {"step": "os.system"}, "stored.log.3 cannot be read"),
        ("stored.log.2.id", 1, "stored.log.3.id cannot be 1"),
    ],
)
def test_an_edit_anywhere_else_is_named(written, tmp_path, place, value, said):
    assert said in refusal(edited(written, tmp_path, place, value))


def test_a_sound_edit_is_taken(written, tmp_path, run):
    source = edited(written, tmp_path, "stored.tables.character.0.wounds", 2)
    assert run("import", tmp_path / "new.skjald", source) == (0, "", "")
    with closing(CampaignFile(tmp_path / "new.skjald")) as file:
        assert next(iter(file.campaign.characters.values())).wounds == 2


def test_format_1_cannot_tell_an_edit_from_a_mended_rule_and_says_so(tmp_path, run):
    source = edited(FORMAT_1.read_bytes(), tmp_path, "characters.1.parry", 12)
    status, _, said = run("import", tmp_path / "new.skjald", source)
    assert (status, "characters.2.parry" in said) == (0, True)


@pytest.mark.parametrize("seed", range(2))
def test_wherever_play_leads_passes_the_checks(tmp_path, seed):
    with closing(random_fight(tmp_path / "one.skjald", seed, 80)) as file:
        source = edited(campaign_json(file, check_json), tmp_path, "stored.written.stored", 0)
    import_files(tmp_path / "two.skjald", [source])
    assert tables(tmp_path / "two.skjald") == {**tables(file.path), "journal": []}


def test_what_the_app_wrote_is_taken_even_where_an_edit_would_not_be(tmp_path, run):
    odd = replace(Campaign(), characters={"orm": Character("orm", "Orm", wounds=7)})
    CampaignFile.create(tmp_path / "one.skjald", odd).close()
    assert run("export", tmp_path / "one.skjald", "-o", tmp_path / "one.json") == (0, "", "")
    assert run("import", tmp_path / "two.skjald", tmp_path / "one.json")[0] == 0
    assert run("export", tmp_path / "two.skjald")[1] == (tmp_path / "one.json").read_text("utf-8")


def test_an_export_never_takes_a_campaigns_place(tmp_path, run):
    one, two = (tmp_path / f"{it}.skjald" for it in ("one", "two"))
    for path in (one, two):
        CampaignFile.create(path, Campaign()).close()
    before = one.read_bytes(), two.read_bytes()
    assert [run("export", one, "-o", it)[0] for it in (one, two)] == [2, 2]
    assert (one.read_bytes(), two.read_bytes()) == before


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
@pytest.mark.parametrize("version", [1, 2])
def test_a_large_export_is_read_in_pieces_as_the_same_campaign(written, tmp_path, monkeypatch, version, encoding):
    (source := tmp_path / "saga.json").write_text(
        (written if version == 2 else FORMAT_1.read_bytes()).decode(), encoding
    )
    import_files(tmp_path / "small.skjald", [source])
    monkeypatch.setattr(any_file, "_READ_AT_ONCE", 0)
    monkeypatch.setattr(any_file, "found_in", None)
    import_files(tmp_path / "large.skjald", [source])
    assert tables(tmp_path / "large.skjald") == tables(tmp_path / "small.skjald")


@pytest.mark.parametrize("limit", ["EXPORT_BYTES", "EXPORT_PIECE_BYTES", "JSON_VALUES"])
def test_no_export_is_written_that_could_not_be_read_back(tmp_path, monkeypatch, run, limit):
    filled(tmp_path / "saga.skjald").close()
    monkeypatch.setattr(limits, limit, 1000)
    assert run("export", tmp_path / "saga.skjald", "-o", tmp_path / "saga.json")[0] == 2
    assert not list(tmp_path.glob("*.json*"))
