"""The calendar, hazards, journeys, and powers between fights."""

from random import Random

import pytest

from models.errors import FileError
from rules.combat.damage.hazards import FaceHazard, fall_damage
from rules.combat.magic.off_board import CastOffBoard, Treat
from rules.combat.timed import ChangeEffect
from rules.core.refusal import Refusal
from rules.core.values import replace
from rules.dice.sources import Listed
from rules.engine.at_the_table import AtTheTable
from rules.engine.play import Answer
from rules.engine.steps import dump_step, load_step, waiting_steps
from rules.events.days import Journeyed
from rules.saga.days import PassTime, SetDate, SetHazardRules
from rules.saga.journeys import ThrowTheRest, Travel, planned
from rules.sheet.condition import SetCondition
from rules.sheet.healing import Tend
from rules.state.calendar import Calendar, Date
from rules.state.character import Fate
from rules.state.fatigue import causes_of, levels_of
from rules.state.hazards import Hazard, HazardRules
from rules.state.journey import Journey, Ration, Route, Supply
from rules.state.ship import Ship
from tests.helpers import Fight, Party, ours, theirs

FAILS, HOLDS = [2, 3], [5, 1]
DOOMED, HARDY = {"tweaks": {"all-traits": -99}}, {"tweaks": {"all-traits": 99}}
POWERS = ["healing", "darksight", "armor", "succor", "environmental-protection", "slumber", "bolt", "havoc"]
SEER = {"edges": ["arcane-background:magic"], "skills": {"spellcasting": "d8"}, "powers": POWERS}


def suffer(party, hazard, times=1, who="orm", **keys):
    for _ in range(times):
        party.do(FaceHazard((who,), hazard, **keys), {f"{who}.hazard": FAILS})
    return party[who].character


def at_table(party, command):
    return party.do(command, source=AtTheTable(party.campaign))


def rolled(party, hazard):
    return [it.roll for it in party.events if it.code == "hazard" and it.name == hazard.label]


def cast(party, power, *targets, dice=(5, 1), **keys):
    return party.do(CastOffBoard("", "groa", power, targets=targets, **keys), {"groa.cast": list(dice)})


# The calendar


@pytest.mark.parametrize(
    ("began", "hours", "date"),
    [
        ((980, 10, 14, 8), 16, (980, 10, 15, 0)),
        ((980, 2, 28, 0), 24, (980, 2, 29, 0)),
        ((900, 2, 28, 0), 24, (900, 2, 29, 0)),  # a leap year for Julius, though not for Gregory
        ((981, 2, 28, 0), 24, (981, 3, 1, 0)),
        ((980, 12, 30, 23), 25, (981, 1, 1, 0)),
        ((984, 12, 31, 5), 0, (984, 12, 31, 5)),
    ],
)
def test_dates_are_julian(began, hours, date):
    assert Calendar(Date(*began)).date_of(hours) == date


def test_setting_the_date_names_the_present_hour_and_passes_no_time():
    party = Party(orm={})
    party.do(PassTime(50))
    party.do(SetDate(Date(1000, 1, 1, 6)))
    assert (party.campaign.hour, party.campaign.calendar.date_of(50)) == (50, (1000, 1, 1, 6))
    with pytest.raises(Refusal, match="no-such-date"):
        party.do(SetDate(Date(1001, 2, 29)))


def test_minutes_add_up_to_the_golden_hour_and_to_a_power_point():
    party = Party(groa=SEER | {"power_spent": 5}, orm={})
    party.do(PassTime(0, minutes=50))
    party.do(SetCondition("orm", "wounds", 2))
    party.do(PassTime(0, minutes=50))
    assert (party.campaign.hour, party["groa"].power_points, party["orm"].character.fresh_wounds) == (1, 6, 2)
    party.do(PassTime(0, minutes=10))
    with pytest.raises(Refusal, match="wounds-too-old"):
        party.do(Tend("groa", "orm"))


# Hazards


@pytest.mark.parametrize("hazard", [it for it in Hazard if not it.deals_damage])
def test_a_failure_is_a_level_of_fatigue_and_only_bruises_never_fell(hazard):
    party = Party(orm={})
    character = suffer(party, hazard, 3)
    assert (character.fatigue, character.out, causes_of(character)) == (2, hazard is not Hazard.BRUISES, [hazard])
    trait = {Hazard.SLEEP: "Spirit", Hazard.DROWNING: "Swimming"}.get(hazard, "Vigor")
    assert rolled(party, hazard)[0].ask.trait.en == trait


def test_anemic_winter_clothes_and_the_gms_numbers_count():
    party = Party(orm={"hindrances": ["anemic"], "gear": ["winter-clothes"]})
    party.do(FaceHazard(("orm",), Hazard.COLD, -1), {"orm.hazard": HOLDS})
    assert [it.value for it in rolled(party, Hazard.COLD)[0].ask.modifiers.parts] == [-1, -2, 2]
    party.do(SetHazardRules(HazardRules(cold=replace(HazardRules().cold, modifier=4))))
    party.do(FaceHazard(("orm",), Hazard.COLD), {"orm.hazard": HOLDS})
    assert rolled(party, Hazard.COLD)[0].total == 7
    with pytest.raises(Refusal, match="dice-not-plain"):
        party.do(SetHazardRules(HazardRules(fire=replace(HazardRules().fire, dice="Strength+d6"))))


@pytest.mark.parametrize(
    ("edge", "hazard"),
    [
        ("undead", Hazard.POISON),
        ("aquatic", Hazard.DROWNING),
        ("immunity:fire", Hazard.FIRE),
        ("immunity:cold", Hazard.COLD),
    ],
)
def test_the_immune_do_not_roll(edge, hazard):
    assert Party(orm={"edges": [edge]}).do(FaceHazard(("orm",), hazard)) == ["faces-hazard", "immune"]


@pytest.mark.parametrize(
    ("hazard", "minutes"),
    [
        ("cold", 30),
        ("hunger", 60),
        ("thirst", 60),
        ("sleep", 240),
        ("bruises", 1440),
        ("drowning", 5),
        ("poison", 1440),
    ],
)
def test_each_kind_of_fatigue_lifts_at_its_own_rate(hazard, minutes):
    party = Party(orm={})
    suffer(party, Hazard(hazard), 2)
    party.do(PassTime(0, rested=True, minutes=2 * minutes - 1))
    assert party["orm"].character.fatigue == 1
    party.do(PassTime(0, rested=True, minutes=1))
    assert (party["orm"].character.fatigue, party["orm"].character.exposures) == (0, ())


def test_time_alone_mends_bruises_but_feeds_nobody():
    party = Party(orm={})
    suffer(party, Hazard.BRUISES)
    suffer(party, Hazard.HUNGER)
    party.do(PassTime(48))
    assert causes_of(party["orm"].character) == [Hazard.HUNGER]


def test_a_disease_runs_its_days_and_a_chronic_one_stays():
    party = Party(orm={}, kol={})
    suffer(party, Hazard.DISEASE)
    suffer(party, Hazard.DISEASE, who="kol", sort="grave")
    party.do(PassTime(24, rested=True))
    (days,) = (it.count for it in party.events if it.code == "lingers-health")
    party.do(PassTime(24 * (days - 1) - 1, rested=True))
    assert party["orm"].character.fatigue == 1
    party.do(PassTime(1))
    assert (party["orm"].character.fatigue, party["kol"].character.fatigue) == (0, 2)
    party.do(SetCondition("kol", "fatigue", 0))
    assert party["kol"].character.exposures == ()


def test_one_whom_the_cold_has_felled_rolls_for_his_life():
    assert suffer(Party(orm={}), Hazard.COLD, 4).fate is Fate.DEAD


def test_the_starved_die_unless_they_are_fed():
    party = Party(orm={})
    suffer(party, Hazard.HUNGER, 3)
    starved = party.campaign
    assert "dies-of" in party.do(PassTime(18))
    party.campaign = starved
    party.do(PassTime(1, rested=True))
    assert (party["orm"].character.out, party["orm"].character.fatigue) == (False, 2)


def test_the_drowned_die_within_rounds_unless_treated():
    party = Party(orm={}, groa={"skills": {"healing": "d10"}})
    suffer(party, Hazard.DROWNING, 3)
    drowned = party.campaign
    with pytest.raises(Refusal, match="would-die"):
        party.do(PassTime(0, minutes=1))
    party.do(PassTime(0, minutes=10), overrule=True)
    assert party["orm"].character.fate is Fate.DEAD
    party.campaign = drowned
    party.do(Treat("groa", "orm"), {"groa.healing": [8, 1]})
    party.do(PassTime(0, minutes=10))
    assert (party["orm"].character.out, party["orm"].character.fatigue) == (False, 1)


def test_a_knockout_poison_wears_off_by_the_calendar():
    party = Party(orm={})
    party.do(FaceHazard(("orm",), Hazard.POISON, sort="knockout"), {"orm.hazard": FAILS, "orm.duration": [4, 4]})
    party.do(PassTime(7, rested=True))
    assert party["orm"].character.out
    assert "comes-round" in party.do(PassTime(1))


def test_a_fall_off_the_board_is_soaked_at_once():
    rule = replace(HazardRules().falling, dice=fall_damage(HazardRules().falling, 7))
    assert (rule.dice, fall_damage(HazardRules().falling, 500)) == ("3d6+3", "10d6+10")
    party = Party(orm={})
    dice = Listed({("orm", "damage"): [4, 4, 2], ("orm", "soak-1"): HOLDS}, bennies=[("orm", "soak-1")])
    party.do(FaceHazard(("orm",), Hazard.FALLING, rule=rule), source=dice)
    assert (party["orm"].character.wounds, party["orm"].character.bennies, party["orm"].character.shaken) == (
        1,
        2,
        True,
    )


def test_hazards_in_a_fight_take_no_turn_and_their_wounds_wait_like_any():
    fight = Fight(a=ours("warrior", "C3"), b=theirs("thrall", "C9", edges=["weakness:fire,+4"]))
    assert fight.ok("hazard", ["a", "b"], kind="fire", modifier=8, dice={"a.damage": [4], "b.damage": [1]}) == {
        "a.damage": 12,
        "b.damage": 13,
    }
    assert (fight.state("a", "wounds"), fight.state("a", "pending") > 0, fight.state("b", "out")) == (0, True, True)
    assert not fight.scene.has_begun("a")


def test_water_halves_a_fall_and_a_dive_cancels_it():
    fight = Fight(None, a=ours("warrior", "C3"))
    keys = {"kind": "falling", "sort": "water", "damage": "4d6+4"}
    assert list(fight.ok("hazard", "a", dice={"hazard": HOLDS}, **keys)) == ["a.hazard"]
    assert fight.ok("hazard", "a", dice={"hazard": [1, 2], "damage": [1, 1]}, **keys)["a.damage"] == 4


@pytest.mark.parametrize(
    ("keys", "named"),
    [({"sort": "water"}, "steps.1.sort"), ({"damage": "d6"}, "steps.1.damage"), ({"trait": "Zeal"}, "Zeal")],
)
def test_a_hazard_step_names_the_key_that_does_not_suit_it(keys, named):
    with pytest.raises(FileError, match=named):
        Fight(None, a=ours("warrior", "C3")).ok("hazard", "a", kind="cold", **keys)


def test_the_gm_sets_what_a_dive_cancels_and_how_hard_the_drowned_are_to_revive():
    party, usual = Party(orm={}), HazardRules()
    rules = HazardRules(falling=replace(usual.falling, dive=0, metres=1), drowning=replace(usual.drowning, cure=-1))
    party.do(SetHazardRules(rules))
    assert fall_damage(rules.falling, 4) == "4d6+4"
    assert "dive" not in party.do(FaceHazard(("orm",), Hazard.FALLING, sort="water"), {"orm.damage": [1]})
    assert [it.cure for it in suffer(party, Hazard.DROWNING, 3).timed] == [-1]


# Journeys


def test_stores_are_drawn_on_until_they_run_short():
    party = Party(orm={}, kol={})
    party.campaign = replace(party.campaign, ship=Ship(crew=8, food=26, water=100))
    journey = Journey(("orm", "kol"), 4, Route.SEA, food=Supply(True), water=Supply(True, halved=True), crew=True)
    voyage = planned(party.campaign, journey)
    assert (voyage.food, set(voyage.water)) == (("full", "full", "half", "none"), {Ration.HALF})
    party.do(Travel(journey))
    assert (party.campaign.ship.food, party.campaign.ship.water, party.campaign.hour) == (0, 80, 96)


@pytest.mark.parametrize(
    ("keys", "hazard", "modifiers"),
    [
        ({"frost": 5}, Hazard.COLD, [0] * 4),
        ({"frost": 60, "warm_nights": False}, Hazard.COLD, [-3] * 12),
        ({"food": Supply(days=0)}, Hazard.HUNGER, [-2] * 3),
        ({"food": Supply(halved=True)}, Hazard.HUNGER, [0] * 3),
        ({"food": Supply(days=1)}, Hazard.HUNGER, [-2]),
        ({"water": Supply(days=0)}, Hazard.THIRST, [-2] * 5),
        ({"sleepless": True}, Hazard.SLEEP, [-2, -4, -6]),
        ({"way": Route.SEA, "storm": True}, Hazard.BRUISES, [0] * 2),
        ({}, Hazard.COLD, []),
    ],
)
def test_two_days_call_for_these_rolls(keys, hazard, modifiers):
    party = Party(orm=HARDY)
    party.do(Travel(Journey(("orm",), 2, **keys)))
    assert [it.ask.modifiers.total - 99 for it in rolled(party, hazard)] == modifiers
    assert sum(bool(it.roll) for it in party.events) == len(modifiers)


def test_hunger_goes_on_from_one_journey_to_the_next():
    party = Party(orm=HARDY)
    for count in (1, 2):
        party.do(Travel(Journey(("orm",), 1, food=Supply(days=0))))
        assert len(rolled(party, Hazard.HUNGER)) == count


def test_warm_nights_undo_the_cold_and_he_arrives_as_the_last_day_left_him():
    party = Party(orm=DOOMED, kol={"fatigue": 1})
    party.do(Travel(Journey(("orm",), 5, frost=5)))
    (arrival,) = party.events[-1].arrivals
    assert (arrival.fatigue, arrival.causes.en, arrival.state, party["kol"].character.fatigue) == (2, "Cold", "", 0)


def test_one_who_drops_for_want_of_sleep_sleeps_it_off():
    party = Party(orm=DOOMED)
    codes = party.do(Travel(Journey(("orm",), 3, sleepless=True)))
    assert [it for it in codes if it.startswith(("worn", "lingers"))][2:4] == ["worn-down-out", "lingers-waking"]
    assert not party["orm"].character.out


def test_a_journey_heals_with_its_hardships_and_restores_power_points():
    party = Party(groa=SEER | {"wounds": 1, "power_spent": 10})
    party.do(Travel(Journey(("groa",), 5, storm=True)), {"groa.healing": [6, 3, 1]})
    assert [it.roll.total for it in party.events if it.roll] == [4]
    assert (party["groa"].character.wounds, party["groa"].power_points) == (0, 10)


def test_nobody_waits_for_another_and_the_last_to_arrive_sums_it_up():
    party = Party(orm={}, kol={}, ulf={"standing_orders": ["throw"], "bennies": 0})
    assert "journeyed-land" not in at_table(party, Travel(Journey(("orm", "kol", "ulf"), 1, frost=0)))
    assert [it.waiting for it in party.campaign.questions.values()] == [("orm",), ("kol",)]
    for question in party.campaign.questions.values():
        step, then = waiting_steps(question)
        assert [load_step(dump_step(it)) for it in (step, *then)] == [step, *then]
    for _ in range(2):
        assert "journeyed-land" not in at_table(party, Answer(party.campaign.question_holding("kol").id, "5, 1"))
    assert not party.campaign.question_holding("kol")
    assert at_table(party, ThrowTheRest()).count("journeyed-land") == 1
    assert [len(it.totals) for it in party.campaign.calendar.voyage.tallies] == [2, 2, 2]


def test_when_the_app_throws_it_stops_only_for_a_benny_against_dropping():
    party = Party(orm=DOOMED)
    codes = at_table(party, Travel(Journey(("orm",), 1, frost=0, warm_nights=False, thrown=True)))
    (question,) = party.campaign.questions.values()
    assert (codes.count("hazard"), question.step.ask.offer, party["orm"].character.out) == (3, "benny", False)


@pytest.mark.parametrize("seed", range(12))
def test_any_journey_ends_once_and_leaves_fatigue_with_its_causes(seed):
    chance = Random(seed)
    party = Party(orm={"wounds": 2}, kol={"fatigue": 1, "wild_card": False}, groa=SEER | {"hindrances": ["anemic"]})
    party.campaign = replace(party.campaign, seed=seed, ship=Ship(crew=3, food=20, water=30))
    for _ in range(3):
        flags = {it: chance.random() < 0.4 for it in ("storm", "warm_nights", "sleepless", "crew", "thrown")}
        food, water = (Supply(chance.random() < 0.5, chance.random() < 0.2, chance.choice([None, 2])) for _ in "fw")
        alive = tuple(who for who, it in party.campaign.characters.items() if it.fate is not Fate.DEAD)
        if not alive:
            break
        journey = Journey(alive, chance.randint(1, 6), frost=chance.choice([None, 12]), food=food, water=water, **flags)
        party.do(Travel(journey), overrule=True)
        assert sum(isinstance(it, Journeyed) for it in party.events) == 1
        assert min(party.campaign.ship.food, party.campaign.ship.water) >= 0
        for it in (it for it in party.campaign.characters.values() if not it.fate):
            assert sum(exposure.levels for exposure in it.exposures) <= levels_of(it)


# Powers


def test_a_seer_heals_after_a_fight_within_the_hour():
    party = Party(groa=SEER, orm={})
    party.do(SetCondition("orm", "wounds", 2))
    cast(party, "healing", "orm", dice=(6, 1))
    assert (party.events[1].roll.total, party["orm"].character.wounds, party["groa"].power_points) == (4, 1, 7)
    party.do(PassTime(1))
    with pytest.raises(Refusal, match="wounds-too-old"):
        cast(party, "healing", "orm")


def test_backlash_shakes_her_until_a_minute_has_passed():
    party = Party(groa=SEER)
    assert "backlash" in cast(party, "darksight", dice=(1, 5))
    with pytest.raises(Refusal, match="still-shaken"):
        cast(party, "armor")
    party.do(PassTime(0, minutes=1))
    cast(party, "armor")
    assert party["groa"].armor.total == 2
    party.do(PassTime(0, minutes=1))
    assert [it.key for it in party["groa"].character.timed] == ["darksight"]


def test_a_power_runs_out_by_the_calendar_or_is_kept_up_while_the_points_last():
    party = Party(groa=SEER, orm={}, kol={})
    cast(party, "darksight", "orm", "kol")
    begun, (effect,) = party.campaign, party["orm"].character.timed
    assert "effect-ends" not in party.do(PassTime(0, minutes=59))
    assert party.do(PassTime(0, minutes=1)).count("effect-ends") == 2
    party.campaign = begun
    party.do(ChangeEffect("", "orm", effect.id, keep_up=True))
    party.do(PassTime(8))
    assert (party.events[1].count, party["groa"].power_points, len(party["kol"].character.timed)) == (16, 0, 1)
    party.do(PassTime(1))
    assert party["kol"].character.timed == ()


def test_a_power_goes_into_a_fight_and_out_of_it():
    fight = Fight(None, groa=ours("warrior", "C3", **SEER), b=theirs("thrall", "C9"))
    cast(fight, "darksight")
    cast(fight, "armor")
    fight.do(PassTime(0, minutes=1))
    cast(fight, "armor")
    fight.ok("initiative", first="party")
    with pytest.raises(Refusal, match="do-it-on-the-board"):
        cast(fight, "healing")
    for do in ("next", "next", "finish"):
        fight.ok(do)
    assert [(it.key, it.last_round) for it in fight["groa"].character.timed] == [("darksight", 589)]


def test_protection_keeps_off_the_cold_for_as_long_as_it_is_kept_up():
    party = Party(groa=SEER, orm=HARDY)
    cast(party, "environmental-protection", "orm")
    party.do(ChangeEffect("", "orm", party["orm"].character.timed[0].id, keep_up=True))
    assert "hazard" not in party.do(Travel(Journey(("orm",), 2, frost=0)))


def test_succor_rouses_one_who_has_dropped_and_healing_does_not():
    party = Party(groa=SEER, orm={})
    party.do(SetCondition("orm", "wounds", 1))
    suffer(party, Hazard.THIRST, 3)
    cast(party, "healing", "orm")
    assert (party["orm"].character.wounds, party["orm"].character.out) == (0, True)
    cast(party, "succor", "orm")
    (exposure,) = party["orm"].character.exposures
    assert (party["orm"].character.out, exposure.levels, exposure.felled) == (False, 2, False)


def test_at_a_stranger_a_power_is_only_paid_for_and_timed():
    party = Party(groa=SEER, orm={})
    cast(party, "slumber", stranger=True)
    assert (party["groa"].helpless, party["groa"].character.timed[0].last_round) == (None, 10)
    with pytest.raises(Refusal, match="needs-board"):
        cast(party, "havoc", "orm")


def test_every_power_can_be_cast_between_fights():
    powers = Party().campaign.catalogue.powers.values()
    begun = Party(groa=SEER | HARDY | {"powers": [it.id for it in powers]}, orm={})
    for power, way in ((it, way) for it in powers for way in range(len(it.workings))):
        choice = {"trait": "vigor", "edge": "block", "": ""}[power.workings[way].choice]
        for stranger in (True, False)[: 1 if power.workings[way].deed in ("knock", "scatter", "frighten") else 2]:
            party = Party()
            party.campaign = begun.campaign
            command = CastOffBoard("", "groa", power.id, way, ("orm",), choice=choice, stranger=stranger)
            assert "cast-works" in party.do(command, overrule=True)
            party.do(PassTime(2), overrule=True)
            assert party["orm"].character.timed == party["groa"].character.timed == ()
