"""A long random fight as the first release stored it, with two corrections, a rename, open questions and two changes
undone. The `seen` file holds what that release showed of it.
"""

import gzip
import json
from contextlib import closing
from pathlib import Path

import pytest

from gui.wording.log import plain_log
from models.campaign_file import CampaignFile
from models.exchange.campaign_json import create_from_json, read_export
from models.exchange.fights.replay import fighters_json
from rules.dice.sources import AppDice
from rules.engine.play import Answer
from rules.history.correction import Amendment, correct
from rules.history.players_view import players_events
from rules.history.today import Today
from tests.models.files import do

FROZEN = Path(__file__).with_name("frozen")


def thawed(suffix, folder):
    path = folder / f"old.{suffix}"
    path.write_bytes(gzip.decompress((FROZEN / f"v1-long-fight.{suffix}.gz").read_bytes()))
    return path


@pytest.fixture
def seen(tmp_path):
    return json.loads(thawed("seen.json", tmp_path).read_text("utf-8"))


@pytest.fixture(params=["file", "export"])
def file(request, tmp_path):
    if request.param == "file":
        opened = CampaignFile(thawed("skjald", tmp_path))
    else:
        opened = create_from_json(read_export(thawed("json", tmp_path)), tmp_path / "new.skjald")
    with closing(opened):
        yield opened


def as_seen(campaign, seen):
    """The keys that the first release printed."""
    fighters = json.loads(json.dumps(fighters_json(campaign, "fight")))
    return {who: {key: fighter[key] for key in seen[who]} for who, fighter in fighters.items()}


def test_it_reads_as_it_did_and_plays_on(file, seen):
    assert [line for events in file.log("fight", 9999) for line in plain_log(events)] == seen["log"]
    record = file.record("fight")
    assert as_seen(file.campaign, seen["fighters"]) == as_seen(record.entries[-1].after, seen["fighters"])
    assert as_seen(file.campaign, seen["fighters"]) == seen["fighters"]

    events = [event for it in record.entries for event in it.entry.events]
    assert [named for event in events for named in event.figures if not named.id] == []
    assert ("Toughness" in "".join(plain_log(events)), "Hooded man" in "".join(plain_log(events))) == (True, True)
    foes = {who for who, figure in file.campaign.encounters["fight"].figures.items() if figure.side == "foes"}
    assert [it for it in players_events(events) if it.code == "damage" and it.against and it.target.id in foes] == []

    rolled = [it for it in record.entries if any(event.roll for event in it.entry.events)][-1]
    correction = correct(Today(record, file.campaign), Amendment(removed=frozenset([rolled.number])))
    assert correction.campaign != file.campaign

    assert len(file.campaign.questions) == 2
    for question in list(file.campaign.questions):
        assert do(file, Answer(question), AppDice()).events


def test_it_is_redone_to_its_end_and_undone_to_its_start(tmp_path, seen):
    with closing(CampaignFile(thawed("skjald", tmp_path))) as file:
        file.redo()
        file.redo()
        assert as_seen(file.campaign, seen["redone"]) == seen["redone"]
        undone = 0
        while title := file.titles()[0]:
            file.undo()
            undone += 1
            if title.code == "corrected":
                assert fighters_json(file.record("fight").entries[-1].after, "fight") == fighters_json(
                    file.campaign, "fight"
                )
        assert (undone, file.log("fight", 9)) == (seen["changes"] + 2, [])
        assert as_seen(file.campaign, seen["start"]) == seen["start"]
