"""What is past a limit is refused, by name."""

import json

import pytest

from rules.core import limits
from tests.models.outside import SAVAGED, foundry


def said(run, path, data, command="check"):
    path.write_bytes(data)
    status, _, why = run(command, path)
    assert status == 2
    return why


@pytest.mark.parametrize("encoding", ["utf-8", "utf-16", "cp1251"])
def test_a_text_file_is_measured_in_bytes(run, tmp_path, encoding):
    def hero(letters):
        return f'name = "Орм"\nnotes = "{"я" * letters}"\n'.encode(encoding)

    most = (limits.TEXT_FILE_BYTES - len(hero(0))) // (len(hero(1)) - len(hero(0)))
    (tmp_path / "orm.toml").write_bytes(hero(most))
    assert run("check", tmp_path / "orm.toml")[0] == 0
    assert "larger than 2 MB" in said(run, tmp_path / "orm.toml", hero(most + 1))


def test_json_past_its_size_is_not_read(run, tmp_path):
    with (path := tmp_path / "huge.json").open("wb") as file:
        file.truncate(limits.EXPORT_BYTES + 1)
    assert "larger than 500 MB" in run("check", path)[2]


@pytest.mark.parametrize("value", [b"0,", b"[],", b'{"a":{}},'])
def test_json_of_too_many_values_is_not_parsed(run, tmp_path, value):
    data = b'{"a":[' + value * limits.JSON_VALUES + b"0]}"
    assert "more than 3000000 JSON values" in said(run, tmp_path / "many.json", data)


def test_a_maps_picture_is_named_as_what_is_too_large(run, tmp_path, monkeypatch):
    monkeypatch.setattr(limits, "MAP_PICTURE_BYTES", 1_000_000)
    hall = {"resolution": {"map_size": {"x": 5, "y": 5}}, "image": "iVBORw0K" + "A" * 1_400_000}
    assert "its picture is larger than 1 MB" in said(run, tmp_path / "hall.dd2vtt", json.dumps(hall).encode())


def test_one_figure_too_many(run, tmp_path):
    fight = "".join(f'fighters.f{at} = {{ side = "foes", at = "A1" }}\n' for at in range(limits.FIGURES + 1))
    assert "fighters has 501, and the most is 500" in said(run, tmp_path / "crowd.toml", fight.encode(), "replay")


def test_only_the_members_that_are_read_are_held_to_the_limit_of_a_part(run, tmp_path, monkeypatch):
    monkeypatch.setattr(limits, "EXPORT_PIECE_BYTES", 4_000_000)
    for actors in (SAVAGED | {"junk": "я" * 1_000_000}, [foundry() | {"junk": "я" * 1_000_000}]):
        (tmp_path / "foe.json").write_text(json.dumps(actors))
        assert run("check", tmp_path / "foe.json")[2] == ""
    assert "larger than 4 MB" in said(run, tmp_path / "foe.json", json.dumps(SAVAGED | {"name": "я" * 10**6}).encode())
