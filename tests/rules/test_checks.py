"""Checks, parleys, Dramatic Tasks and Social Conflicts."""

from dataclasses import replace
from random import Random

import pytest

from models.errors import FileError
from rules.core.options import Options
from rules.core.refusal import Refusal
from rules.dice.roll import Offer
from rules.dice.sources import AppDice
from rules.engine.at_the_table import AtTheTable
from rules.engine.play import Answer, perform
from rules.history.players_view import players_events
from rules.saga.checks.calling import KEPT, CallCheck
from rules.saga.checks.chances import chances_of
from rules.saga.checks.rolling import PutCheckAway, TryAgain
from rules.saga.checks.tasks import BeginTask, PutTaskAway, TaskRound, usual_round
from rules.saga.checks.typed import typed_check
from rules.sheet.edits import SetStandingOrders
from rules.sheet.roster import DeleteCharacter
from rules.state.character import StandingOrder
from rules.state.checks import Ending, Share, Stranger, Task, TaskKind
from rules.state.event import Secret
from rules.state.saga import Attitude, Subject, SubjectKind
from tests.helpers import Fight, Party, ours, theirs

SKILLS = {"skills": {"notice": "d6", "persuasion": "d8"}}


class Table(Party):
    """The heroes are asked for their dice."""

    def __init__(self, **options):
        super().__init__(orm=SKILLS, ragna=SKILLS, helgi=SKILLS, ulf={})
        self.campaign = replace(self.campaign, options=Options(**options))

    def call(self, command):
        return self.do(command, source=AtTheTable(self.campaign))

    @property
    def asked(self):
        return [".".join(it.step.ask.key) for it in self.campaign.questions.values()]

    def answer(self, who, typed=None):
        (question,) = (it for it in self.campaign.questions.values() if it.step.ask.roller == who)
        return self.call(Answer(question.id, typed, decline=typed is None))

    @property
    def check(self):
        return list(self.campaign.checks.values())[-1]

    @property
    def totals(self):
        return {it.who.id: it.roll.total for it in self.check.rollers if it.roll}


@pytest.fixture
def fight():
    return Fight(
        None,
        helgi=ours("helgi", "C4"),
        gunnar=ours("gunnar", "D4"),
        ulf=theirs("raider", "C1"),
        sven=theirs("raider", "D1"),
    )


def test_all_are_asked_at_once_and_answer_in_any_order():
    table = Table()
    table.call(CallCheck("notice", ("orm", "ragna", "ulf"), -1))
    assert table.asked == ["orm.check", "ragna.check", "ulf.check"]
    assert table.answer("ragna", "6+3, 2") == ["check", "checked-raise"]
    table.answer("ulf", "3, 2")
    assert table.asked == ["orm.check", "ulf.check-again"]
    table.answer("ulf", "4+3, 2")
    table.answer("orm", "5, 1")
    assert (table.totals, table.check.stage) == ({"orm": 4, "ragna": 8, "ulf": 4}, None)
    assert table["ulf"].character.bennies == 2


@pytest.mark.parametrize(("setting", "asked"), [("all", 0), ("foes", 2), ("none", 2)])
def test_the_dice_setting_holds(setting, asked):
    table = Table(app_rolls=setting, offer_rerolls="never")
    table.call(CallCheck("notice", ("orm", "ragna")))
    assert len(table.asked) == asked


def test_a_standing_order_throws_a_check_and_leaves_no_offer_waiting():
    table = Table(offer_rerolls="always")
    table.call(SetStandingOrders("orm", (StandingOrder.THROW,)))
    table.call(CallCheck("notice", ("orm", "ragna")))
    assert (table.asked, list(table.totals)) == (["ragna.check"], ["orm"])


@pytest.mark.parametrize(("trait", "total"), [("notice", 6), ("strength", 8)])
def test_help_is_at_most_four_but_for_strength(trait, total):
    table = Table()
    table.call(CallCheck(trait, ("orm",), helpers=("ragna", "helgi")))
    assert table.asked == ["ragna.help", "helgi.help"]
    table.answer("ragna", "=13")
    table.answer("helgi", "=15")
    table.answer("orm", "2, 1")
    assert table.totals["orm"] == total


def test_a_helper_needs_the_skill():
    table = Table()
    assert table.call(CallCheck("notice", ("orm",), helpers=("ulf",))) == ["check-called", "cannot-help"]
    assert table.asked == ["orm.check"]


def test_two_ones_fail_whatever_is_added():
    table = Table(offer_rerolls="never")
    table.call(CallCheck("notice", ("orm",), 4))
    assert table.answer("orm", "1, 1")[-1] == "checked-critical"


def test_an_opponent_rolls_once_and_last():
    table = Table(offer_rerolls="never")
    table.call(CallCheck("notice", ("orm", "ragna", "helgi"), against=("ulf",), against_trait="spirit"))
    for who, typed in (("orm", "=9"), ("ragna", "=5"), ("helgi", "=4")):
        assert "ulf.resist" not in table.asked
        table.answer(who, typed)
    assert table.answer("ulf", "5, 1") == ["check", "opposed-raise", "opposed-tie", "opposed-lost"]


def test_a_secret_check_is_thrown_by_the_gm_and_takes_no_benny():
    table = Table(offer_rerolls="always")
    table.call(CallCheck("notice", ("orm", "ragna"), secret=True))
    assert (table.asked, len(table.totals), list(players_events(table.events))) == ([], 2, [])


def test_a_secret_check_stays_secret_in_a_fight(fight):
    fight.step("initiative", first="party")
    fight.ok("check", "helgi", trait="notice", secret=True)
    assert [Secret.ALL in it.secrets for it in fight.events] == [True] * 3


def test_a_benny_may_follow_a_success_and_the_better_roll_stands():
    table = Table()
    table.call(CallCheck("notice", ("orm",)))
    table.answer("orm", "5, 1")
    table.call(TryAgain(table.check.id, 0))
    table.answer("orm", "4, 1")
    assert (table.totals, table["orm"].character.bennies, table.asked) == ({"orm": 5}, 2, [])


def test_calling_off_frees_those_who_waited_and_old_checks_are_forgotten():
    table = Table()
    table.call(CallCheck("notice", ("orm",), against=("ulf",)))
    waiting = table.check.id
    with pytest.raises(Refusal):
        table.call(DeleteCharacter("ulf"))
    for _ in range(10):
        table.do(CallCheck("notice", ("ragna",)))
    assert len(table.campaign.checks) == KEPT + 1
    assert table.call(PutCheckAway(waiting)) == ["check-called-off"]
    assert table.asked == []


@pytest.mark.parametrize(
    "call",
    [
        CallCheck("notice", ("orm",)),
        CallCheck("notice", ("orm",), 3),
        CallCheck("notice", ("orm",), -2, helpers=("ragna", "helgi")),
        CallCheck("persuasion", ("orm",), against=("ragna",), stranger=Stranger("Jarl", 8)),
    ],
)
def test_the_odds_are_what_many_rolls_give(call):
    campaign, runs, wins, raises = Table().campaign, 1500, 0, 0
    check = call.planned(campaign)
    for seed in Random(1).sample(range(10**6), runs):
        code = perform(replace(campaign, seed=seed), call, AppDice()).events[-1].code
        wins, raises = wins + code.endswith(("success", "won", "raise")), raises + code.endswith("raise")
    wanted = chances_of(campaign, check, check.sharing(Share.CHECK)[0])
    assert (wins / runs, raises / runs) == pytest.approx(wanted, abs=0.035)


# The fight file


def test_the_file_takes_a_trait_by_any_name_and_no_unknown_one(fight):
    for trait in ("Smarts", "ум", "Common Knowledge", "common_knowledge", "Общие знания"):
        assert fight.ok("check", "helgi", trait=trait, dice={"check": [3, 2]}) == {"helgi.check": 3}
    assert fight.ok("check", "helgi", trait="Знание (Корабли)", dice={"check": [3, 2]}) == {"helgi.check": 1}
    with pytest.raises(FileError):
        fight.step("check", "helgi", trait="notise")


def test_the_file_opposes_and_rerolls(fight):
    dice = {"check": [2, 1], "check-again": [5, 1], "ulf.resist": [3]}
    rolls = fight.ok("check", "helgi", trait="spirit", modifier=1, against="ulf", reroll=True, dice=dice)
    assert rolls == {"helgi.check": 3, "helgi.check-again": 6, "ulf.resist": 3}
    assert fight.state("helgi", "bennies") == 2
    assert fight.refused("check", "helgi", trait="smarts", against="helgi") == "impossible"
    assert fight.refused("check", "helgi", trait="smarts", dice={"check": [2]}) == "dice"


def test_a_band_of_extras_rolls_once_with_a_wild_die(fight):
    assert fight.ok("check", ["ulf", "sven"], trait="vigor", band=True, dice={"ulf.check": [1, 5]}) == {"ulf.check": 5}
    assert [it.id for it in fight.events[-1].names] == ["ulf", "sven"]
    assert fight.ok("check", "ulf", trait="vigor", band=True, led=True, dice={"check": [1, 9]}) == {"ulf.check": 9}


def test_in_a_fight_it_takes_no_turn_and_a_benny_out_of_turn_needs_a_declaration(fight):
    fight.step("initiative", first="foes")
    fight.ok("check", "ulf", trait="notice")
    assert not fight.scene.has_begun("ulf")
    fight.do(CallCheck("notice", ("helgi",), -20), source=AtTheTable(fight.campaign))
    (question,) = fight.campaign.questions.values()
    fight.do(Answer(question.id, "2, 1"), source=AtTheTable(fight.campaign))
    assert (question.encounter, fight.campaign.questions) == (fight.scene.encounter.id, {})


@pytest.mark.parametrize(
    ("typed", "read"),
    [
        ("Убеждение+2", ("persuasion", 2, "")),
        ("persuasion − 1 + 3", ("persuasion", 2, "")),
        ("Сила", ("strength", 0, "")),
        ("внимание-1 следы на снегу", ("notice", -1, "следы на снегу")),
        ("Notice # the 2 ships", ("notice", 0, "the 2 ships")),
        ("убежд +1", ("persuasion", 1, "")),
        ("Знание (Закон)+1", ("knowledge:law", 1, "")),
        ("common-knowledge", ("common-knowledge", 0, "")),
        *(
            (it, None)
            for it in ("Сила+к3", "Str+2+d6", "Str+2 + d6", "Сила+2к6", "Сила +2 к6", "2d6", "d", "", "меч+2")
        ),
    ],
)
def test_a_typed_check(typed, read):
    call = typed_check(Table().campaign, "orm", typed)
    assert (call and (call.trait, call.modifier, call.reason)) == read


# Parleys


def parley(attitude, **facts):
    table = Table(offer_rerolls="never")
    jarl = Subject(1, SubjectKind.PERSON, "Jarl", attitude=attitude, **facts)
    table.campaign = replace(table.campaign, subjects={1: jarl})
    table.call(CallCheck("persuasion", ("orm",), subject=1))
    return table


@pytest.mark.parametrize(
    ("was", "faces", "now"),
    [
        ("neutral", "4, 1", "friendly"),
        ("neutral", "1, 4", "friendly"),
        ("hostile", "8+8+1, 1", "neutral"),
        ("friendly", "8+1, 1", "helpful"),
        ("neutral", "3, 1", "uncooperative"),
        ("friendly", "1, 3", "uncooperative"),
        ("hostile", "1, 1", "hostile"),
    ],
)
def test_persuasion_moves_an_attitude(was, faces, now):
    table = parley(Attitude(was))
    table.answer("orm", faces)
    assert (table.campaign.subjects[1].attitude, table.events[-1].in_saga) == (now, True)


def test_a_parley_needs_faces_spares_heroes_and_keeps_a_secret_person_secret():
    table = parley(Attitude.NEUTRAL, secret=True)
    with pytest.raises(Refusal):
        table.answer("orm", "=3")
    table.answer("orm", "5, 1")
    assert [it.code for it in players_events(table.events)] == ["check", "checked-success"]
    with pytest.raises(Refusal):
        parley(Attitude.NEUTRAL, character="ragna")


# Tasks


def begun(kind, **facts):
    table = Table()
    table.do(BeginTask(Task(0, kind, "The storm", "orm", "persuasion", **facts)))
    return table


def next_round(table, dice, **facts):
    (task,) = table.campaign.tasks.values()
    table.do(TaskRound(task.id, usual_round(task), **facts), dice)
    return table.campaign.tasks[task.id]


@pytest.mark.parametrize(
    ("rounds", "scores", "ending"),
    [
        ([(2, [8, 6, 1]), (1, [8, 4, 1])], (3, 2), Ending.DONE),
        ([(2, [6, 1]), (3, [5, 1]), (4, [7, 1])], (1, 0, 1), Ending.TOO_LATE),
        ([(2, [6, 1]), (1, [7, 1])], (1, 0), Ending.RUINED),
    ],
)
def test_a_dramatic_task(rounds, scores, ending):
    table = begun(TaskKind.DRAMATIC, rounds=3, modifier=-2)
    for suit, faces in rounds:
        task = next_round(table, {"gm.suit": [suit], "orm.check": faces})
    assert (task.scores, task.ending, table.events[-1].in_saga) == (scores, ending, True)
    with pytest.raises(Refusal):
        next_round(table, None)


@pytest.mark.parametrize(
    ("theirs", "scores", "ending"),
    [
        ((1, 2, 7), (2, 2, 0), Ending.AT_A_PRICE),
        ((1, 1, 6), (2, 2, 1), Ending.WON_OVER),
        ((6, 7, 7), (1, 0, 0), Ending.GRUDGING),
        ((6, 8, 7), (1, -1, 0), Ending.UNSETTLED),
        ((11, 7, 6), (-2, 0, 1), Ending.LOST),
    ],
)
def test_a_social_conflict(theirs, scores, ending):
    table = begun(TaskKind.CONFLICT, rounds=3, stranger=Stranger("Jarl", 12))
    for face in theirs:
        task = next_round(table, {"orm.check": [5, 1], "gm.resist": [face]}, better=Share.CHECK)
    assert (task.scores, task.ending) == (scores, ending)


def test_on_a_technical_matter_the_lower_die_argues():
    table = begun(TaskKind.CONFLICT, rounds=3, against="ragna", knowledge="knowledge:law")
    next_round(table, {"orm.check": [3, 1], "ragna.resist": [2, 1]})
    assert table.totals == {"orm": 1, "ragna": 0}


def test_one_round_at_a_time_and_putting_a_task_away_calls_it_off():
    table = begun(TaskKind.DRAMATIC, rounds=5, complication=0)
    (task,) = table.campaign.tasks.values()
    table.call(TaskRound(task.id, usual_round(task)))
    table.answer("orm", "2, 1")
    assert [it.step.ask.offer for it in table.campaign.questions.values()] == [Offer.BENNY]
    with pytest.raises(Refusal):
        table.call(TaskRound(task.id, usual_round(task)))
    table.call(PutTaskAway(task.id))
    assert (table.campaign.tasks, table.campaign.checks, table.asked) == ({}, {}, [])
