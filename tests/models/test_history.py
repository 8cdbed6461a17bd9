"""A fight's past is read from stored facts, whatever the rules and the catalogue have become."""

from contextlib import closing
from dataclasses import replace
from decimal import Decimal
from functools import partial

import pytest

from gui.wording.log import plain_log
from models.campaign_file import CampaignFile
from models.exchange.fights.replay import fighters_json
from models.exchange.fights.writer import fight_toml, plays_as_recorded
from models.history.record import unpacked
from models.storage.mapper import empty_campaign
from rules.board.cells import Cell
from rules.catalogue import catalogue
from rules.combat.attack.command import Attack
from rules.combat.damage import hits
from rules.combat.rounds.ending import FinishFight
from rules.combat.rounds.initiative import RollInitiative
from rules.combat.setup.encounters import AdmitEncounter, DeleteEncounter, NewEncounter
from rules.combat.setup.placing import PlaceFigure
from rules.derived import effects, traits
from rules.dice.sources import AppDice
from rules.engine.play import Answer
from rules.history.correction import Amendment, correct, differences
from rules.history.today import Today
from rules.sheet.condition import SetCondition
from rules.sheet.edits import Describe
from rules.sheet.roster import NewCharacter
from rules.state.encounter import Side
from tests.helpers import Fight, ours, theirs
from tests.models.files import do, random_fight, run_sql, strike

EARLY_MISS, KILL, LATE_MISS = 2, 3, 4


@pytest.fixture
def played(tmp_path):
    """A miss, a kill with a long sword, and another miss."""
    fight = Fight(
        None,
        orm=ours("warrior", "E4"),
        helgi=ours("warrior", "C4"),
        gunnar=ours("warrior", "G4"),
        kol=theirs("thrall", "C3", name="Kol"),
        ulf=theirs("raider", "E3", name="Ulf"),
        grim=theirs("raider", "G3", name="Grim"),
    )
    with closing(CampaignFile.create(tmp_path / "saga.skjald", fight.campaign)) as file:
        do(file, RollInitiative("fight", Side.PARTY))
        strike(file, "orm", "ulf", attack=[2, 1])
        strike(file, "helgi", "kol", attack=[5, 2], damage=[5, 5])
        strike(file, "gunnar", "grim", attack=[2, 1])
        do(file, FinishFight("fight"), AppDice())
    return file.path


@pytest.fixture
def newer_release(monkeypatch):
    """One in which the long sword is feeble and dear, the medium shield is light, and no hit ever wounds."""

    def install(*, rule=True):
        entries = dict(catalogue.shipped())
        sword, shield = entries["gear", "long-sword"], entries["gear", "medium-shield"]
        entries["gear", "long-sword"] = replace(sword, cost=Decimal(999), weapon=replace(sword.weapon, plus=-9))
        entries["gear", "medium-shield"] = replace(shield, kg=Decimal(1))
        for module in ("rules.catalogue.catalogue", "rules.history.record", "rules.history.today"):
            monkeypatch.setattr(f"{module}.shipped", lambda: entries)
        empty_campaign.cache_clear()
        if rule:
            monkeypatch.setattr(hits, "wounds_from", lambda *_: None)

    yield install
    for cached in (effects.effects_of, traits.history, empty_campaign):
        cached.cache_clear()


def told(run, path):
    with closing(CampaignFile(path)) as file:
        log = [plain_log(events) for events in file.log("fight", 99)]
        export = fight_toml(file.campaign, "fight", file.record("fight"))
    return log, run("post", path), export


def test_a_newer_rule_and_entry_change_no_log_post_or_export(run, played, newer_release):
    before = log, (status, post, _), (export, whole) = told(run, played)
    assert (status, whole, "Kol is out of the fight" in log[2], "Durability: 14" in post) == (0, True, True, True)
    with closing(CampaignFile(played)) as file:
        assert plays_as_recorded(export, file.record("fight"))
    newer_release()
    assert told(run, played) == before
    with closing(CampaignFile(played)) as file:
        assert (
            file.campaign.catalogue.gear["medium-shield"].durability,
            fighters_json(file.campaign, "fight")["ulf"]["shield"]["durability"],
        ) == (2, 2)
        assert not plays_as_recorded(export, file.record("fight"))


@pytest.mark.parametrize(("miss", "who", "foe"), [(LATE_MISS, "gunnar", "grim"), (EARLY_MISS, "orm", "ulf")])
def test_correcting_an_unrelated_miss_leaves_the_kill(played, newer_release, miss, who, foe):
    newer_release(rule=False)
    with closing(CampaignFile(played)) as file:
        faces = {(miss, who, "attack", 0): "6+5, 1", (miss, who, "damage", 0): "5, 8+8+5"}
        correction = correct(Today(file.record("fight"), file.campaign), Amendment(faces=faces))
        assert (correction.entries[0].number, differences(file.campaign, correction.campaign, "fight")) == (miss, [foe])
        assert correction.campaign.characters["kol"].out


def test_a_correction_tells_what_it_did_from_what_a_newer_entry_did(played, newer_release):
    newer_release(rule=False)
    with closing(CampaignFile(played)) as file:
        faces = {(KILL, "helgi", "attack", 0): "4, 2"}  # still a hit
        correction = correct(Today(file.record("fight"), file.campaign), Amendment(faces=faces))
        assert [it.number for it in correction.entries if it.by_newer_rule] == [KILL]
        assert differences(file.campaign, correction.uncorrected, "fight") == ["kol"]
        assert differences(correction.uncorrected, correction.campaign, "fight") == []


def test_a_correction_of_an_old_fight_is_carried_into_the_present_and_leaves_later_fights_alone(played):
    with closing(CampaignFile(played)) as file:
        do(file, NewEncounter("Later", 5, 5))
        later = list(file.campaign.encounters)[-1]
        for command in (
            PlaceFigure(later, "helgi", Cell(0, 0)),
            RollInitiative(later, Side.PARTY),
            FinishFight(later),
            SetCondition("helgi", "wounds", 1),
        ):
            do(file, command, AppDice())
        record, untouched = file.record("fight"), file.record(later)
        instead = SetCondition("helgi", "bennies", 0)
        correction = correct(Today(record, file.campaign), Amendment(commands={KILL: instead}))
        file.commit_correction(correction, record.entries[0].entry.events)
        helgi = file.campaign.characters["helgi"]
        assert (helgi.bennies, helgi.wounds, correction.guessed, file.record(later)) == (2, 1, True, untouched)


@pytest.mark.parametrize("seed", range(3))
def test_a_record_ends_where_the_fight_stands(tmp_path, seed):
    with closing(random_fight(tmp_path / "fight.skjald", seed, 150)) as file:
        end = file.record("fight").entries[-1].after
        assert (end.characters, end.encounters) == (file.campaign.characters, file.campaign.encounters)
        assert end.questions == file.campaign.questions


def test_a_record_read_again_after_undo_and_more_play_is_the_one_read_afresh(played):
    with closing(CampaignFile(played)) as file:
        other_blow = partial(strike, file, "gunnar", "grim", attack=[3, 1])
        for change in (file.undo, file.undo, other_blow, file.undo, file.redo):
            file.record("fight")
            change()
            with closing(CampaignFile(played)) as fresh:
                assert file.record("fight") == fresh.record("fight")


def test_an_opening_holds_only_its_own_fight(tmp_path):
    fight = Fight(None, helgi=ours("warrior", "C4"), kol=theirs("thrall", "C3"))
    with closing(CampaignFile.create(tmp_path / "saga.skjald", fight.campaign)) as file:
        for command in (NewCharacter("Absent"), NewEncounter("Other", 5, 5), RollInitiative("fight", Side.PARTY)):
            do(file, command)
        ((opening,),) = run_sql(file.path, "SELECT data FROM blob JOIN log ON hash = opening")
    tables = unpacked(opening)
    assert [[row["id"] for row in tables[it]] for it in ("character", "encounter")] == [["helgi", "kol"], ["fight"]]


def test_a_new_encounter_does_not_inherit_a_deleted_ones_record(played):
    with closing(CampaignFile(played)) as file:
        board = file.campaign.encounters["fight"]
        do(file, DeleteEncounter("fight"))
        do(file, AdmitEncounter(replace(board, figures={})))
        assert file.record("fight") is None
        file.undo()
        file.undo()
        assert len(file.record("fight").entries) == 5


def post_after(run, tmp_path, fight, *commands):
    with closing(CampaignFile.create(tmp_path / "saga.skjald", fight.campaign)) as file:
        for command in (RollInitiative("fight", Side.PARTY), *commands):
            do(file, command if not isinstance(command, str) else Answer(*file.campaign.questions, command))
    return run("post", file.path)[1]


def test_a_foe_renamed_while_a_roll_waits_keeps_his_toughness_secret(run, tmp_path):
    fight = Fight(None, helgi=ours("warrior", "C4"), kol=theirs("thrall", "C3", name="Kol"))
    commands = Attack("fight", "helgi", "kol"), "5, 2", Describe("kol", "name", "Stranger"), "1, 2"
    post = post_after(run, tmp_path, fight, *commands)
    assert ("Damage 3" in post, "Toughness" in post) == (True, False)


def test_a_hidden_foes_namesake_keeps_his_lines(run, tmp_path):
    fight = Fight(
        None, helgi=ours("warrior", "C4"), kol=theirs("thrall", "C3"), spy=theirs("thrall", "H8", hidden=True)
    )
    names = (Describe(who, "name", "Thrall") for who in ("kol", "spy"))
    post = post_after(run, tmp_path, fight, *names, Attack("fight", "helgi", "kol"), "5, 2", "1, 2")
    assert ("Damage 3" in post, "H8" in post) == (True, False)


def test_post_takes_the_newest_fight_or_the_one_named(run, played):
    with closing(CampaignFile(played)) as file:
        do(file, NewEncounter("Ёлки", 5, 5))
        later = list(file.campaign.encounters)[-1]
        do(file, PlaceFigure(later, "helgi", Cell(0, 0)))
        assert run("post", played)[1].startswith("fight\n")
        do(file, RollInitiative(later, Side.PARTY))
    titles = [
        run("post", played, *more)[1].split("\n")[0] for more in ([], ["--encounter", "FIGHT"], ["--encounter", "елки"])
    ]
    assert titles == ["Ёлки", "fight", "Ёлки"]
    status, out, error = run("post", played, "--encounter", "Nowhere")
    assert (status, out, "“Nowhere”; the newest are: Ёлки, fight" in error) == (2, "", True)
