"""Kinds of harm: what a weapon or a power is marked as, and what an Immunity or a Weakness names."""

from collections.abc import Iterable

from rules.catalogue.names import folded
from rules.core.facts import Label

MAGIC, MUNDANE, HEAVY, HEAD = "magic", "mundane", "heavy", "head"
CUTTING, PIERCING, BLUNT = "cutting", "piercing", "blunt"

MARKS = {
    "fire": Label("fire", "огонь"),
    "cold": Label("cold", "холод"),
    "lightning": Label("lightning", "молния"),
    "acid": Label("acid", "кислота"),
    "silver": Label("silver", "серебро"),
    "iron": Label("cold iron", "холодное железо"),
    MAGIC: Label("magic", "магия"),
    "holy": Label("holy", "святое"),
    "sunlight": Label("sunlight", "солнечный свет"),
    HEAVY: Label("Heavy Weapon", "тяжёлое оружие"),
    CUTTING: Label("cutting", "рубящее"),
    PIERCING: Label("piercing", "колющее"),
    BLUNT: Label("blunt", "дробящее"),
}
HARMS = {
    **MARKS,
    # No weapon is marked with these: they follow from the attack.
    MUNDANE: Label("anything but magic", "всё, кроме магии"),
    HEAD: Label("the head", "голова"),
    "poison": Label("poison", "яд"),
    "disease": Label("disease", "болезнь"),
    "paralysis": Label("paralysis", "паралич"),
    "stun": Label("stun", "оглушение"),
    "fear": Label("fear", "страх"),
    "called-shots": Label("called shots", "прицельные атаки"),
}
_ALSO_SPELLED = {
    "fire": "flame, flames, heat, fiery, пламя, жар",
    "cold": "ice, frost, лёд, мороз",
    "lightning": "electricity, электричество",
    "silver": "silvered",
    "iron": "железо",
    MAGIC: "magical",
    "sunlight": "sun, солнце",
    CUTTING: "slashing, режущее",
    BLUNT: "bludgeoning",
    MUNDANE: "nonmagical",
}
_BY_SPELLING = {
    folded(text): harm
    for harm, name in HARMS.items()
    for text in (harm, name.en, name.ru, *_ALSO_SPELLED.get(harm, harm).split(","))
}


def harm_id(name: str) -> str:
    """A kind of the GM's own, such as "his own blade", keeps its name in lower case."""
    return _BY_SPELLING.get(folded(name)) or " ".join(name.lower().split())


def harms_in(text: str) -> tuple[str, ...]:
    """Those of a list with commas."""
    return tuple(dict.fromkeys(filter(None, map(harm_id, text.split(",")))))


def harm_name(harm: str) -> Label:
    return HARMS.get(harm) or Label.same(harm)


def listed(names: Iterable[Label]) -> Label:
    names = list(names)
    return Label(", ".join(it.en for it in names), ", ".join(it.ru for it in names))
