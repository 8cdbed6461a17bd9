"""The walk of Monstrous Abilities: each changes a played result. Their finer points are in test_monsters."""

import pytest

from rules.catalogue.catalogue import Catalogue
from rules.saga.days import PassTime
from tests.helpers import Fight, Party, ours, theirs

PLAIN = {"skills": {"fighting": "d6"}, "bennies": 0}


def lair(abilities, first="party", ground="", at="C3", hero=(), **monster):
    """`m` is an Extra with claws (Str+d6) and `h` a Wild Card with an axe. All dice are d6: Parry and Toughness 5."""
    return Fight(
        first,
        ground=ground,
        h=ours("thrall", "C4", **{**PLAIN, "wild_card": True, "gear": ["axe"], **dict(hero)}),
        m=theirs("thrall", at, **{**PLAIN, "edges": abilities, "gear": ["claws"], **monster}),
    )


def struck(damage, shaken=False, marks=(), called=None):
    def play(abilities):
        fight = lair(abilities, shaken=shaken, hero={"gear": [{"item": "axe", "marks": list(marks)}]})
        aimed = {"called": called, "modifier": 4} if called else {}
        total = fight.ok("attack", "h", "m", {"attack": [5, 1], "damage": damage}, **aimed)["h.damage"]
        return total, *fight.state("m", "shaken", "out")

    return play


def bitten(rolls, *keys, damage=(3, 2)):
    def play(abilities):
        fight = lair(abilities, "foes")
        victims = {f"h.{name}": faces for name, faces in rolls.items() if abilities}
        fight.ok("attack", "m", "h", {"attack": [5], "damage": list(damage), **victims})
        return fight.state("h", *keys)

    return play


def in_the(light):
    def play(abilities):
        fight = lair(abilities, "foes")
        fight.step("light", light=light)
        return fight.ok("attack", "m", "h", {"attack": [3]})["m.attack"]

    return play


def walked(ground, *path):
    return lambda abilities: lair(abilities, "foes", f"{ground}\n" + ".........\n" * 3, "A1").refused(
        "move", "m", path=path
    )


def aimed_at(abilities):
    return lair(abilities).ok("attack", "h", "m", {"attack": [3, 1]})["h.attack"]


def unshaking(abilities):
    return lair(abilities, "foes", shaken=True).ok("begin", "m", dice={"spirit": [2]})["m.spirit"]


def aquatic(abilities):
    fight = lair(abilities, "foes", ".~~~~~~~~\n" * 4, "A1")
    fight.step("swim", "m")
    return fight.refused("move", "m", path=[f"{column}1" for column in "BCDEFGHI"])


def raised(key):
    def play(abilities):
        fight = lair(abilities, "foes", hero={"gear": ["axe", "chain-hauberk"]})
        fight.ok("attack", "m", "h", {"attack": [6, 3], "damage": [2, 2, 2]})
        return fight.scene.holder_of("h") if key == "held" else fight.state("h", key)

    return play


def breath(abilities):
    fight = lair(abilities, "foes", at="C1")
    fight.step("breathe", "m", "h", {"h.resist": [5, 1], "damage": [5, 4]})
    return fight.state("h", "wounds")


def burrowing(abilities):
    fight = lair(abilities, "foes", at="C12")
    for do, who in (("burrow", "m"), ("next", None), ("next", None)):
        fight.step(do, who)
    fight.step("emerge", "m", "h")
    return fight.state("m", "at")


def fear(abilities):
    fight = lair(abilities)
    fight.step("frighten", "m", dice={"h.fear": [5, 1], "h.fright": [3]})
    return fight.state("h", "shaken")


def fearless(abilities):
    fight = lair(abilities, hero={"edges": ["fear"]})
    return "m.fear" in fight.ok("frighten", "h"), fight.refused("test-of-will", "h", "m", skill="intimidation")


def fast_regeneration(abilities):
    fight = lair(abilities, "foes", wild_card=True, wounds=2)
    fight.step("begin", "m", dice={"regeneration": [6, 1, 1]})
    return fight.state("m", "wounds")


def slow_regeneration(abilities):
    party = Party(troll={"role": "foe", "edges": abilities, "wounds": 1, "tweaks": {"all-traits": 9}})
    party.do(PassTime(24), {"troll.healing": [2, 3]} if abilities else None)
    return party["troll"].character.wounds


def swarming(abilities):
    fight = lair(abilities, "foes", at="C6")
    fight.step("next")
    return fight.state("m", "parry"), fight["m"].toughness.total, list(fight.last["rolls"].get("m", ()))


HEAD = struck([1, 1], called="head")
WALK = {  # as it is taken: how it is played, and the result without it and with it
    "aquatic:8": (aquatic, "too-far", None),
    "bear-hug": (raised("held"), None, "m"),
    "breath": (breath, 0, 1),
    "burrowing:8": (burrowing, "C12", "C5"),
    "construct": (unshaking, 2, 4),
    "darkvision": (in_the("pitch"), -1, 3),
    "elemental": (HEAD, (6, True, False), (2, False, False)),
    "ethereal": (struck([5, 5]), (10, True, True), (10, False, False)),
    "fast-regeneration": (fast_regeneration, 2, 1),
    "fear:-2": (fear, False, True),
    "fearless": (fearless, (True, None), (False, "no-target")),
    "flight:8": (walked(".~o~~....", *(f"{column}1" for column in "BCDEFGHI")), "blocked", None),
    "gargantuan": (struck([5, 5], marks=["magic"]), (10, True, True), (10, False, False)),
    "go-for-the-throat": (raised("shaken"), False, True),
    "hardy": (struck([3, 2], shaken=True), (5, True, True), (5, True, False)),
    "huge": (aimed_at, 3, 7),
    "immunity:fire": (struck([5, 5], marks=["fire"]), (10, True, True), (10, False, False)),
    "infection": (bitten({"infection": [3, 1]}, "fatigue"), 0, 1),
    "infravision": (in_the("pitch"), -1, 1),
    "invulnerability": (struck([5, 5]), (10, True, True), (10, True, False)),
    "large": (aimed_at, 3, 5),
    "low-light-vision": (in_the("dark"), 1, 3),
    "paralysis": (bitten({"paralysis": [3, 1], "duration": [1, 1]}, "effects"), [], ["Paralysed"]),
    "poison": (bitten({"poison": [4, 1]}, "wounds", "fatigue"), (0, 0), (1, 2)),
    "slow-regeneration": (slow_regeneration, 1, 0),
    "small-creature": (aimed_at, 3, 1),
    "small-swarm": (swarming, (5, 5, []), (7, 3, [])),
    "stun": (bitten({"stun": [3, 1], "duration": [2]}, "shaken", damage=(1, 1)), False, True),
    "swarm": (swarming, (5, 5, []), (7, 5, ["damage"])),
    "undead": (HEAD, (6, True, False), (2, False, False)),
    "wall-walker": (walked(".o.......", "B1", "C1"), "blocked", None),
    "weakness:silver,+4": (struck([3, 2], marks=["silver"]), (5, True, False), (9, True, True)),
}


@pytest.mark.parametrize("ability", WALK)
def test_each_ability_changes_a_played_result(ability):
    play, without, having = WALK[ability]
    assert without != having
    assert (play([]), play([ability])) == (without, having)


def test_every_ability_is_walked():
    abilities = {edge.id for edge in Catalogue().edges.values() if edge.group == "ability"}
    assert {taken.partition(":")[0] for taken in WALK} == abilities
