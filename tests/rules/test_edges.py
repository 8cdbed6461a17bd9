"""Every Edge and ability that takes code changes a result. Those that are only numbers are walked in test_catalogue."""

from pathlib import Path

import pytest

from rules.catalogue.catalogue import Catalogue
from rules.combat.damage.toughness import toughness_against
from tests.helpers import Fight, ours, theirs

EDGES = Catalogue().edges
FIGHTING_GROUPS = ("combat", "leadership", "wild-card", "legendary")
LEFT_TO_THE_GM = ["rock-and-roll", "leader-of-men", "tactician", "followers", "sidekick"]


def duel(edges, first="party", foe=(), **keys):
    """`a` has the Edges: Fighting d12, Strength d6 and a club. `b` is Parry 5 and Toughness 5."""
    return Fight(first, a=ours("brute", "C4", edges=edges, **keys), b=theirs("thrall", "C3", **dict(foe)))


def rolled(fight, name):
    return [event.roll for event in fight.events if event.roll and event.roll.ask.name == name]


def modifier(fight, name):
    """Of each such roll in the last step."""
    return [roll.ask.modifiers.total for roll in rolled(fight, name)]


def bruiser(edges):
    fight = duel(edges)
    fight.step("attack", "a", "b", {"attack": [11]}, weapon="fists")
    return rolled(fight, "damage")[0].ask.dice


def counterattack(edges):
    fight = duel(edges, "foes")
    fight.step("attack", "b", "a", {"attack": [1]})
    return modifier(fight, "attack")[1:]


def extraction(edges):
    fight = Fight(
        a=ours("brute", "C4", edges=edges, tweaks={"toughness": 99, "all-traits": 9}),
        b=theirs("thrall", "C3"),
        c=theirs("thrall", "D3"),
    )
    fight.step("move", "a", path=["C5"])
    return len(rolled(fight, "attack"))


def first_strike(edges):
    fight = Fight(
        "foes",
        a=ours("brute", "C4", edges=edges),
        b=theirs("thrall", "C2", tweaks={"toughness": 99}),
        c=theirs("thrall", "E4"),
    )
    return sum(len(fight.step("move", who, path=[cell])["rolls"]) for who, cell in (("b", "C3"), ("c", "D4")))


def florentine(edges):
    fight = Fight(
        a=ours("brute", "C4", edges=edges, gear=["axe", "dagger"], hands=["axe", "dagger"]),
        b=theirs("thrall", "C3"),
        c=theirs("thrall", "D3"),
    )
    his = fight.ok("attack", "a", "b", {"attack": [1]})["a.attack"]
    fight.step("next")
    return his, fight.ok("attack", "b", "a", {"attack": [1]})["b.attack"]


def flurry(kind):
    def scenario(edges):
        fight = Fight(a=ours("brute", "C4", edges=edges), b=theirs("thrall", "C3"), c=ours("thrall", "D4"))
        refused = fight.refused("attack", "a", "b", flurry=kind)
        struck = [event.target.id for event in fight.events if event.code.startswith("band-")]
        return refused or (modifier(fight, "attack"), rolled(fight, "attack")[0].ask.dice, "c" in struck)

    return scenario


def giant_killer(edges):
    fight = duel(edges, foe={"tweaks": {"size": 3}})
    fight.step("attack", "a", "b", {"attack": [5]})
    return rolled(fight, "damage")[0].ask.dice


def hard_to_kill(edges):
    return duel(edges, wild_card=True, wounds=3, fate="due").ok("fate", dice={"a.incapacitation": [5, 1]})[
        "a.incapacitation"
    ]


def harder_to_kill(edges):
    fight = duel(edges, wild_card=True, wounds=3, fate="due")
    fight.step("fate", dice={"a.incapacitation": [1, 1], "a.survival": [2]})
    return fight.state("a", "fate")


def improvisational_fighter(edges):
    fight = duel(edges, gear=["small-improvised-weapon"])
    return fight.ok("attack", "a", "b", {"attack": [2]})["a.attack"], fight.state("a", "parry")


def killer_instinct(edges):
    fight = duel(edges)
    fight.step("trip", "a", "b", {"test": [3], "b.resist": [3]})
    other = duel(edges)
    return fight.state("b", "prone"), other.refused("trip", "a", "b", {"test": [1], "test-again": [5]})


def marksman(edges):
    fight = Fight(a=ours("archer", "C14", edges=edges), b=theirs("thrall", "C3"))
    return fight.ok("attack", "a", "b", {"attack": [1, 1]})["a.attack"], fight.refused("move", "a", path=["C15"])


def no_mercy(edges):
    fight = duel(edges, bennies=1)
    fight.step("attack", "a", "b", {"attack": [5], "damage": [1, 1], "damage-again": [3, 3]}, reroll=["damage"])
    return fight.state("b", "shaken")


def two_fisted(edges):
    fight = duel(edges, gear=["axe", "dagger"], hands=["axe", "dagger"])
    return [fight.ok("attack", "a", "b", {"attack": [1]}, weapon=it, actions=2)["a.attack"] for it in ("axe", "dagger")]


def led(edges, at="C5"):
    return Fight(chief=ours("swordsman", at, edges=edges), a=ours("brute", "C4", shaken=True), b=theirs("thrall", "C3"))


def command(edges):
    return [led(edges, at).ok("begin", "a", dice={"spirit": [1]})["a.spirit"] for at in ("C9", "C14")]


def fervor(edges):
    return led(edges).ok("attack", "a", "b", {"spirit": [5], "attack": [5], "damage": [1, 1]})["a.damage"]


def hold_the_line(edges):
    scene = led(edges).scene
    return toughness_against(scene, scene.figure("a"), scene.figure("b").cell).total


def sharing(**taker):
    def scenario(edges):
        fight = Fight(chief=ours("swordsman", "C5", edges=edges), a=ours("brute", "C4", bennies=0, **taker))
        fight.step("give-benny", "chief", "a")
        return fight.state("a", "bennies")

    return scenario


def on_the_joker(like, at):
    def scenario(edges):
        fight = Fight(None, a=ours(like, at, edges=edges, wild_card=False), b=theirs("thrall", "C3"))
        fight.step("initiative", dice={"foes.initiative": [50], "a.initiative": [1]})
        return fight.ok("attack", "a", "b", {"attack": [4], "damage": [1, 2]})["a.damage"]

    return scenario


def power_surge(edges):
    fight = duel([*edges, "arcane-background:magic"], None, power_spent=9)
    fight.step("initiative", dice={"foes.initiative": [50], "a.initiative": [1], "a.surge": [3, 4]})
    return fight.state("a", "power_points")


def berserk(edges):
    fight = duel(edges, "foes", tweaks={"all-traits": -99})
    fight.step("attack", "b", "a", {"attack": [6, 2], "damage": [3, 2]})
    return fight.state("a", "parry"), fight["a"].toughness.total, fight["a"].standing("fighting").total + 99


def assassin(edges):
    return duel(edges).ok("attack", "a", "b", {"attack": [1], "damage": [1, 1]}, drop=True)["a.damage"]


def champion(edges):
    return duel(edges, foe={"edges": ["undead"]}).ok("attack", "a", "b", {"attack": [5], "damage": [1, 1]})["a.damage"]


# The scenario, what the Edge builds on, and the result without it and with it.
WALK = {
    "bruiser": (bruiser, [], (6, 6), (6, 8)),
    "counterattack": (counterattack, [], [], [-2]),
    "improved-counterattack": (counterattack, ["counterattack"], [-2], [0]),
    "extraction": (extraction, [], 2, 1),
    "improved-extraction": (extraction, ["extraction"], 1, 0),
    "first-strike": (first_strike, [], 0, 1),
    "improved-first-strike": (first_strike, ["first-strike"], 1, 2),
    "florentine": (florentine, [], (1, 2), (2, 1)),
    "frenzy": (flurry("frenzy"), [], "requirement", ([-1], (12, 12), False)),
    "improved-frenzy": (flurry("frenzy"), ["frenzy"], ([-1], (12, 12), False), ([1], (12, 12), False)),
    "sweep": (flurry("sweep"), [], "requirement", ([-1], (12,), True)),
    "improved-sweep": (flurry("sweep"), ["sweep"], ([-1], (12,), True), ([1], (12,), True)),
    "giant-killer": (giant_killer, [], (6, 4), (6, 4, 6)),
    "hard-to-kill": (hard_to_kill, [], 2, 5),
    "harder-to-kill": (harder_to_kill, [], "due", "stable"),
    "improvisational-fighter": (improvisational_fighter, [], (1, 7), (2, 8)),
    "killer-instinct": (killer_instinct, [], (False, "dice"), (True, None)),
    "marksman": (marksman, [], (1, None), (3, "too-far")),
    "no-mercy": (no_mercy, [], False, True),
    "two-fisted": (two_fisted, [], [-1, -3], [1, -1]),
    "command": (command, [], [1, 1], [2, 1]),
    "command-presence": (command, ["command"], [2, 1], [2, 2]),
    "inspire": (command, ["command"], [2, 1], [3, 1]),
    "fervor": (fervor, ["command"], 2, 3),
    "hold-the-line": (hold_the_line, ["command"], 5, 6),
    "natural-leader": (sharing(), ["command"], 0, 1),
    "common-bond": (sharing(wild_card=True), [], 0, 1),
    "beast-bond": (sharing(leader="chief"), [], 0, 1),
    "mighty-blow": (on_the_joker("brute", "C4"), [], 5, 10),
    "dead-shot": (on_the_joker("archer", "C14"), [], 5, 10),
    "power-surge": (power_surge, [], 1, 8),
    "berserk": (berserk, [], (8, 5, 0), (6, 7, 2)),
    "assassin": (assassin, [], 6, 8),
    "champion": (champion, [], 2, 4),
}


@pytest.mark.parametrize("edge", WALK)
def test_the_edge_changes_a_result(edge):
    scenario, basics, without, with_it = WALK[edge]
    assert (scenario(basics), scenario([*basics, edge])) == (without, with_it)


def test_every_fighting_edge_is_walked_or_is_listed_as_the_gms():
    assert set(WALK) == {edge.id for edge in EDGES.values() if edge.coded and edge.group != "ability"}
    fighting = [edge for edge in EDGES.values() if edge.group in FIGHTING_GROUPS]
    assert [edge.id for edge in fighting if edge.by_gm or not (edge.coded or edge.effects)] == LEFT_TO_THE_GM
    docs = (Path(__file__).parents[2] / "docs" / "rules.md").read_text("utf-8").partition("## Left to the GM")[2]
    assert all(EDGES[edge].name.en in docs for edge in LEFT_TO_THE_GM)


def test_a_berserk_cannot_shoot_swings_blindly_and_may_calm_down():
    fight = Fight("foes", a=ours("brute", "C4", edges=["berserk"]), mate=ours("thrall", "D4"), b=theirs("thrall", "C3"))
    fight.ok("attack", "b", "a", {"attack": [6, 2], "damage": [3, 2], "a.berserk": [2]})
    fight.step("next")
    assert fight.refused("taunt", "a", "b", {"spirit": [5]}) == "no-action"
    fight.ok("attack", "a", "b", {"spirit": [5], "attack": [1], "damage": [2, 1]})
    assert fight.state("mate", "shaken")
    fight.step("next")
    fight.step("next")
    assert fight.ok("calm-down", "a", dice={"calm": [6, 1]}) == {"a.calm": 5}
    assert fight.state("a", "effects") == []
