import json
import runpy
from collections import Counter
from dataclasses import replace
from math import sqrt

import pytest
import tomli_w
from hypothesis import given, settings
from hypothesis import strategies as st

from rules.combat.attack.command import Attack
from rules.combat.attack.odds import odds_of
from rules.combat.attack.plan import plan_attack
from rules.core.facts import Label
from rules.derived import arms
from rules.derived.scene import Scene
from rules.dice.chances import chance_of
from rules.dice.roll import Ask, Count
from rules.dice.sources import AppDice
from rules.engine.manner import Called, Manner
from rules.engine.play import perform
from rules.state.character import Timed
from tests.helpers import CASES, Fight, ours, theirs

ORACLE = runpy.run_path(str(CASES.parents[1] / "packaging" / "benchmarks" / "icepool_odds.py"))
SIDES = st.sampled_from([4, 6, 8, 10, 12])


def flat(odds):
    named = {"miss": odds.miss, "holds": odds.shield - odds.split, "split": odds.split}
    named |= {"no_effect": odds.no_effect, "shaken": odds.shaken}
    return named | {f"wounds-{number}": chance for number, chance in enumerate(odds.wounds, 1)}


@settings(max_examples=60)
@given(SIDES, SIDES, SIDES, SIDES, *[st.booleans()] * 5, st.integers(0, 2), st.integers(0, 13))
def test_the_odds_are_icepools(fighting, strength, guard, vigor, wild_card, wild, axe, shield, shaken, wounds, cracks):
    """The oracle's numbers are worked out here from the rules' text, not taken from the plan."""
    wounds *= wild_card
    one = ours("warrior", "C3", wild_card=wild_card, wounds=wounds, gear=["axe" if axe else "short-sword"])
    one |= {"skills": {"fighting": fighting}, "attributes": {"strength": strength}}
    other = theirs("warrior", "C2", shaken=shaken, skills={"fighting": guard}, attributes={"vigor": vigor})
    other["gear"] = ["dagger", *[{"item": "medium-shield", "damage": cracks}] * shield]
    scene, parry = Fight(None, one=one, other=other).scene, 2 + guard // 2
    plan = plan_attack(scene, "one", "other", arms.ready_arms(scene.profile("one"))[0], Manner(wild=wild))
    numbers = ORACLE["Numbers"](
        *((fighting, 6)[: 1 + wild_card], 2 * wild - wounds),
        *((parry + 1, parry + 5, parry + 8) if shield else (parry, parry, parry + 4)),
        *(
            (strength, min(6, strength)),
            2 * wild,
            2 + vigor // 2 + 2 * shield,
            shaken,
            14 - cracks,
            axe,
            2 * (wild and axe),
        ),
    )
    ours_ = flat(odds_of(scene, plan))
    assert ours_ == pytest.approx(dict.fromkeys(ours_, 0) | ORACLE["odds"](numbers), abs=1e-9)


def outcome_of(events):
    codes = [event.code for event in events]
    if {"band-miss", "swings-blindly"} & set(codes):
        return "miss"
    if "band-shield" in codes:
        return "split" if "shield-split" in codes else "holds"
    counts = [event.facts["count"] for event in events if event.code in ("wounds-wait", "wounded", "out")]
    return f"wounds-{min(3, counts[0])}" if counts else "shaken" if "shaken" in codes else "no_effect"


def raging(campaign):
    rage = Timed(99, Label.same("Rage"), key="rage")
    return replace(
        campaign, characters=campaign.characters | {"one": replace(campaign.characters["one"], timed=(rage,))}
    )


def with_the_joker(campaign):
    return replace(campaign, encounters={"fight": replace(campaign.encounters["fight"], joker="one")})


@pytest.mark.parametrize(
    ("one", "other", "manner", "change"),
    [
        (ours("raider", "C3"), theirs("warrior", "C2", shaken=True), Manner(wild=True), None),
        (ours("archer", "C5"), theirs("warrior", "C2"), Manner(), None),
        (ours("archer", "C5"), theirs("raider", "C2"), Manner(called=Called.WEAK_SPOT), None),
        (ours("brute", "C3"), theirs("thrall", "C2", gear=["pot-helm"]), Manner(called=Called.HEAD, drop=True), None),
        (ours("warrior", "C3"), theirs("swordsman", "C2", shaken=True, edges=["hardy"]), Manner(), raging),
        (ours("thrall", "C3", edges=["mighty-blow"]), theirs("swordsman", "C2"), Manner(), with_the_joker),
    ],
)
def test_the_odds_are_what_the_engine_rolls(one, other, manner, change):
    campaign, samples = (change or replace)(Fight(one=one, other=other).campaign), 2500
    scene, attack = Scene(campaign, "fight"), Attack("fight", "one", "other", None, manner)
    odds = flat(odds_of(scene, plan_attack(scene, "one", "other", arms.ready_arms(scene.profile("one"))[0], manner)))
    seen = Counter(
        outcome_of(perform(replace(campaign, seed=seed), attack, AppDice()).events) for seed in range(samples)
    )
    assert sum(odds.values()) == pytest.approx(1, abs=1e-12)
    for outcome, chance in odds.items():
        assert abs(seen[outcome] - chance * samples) <= 3.5 * sqrt(max(0, chance * (1 - chance) * samples)) + 1e-6, (
            outcome
        )


def test_a_smaller_die_can_be_the_better_one():
    d4, d6, d8 = (chance_of(Ask("", "", (sides,), Count.BEST), 6) for sides in (4, 6, 8))
    assert (d4, d6, d8) == pytest.approx((3 / 16, 1 / 6, 3 / 8))


@pytest.mark.parametrize(("at", "status"), [("C2", 0), ("C1", 1)])
def test_the_command_line_gives_the_odds_and_says_if_he_cannot_reach(run, tmp_path, at, status):
    fighters = {"one": {"side": "party", "at": "C3"}, "other": {"side": "foes", "at": at}}
    (tmp_path / "f.toml").write_text(tomli_w.dumps({"fighters": fighters}))
    got, out, errors = run("odds", tmp_path / "f.toml", "--who", "ONE", "--target", "other", "--json")
    # d4−2 and a wild d6−2 against Parry 2.
    assert (got, json.loads(out)["miss"], bool(errors)) == (status, pytest.approx(3 / 4 * 3 / 6), bool(status))
    assert [run("odds", tmp_path / "f.toml", "--who", "one", "--target", it)[0] for it in ("one", "nobody")] == [2, 2]
