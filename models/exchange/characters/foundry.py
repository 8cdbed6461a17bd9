"""A Foundry VTT actor of the SWADE system, old or new."""

import operator
import re
from collections import defaultdict
from collections.abc import Callable, Mapping
from pathlib import Path

from models.exchange.characters.other_tools import block_of, counted, die_of, entry, labelled
from models.exchange.characters.stat_blocks.block import StatBlock
from models.exchange.loose_json import Loose
from rules.catalogue.catalogue import ATTRIBUTES
from rules.catalogue.names import folded
from rules.core import limits
from rules.dice.die import Die

_MODES: dict[str, Callable[[float, float], float]] = {
    "multiply": operator.mul,
    "add": operator.add,
    "downgrade": min,
    "upgrade": max,
    "override": lambda _, value: value,
    "subtract": operator.sub,
}
_OLDER_MODES = dict(enumerate(_MODES, 1))  # before Foundry 14
_USUAL_RUN = 6
_WORN_FROM = 2  # `equipStatus`: the off hand, then worn, the main hand and both hands
_WEARABLE = ("weapon", "armor", "shield", "gear")
_WAYS_TO_MOVE = {"fly": "Flight", "swim": "Aquatic", "burrow": "Burrowing"}
_SECTIONS = {"edge": "edges", "hindrance": "hindrances", "power": "powers", "ability": "abilities"}


def recognises(data: Loose) -> bool:
    return isinstance(_body(data)["attributes"].value, dict)


def _body(thing: Loose) -> Loose:
    return thing["system"] or thing["data"]


def _kind(item: Loose) -> str:
    return folded(item["type"].words)


def _worn(item: Loose) -> bool:
    return bool(_body(item)["equipped"]) or _body(item)["equipStatus"].number >= _WORN_FROM


def _changes_of(effect: Loose) -> list[Loose]:
    return effect["system.changes"].rows or effect["changes"].rows


def _is_major(hindrance: Loose) -> bool:
    severity = folded(hindrance["severity"].words)
    return severity == "major" or (severity != "minor" and bool(hindrance["major"]))


class _Actor:
    """His stored numbers, with his effects laid over them."""

    def __init__(self, data: Loose) -> None:
        self.body = _body(data)
        self.items = [item for item in data["items"].rows if item["name"].words]
        effects = data["effects"].rows
        repeated = {repr(_changes_of(effect)) for effect in effects}  # old files copy an item's to the actor
        effects += [
            effect
            for item in data["items"].rows
            for effect in item["effects"].rows
            if effect["transfer"] and repr(_changes_of(effect)) not in repeated
            if _kind(item) not in _WEARABLE or _worn(item)
        ]
        self._read: set[str] = set()
        self._changes = defaultdict[str, list[Loose]](list)
        for change in (it for effect in effects if not effect["disabled"] for it in _changes_of(effect)):
            self._changes[re.sub(r"\b(?:data|system)\.", "", change["key"].words)].append(change)

    def changed(self, key: str, stored: int) -> int:
        value = float(stored)
        self._read.add(key)
        for change in self._changes[key]:
            if (mode := _MODES.get(change["type"].words or _OLDER_MODES.get(change["mode"].number, ""))) and (
                by := change["value"].real
            ) is not None:
                value = min(max(mode(value, by), -limits.NUMBER), limits.NUMBER)
        return int(value)

    def number(self, key: str) -> int:
        return self.changed(key, self.body[key].number)

    def unread_changes(self) -> list[str]:
        """Those that no number so far has asked about."""
        unread = (change for key, changes in self._changes.items() if key not in self._read for change in changes)
        return [f"Effect: {it['key'].words} {it['value'].words}" for it in unread if it["key"].words]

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
    lists["abilities"] += [
        f"{ability}: Pace {pace}" for key, ability in _WAYS_TO_MOVE.items() if (pace := actor.number(f"pace.{key}"))
    ]
    pool = max(actor.number(key) for key in ("powerPoints.max", "powerPoints.general.max"))
    lists["numbers"] = [f"Power Points {pool}"] * bool(pool)
    lists["other"] += [f"{key} {value}" for key in ("wounds", "fatigue") if (value := actor.number(f"{key}.value"))]
    details, printed = actor.body["details"], _printed(actor, attributes["vigor"], skills)
    lists["other"] += actor.unread_changes()
    return block_of(
        path,
        name=data["name"].words,
        # Newer files leave the key out where it cannot be false.
        wild_card=_kind(data) == "character" if actor.body["wildcard"].value is None else bool(actor.body["wildcard"]),
        attributes=attributes,
        skills=skills.items(),
        printed=printed,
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
        numbers = (labelled(label, body[label.lower()].number) for label in ("Armor", "Parry"))
        if kind == "armor" and body["isNaturalArmor"]:
            return "abilities" if _worn(item) else "other", f"{labelled('Armor', body['armor'].number)}: {name}"
        covers = next((it for it in ("torso", "head", "arms", "legs") if body[f"locations.{it}"]), "")
        return "gear" if _worn(item) else "other", entry(name, *numbers, kind if kind == "shield" else covers)
    if kind in ("gear", "consumable"):
        return "gear", name
    return _SECTIONS.get(kind, "other"), entry(name, "major" * (kind == "hindrance" and _is_major(body)))


def _movement(actor: _Actor) -> dict[str, int]:
    """An effect may name his Pace in the older way or the newer, whichever way it is stored."""
    base = f"pace.{actor.body['pace.base'].words or 'ground'}"
    stored = (actor.body[key].real for key in ("pace.ground", base, "stats.speed.value"))
    if (pace := next((it for it in stored if it is not None), None)) is None:
        return {}
    for key in ("pace", "pace.ground", "stats.speed.value", "stats.speed.adjusted"):
        pace = actor.changed(key, int(pace))
    run = actor.body["pace.running.die"].number or actor.body["stats.speed.runningDie"].number
    run = run or Loose(actor.body["stats.speed.sprintDie"].words.partition("d")[2]).number or _USUAL_RUN
    run = actor.changed("stats.speed.runningDie", actor.changed("pace.running.die", run))
    return {"pace": int(pace)} | ({"run": run} if run != _USUAL_RUN else {})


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
    return {
        **_movement(actor),
        "parry": actor.changed("stats.parry.value", parry),
        "toughness": actor.changed("stats.toughness.value", toughness),
        "armor": armor,
    }
