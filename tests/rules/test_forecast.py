import json
import os
import tomllib
from collections import Counter
from contextlib import suppress
from pathlib import Path
from random import Random

import pytest

from models.exchange.fights.reader import fight_from
from models.exchange.fights.replay import fighters_json, replay
from models.exchange.fights.writer import run_toml
from rules.board.cells import Cell
from rules.combat.movement.move import Move
from rules.combat.rounds.ending import FinishFight
from rules.core.refusal import Refusal
from rules.engine.at_the_table import AtTheTable
from rules.engine.play import perform
from rules.forecast.run import Forecast, Skirmish, cast_of
from rules.forecast.tally import Tally
from rules.sheet.condition import SetCondition
from rules.state.campaign import Campaign
from rules.state.encounter import Side
from tests.helpers import CASES, Fight, ours, theirs
from tests.random_play import crowded_fight, random_command


def forecast_of(runs, ground="", **fighters):
    return Forecast(cast_of(Fight(None, ground=ground, **fighters).campaign, "fight"), runs, 1)


def tally_of(forecast):
    return Tally([Skirmish(forecast, number, recorded=False).play() for number in range(1, forecast.runs + 1)])


def line(make, like, row, count, **keys):
    return {f"{make.__name__}{at}": make(like, f"{'FGHIJK'[at]}{row}", **keys) for at in range(count)}


def commands(skirmish, who):
    return [it.entry.command for _, it in skirmish.record if getattr(it.entry.command, "who", "") == who]


@pytest.mark.parametrize(("like", "count", "row"), [("raider", 3, 9), ("warrior", 1, 6), ("swordsman", 2, 14)])
def test_mirrored_sides_win_equally(like, count, row):
    tally = tally_of(
        forecast_of(300, **line(ours, like, row, count, bennies=0), **line(theirs, like, 5, count, bennies=0))
    )
    assert abs(tally.share(Side.PARTY) - 0.5) <= 1.5 * tally.margin < 0.09


def test_an_added_raider_lowers_the_partys_chance():
    few, more = (
        tally_of(forecast_of(120, **line(ours, "warrior", 9, 2), **line(theirs, "raider", 5, n))) for n in (3, 4)
    )
    assert more.share(Side.PARTY) < few.share(Side.PARTY) - few.margin
    assert more.falls("ours0") > few.falls("ours0")


def test_a_wall_advances_whole_at_its_slowest_mans_pace():
    fighters = line(ours, "warrior", 25, 3) | {"ours1": ours("warrior", "G25", tweaks={"pace": -2})}
    (skirmish := Skirmish(forecast_of(1, **fighters, foe=theirs("thrall", "G1")), 1)).play()
    assert [str(commands(skirmish, who)[0].path[-1]) for who in fighters] == ["F21", "G21", "H21"]


def test_they_shoot_throw_all_but_the_last_weapon_and_walk_round_walls():
    thrower = theirs("raider", "E1", gear=[{"item": "javelin", "count": 2}])
    forecast = forecast_of(
        1,
        ".....\n.....\n.....\n####.\n.....",
        bow=ours("archer", "A1"),
        far=ours("warrior", "A5"),
        foe=thrower | {"tweaks": {"armor": 20}},
    )
    (skirmish := Skirmish(forecast, 1)).play()
    told = Counter(
        (event.code, event.who.name if "who" in event.facts else None)
        for _, it in skirmish.record
        for event in it.events
    )
    assert (told["attacks-shot", "Archer"] > 0, told["attacks-throw", "Raider"]) == (True, 1)
    assert Cell(4, 3) in [cell for it in commands(skirmish, "far") if isinstance(it, Move) for cell in it.path]


def test_sides_that_cannot_meet_are_soon_undecided():
    tally = tally_of(forecast_of(3, ".#.", one=ours("warrior", "A1"), other=theirs("raider", "C1")))
    assert (tally.share(None), tally.rounds <= 3) == (1, True)


@pytest.mark.parametrize("seed", [*range(int(os.environ.get("FUZZ_ROUNDS", "8"))), 12, 13, 17, 25])
def test_a_run_from_any_moment_of_a_fight_replays_from_its_file(seed):
    chance = Random(seed)
    campaign = crowded_fight(chance)
    for _ in range(seed % 8 * 25):
        with suppress(Refusal):
            if not isinstance(command := random_command(campaign, chance), FinishFight):
                campaign = perform(campaign, command, AtTheTable(campaign)).campaign
    forecast = Forecast(cast_of(campaign, "fight"), 9, seed)
    assert (skirmish := Skirmish(forecast, 7)).play() == Skirmish(forecast, 7, recorded=False).play()
    steps = list(replay(fight_from(tomllib.loads(run_toml(forecast, 7)), Path("run.toml"), Campaign())))
    assert [step.refusal for step in steps if step.refusal] == []
    assert fighters_json(steps[-1].campaign, "fight") == fighters_json(skirmish.scene.campaign, "fight")


def test_a_seed_gives_the_same_with_one_worker_or_two(run, tmp_path):
    fight = CASES / "fights" / "shield-javelins.toml"
    one, two, other = (
        run(
            "forecast",
            fight,
            "--runs",
            40,
            "--seed",
            seed,
            "--workers",
            workers,
            "--json",
            "--save",
            3,
            tmp_path / "3.toml",
        )
        for seed, workers in ((1, 1), (1, 2), (2, 2))
    )
    told = json.loads(one[1])
    assert one == two != other
    assert (told["runs"], told["party_wins"] + told["foes_win"] + told["undecided"]) == (40, pytest.approx(1))
    assert run("replay", tmp_path / "3.toml")[0] == 0


def test_one_side_alone_is_refused(run, tmp_path):
    (tmp_path / "f.toml").write_text('fighters.a = { side = "party", at = "A1" }')
    status, _, errors = run("forecast", tmp_path / "f.toml")
    assert (status, "each side" in errors) == (2, True)


def test_a_run_in_which_earlier_wounds_are_healed_replays():
    healer = {"edges": ["arcane-background:magic"], "powers": ["healing"], "skills": {"spellcasting": "d12"}}
    forecast = forecast_of(
        9,
        hurt=ours("warrior", "F9", wounds=2, fresh_wounds=2),
        healer=ours("warrior", "G9", **healer),
        foe=theirs("thrall", "G1"),
    )
    (skirmish := Skirmish(forecast, 1)).play()
    *_, last = replay(fight_from(tomllib.loads(run_toml(forecast, 1)), Path("run.toml"), Campaign()))
    assert last.campaign.characters["hurt"].wounds == skirmish.scene.campaign.characters["hurt"].wounds < 2


def test_a_run_with_a_wounded_extra_whom_the_gm_left_standing_replays():
    fight = Fight(None, hero=ours("warrior", "F9"), foe=theirs("thrall", "F7"))
    fight.do(SetCondition("foe", "wounds", 1))
    fight.do(SetCondition("foe", "out", False))
    assert (fight.campaign.characters["foe"].wounds, fight.campaign.characters["foe"].out) == (1, False)
    forecast = Forecast(cast_of(fight.campaign, "fight"), 9, 1)
    (skirmish := Skirmish(forecast, 1)).play()
    steps = list(replay(fight_from(tomllib.loads(run_toml(forecast, 1)), Path("run.toml"), Campaign())))
    assert [step.refusal for step in steps if step.refusal] == []
    assert fighters_json(steps[-1].campaign, "fight") == fighters_json(skirmish.scene.campaign, "fight")
