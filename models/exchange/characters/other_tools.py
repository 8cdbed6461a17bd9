"""What the readers of other tools' characters share. Each makes a stat block, so that one code fits it to Deluxe."""

from collections.abc import Iterable, Mapping, Sequence
from pathlib import Path

from models.errors import FileError
from models.exchange.characters.stat_blocks.block import Section, StatBlock, Stretch
from rules.catalogue.catalogue import ATTRIBUTES
from rules.dice.die import D12, SIZES, Die

_LONGEST_NAME, _LONGEST_SKILL = 120, 80
_MOST_ENTRIES = 2000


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
    about: Sequence[str],
) -> StatBlock:
    """`lists` go by a stat block's sections. Those under `other` stay text."""
    dice = {attribute: die for attribute in ATTRIBUTES if (die := attributes.get(attribute))}
    for attribute in (it for it in ATTRIBUTES if it not in dice):
        raise FileError(path, "key-missing", key=f"attributes.{attribute}")
    trained = {skill: die for skill, die in skills if die and skill and "unskilled" not in skill.lower()}
    listed = {section: [it for it in entries if it] for section, entries in lists.items()}
    text = [*about, *(f"{section.capitalize()}: {', '.join(it)}" for section, it in listed.items() if it)]
    stated = {key: str(min(max(0, value), 99)) for key, value in printed.items()}
    if armor := stated.pop("armor", "0").lstrip("0"):
        stated |= {"toughness": f"{stated['toughness']} ({armor})"} if "toughness" in stated else {}
    stretches = [
        Stretch(Section.NAME, name[:_LONGEST_NAME]),
        *(Stretch(Section.ATTRIBUTES, f"{attribute.capitalize()} {die}") for attribute, die in dice.items()),
        *(Stretch(Section.SKILLS, f"{skill[:_LONGEST_SKILL]} {die}") for skill, die in trained.items()),
        *(Stretch(Section.NUMBERS, f"{key.capitalize()} {'d' * (key == 'run')}{it}") for key, it in stated.items()),
        *(Stretch(Section.NOTES if key == "other" else Section(key), it) for key in listed for it in listed[key]),
        *(Stretch(Section.NOTES, " ".join(it.split())) for it in about),
    ]
    if len(stretches) > _MOST_ENTRIES:
        raise FileError(path, "bad-value", key="items", value=str(len(stretches)))
    return StatBlock(tuple(it for it in stretches if it.words), wild_card, "\n".join(filter(None, text)))
