"""A Foundry VTT actor of the SWADE system, old or new."""

import operator
import re
from collections import defaultdict
from collections.abc import Callable, Mapping
from pathlib import Path

from models.exchange.characters.other_tools import block_of, counted, die_of, entry, labelled
from models.exchange.characters.stat_block import StatBlock
from models.exchange.loose_json import Loose
from rules.catalogue.catalogue import ATTRIBUTES
from rules.catalogue.names import folded
from rules.core import limits
from rules.dice.die import Die

_MODES: dict[int, Callable[[float, float], float]] = {
    1: operator.mul,
    2: operator.add,
    3: min,
    4: max,
    5: lambda _, value: value,
}
_WORN_FROM = 2  # `equipStatus`: the off hand, then worn, the main hand and both hands
_WEARABLE = ("weapon", "armor", "shield", "gear")
_SECTIONS = {"edge": "edges", "hindrance": "hindrances", "power": "powers", "ability": "abilities"}


def recognises(data: Loose) -> bool:
    return isinstance(_body(data)["attributes"].value, dict)


def _body(thing: Loose) -> Loose:
    return thing["system"] or thing["data"]


def _kind(item: Loose) -> str:
    return folded(item["type"].words)


def _worn(item: Loose) -> bool:
    return bool(_body(item)["equipped"]) or _body(item)["equipStatus"].number >= _WORN_FROM


class _Actor:
    """His stored numbers, with his effects laid over them."""

    def __init__(self, data: Loose) -> None:
        self.body = _body(data)
        self.items = [item for item in data["items"].rows if item["name"].words]
        effects = data["effects"].rows
        repeated = {repr(effect["changes"].value) for effect in effects}  # old files copy an item's to the actor
        effects += [
            effect
            for item in data["items"].rows
            for effect in item["effects"].rows
            if effect["transfer"] and repr(effect["changes"].value) not in repeated
            if _kind(item) not in _WEARABLE or _worn(item)
        ]
        self._changes = defaultdict[str, list[Loose]](list)
        for change in (it for effect in effects if not effect["disabled"] for it in effect["changes"].rows):
            self._changes[re.sub(r"\b(?:data|system)\.", "", change["key"].words)].append(change)

    def changed(self, key: str, stored: int) -> int:
        value = float(stored)
        for change in self._changes[key]:
            if (mode := _MODES.get(change["mode"].number)) and (by := change["value"].real) is not None:
                value = min(max(mode(value, by), -limits.NUMBER), limits.NUMBER)
        return int(value)

    def number(self, key: str) -> int:
        return self.changed(key, self.body[key].number)

    def of_type(self, kind: str) -> list[Loose]:
        return [item for item in self.items if _kind(item) == kind]


def stat_block(data: Loose, path: Path) -> StatBlock:
    actor = _Actor(data)
    attributes = {
        name: die_of(actor.number(f"attributes.{name}.die.sides"), actor.number(f"attributes.{name}.die.modifier"))
        for name in ATTRIBUTES
    }
    skills = {item["name"].words: _skill(actor, item) for item in actor.of_type("skill")}
    lists = defaultdict[str, list[str]](list, abilities=[labelled("Size", actor.number("stats.size"))])
    for item in sorted(actor.items, key=lambda item: not _worn(item)):
        if _kind(item) != "skill":
            section, words = _entry(item)
            lists[section].append(words)
    lists["other"] += [f"{key} {value}" for key in ("wounds", "fatigue") if (value := actor.number(f"{key}.value"))]
    details = actor.body["details"]
    return block_of(
        path,
        name=data["name"].words,
        wild_card=bool(actor.body["wildcard"]),
        attributes=attributes,
        skills=skills.items(),
        printed=_printed(actor, attributes["vigor"], skills),
        lists=lists,
        about=[
            ", ".join(filter(None, (details["species.name"].words, details["archetype"].words))),
            *(details[key].prose for key in ("biography.value", "appearance", "notes")),
        ],
    )


def _skill(actor: _Actor, item: Loose) -> Die | None:
    die = _body(item)["die"]
    return die_of(
        actor.changed(f"@Skill{{{item['name'].words}}}[die.sides]", die["sides"].number), die["modifier"].number
    )


def _entry(item: Loose) -> tuple[str, str]:
    kind, body = _kind(item), _body(item)
    name = counted(item["name"].words, body["quantity"].number)
    if kind == "weapon":
        numbers = (labelled(label, body[label.lower()].number) for label in ("AP", "Parry", "Reach"))
        return "gear", entry(name, body["damage"].words.replace("@", ""), body["range"].words, *numbers)
    if kind in ("armor", "shield"):  # as gear they would be put on
        return "gear" if _worn(item) else "other", entry(name, labelled("Armor", body["armor"].number))
    if kind in ("gear", "consumable"):
        return "gear", name
    return _SECTIONS.get(kind, "other"), entry(name, "major" * bool(body["major"]))


def _printed(actor: _Actor, vigor: Die | None, skills: Mapping[str, Die | None]) -> dict[str, int]:
    """Where Foundry works a number out by itself, the stored one may be stale."""
    details, worn = actor.body["details"], [item for item in actor.items if _worn(item)]
    parry, toughness = actor.body["stats.parry.value"].number, actor.body["stats.toughness.value"].number
    bracketed = re.search(r"\(([0-9]{1,2})\)", actor.body["stats.toughness.value"].words)
    armor = actor.body["stats.toughness.armor"].number or int(bracketed[1] if bracketed else 0)
    if details["autoCalcParry"] or not parry:
        fighting = next((die for name, die in skills.items() if die and folded(name) in ("fighting", "драка")), None)
        held = sum(_body(item)["parry"].number for item in worn if _kind(item) in ("shield", "weapon"))
        parry = 2 + (fighting.half if fighting else 0) + held + actor.number("stats.parry.modifier")
    if details["autoCalcToughness"] or not toughness:
        torso = [_body(it) for it in worn if _kind(it) == "armor" and _body(it)["locations.torso"]]
        hide = sum(it["armor"].number for it in torso if it["isNaturalArmor"])
        armor = hide + max((it["armor"].number for it in torso if not it["isNaturalArmor"]), default=0)
        armor = actor.changed("stats.toughness.armor", armor)
        toughness = 2 + (vigor.half if vigor else 0) + actor.number("stats.size") + armor
        toughness += actor.number("stats.toughness.modifier")
    paces = [actor.number(key) for key in ("pace.ground", "stats.speed.value") if actor.body[key].real is not None]
    return {
        **({"pace": paces[0]} if paces else {}),
        "parry": actor.changed("stats.parry.value", parry),
        "toughness": actor.changed("stats.toughness.value", toughness),
        "armor": armor,
    }
