"""The draft of the foes' phase, how it is played, and conduct."""

from dataclasses import replace
from pathlib import Path

import pytest
import rtoml

from models.errors import FileError
from models.exchange.fights.reader import fight_from
from models.exchange.fights.writer import fight_toml, plays_as_recorded
from rules.board.cells import Cell
from rules.combat.attack.command import Attack
from rules.combat.manoeuvres.stances import TakeStance
from rules.combat.movement.move import Move
from rules.combat.movement.run import Run
from rules.combat.rounds.initiative import RollInitiative
from rules.combat.rounds.phases import EndPhase
from rules.combat.setup.conduct import SetConduct
from rules.combat.setup.placing import RemoveFigure
from rules.dice.sources import AppDice
from rules.engine.at_the_table import AtTheTable
from rules.engine.awaited import throw_awaited
from rules.engine.play import Answer, perform
from rules.forecast.run import Forecast, Skirmish, cast_of
from rules.history.record import Record, Recorded
from rules.history.rerun import rerun
from rules.sheet.condition import SetCondition
from rules.state.campaign import Campaign
from rules.state.encounter import Conduct, Hit, Side, Tactic
from rules.tactics.draft import PlayedBy, Wish, draft_phase
from rules.tactics.playing import play_phase
from tests.helpers import Fight, ours, theirs

SEEDS = range(12)


def field(seed=0, first="foes", **keys):
    fight = Fight(first, **{"helgi": ours("warrior", "H10"), **keys})
    fight.campaign = replace(fight.campaign, seed=seed)
    return fight


def drafted(fight, **wishes):
    return {plan.who: plan for plan in draft_phase(fight.scene, wishes)}


def played(fight, plans=None, *, then_end=True):
    fight.outcomes = play_phase(fight.scene, list((plans or drafted(fight)).values()), then_end=then_end)
    fight.campaign = fight.outcomes[-1].campaign if fight.outcomes else fight.campaign
    fight.events = [event for outcome in fight.outcomes for event in outcome.events]
    return [event.code for event in fight.events]


def at(fight, who):
    return fight.scene.figure(who).cell


def attacked(fight):
    return {it.who.id: it.target.id for it in fight.events if it.code == "attack"}


@pytest.mark.parametrize("seed", SEEDS)
def test_what_is_played_is_what_was_shown(seed):
    foes = {f"r{x}": theirs("raider", f"{x}6") for x in "FHJL"}
    fight = field(seed, orm=ours("warrior", "K10"), bow=theirs("archer", "B10"), **foes)
    plans = drafted(fight)
    assert plans == drafted(field(seed + 1, orm=ours("warrior", "K10"), bow=theirs("archer", "B10"), **foes))
    played(fight, plans)
    assert attacked(fight) == {who: plan.target for who, plan in plans.items()}
    assert {who: at(fight, who) for who in foes} == {who: plans[who].path[-1] for who in foes}
    assert (fight.scene.encounter.round, fight.scene.encounter.phase) == (2, Side.PARTY)


def test_a_runner_stops_on_the_shown_path_where_his_die_leaves_him():
    steps = set()
    for seed in SEEDS:
        fight = field(seed, helgi=ours("warrior", "H25"), ulf=theirs("raider", "H2"))
        plans = drafted(fight)
        played(fight, plans)
        gained = next(it.count for it in fight.events if it.code == "runs")
        assert len(plans["ulf"].path) == 12
        assert at(fight, "ulf") == plans["ulf"].path[5 + gained]
        steps.add(gained)
    assert len(steps) > 2


def test_one_whose_target_has_fallen_turns_on_another_and_the_log_says_so():
    fight = field(orm=ours("warrior", "K10"), ulf=theirs("raider", "H7"))
    plans = drafted(fight)
    assert plans["ulf"].target == "helgi"
    fight.do(SetCondition("helgi", "out", True))
    assert played(fight, plans)[0] == "changes-plan"
    assert attacked(fight) == {"ulf": "orm"}


def test_one_whose_cell_is_taken_goes_last_and_spoils_no_other_plan():
    fight = field(a=theirs("raider", "H7"), b=theirs("raider", "H6"), c=theirs("raider", "A1"))
    plans = drafted(fight, c=Wish(PlayedBy.NOBODY))
    fight.ok("arrange", "c", at=str(plans["a"].path[-1]))
    assert played(fight, plans).count("changes-plan") == 1
    assert [it.roll.ask.roller for it in fight.events if it.roll and it.roll.ask.name == "attack"] == ["b", "a"]
    assert at(fight, "b") == plans["b"].path[-1]


def test_one_who_stays_shaken_does_not_walk_up_to_a_blow_he_cannot_strike():
    ends = set()
    for seed in SEEDS:
        fight = field(seed, ulf=theirs("raider", "H7", shaken=True))
        told = played(fight)
        ends.add(
            ("still-shaken" in told, "order-lapses" in told, at(fight, "ulf") == Cell.parse("H7"), "attack" in told)
        )
    assert ends == {(True, True, True, False), (False, False, False, True)}


@pytest.mark.parametrize("seed", SEEDS)
def test_a_wild_card_soaks_as_was_shown_and_rolls_nothing_again(seed):
    fight = field(seed, jarl=theirs("warrior", "H9"))
    fight.do(SetCondition("jarl", "shaken", True))
    fight.campaign = fight.scene.with_figure(replace(fight.scene.figure("jarl"), hits=(Hit(1, 1),))).campaign
    assert (drafted(fight)["jarl"].soaks, drafted(fight)["jarl"].may_unshake) == (True, False)
    assert played(fight).count("soak") == 1
    assert (fight["jarl"].character.bennies, fight.campaign.questions) == (1, {})


def test_the_gm_names_a_target_skips_one_and_takes_over_another():
    fight = field(orm=ours("warrior", "L10"), **{who: theirs("raider", f"{who}7") for who in "GHI"})
    plans = drafted(fight, G=Wish(PlayedBy.NOBODY), H=Wish(PlayedBy.GM), I=Wish(target="orm"))
    played(fight, plans)
    assert attacked(fight) == {"I": "orm"}
    assert fight.scene.encounter.phase is Side.FOES
    assert [it.id for it in fight.scene.yet_to_act] == ["G", "H"]


def test_the_hidden_stay_hidden_unless_the_gm_says_otherwise():
    for wishes, hidden in (({}, True), ({"ulf": Wish(PlayedBy.APP)}, False)):
        fight = field(ulf=theirs("raider", "H7", hidden=True), other=theirs("raider", "A1"))
        played(fight, drafted(fight, **wishes))
        assert (fight.scene.figure("ulf").hidden, "ulf" in attacked(fight)) == (hidden, not hidden)
        assert fight.scene.encounter.round == 2


def test_an_open_free_attack_holds_up_only_those_whom_it_concerns():
    foes = {
        "a": theirs("raider", "H9", conduct="go-for:orm"),
        "b": theirs("raider", "E10"),
        "c": theirs("raider", "P10"),
    }
    fight = field(helgi=ours("warrior", "H10", tweaks={"toughness": 20}), orm=ours("warrior", "L10"), **foes)
    assert drafted(fight)["a"].provokes == ("helgi",)
    played(fight)
    assert attacked(fight) == {"b": "helgi", "c": "orm"}
    assert (fight.scene.encounter.phase, set(drafted(fight))) == (Side.FOES, {"a"})


def test_one_whose_target_has_a_roll_to_make_waits_in_the_draft():
    foes = {who: theirs("raider", cell) for who, cell in (("a", "H9"), ("b", "E10"), ("c", "P10"))}
    fight = field(orm=ours("warrior", "L10"), **foes)
    fight.do(Move("fight", "a", (Cell.parse("H8"),)), source=AtTheTable(fight.campaign))
    played(fight)
    assert attacked(fight) == {"c": "orm"}
    assert (fight.scene.encounter.phase, set(drafted(fight))) == (Side.FOES, {"a", "b"})
    fight.campaign = throw_awaited(fight.campaign, "fight")[-1].campaign
    played(fight)
    assert attacked(fight)["b"] == "helgi"
    assert fight.scene.encounter.round == 2


def test_where_the_gm_throws_the_foes_dice_he_is_asked_for_them():
    fight = field(options={"app-rolls": "none"}, helgi=ours("warrior", "H25"), ulf=theirs("raider", "H2"))
    played(fight)
    ((number, question),) = fight.campaign.questions.items()
    assert question.step.ask.key == ("ulf", "run")
    fight.do(Answer(number, "3"))
    played(fight)
    assert at(fight, "ulf").distance(Cell.parse("H2")) == 6 + 3


@pytest.mark.parametrize("seed", SEEDS)
def test_played_phases_are_exported_and_played_again_alike(seed):
    orders = {"standing-orders": ["throw", "soak", "defend"]}
    conducts = ("hold", "keep-distance", "go-for:orm", "flee-when-hurt")
    foes = {f"r{x}": theirs("raider", f"{x}9", conduct=it) for x, it in zip("EGHI", conducts, strict=True)}
    # Nobody is to fall: a file cannot say that a roll for his life was put off past the end of a round.
    heroes = {
        "helgi": ours("warrior", "H10", tweaks={"toughness": 4}, **orders),
        "orm": ours("warrior", "M12", **orders),
    }
    fight = field(seed, None, jarl=theirs("brute", "H1"), bow=theirs("archer", "A10"), **heroes, **foes)
    outcomes = [perform(fight.campaign, RollInitiative("fight", Side.FOES), AppDice())]
    for _ in range(4):
        fight.campaign = outcomes[-1].campaign
        played(fight)
        outcomes += [*fight.outcomes, *throw_awaited(fight.campaign, "fight")]
        outcomes.append(perform(outcomes[-1].campaign, EndPhase("fight"), AtTheTable(outcomes[-1].campaign)))
        outcomes += throw_awaited(outcomes[-1].campaign, "fight")
    for number in outcomes[-1].campaign.questions:  # offers of a Benny, which an export cannot hold
        outcomes.append(perform(outcomes[-1].campaign, Answer(number, decline=True), AppDice()))
    for outcome in (it for it in outcomes if it.entry.command):
        assert rerun(outcome.before, 1, outcome.entry).told == outcome.events
    record = Record("fight", tuple(map(Recorded.of, outcomes)))
    text, whole = fight_toml(outcomes[-1].campaign, "fight", record)
    assert whole
    assert plays_as_recorded(text, record)


# Conduct


def test_one_who_holds_his_place_defends_until_a_foe_is_in_reach():
    far, near = (drafted(field(ulf=theirs("raider", cell, conduct="hold")))["ulf"] for cell in ("H7", "H9"))
    assert (far.path, far.first(TakeStance).stance) == ((), "defend")
    assert (near.path, near.target) == ((), "helgi")


def test_an_archer_who_keeps_his_distance_backs_out_of_a_charge_and_shoots():
    plan = drafted(field(bow=theirs("archer", "H7", conduct="keep-distance")))["bow"]
    assert (plan.path[-1].distance(Cell.parse("H10")), plan.target) == (8, "helgi")
    assert drafted(field(bow=theirs("archer", "H1", conduct="keep-distance")))["bow"].path == ()


def test_cornered_he_fights():
    for conduct in ("keep-distance", "flee"):
        fight = field(
            ground="#####\n#..##\n#####", helgi=ours("warrior", "C2"), ulf=theirs("raider", "B2", conduct=conduct)
        )
        assert drafted(fight)["ulf"].target == "helgi"


def test_he_goes_for_his_man_while_that_one_stands():
    fight = field(orm=ours("warrior", "L7"), ulf=theirs("raider", "H8", conduct="go-for:orm"))
    assert drafted(fight)["ulf"].target == "orm"
    fight.do(RemoveFigure("fight", "orm"))
    assert drafted(fight)["ulf"].target == "helgi"
    assert "go-for" not in fight_toml(fight.campaign, "fight", None)[0]


def test_once_hurt_he_flees_to_the_edge_and_is_gone():
    fight = field(ulf=theirs("warrior", "H7", conduct="flee-when-hurt"), other=theirs("raider", "Z26", conduct="hold"))
    assert drafted(fight)["ulf"].first(Attack)
    fight.do(SetCondition("ulf", "wounds", 1))
    assert drafted(fight)["ulf"].first(Run)
    for _ in range(3):
        played(fight)
        fight.ok("next")
    assert fight.scene.figure("ulf").has_fled
    assert list(drafted(fight)) == ["other"]


def test_the_forecast_follows_conduct():
    def result(conduct):
        fight = field(ulf=theirs("brute", "H3", **conduct))
        return Skirmish(Forecast(cast_of(fight.campaign, "fight"), 1, 1), 1).play()

    fled = result({"conduct": "flee"})
    assert (fled.winner, fled.fallen) == (Side.PARTY, frozenset())
    assert result({}).fallen


def test_conduct_is_exported_and_read_back():
    fight = field(ulf=theirs("raider", "H7"))
    fight.do(SetConduct("fight", "ulf", Conduct(Tactic.GO_FOR, "helgi")))
    table = rtoml.loads(fight_toml(fight.campaign, "fight", None)[0])
    assert table["fighters"]["ulf"]["conduct"] == "go-for:helgi"
    figures = fight_from(table, Path("fight.toml"), Campaign()).campaign.encounters["fight"].figures
    assert figures["ulf"].conduct == Conduct(Tactic.GO_FOR, "helgi")


@pytest.mark.parametrize(
    ("written", "code"),
    [("sulk", "bad-conduct"), ("go-for", "bad-conduct"), ("hold:helgi", "bad-conduct"), ("go-for:x", "unknown-figure")],
)
def test_a_conduct_that_is_none_is_refused_by_name(written, code):
    with pytest.raises(FileError) as caught:
        field(ulf=theirs("raider", "H7", conduct=written))
    assert caught.value.why.code == code


def test_foes_queue_behind_the_one_who_holds_the_doorway():
    ground = ".#......\n........\n.#......\n.#......"
    foes = {"ulf": theirs("raider", "B2"), "kol": theirs("raider", "G4")}
    fight = Fight("foes", ground=ground, helgi=ours("warrior", "A2"), **foes)
    played(fight)
    assert fight.scene.figure("kol").cell.distance(Cell.parse("B2")) == 1
