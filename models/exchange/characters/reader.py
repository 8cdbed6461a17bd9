"""Reading the character file."""

from collections.abc import Iterator
from dataclasses import replace
from decimal import Decimal
from itertools import count
from pathlib import Path
from typing import Annotated, Any, Literal, Self

from pydantic import Field, model_validator

from models.errors import FileError
from models.exchange.characters import portraits
from models.exchange.characters.arrival import Arrival
from models.exchange.shapes import Many, Shape, Word, WrittenDie, checking
from models.storage.blobs import blob_hash
from rules.catalogue.catalogue import Catalogue, entry_adapter
from rules.catalogue.entries import SECTIONS, Entry, Gear, Grade, Hindrance, Measure, Natural, Number, Power, Stat
from rules.catalogue.marks import harms_in
from rules.catalogue.names import folded, split_detail
from rules.catalogue.versions import original
from rules.core import limits
from rules.core.facts import phrase
from rules.dice.die import Die
from rules.sheet.roster import Iou, Newcomer
from rules.shop.trade import most_at_once, new_items
from rules.state import pack
from rules.state.character import (
    MOST_FATIGUE,
    MOST_WOUNDS,
    Advance,
    Build,
    Character,
    Coin,
    Fate,
    Flaw,
    Injury,
    Item,
    KnownPower,
    Lasts,
    Place,
    Role,
    StandingOrder,
    starting_bennies,
)
from rules.state.injuries import INJURIES

_GRADES = {
    **dict.fromkeys(("minor", "незначительный", "мелкий"), Grade.MINOR),
    **dict.fromkeys(("major", "крупный"), Grade.MAJOR),
}
_LONGEST_LIST = 1000


class GearLine(Shape):
    item: str
    name: str = ""
    count: Annotated[int, Field(ge=1, le=limits.NUMBER)] = 1
    place: Word[Place] | None = None
    damage: Natural = 0
    stuck: Many[str] = []
    marks: Many[str] = []

    @model_validator(mode="before")
    @classmethod
    def _or_just_a_name(cls, data: object) -> object:
        return {"item": data} if isinstance(data, str) else data


class HindranceLine(Shape):
    hindrance: str
    text: str = ""

    @model_validator(mode="before")
    @classmethod
    def _or_just_a_name(cls, data: object) -> object:
        return {"hindrance": data} if isinstance(data, str) else data


class PowerLine(Shape):
    power: str
    trappings: str = ""
    marks: Many[str] = []

    @model_validator(mode="before")
    @classmethod
    def _or_just_a_name(cls, data: object) -> object:
        return {"power": data} if isinstance(data, str) else data


class LoanLine(Shape):
    to: str = ""
    from_: str = Field("", alias="from")
    amount: Annotated[Measure, Field(gt=0)]

    @model_validator(mode="after")
    def _one_side(self) -> Self:
        if bool(self.to) == bool(self.from_):
            raise ValueError("one-of")
        return self


class AdvanceLine(Shape):
    attribute: str = ""
    skills: Many[str] = []
    edge: str = ""

    @model_validator(mode="after")
    def _one_kind(self) -> Self:
        if sum(map(bool, (self.attribute, self.skills, self.edge))) != 1:
            raise ValueError("one-of")
        return self


class InjuryLine(Shape):
    kind: Word[str]
    lasts: Word[Lasts] = Lasts.UNTIL_HEALED


class CharacterShape(Shape):
    name: Annotated[str, Field(min_length=1)]
    wild_card: bool = True
    attributes: dict[str, WrittenDie] = {}
    skills: dict[str, WrittenDie] = {}
    edges: Many[str] = []
    hindrances: Many[HindranceLine] = []
    powers: Many[PowerLine] = []
    gear: Annotated[Many[GearLine], Field(max_length=_LONGEST_LIST)] = []
    extra_funds: Natural = 0
    loans: Many[LoanLine] = []
    earned: Annotated[Decimal, Field(ge=-limits.MONEY, le=limits.MONEY, decimal_places=3)] = Decimal(0)
    xp: Natural = 0
    advances: Annotated[Many[AdvanceLine], Field(max_length=_LONGEST_LIST)] = []
    role: Word[Literal["hero", "foe"]] = "hero"
    player: Many[str] = []
    standing_orders: Many[Word[StandingOrder]] = []
    concept: str = ""
    notes: str = ""
    portrait: str = ""
    tweaks: dict[Word[Stat], Number] = {}
    printed: dict[Word[Literal["pace", "parry", "toughness", "armor"]], Natural] = {}
    allowed: Many[str] = []
    in_play: bool = False
    debt_paid: bool = False
    bennies: Natural | None = None
    shaken: bool = False
    wounds: Annotated[int, Field(ge=0, le=MOST_WOUNDS)] = 0
    fatigue: Annotated[int, Field(ge=0, le=MOST_FATIGUE)] = 0
    out: bool = False
    on_his_feet: bool = False  # an Extra, in spite of his wound
    fate: Word[Fate] | None = None
    injuries: Many[InjuryLine] = []
    power_spent: Natural = 0
    lasting_wounds: Natural = 0
    catalogue: dict[str, dict[str, dict[str, Any]]] = {}
    expect: Any = None


def character_from(table: dict[str, Any], path: Path, catalogue: Catalogue) -> Arrival:
    with checking(path):
        shape = CharacterShape.model_validate(table)
    newcomer, portrait = newcomer_from(shape, path, catalogue), portraits.decoded(shape.portrait, path)
    return Arrival(replace(newcomer, character=replace(newcomer.character, portrait=blob_hash(portrait))), portrait)


def newcomer_from(shape: CharacterShape, path: Path, catalogue: Catalogue) -> Newcomer:
    """Names that the catalogue lacks are kept as they are, for `problems` to report."""
    entries = tuple(entries_from(shape.catalogue, path))
    catalogue = catalogue.as_seen_with(entries)
    hero = shape.role == "hero"
    items = _items(shape, path, catalogue)
    loans = tuple(Iou(loan.to or loan.from_, loan.amount, borrowed=bool(loan.from_)) for loan in shape.loans)
    for injury in shape.injuries:
        if injury.kind not in INJURIES:
            raise FileError(path, "bad-choice", key="injuries", value=injury.kind, choices=", ".join(INJURIES))
    usual_bennies = starting_bennies(wild_card=shape.wild_card, in_party=hero)
    character = Character(
        id="",
        name=shape.name,
        role=Role.HERO if hero else Role.FOE,
        player=tuple(filter(None, shape.player)),
        standing_orders=tuple(it for it in StandingOrder if it in shape.standing_orders),
        concept=shape.concept,
        notes=shape.notes,
        build=_build(shape, path, catalogue),
        allowed=tuple(shape.allowed),
        in_play=shape.in_play,
        debt_paid=shape.debt_paid,
        items=tuple(items),
        ledger=tuple(_ledger(shape, loans, catalogue)) if hero else (),
        bennies=usual_bennies if shape.bennies is None else shape.bennies,
        shaken=shape.shaken,
        wounds=shape.wounds,
        fatigue=shape.fatigue,
        out=shape.out or bool(shape.fate) or bool(shape.wounds and not (shape.wild_card or shape.on_his_feet)),
        fate=shape.fate,
        injuries=tuple(Injury(injury.kind, injury.lasts) for injury in shape.injuries),
        power_spent=shape.power_spent,
        lasting_wounds=shape.lasting_wounds,
    )
    return Newcomer(_dressed(character, shape, catalogue), loans, entries)


def entries_from(sections: dict[str, dict[str, dict[str, Any]]], path: Path, key: str = "catalogue") -> Iterator[Entry]:
    for section, tables in sections.items():
        if section not in SECTIONS:
            raise FileError(path, "unknown-key", key=f"{key}.{section}")
        for entry_id, table in tables.items():
            with checking(path, key, section, entry_id):
                entry = entry_adapter(section).validate_python({**table, "id": entry_id})
            yield entry


def _build(shape: CharacterShape, path: Path, catalogue: Catalogue) -> Build:
    def attribute(name: str) -> str:
        if found := catalogue.find_attribute(name):
            return found
        raise FileError(path, "unknown-attribute", name=name)

    def once_each(pairs: list[tuple[str, Die]], key: str) -> dict[str, Die]:
        if len(dict(pairs)) < len(pairs):
            raise FileError(path, "key-twice", key=key)
        return dict(pairs)

    def skill(name: str) -> str:
        if catalogue.find_attribute(name) or not name.strip():
            raise FileError(path, "bad-value", key="skills", value=repr(name))
        return catalogue.skill_id(name)

    advances = (
        Advance(
            line.attribute and attribute(line.attribute), tuple(map(skill, line.skills)), catalogue.edge_id(line.edge)
        )
        for line in shape.advances
    )
    return Build(
        wild_card=shape.wild_card,
        attributes=once_each([(attribute(name), die) for name, die in shape.attributes.items()], "attributes"),
        skills=once_each([(skill(name), die) for name, die in shape.skills.items()], "skills"),
        edges=tuple(map(catalogue.edge_id, shape.edges)),
        hindrances=tuple({flaw.id: flaw for flaw in (_flaw(it, catalogue) for it in shape.hindrances)}.values()),
        powers=tuple(
            KnownPower(catalogue.find(Power, it.power) or it.power, it.trappings, _marks(it)) for it in shape.powers
        ),
        extra_funds=shape.extra_funds,
        xp=shape.xp,
        advances=tuple(advances),
        tweaks={str(stat): value for stat, value in shape.tweaks.items()},
        printed={str(key): value for key, value in shape.printed.items()},
    )


def _marks(line: GearLine | PowerLine) -> tuple[str, ...]:
    return harms_in(",".join(line.marks))


def _flaw(line: HindranceLine, catalogue: Catalogue) -> Flaw:
    written = line.hindrance
    name, detail = (written, "") if catalogue.find(Hindrance, written) else split_detail(written)
    grade = _GRADES.get(folded(detail))
    found = catalogue.find(Hindrance, name)
    if found and (grade or not detail):
        return Flaw(found, grade or catalogue.hindrances[found].usual_grade, line.text)
    return Flaw(name if grade else written, grade or Grade.MINOR, line.text)


def gear_named(name: str, catalogue: Catalogue) -> Gear:
    return catalogue.item(catalogue.find(Gear, name) or name)


def is_called(item: Item, name: str, catalogue: Catalogue) -> bool:
    """By its own name or its entry's. One's own version of an axe is an `axe` too."""
    gear = catalogue.item(item.gear)
    names = (item.name, gear.name.en, gear.name.ru, original(gear.id))
    return gear_named(name, catalogue).id in (gear.id, original(gear.id)) or folded(name) in map(
        folded, filter(None, names)
    )


def _items(shape: CharacterShape, path: Path, catalogue: Catalogue) -> list[Item]:
    ids = count(1)
    items: list[Item] = []
    for line in shape.gear:
        gear = gear_named(line.item, catalogue)
        if line.count > most_at_once(gear) or len(items) > _LONGEST_LIST:
            raise FileError(path, "bad-value", key=f"gear.{line.item}.count", value=str(line.count))
        for item in new_items(gear, line.count, gear.cost, ids.__next__):
            stuck = tuple(Item(next(ids), gear_named(name, catalogue).id) for name in line.stuck if gear.shield)
            item = replace(item, name=line.name, place=line.place or Place.PACK, marks=_marks(line))
            items.append(replace(item, damage=line.damage, stuck=stuck))
    return items


def _dressed(character: Character, shape: CharacterShape, catalogue: Catalogue) -> Character:
    """Hands are filled as in a fight, unless the file says where things are."""
    if all(line.place in (None, Place.SHIP) for line in shape.gear):
        return pack.fill_hands(character, catalogue)
    return pack.refitted(character, catalogue)


def _ledger(shape: CharacterShape, loans: tuple[Iou, ...], catalogue: Catalogue) -> Iterator[Coin]:
    for iou in loans:
        yield Coin(
            iou.amount if iou.borrowed else -iou.amount, phrase("borrowed" if iou.borrowed else "lent", other=iou.other)
        )
    for line in shape.gear:
        gear = gear_named(line.item, catalogue)
        if gear.cost:
            yield Coin(-gear.cost * line.count, phrase("bought", item=gear.name, count=line.count))
    if shape.earned:
        yield Coin(shape.earned, phrase("earned", note=""))
