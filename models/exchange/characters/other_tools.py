"""What the readers of other tools' characters share. Each makes a stat block, so that one code fits it to Deluxe."""

from collections.abc import Iterable, Mapping
from pathlib import Path

from models.errors import FileError
from models.exchange.characters.stat_block import StatBlock
from rules.catalogue.catalogue import ATTRIBUTES
from rules.dice.die import D12, SIZES, Die

_LONGEST_NAME = 120


def die_of(sides: int, plus: int = 0) -> Die | None:
    """Each 2 sides above 12 are +1."""
    if sides >= D12.sides:
        return Die(D12.sides, min(99, (sides - D12.sides) // 2 + max(0, plus)))
    return Die(sides) if sides in SIZES else None


def entry(name: str, *details: str) -> str:
    """As a stat block lists it: `Bow (2d6, 12/24/48)`."""
    told = ", ".join(filter(None, details))
    return f"{name[:_LONGEST_NAME]} ({told})" if told else name[:_LONGEST_NAME]


def labelled(label: str, value: int) -> str:
    return f"{label} {value:+}" if value else ""


def counted(name: str, count: int) -> str:
    return f"{name} ×{count}" if count > 1 else name


def block_of(
    path: Path,
    *,
    name: str,
    wild_card: bool,
    attributes: Mapping[str, Die | None],
    skills: Iterable[tuple[str, Die | None]],
    printed: Mapping[str, int],
    lists: Mapping[str, list[str]],
    about: Iterable[str],
) -> StatBlock:
    """`lists` go by a stat block's sections. Those under `other` stay text."""
    dice = {attribute: die for attribute in ATTRIBUTES if (die := attributes.get(attribute))}
    for attribute in (it for it in ATTRIBUTES if it not in dice):
        raise FileError(path, "key-missing", key=f"attributes.{attribute}")
    trained = {skill: die for skill, die in skills if die and skill and "unskilled" not in skill.lower()}
    listed = {section: [it for it in entries if it] for section, entries in lists.items()}
    text = [*about, *(f"{section.capitalize()}: {', '.join(it)}" for section, it in listed.items() if it)]
    stated = {key: min(max(0, value), 99) for key, value in printed.items()}
    return StatBlock(name[:_LONGEST_NAME], wild_card, dice, trained, stated, listed, "\n".join(filter(None, text)))
