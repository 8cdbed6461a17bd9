"""A short run of the stress script, and proof that it can fail."""

import os
import runpy
from pathlib import Path

import pytest

from models.storage import checksums, revisions
from models.storage.watched import WatchedFile

SCRIPT = Path(__file__).parents[2] / "packaging" / "benchmarks" / "stress.py"
pytestmark = pytest.mark.skipif(not hasattr(os, "fork"), reason="it forks, and renames over an open file")


@pytest.fixture
def stress():
    return runpy.run_path(str(SCRIPT))["main"]


def test_nothing_is_lost_or_changed_unnoticed(stress):
    assert (
        stress(16, ["overwrite in place", "overwrite by rename", "bit flipped while closed", "bit flipped while open"])
        == 0
    )


def test_it_fails_without_the_watch(stress, monkeypatch, capsys):
    monkeypatch.setattr(WatchedFile, "_outside", lambda _: (1,))
    monkeypatch.setattr(revisions, "is_last", lambda *_: True)
    assert stress(3, ["overwrite in place"]) > 0
    assert "UnnoticedError" in capsys.readouterr().out


def test_it_fails_without_the_checksums(stress, monkeypatch, capsys):
    monkeypatch.setattr(checksums, "_check_sums", lambda *_: None)
    assert stress(6, ["bit flipped while closed"]) > 0
    assert "a damaged file was backed up" in capsys.readouterr().out
