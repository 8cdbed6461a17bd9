"""What a figure chooses to do. A draft shows the choice; playing it shows that the rules allow it."""

from random import Random

import pytest

from gui.wording.plans import plan_text
from rules.combat.attack.command import Attack
from rules.combat.magic.casting import Cast
from rules.combat.manoeuvres.hands import PickUp
from rules.combat.manoeuvres.hook import Hook
from rules.combat.manoeuvres.pull import Pull
from rules.combat.monsters.burrowing import Burrow, Emerge
from rules.combat.monsters.frighten import Frighten
from rules.combat.movement.run import Run
from rules.combat.rounds.initiative import RollInitiative
from rules.combat.rounds.phases import EndPhase
from rules.forecast.run import Forecast, Skirmish, cast_of
from rules.state.encounter import Side, Stage
from rules.tactics.draft import PlayedBy, Wish
from tests.helpers import Fight, ours, theirs
from tests.random_play import crowded_fight
from tests.rules.test_foes import SEEDS, drafted, field, played

AXE = {"item": "axe", "place": "hand"}


def witch(at, *powers, **keys):
    sheet = {"edges": ["arcane-background:magic"], "powers": list(powers), "skills": {"spellcasting": "d10"}}
    return theirs("swordsman", at, **sheet | keys)


def shield_with(*stuck):
    return {"item": "medium-shield", "place": "off-hand", "stuck": list(stuck)}


def deed(fight, who="ulf", **wishes):
    return next(reversed(drafted(fight, **wishes)[who].commands), None)


def test_the_first_hooks_a_shield_for_his_friends_and_the_last_strikes():
    fight = field(**{who: theirs("raider", at) for who, at in {"a": "G9", "b": "H9", "c": "I9"}.items()})
    plans = drafted(fight)
    assert [type(it.commands[-1]) for it in plans.values()] == [Hook, Attack, Attack]
    assert (plan_text(fight.scene, plans["a"]), plans["a"].target) == ("Hook (wild attack) → Warrior.", "helgi")
    assert "hooked" in played(fight)


@pytest.mark.parametrize(
    "others",
    [{}, {"b": theirs("raider", "H11", "n")}, {"b": theirs("raider", "G9", shaken=True)}],
    ids=["alone", "a friend at his back", "a Shaken friend"],
)
def test_nobody_hooks_where_it_would_help_no_friend(others):
    assert isinstance(deed(field(ulf=theirs("raider", "H9"), **others)), Attack)


@pytest.mark.parametrize(
    ("orm", "target"),
    [({}, "helgi"), ({"shaken": True}, "orm"), ({"wild_card": False}, "orm"), ({"tweaks": {"toughness": -1}}, "orm")],
)
def test_he_strikes_the_foe_who_is_easiest_to_put_out(orm, target):
    heroes = {"helgi": ours("swordsman", "H10"), "orm": ours("swordsman", "G10", **orm)}
    assert deed(field(ulf=theirs("raider", "H9"), **heroes)).target == target


@pytest.mark.parametrize(("arc", "cell"), [("all-round", "I9"), (None, "I10")])
def test_he_comes_up_on_the_side_that_a_shield_leaves_open(arc, cell):
    fight = field(options={"shield-arc": arc} if arc else {}, ulf=theirs("raider", "K7"))
    assert str(drafted(fight)["ulf"].path[-1]) == cell


def test_he_attacks_wildly_unless_he_is_surrounded_and_likely_to_hit():
    def is_wild(like, *cells):
        others = {cell: ours("swordsman", cell) for cell in cells}
        return deed(field(helgi=ours("swordsman", "H10"), ulf=theirs(like, "H9"), **others)).manner.wild

    assert (is_wild("brute", "G10"), is_wild("brute", "G10", "I10"), is_wild("raider", "G10", "I10")) == (
        True,
        False,
        True,
    )


def test_a_javelin_is_pulled_out_on_the_way_but_not_in_place_of_a_blow():
    far, near = (field(ulf=theirs("raider", at, gear=[AXE, shield_with("javelin")])) for at in ("H1", "H6"))
    plan = drafted(far)["ulf"]
    assert (plan.first(Run), type(deed(near))) == (None, Attack)
    assert plan_text(far.scene, plan) == "Goes to I7, pulls out of his shield: Javelin."
    assert {"pulled-and-fell", "pull-failed"} & set(played(far))


def test_one_with_no_weapon_gets_one_back():
    helgi = ours("warrior", "H10", gear=[shield_with("axe")])
    fight = field(helgi=helgi, ulf=theirs("raider", "H9", gear=["medium-shield"]))
    assert (type(deed(fight)), deed(fight).target) == (Pull, "helgi")
    fight = field(ulf=theirs("raider", "H9"))
    fight.ok("drop", "ulf", item="axe")
    assert plan_text(fight.scene, drafted(fight)["ulf"]) == "Picks up: Axe."
    assert (type(deed(fight)), "picks-up" in played(fight)) == (PickUp, True)


def test_a_caster_throws_as_many_bolts_as_he_can_pay_for_and_then_fights():
    fight = field(orm=ours("warrior", "J10"), ulf=witch("H5", "bolt"))
    assert (deed(fight).targets, deed(fight).cost(fight.scene)) == (("helgi", "orm"), 3)
    assert plan_text(fight.scene, drafted(fight)["ulf"]).endswith(" → helgi, orm.")
    assert deed(fight, ulf=Wish(target="orm")).targets == ("orm",)
    assert "casts" in played(fight)
    assert deed(field(ulf=witch("H5", "bolt", power_spent=9))).working == 0
    assert isinstance(deed(field(ulf=witch("H5", "bolt", power_spent=10))), Attack)


def test_a_blast_goes_where_it_catches_the_most_and_never_on_a_friend():
    heroes = {"orm": ours("warrior", "B10"), "ragna": ours("warrior", "C10")}
    assert set(drafted(field(ulf=witch("H4", "blast"), **heroes))["ulf"].targets) == {"orm", "ragna"}
    fight = field(ulf=witch("H4", "blast"), thrall=theirs("thrall", "B9"), **heroes)
    assert drafted(fight)["ulf"].targets == ("helgi",)


def test_a_better_fighter_gives_up_his_blow_only_for_two_foes():
    ulf = witch("H9", "burst", skills={"spellcasting": "d6", "fighting": "d12"})
    assert (type(deed(field(ulf=ulf))), type(deed(field(ulf=ulf, orm=ours("warrior", "H11"))))) == (Attack, Cast)


def test_nobody_casts_at_one_whom_it_cannot_harm():
    fight = field(helgi=ours("warrior", "H10", edges=["immunity:magic"]), ulf=witch("H5", "bolt"))
    assert isinstance(deed(fight), Attack)


def test_he_passes_over_one_whom_steel_cannot_wound_and_casts_smite_if_there_is_no_other():
    ghost = ours("swordsman", "H10", edges=["ethereal"])
    assert deed(field(helgi=ghost, orm=ours("warrior", "G10"), ulf=witch("H9", "smite"))).target == "orm"
    assert deed(field(helgi=ghost, ulf=witch("H9", "smite"))).power == "smite"


def test_he_heals_a_friend_who_is_badly_hurt():
    def with_wounds(count):
        friend = theirs("warrior", "G9", wounds=count, fresh_wounds=count)
        return deed(field(ulf=witch("H9", "healing"), friend=friend))

    assert (type(with_wounds(1)), with_wounds(2).targets) == (Attack, ("friend",))


@pytest.mark.parametrize(("at", "casts"), [("H8", False), ("H15", True), ("H30", False)])
def test_smite_is_cast_on_the_way_to_a_fight_that_is_near(at, casts):
    fight = field(helgi=ours("warrior", "H5"), ulf=witch(at, "smite"), ground="\n".join(["." * 12] * 30))
    assert isinstance(deed(fight), Cast) is casts


def test_a_miss_is_rerolled_while_he_would_keep_a_benny():
    left = {bennies: set() for bennies in (1, 3)}
    for bennies, seed in ((it, seed) for it in left for seed in SEEDS):
        helgi = ours("warrior", "H10", tweaks={"parry": 3})
        fight = field(seed, helgi=helgi, ulf=theirs("warrior", "H9", bennies=bennies))
        played(fight)
        left[bennies].add(fight["ulf"].character.bennies)
    assert (left[1], min(left[3]), max(left[3]) > 1) == ({1}, 1, True)


def test_a_burrower_goes_under_and_comes_up_beside_a_hero_unbidden():
    fight = field(options={"app-rolls": "all"}, ulf=theirs("raider", "H1", edges=["burrowing"]))
    assert isinstance(deed(fight), Burrow)
    played(fight)
    fight.ok("next")
    plan = drafted(fight)["ulf"]
    assert (plan.played_by, plan.first(Emerge).targets, plan.target) == (PlayedBy.APP, ("helgi",), "helgi")


def test_a_horror_frightens_as_it_comes_out_and_strikes_once_that_is_rolled():
    horror = theirs("raider", "H9", edges=["fear"], hidden=True)
    fight = field(ulf=horror)
    told = played(fight, drafted(fight, ulf=Wish(PlayedBy.APP)))
    assert ("frightens" in told, "order-lapses" in told, len(fight.campaign.questions)) == (True, False, 1)
    assert (drafted(fight)["ulf"].first(Frighten), fight.scene.has_acted("ulf")) == (None, False)
    second = field(ulf=horror, seen=theirs("raider", "A1", edges=["fear"]))
    assert not drafted(second, ulf=Wish(PlayedBy.APP))["ulf"].first(Frighten)


@pytest.mark.parametrize("seed", range(6))
def test_any_crowd_of_casters_and_monsters_is_drafted_worded_and_played(seed):
    fight = field()
    fight.campaign = crowded_fight(Random(seed))
    if fight.scene.encounter.stage is Stage.PREPARING:
        fight.do(RollInitiative("fight", Side.FOES))
    while fight.scene.encounter.phase is not Side.FOES:
        fight.do(EndPhase("fight"))
    plans = drafted(fight)
    assert all("…" not in plan_text(fight.scene, it) for it in plans.values())
    played(fight, plans, then_end=False)
    assert any(fight.scene.has_begun(who) for who in plans)


def test_a_forecast_plays_the_same_tactics():
    raiders = {f"r{x}": theirs("raider", f"{x}9") for x in "GHI"}
    heroes = {f"h{x}": ours("warrior", f"{x}10", bennies=3) for x in "GHI"}
    fight = Fight(None, ulf=witch("H2", "bolt"), **heroes, **raiders)
    told = set()
    for number in SEEDS:
        (skirmish := Skirmish(Forecast(cast_of(fight.campaign, "fight"), 12, 0), number + 1)).play()
        events = [event for _, it in skirmish.record for event in it.events]
        told |= {it.code for it in events} | {it.roll.ask.name for it in events if it.roll}
    assert {"hooked", "casts", "attack-again"} <= told
