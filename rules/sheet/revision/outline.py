"""A hero as parts that can be taken from a file one at a time."""

from collections import defaultdict
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import fields, is_dataclass
from decimal import Decimal
from unicodedata import normalize

from rules.catalogue.catalogue import ATTRIBUTES
from rules.catalogue.versions import original
from rules.core.values import replace
from rules.dice.die import D4, Die
from rules.sheet.roster import Iou
from rules.state.campaign import Campaign
from rules.state.character import Character, Item, Place
from rules.state.link import Outline

PURSE, NOTES = "purse", "notes"
GEAR, OWES, LENT = "gear", "owes", "lent"  # each is followed by a colon, and the gear's id or the other's name

DESCRIPTION = ("name", "concept", "portrait", "player", "standing_orders")
CHOICES = ("xp", "advances", "edges", "hindrances", "powers", "extra_funds", "tweaks", "wild_card")  # of `Build`
CONDITION = {
    "wounds": ("wounds", "out", "fate", "lasting_wounds"),
    "fatigue": ("fatigue",),
    "shaken": ("shaken",),
    "injuries": ("injuries",),
    "bennies": ("bennies",),
    "power_spent": ("power_spent",),
}
RULINGS = ("allowed", "in_play", "debt_paid")  # only the GM's file has a say in these
ASPECTS: dict[str, Callable[[Item], dict[str, object]]] = {
    "look": lambda item: {"gear": item.gear, "name": item.name, "marks": item.marks},
    "place": lambda item: {"place": item.place},
    "wear": lambda item: {"damage": item.damage, "stuck": item.stuck},
}


def ious_of(campaign: Campaign, who: str) -> tuple[Iou, ...]:
    return tuple(
        Iou(campaign.party_name(it, it.lender if it.borrower == who else it.borrower), it.owed, it.borrower == who)
        for it in campaign.loans_of(who)
    )


def part_of_iou(iou: Iou) -> str:
    return f"{OWES if iou.borrowed else LENT}:{_text(iou.other)}"


def part_of(key: str) -> str:
    """The aspects of a kind of gear are merged each by itself, but taken or left together."""
    kind, _, gear = key.partition(":")
    return f"{GEAR}:{gear}" if kind in ASPECTS else key


def by_kind(items: Iterable[Item]) -> dict[str, list[Item]]:
    kinds = defaultdict[str, list[Item]](list)
    for item in items:
        kinds[original(item.gear)].append(item)
    return kinds


def outline_of(character: Character, ious: Iterable[Iou]) -> Outline:
    """The purse is counted without the starting funds and the loans, which move it by themselves."""
    build = character.build
    counts = defaultdict[str, Decimal](Decimal, {PURSE: Decimal(sum(coin.amount for coin in character.ledger))})
    for iou in ious:
        counts[part_of_iou(iou)] += iou.amount
        counts[PURSE] -= iou.amount if iou.borrowed else -iou.amount
    character = replace(character, injuries=tuple(replace(it, hours=0) for it in character.injuries))
    parts: dict[str, object] = {
        **{name: getattr(character, name) for name in (*DESCRIPTION, *RULINGS)},
        **{name: getattr(build, name) for name in CHOICES},
        **{f"attribute:{it}": build.attributes.get(it, D4) for it in ATTRIBUTES},
        **{f"skill:{skill}": die for skill, die in build.skills.items()},
        **{part: [getattr(character, name) for name in names] for part, names in CONDITION.items()},
    }
    for gear, items in by_kind(character.items).items():
        counts[f"{GEAR}:{gear}"] = Decimal(sum(item.count for item in items))
        parts |= _aspects(gear, items)
    texts = {key: text for key, value in parts.items() if (text := _text(value))}
    return Outline({key: count for key, count in counts.items() if count}, texts)


def _aspects(gear: str, items: Sequence[Item]) -> dict[str, object]:
    """A plain thing in the pack adds nothing to them, so getting one changes only the count."""
    piles = items[1:] and any(item.count > 1 for item in items)
    return {
        f"look:{gear}": [(it.gear * (it.gear != gear), it.name, it.marks) for it in items],
        f"place:{gear}": [(it.place * (it.place is not Place.PACK), piles and it.count) for it in items],
        f"wear:{gear}": [(it.damage, [stuck.gear for stuck in it.stuck]) for it in items],
    }


def _text(value: object) -> str:
    """The same for a value and for what a file makes of it. What is empty at the end is left out."""
    if is_dataclass(value) and not isinstance(value, Die):
        value = [getattr(value, it.name) for it in fields(value)]
    elif isinstance(value, Mapping):
        value = sorted(value.items())
    if isinstance(value, list | tuple):
        inner = ",".join(map(_text, value)).rstrip(",")
        return inner and f"({inner})"
    return normalize("NFC", str(value)).strip() if value else ""
