"""Random foes, printed in random layouts, are read back equal, and no word of any text goes unaccounted for."""

from pathlib import Path
from random import Random

import pytest

from models.exchange.characters.stat_block_foe import foe_from
from models.exchange.characters.stat_blocks.block import Section
from models.exchange.characters.stat_blocks.parting import stat_blocks
from models.exchange.characters.stat_blocks.plain import plain
from models.exchange.characters.writer import weapons_json
from rules.catalogue.catalogue import Catalogue
from rules.catalogue.versions import original
from tests.helpers import CASES
from tests.models.foe_printer import printed, random_foe

CATALOGUE = Catalogue()


def read(text):
    return [foe_from(block, CATALOGUE, Path("foe")) for block in stat_blocks(text, CATALOGUE, Path())]


def as_read(arrival):
    profile = arrival.profile(CATALOGUE)
    build, damage = profile.build, {it["name"]: it["damage"] for it in weapons_json(profile)}
    items = [it for it in profile.character.items if it.gear != "arrow"]
    things = set()
    for item in items:
        times = sum(it.gear == item.gear for it in items)
        things.add(
            " ".join(
                filter(None, (original(item.gear), damage.get(profile.item_name(item).en), f"×{times}" * (times > 1)))
            )
        )
    return {
        "name": (profile.name, build.wild_card),
        "dice": {trait: str(die) for trait, die in profile.traits.dice.items()},
        "numbers": {**build.printed, "charisma": profile.charisma.total},
        "played": (profile.pace.total, profile.toughness.total, profile.armor.total),
        "entries": {
            *build.edges,
            *(f"{it.id}:{it.grade}" for it in build.hindrances),
            *(it.id for it in build.powers),
            *things,
        },
    }


def as_made(foe):
    return {
        "name": (foe.name, foe.wild_card),
        "dice": foe.attributes | foe.skills,
        "numbers": foe.numbers,
        "played": (foe.numbers["pace"], foe.numbers["toughness"], foe.numbers["armor"]),
        "entries": {it[0] for entries in foe.entries.values() for it in entries if it[0]},
    }


@pytest.mark.parametrize("seed", range(10))
def test_random_foes_are_read_back_equal(seed):
    chance = Random(seed)
    for _ in range(15):
        foes = [random_foe(chance) for _ in range(chance.choice([1, 1, 2, 3]))]
        text = "\n\n".join(printed(foe, chance) for foe in foes)
        assert list(map(as_read, read(text))) == list(map(as_made, foes)), text


def letters(text):
    return "".join(filter(str.isalnum, text))


def mangled(text, chance):
    words = text.split(" ")
    for _ in range(chance.randrange(8)):
        words[chance.randrange(len(words))] = chance.choice(
            [*words, "", "\n", "\n\n", "(", ")", ":", "\n- ", "d12+99", "²", "and"]
        )
    return " ".join(words)


@pytest.mark.parametrize("seed", range(5))
def test_every_word_is_live_or_kept_as_text_or_flagged(seed):
    chance, checked = Random(seed), 0
    texts = [
        path.read_text("utf-8") for path in sorted(CASES.glob("*/*.txt")) if path.parent.name in ("foes", "imports")
    ]
    texts += ["\n".join(printed(random_foe(chance), chance) for _ in range(2)) for _ in range(20)]
    for text in (mangled(it, chance) for it in texts):
        accounts = [arrival.account for arrival in read(text)]
        stretches = [it for account in accounts for it in account.block.stretches]
        if accounts:
            checked += 1
            assert letters("".join(it.words for it in stretches)) == letters(plain(text).text)
        for account in accounts:
            kept = list(account.as_text)
            for stretch, reading in zip(account.block.stretches, account.readings, strict=True):
                if stretch.section is Section.LABEL:
                    assert len(stretch.words.split()) <= 4, text
                else:
                    assert reading.live or stretch.words in kept
    assert checked > 20
