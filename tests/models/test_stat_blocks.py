import json
from collections import Counter
from contextlib import suppress
from pathlib import Path
from random import Random
from types import SimpleNamespace

import pytest

from models.errors import FileError
from models.exchange.characters.stat_block_foe import foe_from
from models.exchange.characters.stat_blocks.parting import stat_blocks
from rules.catalogue.catalogue import Catalogue

TROLL = """### ★ Fell troll
It lives under the scree.

**Attributes:** Agility d6, Smarts d4 (A), Spirit
d8, Strength d12+2, Vigor d10
**Skills:** Fighting d8, Inti-
midation d10, Knowledge (Law) d4, Guts d6
**Pace:** 7; **Parry:** 6; **Toughness:**
12 (2)
**Edges:** Sweep, Stone Sense
**Special Abilities**

- **Bite:** Str+d8.
- **Size +2**
- **Fearless:** Nothing
scares it.
- **Sunstruck:** Turns to stone at dawn.
"""
GUARD = """[b]Страж ворот[/b]
Ловкость к6, Смекалка к6, Характер к6, Сила к8, Выносливость к8
Драка к8, Метание к6
Шаг 6, Защита 7, Стойкость 8 (2)
Снаряжение: Топор (Сила+к6), Кольчуга, Средний щит, рог
Подвохи: Должник (Крупный)
"""


def foes(text):
    read = [foe_from(block, Catalogue(), Path("foe")) for block in stat_blocks(text, Catalogue(), Path())]
    return [
        SimpleNamespace(profile=it.profile(Catalogue()), only_text=tuple(it.account.as_text), newcomer=it.newcomer)
        for it in read
    ]


def test_a_foe_fights_with_its_printed_numbers_and_loses_no_word():
    (foe,) = foes(TROLL)
    troll = foe.profile
    assert (troll.name, troll.build.wild_card, str(troll.attribute("strength"))) == ("Fell troll", True, "d12+2")
    assert list(troll.build.skills) == ["fighting", "intimidation", "knowledge:law", "guts"]
    assert (troll.pace.total, troll.parry.total, troll.toughness.total, troll.armor.total) == (7, 6, 12, 2)
    (bite,) = (troll.gear(item).weapon for item in troll.character.items)
    assert (troll.build.edges, troll.build.tweaks["size"], bite.dice, bite.natural) == (
        ("sweep", "fearless"),
        2,
        (8,),
        True,
    )
    assert foe.only_text == ("It lives under the scree.", "Stone Sense", "Sunstruck: Turns to stone at dawn.")
    assert "It lives under the scree." in troll.character.notes


@pytest.mark.parametrize("shield", ["Средний щит", "Старый средний щит", "Medium shield (Parry +1)"])
def test_a_known_shield_follows_the_house_rules(shield):
    (foe,) = foes(GUARD.replace("Средний щит", shield))
    guard = foe.profile
    assert [item.gear for item in guard.character.items] == ["axe", "chain-hauberk", "medium-shield"]
    assert (guard.build.printed["parry"], guard.parry.total, guard.toughness.total) == (7, 10, 8)
    assert ([flaw.id for flaw in guard.build.hindrances], foe.only_text) == (["debtor"], ("рог",))


def test_several_at_once_read_as_each_does_alone():
    together, alone = foes(f"{TROLL}\n{GUARD}{TROLL}"), [*foes(TROLL), *foes(GUARD), *foes(TROLL)]
    assert [foe.newcomer for foe in together] == [foe.newcomer for foe in alone]
    with pytest.raises(FileError, match="too-many-blocks"):
        foes(GUARD * 201)


@pytest.mark.parametrize(
    ("title", "wild_card"),
    [
        ("> [!statblock] Ogre\n> attributes: ", False),
        ("Ogre — Extra\n", False),
        ("Ogre [26]\nIt is big\n", False),
        ("Ogre. Attributes: ", False),
        ("Ogre [Дикая карта]\n", True),
        ("### Ogre ![](mark.png)\n", True),
        ("W Ogre\n", True),
    ],
)
def test_names_marks_and_a_block_in_one_line(title, wild_card):
    (foe,) = foes(
        f"{title}Agi D4, Sma d4(A),Spi d6, Str d12, Vig d8 Skills: Climb d6, Знaние d6 (Битва, Law), Notice d4-2 "
        "Pace: 7, Parry: 2, Toughness: 8 (6) Hindrances &amp; Edges: Mean, Sweep Special Abilities: Fearless"
    )
    ogre = foe.profile
    assert (ogre.name, ogre.build.wild_card, ogre.standing("notice").total) == ("Ogre", wild_card, -2)
    assert list(ogre.build.skills) == ["climbing", "knowledge:битва", "knowledge:law", "notice"]
    assert (ogre.build.edges[:2], ogre.build.hindrances[0].id) == (("sweep", "fearless"), "mean")
    assert (ogre.toughness.total, ogre.armor.total) == (8, 2)


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "cp1251"])
@pytest.mark.parametrize(
    "typed", [str, str.upper, str.lower, lambda text: text.replace(" ", "  ").replace("\n", "\r\n")]
)
def test_it_reads_the_same_however_it_was_saved(run, tmp_path, encoding, typed):
    (tmp_path / "guard.txt").write_bytes(typed(GUARD).encode(encoding))
    status, out, _ = run("check", tmp_path / "guard.txt", "--json")
    read = json.loads(out)
    assert (status, read["skills"], read["parry"]) == (0, {"fighting": "d8", "throwing": "d6"}, 10)
    assert read["printed"] == {"pace": 6, "parry": 7, "toughness": 8, "armor": 2}


@pytest.mark.parametrize(
    ("text", "why"),
    [
        ("Once upon a time", "five attributes"),
        ('{"a": "="}', "no character or map"),
        ("Ogre\nAgility d6, Smarts d4, Strength d8", "lacks: Spirit, Vigor"),
        (TROLL + GUARD, "several"),
    ],
)
def test_what_is_not_one_character_is_named(run, tmp_path, text, why):
    (tmp_path / "some.txt").write_text(text, "utf-8")
    status, _, errors = run("check", tmp_path / "some.txt")
    assert (status, why in errors) == (2, True)


def test_no_mangling_crashes_the_reader():
    chance, words, read = Random(0), (TROLL + GUARD).split(" "), 0
    for _ in range(200):
        mangled = list(words)
        for _ in range(6):
            mangled[chance.randrange(len(words))] = chance.choice([*words, "", "\n", "(", ":", "\n- ", "d12+99", "²"])
        with suppress(FileError):
            read += len(foes(" ".join(mangled)))
    assert read > 100


def test_weapons_keep_their_printed_range_and_armour_piercing():
    gear = "Whale bow (2d8+1, Range 20/40/80, AP 2), Harpoon (Str+d8, 2/4/8, Reach 1, Parry −1, 2 hands), 3 javelins"
    (foe,) = foes(GUARD.replace("Топор (Сила+к6)", gear))
    bow, harpoon = (foe.profile.gear(item).weapon for item in foe.profile.character.items[:2])
    assert (bow.dice, bow.plus, bow.strength, bow.range, bow.ap, bow.shoots) == (
        (8, 8),
        1,
        False,
        (20, 40, 80),
        2,
        True,
    )
    assert (harpoon.throws, harpoon.reach, harpoon.parry, harpoon.two_hands) == (True, 1, -1, True)
    counts = Counter(it.gear for it in foe.profile.character.items for _ in range(it.count))
    assert (counts["javelin"], counts["arrow"]) == (3, 20)


def test_neither_age_nor_load_changes_his_printed_dice():
    (foe,) = foes(GUARD.replace("Должник (Крупный)", "Elderly").replace("рог", "Plate corselet"))
    old = foe.profile
    assert (old.build.hindrances[0].id, str(old.attribute("strength")), str(old.attribute("vigor"))) == (
        "elderly",
        "d8",
        "d8",
    )
    assert (old.load > 30, old.modifiers("fighting").total, old.pace.total) == (True, 0, 6)
