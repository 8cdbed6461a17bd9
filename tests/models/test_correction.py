from contextlib import closing
from dataclasses import replace
from random import Random

import pytest

from models.campaign_file import CampaignFile
from models.exchange.posts.dice import PostDice
from models.exchange.posts.pages.reader import posts_in
from rules.board.cells import Cell
from rules.combat.attack.command import Attack
from rules.combat.manoeuvres.hands import Drop, PickUp
from rules.combat.movement.move import Move
from rules.combat.orders.order import Order
from rules.combat.rounds.ending import FinishFight
from rules.combat.rounds.initiative import RollInitiative
from rules.combat.rounds.phases import EndPhase
from rules.core.refusal import Refusal
from rules.dice.sources import AppDice, Listed
from rules.engine.at_the_table import AtTheTable
from rules.engine.play import Answer, perform
from rules.events.rulings import Changed
from rules.history.correction import Amendment, correct, differences
from rules.history.rerun import rolls_of
from rules.history.today import Today
from rules.rulebook.edits import SetEntry, SetOption
from rules.sheet.condition import SetCondition
from rules.sheet.roster import NewCharacter
from rules.shop.trade import Give
from rules.state.encounter import Side
from tests.helpers import Fight, ours, theirs
from tests.models.files import do, random_fight, strike, tables

BLOW, SECOND = 2, 3


def corrected(file, **amendment):
    record = file.record("fight")
    return correct(Today(record, file.campaign), Amendment(**amendment))


@pytest.fixture
def file(tmp_path):
    fight = Fight(
        None,
        helgi=ours("warrior", "C4"),
        gunnar=ours("warrior", "D4"),
        kol=theirs("thrall", "C3"),
        ulf=theirs("thrall", "D3"),
    )
    with closing(CampaignFile.create(tmp_path / "fight.skjald", fight.campaign)) as file:
        do(file, RollInitiative("fight", Side.PARTY))
        yield file


def out(campaign):
    return [who for who, character in campaign.characters.items() if character.out]


@pytest.mark.parametrize("seed", [0, 1, 2, 3, 52])
def test_a_record_played_again_unchanged_ends_where_it_ended(tmp_path, seed):
    with closing(random_fight(tmp_path / "fight.skjald", seed, 150)) as file:
        record = file.record("fight")
        correction = corrected(file, commands={it.number: it.entry.command for it in record.entries})
        assert len(correction.entries) > 15
        assert [
            rerun.was for rerun in correction.entries if rerun.refusal or rerun.new_rolls or rerun.by_newer_rule
        ] == []
        assert correction.campaign == file.campaign


def test_a_mistyped_die_is_changed_and_later_entries_keep_their_dice(file):
    strike(file, "helgi", "kol", attack=[5, 2], damage=[5, 5])
    strike(file, "gunnar", "ulf", attack=[5, 2], damage=[5, 5])
    correction = corrected(file, faces={(BLOW, "helgi", "damage", 0): "1, 1"})
    assert (out(file.campaign), out(correction.campaign)) == (["kol", "ulf"], ["ulf"])
    assert differences(file.campaign, correction.campaign, "fight") == ["kol"]
    assert correction.entries[-1].now.entry.events == correction.entries[-1].was.events


def test_damage_dice_stand_when_a_correction_adds_or_takes_the_raise_die(file):
    strike(file, "helgi", "kol", attack=[5, 2], damage=[1, 2])
    strike(file, "gunnar", "ulf", attack=[6, 6, 3, 2], damage=[2, 1, 3])
    faces = {(BLOW, "helgi", "attack", 0): "15, 2", (SECOND, "gunnar", "attack", 0): "5, 2"}
    raised, lowered = (rolls_of(it.number, it.now.entry) for it in corrected(file, faces=faces).entries)
    assert raised[BLOW, "helgi", "damage", 0].faces[:-1] == ((1,), (2,))
    assert lowered[SECOND, "gunnar", "damage", 0].faces == ((2,), (1,))


def test_a_question_keeps_its_thrown_dice_through_a_correction(file):
    dice = PostDice(posts_in("Драка 15, 2; урон 1, 2")[0].rolls, "helgi", AtTheTable(file.campaign))
    file.commit([perform(file.campaign, Attack("fight", "helgi", "kol"), dice)])
    correction = corrected(file, faces={(BLOW, "helgi", "attack", 0): "14, 2"})
    assert [it.step.begun for it in correction.campaign.questions.values()] == [((1,), (2,), ())]


def test_faces_that_cannot_be_are_refused(file):
    strike(file, "helgi", "kol", attack=[5, 2], damage=[5, 5])
    with pytest.raises(Refusal):
        corrected(file, faces={(BLOW, "helgi", "damage", 0): "48, 1"})


def test_a_wrong_target_is_changed_and_what_no_longer_fits_is_named(file):
    strike(file, "helgi", "kol", attack=[5, 2], damage=[5, 5])
    strike(file, "gunnar", "ulf", attack=[5, 2], damage=[1, 1])
    correction = corrected(file, commands={BLOW: Attack("fight", "helgi", "ulf")})
    assert out(correction.campaign) == ["ulf"]
    assert [(rerun.number, rerun.refusal.args[0]) for rerun in correction.entries if rerun.refusal] == [
        (SECOND, "no-target")
    ]


def test_a_misfit_can_be_allowed(file):
    strike(file, "helgi", "kol", attack=[5, 2], damage=[5, 5])
    strike(file, "gunnar", "ulf", attack=[5, 2], damage=[5, 5])
    do(file, Move("fight", "gunnar", (Cell.parse("D3"),)))
    step = SECOND + 1
    assert corrected(file, removed=frozenset([SECOND])).entries[-1].refusal
    assert corrected(file, removed=frozenset([BLOW]), overruled=frozenset([step])).entries[-1].now


def test_a_miss_made_a_hit_asks_for_its_damage(file):
    strike(file, "helgi", "kol", attack=[2, 1])
    hit = {(BLOW, "helgi", "attack", 0): "5, 2"}
    assert list(corrected(file, faces=hit).entries[-1].new_rolls) == [(BLOW, "helgi", "damage", 0)]
    assert out(corrected(file, faces={**hit, (BLOW, "helgi", "damage", 0): "5, 5"}).campaign) == ["kol"]


def test_a_bare_total_is_asked_again_once_its_faces_matter(tmp_path):
    fight = Fight(None, helgi=ours("warrior", "C4"), kol=theirs("thrall", "C3"), ketil=theirs("warrior", "D3"))
    with closing(CampaignFile.create(tmp_path / "fight.skjald", fight.campaign)) as file:
        do(file, RollInitiative("fight", Side.PARTY))
        strike(file, "helgi", "kol", {"damage": 7}, attack=[6, 1, 1])
        assert not corrected(file, commands={BLOW: Attack("fight", "helgi", "kol")}).entries[-1].new_rolls
        assert list(corrected(file, commands={BLOW: Attack("fight", "helgi", "ketil")}).entries[-1].new_rolls) == [
            (BLOW, "helgi", "damage", 0)
        ]


def test_a_later_option_or_entry_never_rewrites_what_happened(file):
    strike(file, "helgi", "kol", attack=[5, 2], damage=[5, 5])
    strike(file, "gunnar", "ulf", attack=[2, 1])
    weapon = file.campaign.catalogue.gear[file.campaign.characters["helgi"].items[0].gear]
    do(file, SetEntry(replace(weapon, weapon=None)))
    do(file, SetOption("shield_arc", "all-round"))
    correction = corrected(file, commands={BLOW: Attack("fight", "helgi", "kol")}, removed=frozenset([SECOND]))
    assert correction.entries[0].now.entry.events == correction.entries[0].was.events
    assert (out(correction.campaign), correction.campaign.options) == (["kol"], file.campaign.options)


def test_a_correction_is_logged_corrected_again_and_undone(file):
    strike(file, "helgi", "kol", attack=[5, 2], damage=[5, 5])
    strike(file, "gunnar", "ulf", attack=[5, 2], damage=[5, 5])
    before, told = tables(file.path, but=["journal", "blob"]), (Changed(),)
    file.commit_correction(corrected(file, removed=frozenset([BLOW])), told)
    assert (out(file.campaign), file.log("fight", 9)[-1]) == (["ulf"], told)
    file.commit_correction(corrected(file, commands={SECOND: Attack("fight", "gunnar", "kol")}), told)
    assert out(file.campaign) == ["kol"]
    file.undo()
    file.undo()
    assert tables(file.path, but=["journal", "blob"]) == before


@pytest.fixture
def duel(tmp_path):
    fight = Fight(None, helgi=ours("warrior", "C4"), kol=theirs("thrall", "C3"))
    with closing(CampaignFile.create(tmp_path / "fight.skjald", fight.campaign)) as file:
        do(file, RollInitiative("fight", Side.PARTY))
        yield file


def rolls(correction):
    events = (event for it in correction.entries if it.now for event in it.now.entry.events)
    return [(*event.roll.ask.key, event.roll.faces) for event in events if event.roll]


@pytest.mark.parametrize("as_order", [False, True])
def test_one_whom_a_correction_shakes_gets_his_roll_to_recover(duel, as_order):
    strike(duel, "helgi", "kol", attack=[5, 2], damage=[1, 1])
    do(duel, EndPhase("fight"))
    blow = Attack("fight", "kol", "helgi")
    do(duel, Order("fight", "kol", (blow,)) if as_order else blow, Listed({("kol", "attack"): [1]}))
    shakes = {(BLOW, "helgi", "damage", 0): "3, 3"}
    (spirit,) = (place for it in corrected(duel, faces=shakes).entries for place in it.new_rolls)
    assert rolls(corrected(duel, faces={**shakes, spirit: "5"}))[-2:] == [
        ("kol", "spirit", ((5,),)),
        ("kol", "attack", ((1,),)),
    ]
    stays_shaken = corrected(duel, faces={**shakes, spirit: "1"})
    assert (rolls(stays_shaken)[-1][:2], stays_shaken.campaign.characters["kol"].shaken) == (("kol", "spirit"), True)


def test_an_order_that_no_longer_waits_for_a_spirit_roll_keeps_the_dice_of_its_blow(duel):
    do(duel, SetCondition("helgi", "shaken", 1))
    do(duel, Order("fight", "helgi", (Attack("fight", "helgi", "kol"),)))
    for faces in ("5, 1", "5, 2", "1, 2"):
        do(duel, Answer(*duel.campaign.questions, faces))
    correction = corrected(duel, removed=frozenset([BLOW]))
    assert rolls(correction) == [("helgi", "attack", ((5,), (2,))), ("helgi", "damage", ((1,), (2,)))]


def test_a_late_turn_is_stored_in_its_place(duel):
    do(duel, EndPhase("fight"))
    do(duel, Attack("fight", "kol", "helgi"), Listed({("kol", "attack"): [1]}))
    record = duel.record("fight")
    dice = Listed({("helgi", "attack"): [5, 2], ("helgi", "damage"): [5, 5]})
    late = perform(
        Today(record, duel.campaign).restated(record.entries[1]).before, Attack("fight", "helgi", "kol"), dice
    )
    correction = corrected(duel, late=(BLOW, [late]))
    duel.commit_correction(correction, correction.told(record))
    commands = [type(it.entry.command) for it in duel.record("fight").entries]
    assert (commands, out(duel.campaign)) == ([RollInitiative, Attack, EndPhase, type(None)], ["kol"])
    duel.undo()
    assert duel.record("fight") == record


def test_a_thing_that_has_changed_hands_since_is_not_doubled(duel):
    sword = duel.campaign.characters["helgi"].items[0]
    for command in (
        Drop("fight", "helgi", sword.id),
        PickUp("fight", "helgi", sword.id),
        FinishFight("fight"),
        NewCharacter("Orm"),
    ):
        do(duel, command, AppDice())
    orm = list(duel.campaign.characters)[-1]
    do(duel, Give("helgi", sword.id, orm))
    correction = corrected(duel, removed=frozenset([SECOND]))
    duel.commit_correction(correction, (Changed(),))
    assert ([it.id for it in duel.campaign.characters[orm].items], duel.campaign.encounters["fight"].ground) == (
        [sword.id],
        (),
    )


@pytest.mark.parametrize("seed", range(3))
def test_random_corrections_leave_a_record_that_ends_where_the_fight_stands(tmp_path, seed):
    chance = Random(seed)
    with closing(random_fight(tmp_path / "fight.skjald", seed, 100)) as file:
        for _ in range(4):
            record = file.record("fight")
            # Without a roll of initiative nothing would be left to correct.
            begun = [it for it in record.entries if it.after.encounters["fight"].round][1:]
            number = chance.choice([it.number for it in begun if it.entry.command])
            correction = corrected(file, removed=frozenset([number]))
            file.commit_correction(correction, correction.told(record))
            end = file.record("fight").entries[-2].after
            assert (end.characters, end.encounters) == (file.campaign.characters, file.campaign.encounters)


def comparable(correction):
    return replace(correction, entries=[replace(it, refusal=repr(it.refusal)) for it in correction.entries])


@pytest.mark.parametrize("seed", range(3))
def test_entries_played_ahead_give_each_correction_what_it_would_get_alone(tmp_path, seed):
    with closing(random_fight(tmp_path / "fight.skjald", seed, 100)) as file:
        today = Today(file.record("fight"), file.campaign)
        assert len(list(today.playing_ahead())) > 10
        for number in Random(seed).sample([it.number for it in today.record.entries if it.entry.command], 6):
            removed = frozenset([number])
            ahead, alone = correct(today, Amendment(removed=removed)), corrected(file, removed=removed)
            assert comparable(ahead) == comparable(alone)


def test_the_log_follows_a_correction_and_its_undo_and_remakes_no_other_entry(file):
    strike(file, "helgi", "kol", attack=[5, 2], damage=[5, 5])
    told = file.last_entries("fight", 60)
    correction = corrected(file, removed=frozenset([BLOW]))
    file.commit_correction(correction, correction.told(file.record("fight")))
    assert told[1].events not in file.log("fight", 60)
    file.undo()
    assert file.log("fight", 60) == [it.events for it in told]
    assert file.last_entries("fight", 60)[0] is told[0]
