"""How Monstrous Abilities meet the other rules."""

import tomllib
from pathlib import Path

import pytest

from gui.language import set_language
from gui.wording.log import plain_log
from models.bestiary import ready_foes
from models.exchange.characters.reader import character_from
from models.exchange.characters.writer import character_toml
from rules.board.cells import Cell
from rules.catalogue.catalogue import Catalogue
from rules.combat.attack.odds import odds_of, plain_attack
from rules.combat.rounds.initiative import RollInitiative
from rules.combat.setup.placing import PlaceFigure
from rules.engine.secrets import with_secrets
from rules.forecast.run import Forecast, Skirmish, cast_of
from rules.sheet.roster import Admit
from rules.state.encounter import Side
from rules.state.event import Secret
from rules.tactics.draft import PlayedBy, Wish, draft_phase
from rules.tactics.playing import play_phase
from tests.helpers import Fight, Party, faults, ours, theirs
from tests.rules.test_abilities import PLAIN, lair

BLOW, BITE = {"attack": [5, 1], "damage": [5, 5]}, {"attack": [5], "damage": [3, 2]}


def axe(*marks):
    return {"gear": [{"item": "axe", "marks": list(marks)}]}


def rounds(fight, count):
    for _ in range(2 * count):
        fight.ok("next")


@pytest.mark.parametrize(
    ("written", "taken"),
    [
        ("Fear (–2)", "fear:-2"),
        ("Weakness (Fire +4)", "weakness:fire,+4"),
        ("Яд (−1, смертельный)", "poison:lethal,-1"),
        ("Иммунитет (холод, яд)", "immunity:cold,poison"),
        ("Regeneration (Slow)", "slow-regeneration"),
        ("breath:3к6,cold", "breath:cold,3d6"),
        ("weakness:His own blade", "weakness:his own blade"),
    ],
)
def test_parameters_are_read_in_either_language(written, taken):
    assert Catalogue().edge_id(written) == taken


@pytest.mark.parametrize(
    "taken", ["flight:fast", "flight:-3", "fear:1,2", "poison:sweet", "swarm:0d4", "immunity", "weakness:+4"]
)
def test_parameters_that_make_no_sense_are_reported(taken):
    assert faults(role="foe", edges=[taken]) == ["unknown"]


def test_marks_and_parameters_survive_the_character_file():
    party = Party(
        orm={"edges": ["poison:lethal,-2"], "powers": [{"power": "bolt", "marks": ["Огонь"]}], **axe("silver")}
    )
    again = character_from(tomllib.loads(character_toml(party.campaign, "orm")), Path(), Catalogue()).newcomer.character
    assert (again.build.edges, again.build.powers[0].marks, again.items[0].marks) == (
        ("poison:lethal,-2",),
        ("fire",),
        ("silver",),
    )


@pytest.mark.parametrize(
    ("abilities", "marks", "result"),
    [
        (["ethereal"], ["magic"], (True, True)),
        (["ethereal", "weakness:iron"], ["iron"], (True, True)),
        (["gargantuan"], ["heavy"], (True, True)),
        (["immunity:mundane"], [], (False, False)),
        (["immunity:fire"], ["cold"], (True, True)),
        (["invulnerability", "weakness:silver"], ["silver"], (True, True)),
        (["invulnerability:his own blade"], ["His own blade"], (True, True)),
        (["invulnerability:silver"], ["fire"], (True, False)),
    ],
)
def test_what_gets_past_an_ability(abilities, marks, result):
    fight = lair(abilities, hero=axe(*marks))
    fight.ok("attack", "h", "m", BLOW)
    assert fight.state("m", "shaken", "out") == result


def test_the_log_tells_the_gm_alone_why_a_blow_did_nothing():
    set_language("en")
    fight = lair(["ethereal"], tweaks={"armor": 1})
    fight.ok("attack", "h", "m", BLOW)
    log = "\n".join(plain_log(fight.events))
    assert "proof against that: Ethereal" in log
    assert "natural armour" in log
    assert with_secrets(fight.events[-1], fight.scene.encounter.figures).secrets == (Secret.ALL,)


def test_the_odds_and_the_forecast_heed_invulnerability():
    def tried(*marks):
        fight = lair(["invulnerability:silver"], hero=axe(*marks), shaken=True)
        forecast = Forecast(cast_of(fight.campaign, "fight"), 6, 1)
        fell = any("m" in Skirmish(forecast, number).play().fallen for number in range(1, 7))
        return odds_of(fight.scene, plain_attack(fight.scene, "h", "m")), fell

    (plain, fell_to_plain), (silver, fell_to_silver) = tried(), tried("silver")
    assert (sum(plain.wounds), fell_to_plain, fell_to_silver) == (0, False, True)
    assert plain.shaken == pytest.approx(sum(silver.wounds))


@pytest.mark.parametrize(("power", "total"), [("bolt", 6), ({"power": "bolt", "trappings": "fire"}, 10)])
def test_a_power_is_magic_and_may_be_fire(power, total):
    caster = {"edges": ["arcane-background:miracles"], "skills": {"faith": "d6"}, "powers": [power]}
    fight = lair(["ethereal", "weakness:fire,+4"], at="C1", hero=caster)
    assert fight.ok("cast", "h", "m", {"cast": [5, 2], "damage": [3, 3]}, power="bolt")["h.damage"] == total
    assert fight.state("m", "shaken")


def test_the_last_silver_arrow_is_silver():
    archer = {"gear": ["bow", {"item": "arrow", "marks": ["silver"]}], "skills": {"shooting": "d6"}}
    fight = lair(["invulnerability:silver"], at="C1", hero=archer)
    fight.ok("attack", "h", "m", {"attack": [3, 1], "damage": [5, 5]})
    assert fight.state("m", "out")


@pytest.mark.parametrize(
    ("poison", "vigor", "state"),
    [
        ("lethal", [3, 1], (0, 0, False, ["Dying"])),
        ("lethal", [4, 1], (1, 2, False, [])),
        ("venomous", [6, 2, 1], (0, 2, False, [])),
        ("venomous,-2", [5, 1], (0, 0, False, ["Dying"])),
        ("paralysing", [4, 1], (0, 0, False, ["Paralysed"])),
        ("paralysing", [6, 2, 1], (0, 1, False, [])),
        ("knockout", [4, 1], (0, 0, True, ["Unconscious"])),
    ],
)
def test_the_poison_table(poison, vigor, state):
    fight = lair([f"poison:{poison}"], "foes")
    fight.ok("attack", "m", "h", {**BITE, "h.poison": vigor})
    assert fight.state("h", "wounds", "fatigue", "out", "effects") == state


def poisoned():
    fight = lair(["poison:lethal,-1"], "foes", hero={"skills": {"healing": "d6", "fighting": "d6"}})
    fight.ok("attack", "m", "h", {**BITE, "h.poison": [3, 1], "h.duration": [1, 1]})
    return fight


def test_a_lethal_poison_kills_when_its_rounds_are_up():
    fight = poisoned()
    rounds(fight, 2)
    assert fight.state("h", "fate") is None
    fight.ok("next")
    assert fight.state("h", "fate") == "dead"


def test_healing_stops_a_poison_with_one_try_and_the_fights_end_does_not():
    fight = poisoned()
    fight.ok("next")
    assert fight.ok("cure", "h", "h", {"spirit": [5, 1], "healing": [5, 1]})["h.healing"] == 4
    assert fight.state("h", "effects") == []
    fight = poisoned()
    fight.ok("next")
    fight.ok("cure", "h", "h", {"spirit": [5, 1], "healing": [4, 1]})
    rounds(fight, 1)
    assert fight.refused("cure", "h", "h") == "impossible"
    fight.ok("finish")
    assert fight.events[-1].count == 1
    assert [(it.key, it.last_round) for it in fight["h"].character.timed] == [("dying", 1)]


@pytest.mark.parametrize(("soak", "rolls"), [([5, 1], False), ([3, 1], True)])
def test_poison_waits_with_the_hit_and_a_full_soak_stops_it(soak, rolls):
    fight = lair(["poison"], "foes", hero={"bennies": 1})
    assert "h.poison" not in fight.ok("attack", "m", "h", {"attack": [5], "damage": [5, 4]})
    fight.ok("next")
    assert ("h.poison" in fight.ok("begin", "h", dice={"soak-1": soak}, soak=[1])) == rolls


def test_poison_does_not_touch_the_undead_a_shield_or_a_sword_and_is_worse_for_the_anemic():
    def rolled(dice=BITE, gear=("claws",), **hero):
        return lair(["poison"], "foes", hero=hero, gear=list(gear)).ok("attack", "m", "h", dice).get("h.poison")

    assert rolled({"attack": [5], "damage": [4, 3]}, edges=["undead"]) is None
    shielded = lair(["poison"], "foes", hero={"gear": ["medium-shield"]})
    assert shielded.ok("attack", "m", "h", {"attack": [6, 1], "damage": [3, 2]}) == {"m.attack": 7, "m.damage": 5}
    assert rolled(gear=["axe", "claws"]) is None
    assert rolled({**BITE, "h.poison": [5, 1]}, hindrances=["anemic"]) == 3


def test_the_paralysed_cannot_act_and_can_be_finished_off():
    fight = lair(["paralysis"], "foes")
    fight.ok("attack", "m", "h", {**BITE, "h.paralysis": [1, 2], "h.duration": [1, 1]})
    fight.ok("next")
    assert fight.refused("attack", "h", "m", {"spirit": [5, 1]}) == "no-action"
    fight.ok("next")
    fight.ok("finish-off", "m", "h")
    assert fight.state("h", "fate") == "dead"


def test_the_stunned_miss_so_many_rolls_to_recover():
    fight = lair(["stun"], "foes")
    fight.ok("attack", "m", "h", {**BITE, "h.stun": [1, 2], "h.duration": [2]})
    fight.ok("next")
    rolls = []
    for _ in range(3):
        rolls.append("h.spirit" in fight.ok("begin", "h"))
        rounds(fight, 1)
    assert rolls == [False, False, True]


@pytest.mark.parametrize(("marks", "rises"), [((), True), (("fire",), False)])
def test_a_felled_troll_rises_unless_it_was_burnt(marks, rises):
    fight = lair(["fast-regeneration:fire"], hero=axe(*marks))
    fight.ok("attack", "h", "m", BLOW)
    fight.ok("next")
    fight.ok("next", dice={"m.regeneration": [4]} if rises else None)
    assert fight.state("m", "out", "prone") == (not rises, rises)


def test_regeneration_leaves_the_burnt_wound():
    fight = lair(["fast-regeneration:fire"], hero=axe("fire"), wild_card=True, wounds=1)
    fight.ok("attack", "h", "m", BLOW)
    fight.ok("next")
    fight.ok("begin", "m", dice={"regeneration": [6, 5, 1]})
    assert fight.state("m", "wounds") == 1
    rounds(fight, 1)
    assert "m.regeneration" not in fight.ok("begin", "m")


@pytest.mark.parametrize(
    ("face", "more", "state"),
    [
        (2, {}, (False, False, ["Adrenaline"], [])),
        (3, {}, (True, False, [], [])),
        (11, {}, (False, False, [], ["minor-phobia"])),
        (15, {}, (False, False, [], ["major-phobia"])),
        (18, {}, (True, False, [], ["mark-of-fear"])),
        (19, {"h.heart-attack": [6, 1, 1]}, (True, False, ["Stunned"], [])),
        (19, {"h.heart-attack": [5, 1]}, (False, True, ["Dying"], [])),
    ],
)
def test_the_fright_table_adds_the_fear_penalty(face, more, state):
    fight = lair(["fear:-2"])
    fight.ok("frighten", "m", dice={"h.fear": [5, 1], "h.fright": [face], **more})
    assert (*fight.state("h", "shaken", "out", "effects"), [it.kind for it in fight["h"].character.injuries]) == state


def test_an_extra_panics_and_flees_his_pace_and_the_run_die():
    fight = lair(["fear"], hero={"wild_card": False})
    fight.ok("frighten", "m", dice={"h.fear": [3], "h.run": [2]})
    assert fight.state("h", "at", "shaken") == ("C12", True)


def test_a_gruesome_sight_tires_for_the_fight_and_a_one_goes_to_the_table():
    fight = lair(["fear:gruesome"])
    fight.ok("frighten", "m", dice={"h.fear": [1, 3], "h.nausea": [2, 2], "h.fright": [6]})
    assert fight.state("h", "shaken", "fatigue") == (True, 1)
    fight.ok("finish")
    assert fight.state("h", "fatigue") == 0


def test_a_fight_can_open_with_one_fear_roll_for_each_kind_of_creature():
    ghosts = {who: theirs("thrall", cell, edges=["fear"]) for who, cell in (("a", "A1"), ("b", "B1"))}
    fight = Fight(None, h=ours("thrall", "C4"), **ghosts)
    assert fight.ok("initiative", first="party", fear=True, dice={"h.fear": [5]}) == {"h.fear": 5}


def test_a_swarm_ignores_blades_is_stamped_on_bites_past_armour_and_splits():
    fight = lair(["swarm"], hero={"gear": ["axe", "chain-hauberk", "medium-shield"], "tweaks": {"all-traits": 4}})
    fight.ok("attack", "h", "m", {"attack": [5, 1], "damage": [5, 5]})
    assert not fight.state("m", "shaken")
    fight.ok("next")
    assert fight.ok("attack", "m", "h", {"damage": [3, 2]}) == {"m.damage": 5}
    assert fight.state("h", "shaken")
    fight.ok("split", "m")
    assert [fight[who].toughness.total for who in fight.last["fighters"] if who != "h"] == [3, 3]
    assert fight.ok("next") == {}
    fight.ok("attack", "h", "m", {"spirit": [5, 1], "attack": [5, 1], "damage": [6, 1]}, weapon="fists")
    assert fight.state("m", "out")


def test_a_breath_catches_all_under_the_cone_who_fail_to_evade():
    fight = Fight(
        "foes",
        m=theirs("thrall", "C1", edges=["breath:cold,2d6"]),
        a=ours("thrall", "C4", **PLAIN),
        b=ours("thrall", "D9", edges=["immunity:cold"]),
        c=ours("thrall", "B5"),
        far=ours("thrall", "C12"),
    )
    assert fight.refused("breathe", "m", "far") == "too-far"
    fight.ok("breathe", "m", "a", {"a.resist": [5], "b.resist": [1], "c.resist": [6, 1], "damage": [5, 5, 5, 5]})
    assert [fight.state(who, "out") for who in "abc"] == [True, False, False]


def test_a_burrower_cannot_be_struck_and_comes_up_with_a_bonus():
    fight = lair(["burrowing"], "foes")
    fight.ok("burrow", "m")
    assert fight.refused("emerge", "m", "h") == "no-action"
    fight.ok("next")
    assert fight.refused("attack", "h", "m") == "no-target"
    fight.ok("next")
    fight.ok("emerge", "m", "h", {"test": [4, 4, 1], "h.resist": [1, 2]})
    assert fight.ok("attack", "m", "h", {"attack": [1], "damage": [1, 1]}) == {"m.attack": 5, "m.damage": 6}


def test_a_ghost_drifts_through_a_wall_but_does_not_stop_in_it():
    fight = lair(["ethereal"], "foes", ".#..\n" + "....\n" * 3, "A1")
    assert fight.refused("move", "m", path=["B1"]) == "blocked"
    fight.ok("move", "m", path=["B1", "C1"])


@pytest.mark.parametrize(
    ("sight", "light", "seen", "penalty"),
    [
        ("low-light-vision", "pitch", [], 4),
        ("infravision", "dim", [], 0),
        ("infravision", "dark", ["undead"], 2),
        ("darkvision:2", "dark", [], 2),
        ("darkvision:3", "dark", [], 0),
    ],
)
def test_the_limits_of_seeing_in_the_dark(sight, light, seen, penalty):
    fight = lair([sight], at="C1", hero={"edges": seen})
    fight.ok("light", light=light)
    assert fight.scene.darkness_for("m", fight.scene.figure("h").cell) == penalty


def test_a_gargantuan_creature_crushes_with_its_size():
    fight = lair(["gargantuan"], "foes", gear=["hooves"], tweaks={"size": 9}, hero={"tweaks": {"size": 1}})
    assert fight.ok("attack", "m", "h", {"attack": [5], "damage": [1]})["m.damage"] == 9


@pytest.mark.parametrize("foe", ["adder", "rats", "ghost", "lindworm", "troll", "barrow-king"])
def test_the_app_plays_the_ready_monsters(foe):
    fight = Fight(None, h=ours("warrior", "C6"))
    fight.do(Admit(ready_foes("en", Catalogue())[foe], "pattern"))
    fight.do(PlaceFigure("fight", "pattern", Cell(2, 2)))
    fight.do(RollInitiative("fight", Side.FOES))
    outcomes = play_phase(fight.scene, draft_phase(fight.scene, {}), then_end=False)
    told = {event.code for outcome in outcomes for event in outcome.events}
    assert {"rats": "swarm-bites", "lindworm": "breathes"}.get(foe, "attacks-melee") in told


def test_the_app_brings_a_burrower_up_and_waits_for_the_heros_notice_roll():
    fight = lair(["burrowing:8"], "foes", at="C10")
    fight.ok("burrow", "m")
    rounds(fight, 1)
    outcomes = play_phase(fight.scene, draft_phase(fight.scene, {"m": Wish(PlayedBy.APP)}), then_end=False)
    assert "emerges" in {event.code for outcome in outcomes for event in outcome.events}
    assert [it.step.ask.key for it in outcomes[-1].campaign.questions.values()] == [("h", "resist")]
