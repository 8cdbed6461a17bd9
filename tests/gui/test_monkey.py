"""A seeded monkey clicks and types through the window, and then undoes it all. `MONKEY=0-39` runs those seeds, long."""

import os
from dataclasses import replace
from functools import partial

import pytest

from gui.app.window import MainWindow
from models.campaign_file import CampaignFile
from models.history.record import Recorder
from rules.events.magic import Casts
from rules.sheet.condition import AwardBenny
from tests.gui.monkey.monkey import Monkey
from tests.gui.monkey.sight import all_places

LONG = os.environ.get("MONKEY", "")
SEEDS = range(int(LONG.split("-")[0]), int(LONG.split("-")[-1]) + 1) if LONG else range(3)
INPUTS = 400 if LONG else 50


@pytest.fixture
def new_monkey(qtbot, tmp_path, monkeypatch, request):
    return partial(Monkey, qtbot=qtbot, folder=tmp_path, monkeypatch=monkeypatch, request=request)


@pytest.fixture(scope="module")
def reached():
    return set()


@pytest.mark.parametrize("seed", SEEDS)
def test_nothing_breaks_and_all_can_be_undone(new_monkey, reached, seed):
    monkey = new_monkey(seed, reached=reached)
    monkey.run(INPUTS)


@pytest.mark.parametrize("seed", SEEDS[::4])
def test_nothing_breaks_in_a_players_window(new_monkey, reached, seed):
    monkey = new_monkey(seed, reached=reached)
    monkey.become_a_player()
    monkey.run(INPUTS)


@pytest.mark.skipif(not LONG, reason="only a long run goes everywhere")
def test_the_monkey_has_been_everywhere_and_has_cast_a_power(reached):
    assert not sorted(it.__name__ for it in {*all_places(), Casts} - reached)


def test_it_tells_an_error_in_the_event_loop_with_its_seed_and_inputs(new_monkey, monkeypatch):
    monkey = new_monkey(7)
    monkeypatch.setattr(MainWindow, "_rebuild", lambda _: 1 / 0)
    monkey.work(monkey.gm.find("theme"))
    with pytest.raises(AssertionError, match=r"(?s)ZeroDivisionError.*seed was 7.*1\. click \w+ theme"):
        monkey.run(2)


def test_it_notices_a_change_that_was_not_stored(new_monkey):
    monkey = new_monkey(0)
    file = monkey.gm.window.desk.file
    file.campaign = replace(file.campaign, hour=99)
    with pytest.raises(AssertionError, match=r"stored campaign differs.*\n\.hour: \d+ and 99"):
        monkey.run(0)


def test_it_notices_an_undo_that_leaves_something(new_monkey, monkeypatch):
    monkey, undo = new_monkey(0), CampaignFile.undo
    monkey.gm.window.desk.do(AwardBenny("orm"))

    def half_undo(file):
        kept = file.campaign.characters
        undo(file)
        file.campaign = replace(file.campaign, characters=kept)

    monkeypatch.setattr(CampaignFile, "undo", half_undo)
    with pytest.raises(AssertionError, match=r"starting campaign\n\.characters\.orm\.bennies"):
        monkey.run(0)


def test_it_notices_a_record_that_falls_behind(new_monkey, monkeypatch):
    monkey = new_monkey(0)
    monkeypatch.setattr(Recorder, "_forward", lambda *_: None)
    monkey.gm.ambush("party")
    with pytest.raises(AssertionError, match="record does not end where the fight stands"):
        monkey.run(0)
