import json
import tomllib
from contextlib import closing
from pathlib import Path

import pytest

from gui.wording.checking import check_json
from models.campaign_file import CampaignFile
from models.errors import FileError
from models.exchange.campaign_json import campaign_json
from models.exchange.fights.reader import fight_from
from models.exchange.fights.replay import fighters_json, replay
from models.exchange.fights.writer import fight_toml, plays_as_recorded
from models.exchange.importing import import_files
from models.exchange.text import read_toml
from models.sample import sample_campaign
from rules.board.cells import Facing
from rules.combat.attack.command import Attack
from rules.combat.manoeuvres.hands import Drop
from rules.combat.movement.move import Move
from rules.combat.orders.order import Order
from rules.combat.rounds.ending import FinishFight
from rules.combat.rounds.initiative import RollInitiative
from rules.dice.sources import AppDice
from rules.engine.at_the_table import AtTheTable
from rules.engine.play import Answer
from rules.rulebook.edits import SetOption
from rules.sheet.condition import SetCondition
from rules.shop.trade import Buy
from rules.state.campaign import Campaign
from rules.state.encounter import Side
from tests.helpers import CASES, Fight, ours, theirs
from tests.models.files import do, filled, random_fight, tables

FIGHTS = sorted((CASES / "fights").glob("*.toml"))
HERO = CASES / "characters" / "skald.toml"


def exported(file, path):
    path.write_bytes(campaign_json(file, check_json))
    return path


@pytest.mark.parametrize("make", [filled, lambda path: random_fight(path, 1)])
def test_export_then_import_gives_every_row_of_every_table_but_the_undo_history(tmp_path, make):
    with closing(make(tmp_path / "one.skjald")) as file:
        import_files(tmp_path / "two.skjald", [exported(file, tmp_path / "one.json")])
    assert tables(tmp_path / "two.skjald") == {**tables(file.path), "journal": []}


def test_an_import_is_all_or_nothing_and_one_undo(tmp_path):
    path, bad = tmp_path / "saga.skjald", tmp_path / "bad.toml"
    bad.write_text("name = ")
    with pytest.raises(FileError):
        import_files(path, [HERO, bad])
    assert not list(tmp_path.glob("saga*"))
    import_files(path, [HERO])
    before = tables(path)
    with pytest.raises(FileError):
        import_files(path, [FIGHTS[0], bad])
    assert tables(path) == before
    import_files(path, [FIGHTS[0], HERO])
    with closing(CampaignFile(path)) as file:
        assert file.campaign.encounters
        file.undo()
        assert (len(file.campaign.characters), file.campaign.encounters) == (1, {})


@pytest.mark.parametrize("source", FIGHTS, ids=lambda path: path.stem)
def test_a_fight_is_imported_as_it_replays_and_exported_whole(tmp_path, source):
    import_files(tmp_path / "saga.skjald", [source])
    with closing(CampaignFile(tmp_path / "saga.skjald")) as file:
        (encounter,) = file.campaign.encounters
        text, whole = fight_toml(file.campaign, encounter, file.record(encounter))
        fight = fight_from(read_toml(source), source, Campaign(seed=file.campaign.seed))
        *_, last = replay(fight)
        assert fighters_json(file.campaign, encounter) == fighters_json(last.campaign, fight.encounter)
    assert (whole, bool(tomllib.loads(text)["steps"])) == (True, True)


def test_a_fight_that_steps_cannot_tell_is_exported_as_it_stands(tmp_path):
    with closing(filled(tmp_path / "saga.skjald")) as file:
        do(file, Buy("ragna", "axe", gift=True))
        text, whole = fight_toml(file.campaign, "shore", file.record("shore"))
    fight = fight_from(tomllib.loads(text), Path("shore.toml"), Campaign())
    places = [
        {who: figure.cell for who, figure in encounter.figures.items()}
        for encounter in (fight.campaign.encounters[fight.encounter], file.campaign.encounters["shore"])
    ]
    assert (whole, [step.do for step in fight.steps], places[0]) == (False, ["resume"], places[1])


def test_a_finished_fight_keeps_its_steps_whatever_befalls_the_heroes_later(tmp_path):
    with closing(CampaignFile.create(tmp_path / "saga.skjald", *sample_campaign("en", 7))) as file:
        for command in (RollInitiative("shore"), FinishFight("shore"), SetCondition("helgi", "wounds", 2)):
            do(file, command, AppDice())
        text, whole = fight_toml(file.campaign, "shore", file.record("shore"))
    assert (whole, [step["do"] for step in tomllib.loads(text)["steps"]]) == (True, ["initiative", "finish"])


def test_an_export_with_its_keys_sorted_is_the_same_campaign(tmp_path):
    with closing(filled(tmp_path / "one.skjald")) as file:
        (tmp_path / "one.json").write_text(
            json.dumps(json.loads(campaign_json(file, check_json)), sort_keys=True, indent=2)
        )
        import_files(tmp_path / "two.skjald", [tmp_path / "one.json"])
        with closing(CampaignFile(tmp_path / "two.skjald")) as two:
            assert (two.campaign, two.record("shore")) == (file.campaign, file.record("shore"))
            assert list(two.campaign.characters) == list(file.campaign.characters)


@pytest.mark.parametrize(
    ("text", "cause"),
    [('{"a": 1}', "strange-json"), ("// no", "not-json"), ('{"format": "skjaldborg-campaign"}', "whole-campaign")],
)
def test_json_that_cannot_be_added_to_a_campaign_is_named_for_what_it_is(tmp_path, text, cause):
    (tmp_path / "some.json").write_text(text)
    with pytest.raises(FileError, match=cause):
        import_files(tmp_path / "saga.skjald", [HERO, tmp_path / "some.json"])


@pytest.mark.parametrize(
    ("command", "whole"),
    [
        (lambda items: Drop("fight", "helgi", items[0].id), True),
        (lambda items: Drop("fight", "helgi", items[1].id), False),  # the same name, but in his pack
        (lambda items: Order("fight", "helgi", (Drop("fight", "helgi", items[0].id),)), True),
        (lambda items: Order("fight", "helgi", (Drop("fight", "helgi", items[1].id),)), False),
        (lambda _: SetCondition("grim", "fatigue", 1), True),
        (lambda _: SetCondition("kol", "fatigue", 1), False),  # while the blow at him waits
        (lambda _: SetOption("shield_arc", "all-round"), False),
    ],
)
def test_steps_are_exported_only_if_they_can_tell_the_fight(tmp_path, command, whole):
    fight = Fight(
        None,
        helgi=ours("warrior", "C4", gear=[{"item": "javelin", "count": 2}]),
        orm=ours("warrior", "E4"),
        kol=theirs("thrall", "E3"),
        grim=theirs("thrall", "H8"),
    )
    with closing(CampaignFile.create(tmp_path / "saga.skjald", fight.campaign)) as file:
        do(file, RollInitiative("fight", Side.PARTY))
        do(file, Attack("fight", "orm", "kol"))
        do(file, command(file.campaign.characters["helgi"].items))
        do(file, Answer(*file.campaign.questions), AppDice())
        record = file.record("fight")
        text, told_whole = fight_toml(file.campaign, "fight", record)
    assert (told_whole, plays_as_recorded(text, record)) == (whole, True)


@pytest.mark.parametrize("spirit", ["5, 1", "1, 2"])
def test_an_interrupted_order_is_exported_as_the_ordinary_steps_that_it_came_to(tmp_path, spirit):
    with closing(CampaignFile.create(tmp_path / "saga.skjald", *sample_campaign("en", 7))) as file:
        foe = next(who for who, it in file.campaign.characters.items() if it.name == "Raider 3")
        for command in (RollInitiative("shore", Side.PARTY), SetCondition("helgi", "shaken", 1)):
            do(file, command, AppDice())
        order = Order("shore", "helgi", (Move("shore", "helgi", (), Facing.S), Attack("shore", "helgi", foe)))
        do(file, order, AtTheTable(file.campaign))
        do(file, Answer(next(iter(file.campaign.questions)), spirit), AppDice())
        text, whole = fight_toml(file.campaign, "shore", file.record("shore"))
        assert plays_as_recorded(text, file.record("shore"))
    came_to = ["begin", "move", "move", "attack"] if spirit == "5, 1" else ["begin", "move"]
    assert (whole, [step["do"] for step in tomllib.loads(text)["steps"][2:]]) == (True, came_to)
