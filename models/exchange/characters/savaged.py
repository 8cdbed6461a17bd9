"""A Savaged.us export. What identifies its player, and its remote picture, are not read."""

import re
from collections.abc import Iterator
from pathlib import Path

from models.exchange.characters.other_tools import block_of, counted, die_of, entry, labelled
from models.exchange.characters.stat_blocks.block import StatBlock
from models.exchange.loose_json import Loose
from rules.catalogue.names import folded
from rules.dice.die import D12, Die

_PRINTED = {"pace": "paceTotal", "parry": "parryTotal", "toughness": "toughnessTotal", "armor": "armorValue"}
_PLACEHOLDERS = ("", "unarmed", "unarmored")
_DEEPEST_BAG = 8


def recognises(data: Loose) -> bool:
    return bool(data["appVersion"] or data["toughnessTotal"]) and isinstance(data["attributes"].value, list)


def stat_block(data: Loose, path: Path) -> StatBlock:
    backgrounds = data["abs"].rows
    state = [(key, data[key].words) for key in ("wounds", "fatigue", "wealth", "xp", "advancesCount") if data[key].real]
    return block_of(
        path,
        name=data["name"].words,
        wild_card=bool(data["wildcard"]),
        attributes={row["name"].words.lower(): _attribute(row) for row in data["attributes"].rows},
        # A skill's `value` has its bonuses in it, and we apply the Edges ourselves.
        skills=((row["name"].words, die_of(row["dieValue"].number)) for row in data["skills"].rows),
        printed={key: data[field].number for key, field in _PRINTED.items() if data[field].real is not None},
        lists={
            "edges": [row["name"].words for row in data["edges"].rows],
            "hindrances": list(map(_hindrance, data["hindrances"].rows)),
            "powers": [power["name"].words for background in backgrounds for power in background["powers"].rows],
            "numbers": [
                *(f"Power Points {pool}" for pool in [sum(it["powerPointsMax"].number for it in backgrounds)] if pool),
                *(f"Run {die}" for die in [data["runningDie"].words] if die),
                *[f"Charisma {data['charisma'].number:+}"] * bool(data["usesCharisma"]),
            ],
            "gear": list(_gear(data, _DEEPEST_BAG)),
            "abilities": [labelled("Size", data["size"].number), *(it["name"].words for it in data["abilities"].rows)],
            "other": [*_not_worn(data), *(f"{key} {value}" for key, value in state)],
        },
        about=[
            ", ".join(filter(None, (data[key].words for key in ("rankName", "gender", "race", "professionOrTitle")))),
            data["description"].prose,
            data["background"].prose,
        ],
    )


def _attribute(row: Loose) -> Die | None:
    sides, above = row["dieValue"].number, re.fullmatch(r"d12\+([0-9]{1,2})", row["value"].words)
    return die_of(sides, int(above[1]) if above and sides == D12.sides else 0)


def _hindrance(row: Loose) -> str:
    name = row["name"].words
    return entry(name, "major") if name and row["major"] and "major" not in name.lower() else name


def _real(rows: Loose) -> list[Loose]:
    return [row for row in rows.rows if folded(row["name"].words) not in _PLACEHOLDERS]


def _gear(bag: Loose, depth: int) -> Iterator[str]:
    for row in sorted(_real(bag["weapons"]), key=lambda row: not row["equipped"]):
        details = row["damage"].words, row["range"].words, labelled("AP", row["ap"].number)
        yield entry(
            counted(row["name"].words, row["quantity"].number), *details, labelled("Reach", row["reach"].number)
        )
    for row in (it for it in _real(bag["armor"]) if it["equipped"]):
        covers = next((it for it in ("Torso", "Head", "Arms", "Legs") if row[f"covers{it}"]), "")
        yield entry(row["name"].words, labelled("Armor", row["armor"].number), covers.lower())
    for row in (it for it in _real(bag["shields"]) if it["equipped"]):
        yield entry(row["name"].words, labelled("Parry", row["parry"].number), "shield")
    for row in _real(bag["gear"]):
        yield counted(row["name"].words, row["quantity"].number)
        yield from _gear(row["contains"], depth - 1) if depth else ()


def _not_worn(data: Loose) -> Iterator[str]:
    """As gear they would be put on."""
    return (row["name"].words for row in (*_real(data["armor"]), *_real(data["shields"])) if not row["equipped"])
