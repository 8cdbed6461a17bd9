"""Seeded mangling of every format that we read. Each must be read and stored, or refused with a `FileError`."""

import json
import os
import tomllib
from contextlib import suppress
from copy import deepcopy
from random import Random

import pytest
import tomli_w
from hypothesis import given
from hypothesis import strategies as st

from gui.wording.checking import check_json
from gui.wording.refusals import file_error_text
from models.errors import FileError
from models.exchange.any_file import found_in
from models.exchange.fights.writer import fight_toml
from models.exchange.importing import Import
from models.storage.mapper import tables_of
from rules.catalogue.catalogue import Catalogue
from rules.core.refusal import Refusal
from rules.derived.profiles import profile_of
from rules.dice.expression import read_expression
from rules.dice.faces import read_typed
from rules.dice.roll import Ask, Count
from rules.state.campaign import Campaign
from tests.helpers import CASES, Fight, ours, theirs
from tests.models.outside import HALL, SAVAGED, foundry
from tests.models.test_stat_blocks import GUARD, TROLL

ODD = [
    None,
    "",
    0,
    -1,
    13,
    10**30,
    1e300,
    float("nan"),
    True,
    [],
    {},
    [[]],
    [{}],
    "d12+99",
    "\ud800",
    "(",
    "Strength",
    "x" * 300,
]
FIGHT = tomllib.loads((CASES / "fights" / "shield-wall.toml").read_text("utf-8")) | {"borders": {"door": ["A1-B1"]}}
HERO = tomllib.loads((CASES / "characters" / "skald.toml").read_text("utf-8"))


def midfight():
    fight = Fight(a=ours("warrior", "C3", gear=["javelin", "axe"]), b=theirs("warrior", "C2"))
    fight.ok("effect", "a", name="Omen", modifiers={"parry": 1}, rounds=2)
    fight.ok("attack", "a", "b", throw=True, called="head", modifier=20, overrule=True)
    table = tomllib.loads(fight_toml(fight.campaign, "fight", None)[0])
    return table | {
        "steps": [*table["steps"], {"do": "next"}, {"do": "attack", "who": "b", "target": "a"}, {"do": "finish"}]
    }


def places(data):
    keys = data if isinstance(data, dict) else range(len(data)) if isinstance(data, list) else ()
    return [place for key in keys if key != "expect" for place in ((data, key), *places(data[key]))]


def mangled(data, chance):
    data = deepcopy(data)
    for _ in range(chance.randint(1, 2)):
        holder, key = chance.choice(places(data))
        if chance.random() < 0.2:
            del holder[key]
        else:
            other, other_key = chance.choice(places(data))
            holder[key] = deepcopy(chance.choice([*ODD, *[other[other_key]] * 6]))
    return data


def torn(text, chance):
    for _ in range(chance.randint(1, 3)):
        start = chance.randrange(len(text))
        piece = text[start : start + chance.randint(0, 30)]
        text = (
            text[:start]
            + chance.choice(["", piece * 40, piece.upper(), *'\n(:"[{=-9', "/9/"])
            + text[start + len(piece) :]
        )
    return text


def is_read(text):
    try:
        brought = Import(Campaign())
        for found in found_in(text, CASES / "fights" / "some.txt", Catalogue()):
            brought.take(found)
    except FileError as error:
        file_error_text(error)
        return False
    checks = [check_json(profile_of(brought.campaign, who)) for who in brought.campaign.characters]
    json.dumps([checks, tables_of(brought.campaign, {})], ensure_ascii=False, allow_nan=False).encode()
    return True


ROUNDS = int(os.environ.get("FUZZ_ROUNDS", "120"))


@pytest.mark.parametrize("data", [SAVAGED, foundry(), foundry("data"), HALL], ids=["savaged", "foundry", "old", "map"])
def test_json_with_wrong_parts(data):
    chance = Random(1)
    assert {is_read(json.dumps(mangled(data, chance))) for _ in range(ROUNDS)} == {True, False}


@pytest.mark.parametrize("data", [HERO, FIGHT, midfight()], ids=["hero", "fight", "midfight"])
def test_toml_with_wrong_parts(data):
    chance, texts = Random(2), []
    for _ in range(ROUNDS):
        with suppress(TypeError, UnicodeEncodeError):  # TOML has no null, and a file no lone surrogate
            texts.append(tomli_w.dumps(mangled(data, chance)).encode().decode())
    assert set(map(is_read, texts)) == {True, False}


@pytest.mark.parametrize(
    "text",
    [TROLL + GUARD, tomli_w.dumps(HERO), tomli_w.dumps(FIGHT), json.dumps(SAVAGED), json.dumps(HALL)],
    ids=["blocks", "hero", "fight", "savaged", "map"],
)
def test_torn_text(text):
    chance = Random(3)
    assert True in [is_read(torn(text, chance)) for _ in range(ROUNDS)]


@given(st.text("0123456789dкд+-=,!% Сила", max_size=12))
def test_typed_dice_are_read_or_refused(typed):
    with suppress(Refusal):
        assert all(sides > 1 for sides in read_expression(typed).dice)
    with suppress(Refusal):
        assert read_typed(Ask("orm", "attack", (8, 6), Count.BEST), typed).total > 0
