from dataclasses import replace
from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from rules.catalogue.catalogue import Catalogue
from rules.core.refusal import Refusal
from rules.derived.points import points_of
from rules.derived.problems import problems_of
from rules.derived.profile import Profile
from rules.derived.profiles import profile_of
from rules.derived.traits import advances_earned
from rules.dice.die import Die
from rules.saga.days import PassTime
from rules.sheet.archetypes import lore, random_hero
from rules.sheet.condition import AwardBenny, AwardXp, Injure, SetCondition
from rules.sheet.edits import AllowProblem, SetAdvance, SetTrait
from rules.sheet.healing import Tend
from rules.state import pack
from rules.state.character import Injury, Lasts
from tests.helpers import SIXES, Party, faults, hero

FULL_SKILLS = dict.fromkeys(("fighting", "notice", "stealth", "swimming", "climbing", "taunt", "boating"), "d6") | {
    "riding": "d4"
}
MAGE = {"edges": ["arcane-background:magic"], "skills": {"spellcasting": "d6"}}


@pytest.mark.parametrize(
    ("keys", "expected"),
    [
        ({"skills": FULL_SKILLS}, []),
        ({"skills": FULL_SKILLS | {"riding": "d6"}}, ["points"]),
        ({"skills": FULL_SKILLS | {"riding": "d6"}, "hindrances": ["loyal"]}, []),
        ({"edges": ["luck", "alertness"], "hindrances": ["loyal"]}, ["points"]),
        ({"edges": ["luck", "alertness", "brave"], "hindrances": ["curious", "heroic"]}, ["points"]),
        ({"extra_funds": 3, "hindrances": ["loyal", "quirk", "stubborn"]}, ["points"]),
        ({"edges": ["luck", "alertness", "brave"], "hindrances": ["blind"]}, []),
        ({"hindrances": ["young"]}, ["points"]),
        ({"edges": ["luck"], "hindrances": ["bad-luck"]}, ["requirement"]),
        ({"edges": ["brawny"], "hindrances": ["obese"]}, ["requirement"]),
        ({"skills": {"rune-reading": "d4"}, "hindrances": ["illiterate"]}, ["requirement"]),
        ({"edges": ["combat-reflexes"], "xp": 40}, ["requirement"]),
        ({"edges": ["filthy-rich", "noble"], "hindrances": ["curious"]}, []),
        ({"powers": ["healing"]}, ["requirement"]),
        (MAGE | {"powers": ["healing", "bolt", "fear", "stun"]}, ["points"]),
        (MAGE | {"powers": ["healing", "bolt", "fear", "stun"], "xp": 5, "advances": [{"edge": "new-power"}]}, []),
        ({"skills": {"driving": "d4"}}, ["era"]),
        ({"hindrances": ["bad-eyes"]}, []),
        ({"hindrances": ["bad-eyes:minor"]}, ["era"]),
        ({"hindrances": ["Жадность (Крупный)"], "edges": ["luck", "brave"]}, []),
        ({"edges": ["lightsabre"], "skills": {"Juggling": "d4"}}, ["unknown"]),
    ],
)
def test_creation(keys, expected):
    assert faults(**keys) == expected


FILLER = [{"skills": [skill]} for skill in ("riding", "swimming", "climbing")]


@pytest.mark.parametrize(
    ("xp", "advances", "expected"),
    [
        (4, [{"attribute": "vigor"}], ["advance"]),
        (10, [{"attribute": "vigor"}, {"attribute": "spirit"}], ["advance"]),
        (20, [{"attribute": "vigor"}, *FILLER[:2], {"attribute": "spirit"}], []),
        (20, [*FILLER, {"edge": "combat-reflexes"}], []),
        (20, [*FILLER[:2], {"edge": "combat-reflexes"}], ["requirement"]),
        (5, [{"skills": ["notice", "taunt"]}], []),
        (5, [{"skills": ["notice", "fighting"]}], ["advance"]),
        (5, [{"skills": ["notice", "riding"]}], ["advance"]),
        (5, [{"skills": ["notice", "notice"]}], ["advance"]),
        (10, [{"edge": "alertness"}, {"edge": "alertness"}], ["advance"]),
        (20, [{"skills": ["fighting"]}] * 4, ["advance"]),
    ],
)
def test_advances_are_judged_as_things_stood(xp, advances, expected):
    assert faults(skills={"fighting": "d6", "notice": "d4", "taunt": "d4"}, xp=xp, advances=advances) == expected


def test_a_legendary_advance_takes_ten_xp():
    assert [advances_earned(xp) for xp in (4, 5, 80, 89, 90, 100)] == [0, 1, 16, 16, 17, 18]


def test_striking_out_an_advance_rejudges_the_later_ones():
    party = Party(orm={"xp": 10, "advances": [{"attribute": "agility"}, {"edge": "quick"}]})
    assert not problems_of(party["orm"])
    party.do(SetAdvance("orm", 0, None))
    (problem,) = problems_of(party["orm"])
    assert (problem.lacks[0].trait, problem.lacks[0].die) == ("agility", Die(8))
    party.do(AllowProblem("orm", problem.key))
    assert not problems_of(party["orm"])


def test_elderly_lowers_dice_before_skill_costs_and_freezes_them():
    old = hero(hindrances=["elderly"], skills={"climbing": "d6", "notice": "d6"})
    assert (old.attribute("strength"), old.pace.total, old.toughness.total) == (Die(4), 5, 4)
    skills = points_of(old.build, old.catalogue).skills
    assert (skills.given, skills.spent) == (17, 5)
    assert faults(hindrances=["elderly"], xp=5, advances=[{"attribute": "vigor"}]) == ["advance"]


def test_a_die_clicked_on_the_sheet_is_the_die_after_advances():
    party = Party(orm={"skills": {"fighting": "d4"}, "xp": 5, "advances": [{"skills": ["fighting"]}]})
    party.do(SetTrait("orm", "fighting", Die(10)))
    assert (party["orm"].traits.die("fighting"), party["orm"].build.skills["fighting"]) == (Die(10), Die(8))
    with pytest.raises(Refusal):
        party.do(SetTrait("orm", "fighting", None))


@pytest.mark.parametrize(
    ("keys", "funds"),
    [
        ({"edges": ["rich"], "extra_funds": 1}, 2800),
        ({"edges": ["noble", "filthy-rich"]}, 3500),
        ({"hindrances": ["poverty"]}, 350),
        ({"xp": 5, "advances": [{"edge": "rich"}]}, 700),
        ({"gear": [{"item": "sling-stone", "count": 3}], "earned": -0.1}, pytest.approx(699.75)),
    ],
)
def test_funds(keys, funds):
    assert float(hero(**keys).funds) == funds


def test_an_improved_edge_replaces_the_basic_number():
    assert hero(edges=["block", "improved-block"], skills={"fighting": "d8"}).parry.total == 8


def test_a_weapon_too_heavy_loses_its_bonus_but_keeps_its_penalty():
    weak = {"attributes": SIXES | {"strength": "d4"}, "skills": {"fighting": "d6"}}
    assert [hero(**weak, gear=[weapon]).parry.total for weapon in ("spear", "staff", "great-axe")] == [5, 6, 4]


def test_the_best_armour_is_worn_and_a_two_handed_weapon_leaves_no_hand_for_a_shield():
    orm = hero(gear=["medium-shield", "leather", "spear", "chain-hauberk"])
    assert (orm.armor.total, [item.gear for item in orm.hands]) == (2, ["spear"])


@settings(max_examples=40)
@given(st.sampled_from(sorted(lore().archetypes)), st.integers())
def test_every_random_hero_is_legal_and_finished(archetype, seed):
    catalogue = Catalogue()
    made = Profile(random_hero(lore().archetypes[archetype], "Kari", catalogue, Random(seed)), catalogue)
    points = points_of(made.build, catalogue)
    assert problems_of(made) == []
    assert [pool.left for pool in (points.attributes, points.skills, points.edges, points.hindrances)] == [0] * 4
    assert made.hands
    assert all(made.traits.dice[trait].sides >= sides for trait, sides in lore().archetypes[archetype].core.items())


def test_awards_go_to_the_whole_party():
    party = Party(orm={}, ragna={"xp": 18}, karl={"wild_card": False}, wolf={"role": "foe"})
    party.do(AwardXp(2))
    party.do(AwardBenny())
    assert [(party[who].build.xp, party[who].character.bennies) for who in party.campaign.characters] == [
        (2, 4),
        (20, 4),
        (2, 0),
        (0, 2),
    ]


def test_time_restores_power_points_at_each_casters_rate():
    party = Party(
        slow=MAGE | {"power_spent": 9}, fast={"edges": ["arcane-background:magic", "rapid-recharge"], "power_spent": 9}
    )
    party.do(PassTime(3))
    assert (party["slow"].power_points, party["fast"].power_points) == (4, 7)


def test_natural_healing_is_rolled_every_five_days():
    party = Party(orm={"wounds": 3, "injuries": [{"kind": "leg"}, {"kind": "eye", "lasts": "for-good"}]})
    assert party.do(PassTime(4 * 24)) == ["time-passes"]
    party.do(PassTime(24, ("rough-travel", "harsh-weather")), {"orm.healing": [6, 5, 1]})
    assert (party.events[1].roll.total, party["orm"].character.wounds) == (4, 2)
    party.do(PassTime(5 * 24), {"orm.healing": [1, 1]})
    assert party["orm"].character.wounds == 3
    party.do(PassTime(15 * 24), {"orm.healing": [6, 5, 1, 5, 1]})
    assert (party["orm"].character.wounds, [it.kind for it in party["orm"].character.injuries]) == (0, ["eye"])


def test_an_injury_changes_the_sheet_until_it_passes():
    party = Party(orm={})
    party.do(Injure("orm", Injury("vigor", Lasts.A_DAY)))
    assert (party["orm"].toughness.total, problems_of(party["orm"])) == (4, [])
    party.do(PassTime(24))
    assert party["orm"].toughness.total == 5


def test_healing_helps_within_the_hour_and_once_for_each_healer():
    party = Party(orm={"skills": {"healing": "d8"}}, helgi={}, ragna={})
    party.do(SetCondition("helgi", "wounds", 2))
    party.do(Tend("orm", "helgi"), {"orm.healing": [6, 1]})
    assert party["helgi"].character.wounds == 1
    with pytest.raises(Refusal, match="already-tended"):
        party.do(Tend("orm", "helgi"))
    party.do(PassTime(1))
    with pytest.raises(Refusal, match="wounds-too-old"):
        party.do(Tend("ragna", "helgi"))


@pytest.mark.parametrize(
    ("hindrances", "injuries", "measure", "result"),
    [
        (["lame"], ["leg"], lambda it: (it.pace.total, it.standing("swimming").total), (4, -2)),
        ([], ["leg"] * 3, lambda it: (it.pace.total, it.standing("swimming").total), (4, -2)),
        (["one-leg"], ["leg"], lambda it: (it.pace.total, it.standing("swimming").total), (4, -2)),
        ([], ["eye"] * 2, lambda it: (it.standing("shooting").total, it.offered("notice")[0].part.value), (-2, -6)),
        (["ugly"], ["scar"] * 2, lambda it: it.charisma.total, -2),
        (["one-arm"], ["arm"], lambda it: len(it.offered("climbing")), 1),
        ([], ["vigor"] * 2, lambda it: str(it.attribute("vigor")), "d4"),
    ],
)
def test_a_second_injury(hindrances, injuries, measure, result):
    hurt = hero(attributes={"vigor": "d8"}, hindrances=hindrances, injuries=[{"kind": kind} for kind in injuries])
    assert measure(hurt) == result


def test_a_second_arcane_background_is_the_same_edge_again():
    keys = {"edges": ["arcane-background:magic"], "xp": 5, "advances": [{"edge": "arcane-background:miracles"}]}
    assert (faults(**keys), hero(**keys).power_points) == (["advance"], 10)


def test_two_who_differ_only_by_a_dent_in_the_shield_each_show_their_own():
    party = Party(orm={"gear": ["axe", "medium-shield"]})
    whole, orm = party["orm"], party["orm"].character
    dented = pack.with_item(orm, replace(whole.shield, damage=5))
    profile = profile_of(replace(party.campaign, characters={"orm": dented}), "orm")
    assert profile.known is whole.known
    assert [it.durability_left(it.shield) for it in (whole, profile, party["orm"])] == [14, 9, 14]
