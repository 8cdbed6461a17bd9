"""What single entries of a stat block become."""

import json

import pytest

from rules.catalogue.versions import original
from tests.models.test_stat_block_layouts import CATALOGUE, read

HEAD = "Foe\nAttributes: Agility d6, Smarts d6, Spirit d6, Strength d8, Vigor d6\nSkills: Fighting d8, Faith d6\n"


def foe(tail, parry=6, toughness="5"):
    (arrival,) = read(f"{HEAD}Pace: 6; Parry: {parry}; Toughness: {toughness}\n{tail}")
    return arrival.profile(CATALOGUE), arrival.account


def doubts(account):
    return {it.code for it in (*account.doubts, *(it for reading in account.readings for it in reading.doubts))}


@pytest.mark.parametrize(
    ("words", "taken"),
    [
        ("Fear –2: All who see it roll at –2.", "fear:-2"),
        ("Fear: They make a Fear check at -4.", "fear:-4"),
        ("Ужас (−1)", "fear:-1"),
        ("Poison (−2): The victim is paralyzed.", "poison:paralysing,-2"),
        ("Sting: Str+d4, Poison (-1).", "poison:-1"),
        ("Immunity (fire)", "immunity:fire"),
        ("Immunities: Cold, sleep and death magic.", "immunity:cold"),
        ("Immunity: It is immune to fire and fire-based attacks.", "immunity:fire"),
        ("Иммунитет к огню и холоду", "immunity:fire,cold"),
        ("Weakness (Head): Shots to it are +2 damage.", "weakness:head,+2"),
        ("Weakness (Wolfsbane): It rolls Spirit at -4 to come near.", "weakness:wolfsbane"),
        ("Уязвимость (холодное железо): +4 урона.", "weakness:iron,+4"),
        ("Invulnerability: Only silver wounds it.", "invulnerability:silver"),
        ("Invulnerability: It is immune to fire.", "immunity:fire"),
        ("Regeneration (Fast): Not wounds from fire.", "fast-regeneration:fire"),
        ("Regeneration: It rolls once a day.", "slow-regeneration"),
        ("Fiery Breath: A cone. Agility at -2, or 2d8 damage.", "breath:fire,2d8,-2"),
        ("Aquatic: Pace 10.", "aquatic:10"),
        ('Flight: Flying Pace of 18" and Climb 0.', "flight:18"),
        ("Полёт (12)", "flight:12"),
        ("Burrowing (20”): It digs.", "burrowing:20"),
        ("Paralysis (-1): Helpless for 1d6 rounds.", "paralysis:1d6,-1"),
        ("Swarm: It bites all for 2d6 damage.", "swarm:2d6"),
        ("Small: Attackers are at -2.", "small-creature"),
        ("Ночное зрение (Low-Light Vision)", "low-light-vision"),
        ("Luck (Great)", "great-luck"),
        ("Imp. Frenzy: Two blows.", "improved-frenzy"),
    ],
)
def test_an_ability_is_live_with_its_printed_parameters(words, taken):
    assert foe(f"Special Abilities\n- {words}")[0].build.edges == (taken,)


def test_every_monstrous_ability_is_read_under_both_its_names():
    for edge in (it for it in CATALOGUE.edges.values() if it.group == "ability"):
        for name in (edge.name.en, edge.name.ru):
            detail = " (fire)" * (edge.id in ("immunity", "weakness"))
            assert [it.partition(":")[0] for it in foe(f"Особенности\n- {name}{detail}")[0].build.edges] == [edge.id]


@pytest.mark.parametrize(
    "words",
    [
        "Special Abilities\n- Rend: If both claws hit, Str+d12.",
        "Special Abilities\n- Swallow: Str+d6 each round.",
        "Особенности\n- Удушение: схватив жертву, наносит Сила+к8.",
        "Special Abilities\n- Immunity: It takes half damage from fire.",
        "Special Abilities\n- Blind: It hunts by ear.",
        "Special Abilities\n- Hold Breath: Ten minutes.",
        "Gear: healing potion (heals 2d6)",
        "Gear: sword belt",
        "Снаряжение: ножны для меча",
        "Gear: They usually carry swords, clubs, or axes (Str+d6)",
        "Развитие: Блок, Круговой удар",
    ],
)
def test_what_only_looks_like_a_weapon_or_an_ability_stays_text(words):
    profile, account = foe(words)
    assert (profile.character.items, profile.build.edges, profile.build.hindrances) == ((), (), ())
    (kept,) = account.as_text
    assert words.endswith(kept)


@pytest.mark.parametrize(
    ("words", "kind", "count", "numbers"),
    [
        ("Dane axe (Str+d10)", "great-axe", 1, {"axe": True, "two_hands": True}),
        ("два метательных топора", "throwing-axe", 2, {"axe": True, "throws": True}),
        ("javelins (4)", "javelin", 4, {"javelin": True}),
        ("сулицы — 2 шт.", "javelin", 2, {"javelin": True}),
        ("darts x5 (Str+d4)", "javelin", 5, {"dice": (4,)}),
        ("long sword (Str+d6-1)", "long-sword", 1, {"dice": (6,), "plus": -1}),
        ("mace (d8+d6)", "warhammer", 1, {"dice": (6,), "strength": True, "blunt": True}),
        ("silver dagger", "dagger", 1, {"marks": ("silver",)}),
        ("Spear, Str+2d4, AP 1, Reach 2", "spear", 1, {"dice": (4, 4), "ap": 1, "reach": 2}),
        ("sword, long (Str+d8)", "long-sword", 1, {"dice": (8,)}),
        ("helm (+3) axe (Str+d8) large shield (+2 Parry)", "axe", 1, {"dice": (8,), "parry": 0}),
        ("axe d10 (Str+d6)", "axe", 1, {"dice": (6,), "strength": True}),
        ("staff sling (5/10/20, Str+d6)", "sling", 1, {"shoots": True, "ammo": "sling-stone"}),
    ],
)
def test_a_weapon_has_its_kind_its_count_and_its_printed_numbers(words, kind, count, numbers):
    profile, _ = foe(f"Gear: {words}")
    items = [it for it in profile.character.items if profile.gear(it).weapon]
    assert [original(it.gear) for it in items] == [kind] * count
    assert {key: getattr(profile.gear(items[0]).weapon, key) for key in numbers} == numbers


@pytest.mark.parametrize(
    ("tail", "keys", "doubt"),
    [
        ("Gear: bow", {}, "ammunition-added"),
        ("Special Abilities\n- Bite", {}, "taken-for"),
        ("Gear: shield", {"parry": 7}, "taken-for"),
        ("Gear: great axe, small shield", {"parry": 5}, "shield-not-held"),
        ("Their leader is a Wild Card.", {}, "wild-card-named"),
        ("Powers: bolt", {}, "background-added"),
        ("Special Abilities\n- Poison", {}, "usual-parameters"),
        ("Special Abilities\n- Weakness: Fire (double damage).", {}, "double-damage"),
        ("", {"toughness": "7"}, "toughness-unexplained"),
        ("", {"toughness": "7 (2)"}, "armor-as-hide"),
        ("Gear: chain hauberk", {"toughness": "6 (1)"}, "armor-lowered"),
        ("\nHis dog\nSkills: Notice d8\nEdges: Alertness", {}, "another-figure"),
    ],
)
def test_what_is_guessed_is_flagged(tail, keys, doubt):
    assert doubt in doubts(foe(tail, **keys)[1])


@pytest.mark.parametrize(
    ("detail", "kept"), [("2d10 damage each round.", True), ("It turns to stone.", True), ("+4 damage.", False)]
)
def test_a_weakness_that_the_gm_must_play_is_also_kept_as_text(detail, kept):
    profile, account = foe(f"Special Abilities\n- Weakness (Sunlight): {detail}")
    assert (profile.level("weakness"), any(detail in it for it in account.as_text)) == (1, kept)


def test_what_is_all_printed_is_not_flagged():
    profile, account = foe(
        "Gear: axe (Str+d6), leather (+1)\nSpecial Abilities\n- Very Tough: +1 Toughness.", 6, "7 (1)"
    )
    assert (doubts(account), list(account.as_text), profile.build.tweaks) == (set(), [], {})


def test_printed_modifiers_and_descriptions_win_over_the_catalogue():
    (arrival,) = read(
        HEAD.replace("Faith d6", "Notice d6+2, Stealth d6-2, Taunt d4+1")
        + "Edges: Alertness\nSpecial Abilities\n"
        + "- Arcane Resistance: +5 against magic.\n- Fleet-Footed: It runs on a d12."
    )
    profile = arrival.profile(CATALOGUE)
    assert [profile.standing(it).total for it in ("notice", "stealth", "taunt")] == [2, -2, 1]
    assert (profile.bonus("resist-powers"), profile.run.dice, profile.level("arcane-resistance")) == (5, (12,), 1)


@pytest.mark.parametrize("code", ["\x1b[1m", "\x1b[38;5;208m", "[32m", "^[[0;1m", "\\e[4m", "\u200e"])
def test_colour_codes_and_unseen_marks_change_nothing(code):
    text = f"{HEAD}Pace: 6; Parry: 8; Toughness: 7 (2)\nGear: axe (Str+d6), large shield (+2 Parry)"
    assert read(text.replace(" ", f" {code}").replace(":", f"{code}:"))[0].newcomer == read(text)[0].newcomer


@pytest.mark.parametrize(
    "text",
    [
        "<h2>Foe</h2><p><b>Attributes:</b> Agility d6, Smarts d6, Spirit d6, Strength d8, Vigor d6<br>"
        "<b>Skills:</b> Fighting d8, Faith d6<br><b>Pace:</b> 6; <b>Parry:</b> 6; <b>Toughness:</b> 5</p>",
        "# Foe\n| Agility | Smarts | Spirit | Strength | Vigor |\n|--|--|--|--|--|\n| d6 | d6 | d6 | d8 | d6 |\n\n"
        "Pace\tParry\tToughness\n6\t6\t5\n\n| Skills | Fighting d8, Faith d6 |",
        "Tonight's foes:\n\nName: Foe\nAgility: d6\nSmarts: d6\nSpirit: d6\nStrength: d8\nVigor: d6\n"
        "Fighting: d8\nFaith: d6\nPace 6 Parry 6 Toughness 5",
    ],
)
def test_pages_tables_and_forms_read_alike(text):
    (got,), (want,) = read(text), read(f"{HEAD}Pace: 6; Parry: 6; Toughness: 5")
    assert (got.newcomer.character.name, got.newcomer.character.build) == ("Foe", want.newcomer.character.build)


def test_check_prints_weapons_text_and_doubts(run, tmp_path):
    (tmp_path / "foe.txt").write_text(
        f"{HEAD}Gear: bow (10/20/40, 2d6+1), 2 axes, horn\n- Bite: Str; Go for the Throat."
    )
    got = json.loads(run("check", tmp_path / "foe.txt", "--json", "--lang", "ru")[1])
    assert got["weapons"] == [
        {"name": "Bow", "damage": "2d6+1", "range": [10, 20, 40]},
        {"name": "Axe", "damage": "Str+d6", "range": None},
        {"name": "Bite", "damage": "Str", "range": None},
    ]
    assert got["as_text"] == ["horn", "Bite: Str; Go for the Throat."]
    assert [it["code"] for it in got["doubts"]] == [
        "ammunition-added",
        "toughness-missing",
        "parry-missing",
        "pace-missing",
    ]
