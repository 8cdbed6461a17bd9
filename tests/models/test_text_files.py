import json
from dataclasses import replace
from decimal import Decimal

import pytest

from models.exchange.any_file import read_alone
from models.exchange.characters.writer import character_toml
from models.exchange.text import read_toml
from models.sample import sample_campaign
from rules.catalogue.entries import Edge, Effect, Requirement, Skill
from rules.core.facts import Label
from rules.derived.profiles import profile_of
from rules.rulebook.edits import SetEntry
from rules.sheet.condition import Injure, SetCondition
from rules.sheet.edits import TakeEdge
from rules.shop.trade import AdjustPurse, Buy, Repair, Stow
from rules.state.character import Injury, Place
from tests.helpers import CASES, Fight, Party, ours

RUSSIAN = (CASES / "characters" / "skald-in-russian.toml").read_text("utf-8")
FIGHT = (
    (CASES / "fights" / "shield-example-sword.toml")
    .read_text("utf-8")
    .replace("../figures", (CASES / "figures").as_posix())
)


@pytest.mark.parametrize(
    "saved",
    [
        RUSSIAN.encode("utf-8-sig"),
        RUSSIAN.encode("utf-16"),
        f"```toml\n{RUSSIAN}```\n".encode(),
        f"[code]{RUSSIAN}[/code]".encode(),
        RUSSIAN.encode("utf-16-be"),
        RUSSIAN.replace("\n", "\r\n").encode("cp1251"),
        RUSSIAN.replace("\n", "\r").encode(),
        RUSSIAN.replace(" = ", "\u00a0=\u00a0").encode(),
        RUSSIAN.replace('"Скальд"', "«Скальд»").replace('"Дротик"', "“Дротик”").encode(),
        RUSSIAN.replace('"Ловкость"', "Ловкость").replace("skills", "Skills").encode(),
        RUSSIAN.replace("name =", "Wild-Card = True\nNAME =").replace("Чтение рун", " чтение  РУН").encode(),
    ],
)
def test_a_character_reads_the_same_however_it_was_saved(run, tmp_path, saved):
    (tmp_path / "hero.toml").write_bytes(saved)
    assert run("check", tmp_path / "hero.toml", "--json") == run(
        "check", CASES / "characters" / "skald-in-russian.toml", "--json"
    )


def test_icelandic_in_a_western_code_page(run, tmp_path):
    (tmp_path / "hero.toml").write_bytes('name = "Þórdís Þórðardóttir"'.encode("cp1252"))
    assert json.loads(run("check", tmp_path / "hero.toml", "--json")[1])["name"] == "Þórdís Þórðardóttir"


@pytest.mark.parametrize(
    ("command", "content", "named"),
    [
        ("check", "", "empty"),
        ("check", "\0\1\2binary, and more of it", "not a text file"),
        ("check", 'name = "A"\nxp = = 3', "line 2"),
        ("check", 'nmae = "A"', "nmae is not a known key"),
        ("check", "xp = 3", "name is missing"),
        ("check", 'name = "A"\nskills = { fighting = "d7" }', "skills.fighting: 'd7' is not a die"),
        ("check", 'name = "A"\nskills = { fighting = "d6", "Драка" = "d8" }', "twice"),
        ("check", 'name = "A"\nattributes = { luck = "d6" }', "“luck” is not an attribute"),
        ("check", 'name = "A"\nxp = -1', "xp cannot be -1"),
        ("check", 'name = "A"\nearned = nan', "earned cannot be"),
        ("check", 'name = "A"\ngear = [{ item = "axe", count = 9999 }]', "count cannot be 9999"),
        ("check", 'name = "A"\nloans = [{ amount = 5 }]', "loans.1"),
        ("check", 'name = "A"\n[catalogue.gear.x]\nname = { en = "X" }\nkg = -1', "catalogue.gear.x.kg"),
        ("check", "a = " + "[" * 5000, "TOML"),
        ("replay", FIGHT.replace('do = "attack"', 'do = "dance"'), "steps.2.do cannot be 'dance'"),
        ("replay", FIGHT.replace('target = "gunnar"', 'target = "ulf"'), "no figure “ulf”"),
        ("replay", FIGHT.replace("dice.helgi.attack", "dice.ulf.attack"), "no figure “ulf”"),
        ("replay", FIGHT.replace('"C3"', '"C4"'), "two figures stand on C4"),
        ("replay", FIGHT.replace('"C3"', '"C99"'), "C99 is off the map"),
        ("replay", FIGHT.replace('first = "party"', 'frist = "party"'), "steps.1.frist"),
        ("replay", FIGHT.replace('facing = "s"', 'facing = "s", hands = ["bow"]'), "“bow” is not in the gear"),
        (
            "replay",
            FIGHT.replace('facing = "s"', 'facing = "s", gear = ["sheild"]'),
            "“sheild” is not in the catalogue",
        ),
        ("replay", 'options = { shield-band = "over" }\n' + FIGHT, "'exceeds', 'meets'"),
        ("replay", 'map = "..\\n.x"\n' + FIGHT, "row 2 of the map has “x”"),
        ("replay", FIGHT.replace("warrior.toml", "nobody.toml"), "nobody.toml: there is no such file"),
    ],
)
def test_a_file_that_makes_no_sense_gets_one_line_naming_the_cause(run, tmp_path, command, content, named):
    (tmp_path / "bad.toml").write_text(content, "utf-8")
    status, out, errors = run(command, tmp_path / "bad.toml", "--json")
    assert (status, out, errors.count("\n")) == (2, "", 1)
    assert ".toml: " in errors
    assert named in errors
    assert run(command, tmp_path / "bad.toml", "--lang", "ru")[2] != errors


def test_an_exported_hero_comes_back_the_same_with_the_campaigns_own_entries(tmp_path):
    party = Party()
    party.campaign = sample_campaign("ru", 1)[0]
    skill = Skill(id="skiing", name=Label("Skiing", "Лыжи"), attribute="agility")
    edge = Edge(
        id="ice-born", name=Label.same("Ice"), needs=(Requirement(trait="skiing"),), effects=(Effect(("pace",), 1),)
    )
    sword = replace(
        party.campaign.catalogue.gear["long-sword"], id="gram", name=Label.same("Gram"), cost=Decimal("0.5")
    )
    for command in (
        *map(SetEntry, (skill, edge, sword, replace(sword, id="unused"))),
        TakeEdge("ragna", "ice-born"),
        Buy("ragna", "gram", gift=True),
        Buy("ragna", "sling-stone", 7),
        AdjustPurse("ragna", Decimal("12.35")),
        Repair("ragna", party.item("ragna", "medium-shield").id, 5),
        Stow("ragna", party.item("ragna", "javelin").id, Place.HAND),
        Stow("ragna", party.item("ragna", "leather").id, Place.SHIP),
        SetCondition("ragna", "wounds", 2),
        Injure("ragna", Injury("eye")),
    ):
        party.do(command)

    def summary(profile):
        items = [(item.gear, item.name, item.count, item.place, item.damage) for item in profile.character.items]
        plain = replace(profile.character, id="", items=(), ledger=(), fresh_wounds=0)
        return plain, items, profile.funds, profile.owes, profile.pace

    for who in ("ragna", "gunnar", "helgi", "orm", "wolf"):
        (tmp_path / "hero.toml").write_text(character_toml(party.campaign, who), "utf-8")
        alone, _ = read_alone(tmp_path / "hero.toml")
        assert summary(profile_of(alone, *alone.characters)) == summary(party[who])
        assert set(alone.catalogue.own.values()) == ({skill, edge, sword} if who == "ragna" else set())


@pytest.mark.parametrize("sign", ["o", "O", "о", " О "])
def test_an_obstacle_is_painted_with_any_o_that_a_map_takes(sign):
    fight = Fight(helgi=ours("raider", "A1"))
    fight.ok("paint", cells="B2", ground=sign)
    assert fight.scene.encounter.terrain.rows[1][:3] == ".o."


def test_mending_a_file_leaves_the_inside_of_its_strings_alone(tmp_path):
    notes = "Он сказал: «Иду».\nTRUE\u00a0слово"
    (path := tmp_path / "hero.toml").write_text(f"name =\u00a0“Орм”\nnotes = '''\n{notes}'''\n", "utf-8")
    assert read_toml(path) == {"name": "Орм", "notes": notes}
