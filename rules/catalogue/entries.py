"""The shapes of catalogue entries. The shipped ones and a campaign's own are alike."""

from dataclasses import dataclass
from decimal import Decimal
from enum import StrEnum
from typing import Annotated, ClassVar, Literal

from pydantic import ConfigDict, Field

from rules.core import limits
from rules.core.facts import Label

_STRICT = ConfigDict(extra="forbid")

Number = Annotated[int, Field(ge=-limits.NUMBER, le=limits.NUMBER)]
Natural = Annotated[int, Field(ge=0, le=limits.NUMBER)]
Sides = Annotated[int, Field(ge=2, le=limits.DIE_SIDES)]
Measure = Annotated[Decimal, Field(ge=0, le=limits.MONEY, decimal_places=3)]
Attribute = Literal["agility", "smarts", "spirit", "strength", "vigor"]
Parameter = Literal["harms", "poison", "fright", "dice", "rounds", "modifier", "damage", "pace", "range"]


class Rank(StrEnum):
    NOVICE = "novice"
    SEASONED = "seasoned"
    VETERAN = "veteran"
    HEROIC = "heroic"
    LEGENDARY = "legendary"

    @property
    def level(self) -> int:
        return list(Rank).index(self)


class Grade(StrEnum):
    MINOR = "minor"
    MAJOR = "major"


class Stat(StrEnum):
    """What an effect can change, besides the rolls of a trait named by its id."""

    ALL_TRAITS = "all-traits"
    PARRY = "parry"
    TOUGHNESS = "toughness"
    SIZE = "size"
    ARMOR = "armor"
    PACE = "pace"
    CHARISMA = "charisma"
    WOUND_PENALTY = "wound-penalty"
    UNSHAKE = "unshake"
    RESIST_WILL = "resist-will"
    BENNY_ROLL = "benny-roll"
    NATURAL_HEALING = "natural-healing"
    PARTY_HEALING = "party-healing"
    POWER_SAVING = "power-saving"
    RUN_PENALTY = "run-penalty"
    DAMAGE = "damage"
    MELEE_DAMAGE = "melee-damage"
    ATTACKS_ON_HIM = "attacks-on-him"
    MISSILES_ON_HIM = "missiles-on-him"
    FAR_ATTACKS = "far-attacks"
    RESIST_FEAR = "resist-fear"
    RESIST_POWERS = "resist-powers"
    OFF_HAND = "off-hand"
    FREE_DRAW = "free-draw"
    UNARMED_DAMAGE = "unarmed-damage"
    UNSKILLED_SMARTS = "unskilled-smarts"
    ATTRIBUTE_POINTS = "attribute-points"
    SKILL_POINTS = "skill-points"
    SMARTS_SKILL_POINTS = "smarts-skill-points"
    FREE_EDGES = "free-edges"
    POWERS = "powers"
    POWER_POINTS = "power-points"
    INITIATIVE_ROLLS = "initiative-rolls"
    CHOSEN_WEAPON = "chosen-weapon"
    BEST_KNOWLEDGE = "best-knowledge"
    # These are set to the effect's value, not added to.
    DARKSIGHT = "darksight"  # 1 halves the penalty, 2 ends it
    LIGHT = "light"  # the cells that he lights around him
    FARSIGHT = "farsight"  # 1 halves the penalty, 2 also doubles the ranges
    RUN_DIE = "run-die"
    WILD_DIE = "wild-die"
    UNARMED_DIE = "unarmed-die"
    LOAD_LIMIT = "load-limit"  # per cent of the usual
    FUNDS = "funds"  # per cent of the usual
    RECHARGE = "recharge"  # Power Points an hour
    INITIATIVE_REROLL = "initiative-reroll"  # rolls from 2 up to this are made again
    BENNY_ON = "benny-on"  # after a fight, the usual Benny takes this on 1d6
    SECOND_BENNY_ON = "second-benny-on"


@dataclass(frozen=True, slots=True)
class Effect:
    """A declared modifier. With `when` it is offered at the roll and does not apply by itself."""

    __pydantic_config__ = _STRICT

    on: tuple[str, ...]  # trait ids, `Stat` values, or "chosen" for the trait picked with the Edge
    value: Number = 0
    steps: Number = 0  # die sizes, for traits
    when: Label | None = None
    grade: Grade | None = None
    unencumbered: bool = False


@dataclass(frozen=True, slots=True)
class Requirement:
    """One condition, or with `any` a choice between several. An entry needs all of its own."""

    __pydantic_config__ = _STRICT

    trait: str = ""  # "knowledge" stands for any topic
    die: Literal[4, 6, 8, 10, 12] = 4
    count: Natural = 1
    edge: str = ""  # "arcane-background" stands for any of them
    without: str = ""  # an Edge or Hindrance that rules this one out
    wild_card: bool = False
    any: tuple["Requirement", ...] = ()


@dataclass(frozen=True, slots=True, kw_only=True)
class Entry:
    __pydantic_config__ = _STRICT
    section: ClassVar[str]

    id: str
    name: Label
    summary: Label = Label()
    aliases: tuple[str, ...] = ()
    barred: bool = False  # not of the age (house rule 40)
    rule: int | None = None  # the house rule that makes or changes it


@dataclass(frozen=True, slots=True, kw_only=True)
class Skill(Entry):
    section = "skills"

    attribute: Attribute
    needs: tuple[Requirement, ...] = ()


@dataclass(frozen=True, slots=True, kw_only=True)
class Feature(Entry):
    """What Edges and Hindrances share."""

    needs: tuple[Requirement, ...] = ()
    effects: tuple[Effect, ...] = ()
    replaces: str = ""  # the basic Edge, whose numbers give way to these
    coded: bool = False  # the fight rules know it by its id
    by_gm: bool = False  # some of it is the GM's to apply


@dataclass(frozen=True, slots=True, kw_only=True)
class Edge(Feature):
    section = "edges"

    group: str = "campaign"
    rank: Rank = Rank.NOVICE
    repeat: Literal["never", "each-rank", "freely"] = "never"
    choice: Literal["", "trait", "weapon"] = ""  # taken as `id:choice`
    arcane_skill: str = ""
    # For a Monstrous Ability. Kinds of harm are in `marks`, and how parameters are written in `parameters`.
    takes: tuple[Parameter, ...] = ()
    usual: str = ""  # the parameters that it has unless taken with others
    immune_to: tuple[str, ...] = ()
    harmed_only_by: tuple[str, ...] = ()


@dataclass(frozen=True, slots=True, kw_only=True)
class Hindrance(Feature):
    section = "hindrances"

    grades: Annotated[tuple[Grade, ...], Field(min_length=1)] = (Grade.MINOR,)
    barred_grade: Grade | None = None
    asks: Label = Label()  # for the player's own words, as a Vow does

    @property
    def usual_grade(self) -> Grade:
        return next((grade for grade in self.grades if grade is not self.barred_grade), self.grades[0])


@dataclass(frozen=True, slots=True)
class Working:
    """One way to cast a power. With nothing set, it becomes a named effect for as long as the power lasts."""

    __pydantic_config__ = _STRICT

    name: Label = Label()
    cost: Natural = 0  # where it is not the power's
    lasts: tuple[Natural, Annotated[int, Field(ge=1, le=limits.NUMBER)]] | None = None  # likewise: rounds, and period
    area: Literal["", "small", "medium", "large", "cone"] = ""
    bolts: Annotated[int, Field(ge=1, le=3)] = 1
    damage: Annotated[tuple[Sides, ...], Field(max_length=limits.DICE)] = ()
    resist: str = ""  # the trait that a victim rolls, against 4 or with `opposed` against the casting
    opposed: bool = False
    penalty: tuple[Number, Number] = (0, 0)  # to that roll: on a success, and on a raise
    deed: Literal[
        "", "shake", "blind", "frighten", "knock", "scatter", "banish", "dispel", "drain", "heal", "succor", "hasten"
    ] = ""
    old_wounds: bool = False
    effects: tuple[Effect, ...] = ()
    raised: tuple[Effect, ...] = ()  # in their place, on a raise
    until_turn: bool = False
    choice: Literal["", "trait", "edge"] = ""


@dataclass(frozen=True, slots=True, kw_only=True)
class Power(Entry):
    section = "powers"

    rank: Rank = Rank.NOVICE
    cost: Natural = 1  # the least, in Power Points
    range: Label = Label()
    lasts: Label = Label()
    reach: Literal["self", "touch", "smarts", "twice-smarts", "sight", "ranged", "far"] = "touch"
    rounds: Natural = 0
    upkeep: Natural = 0
    period: Annotated[int, Field(ge=1, le=limits.NUMBER)] = 1  # the rounds that one upkeep buys
    targets: Annotated[int, Field(ge=1, le=limits.FIGURES)] = 1
    further_cost: Natural = 0  # of each target after the first, where it is not the whole cost
    size_cost: Natural = 0  # for each Size that the target has above 0
    adds_up: bool = False  # a second casting does not take the place of the first
    workings: tuple[Working, ...] = (Working(),)
    focus: str = ""  # gear that casting needs

    def name_of(self, working: Working) -> Label:
        return self.name.joined(working.name) if working.name else self.name

    def cost_of(self, working: Working) -> int:
        return working.cost or self.cost

    def most_targets(self, working: Working) -> int:
        """That can be named. A template takes whoever is under it."""
        return 0 if working.area else working.bolts if working.damage else self.targets


@dataclass(frozen=True, slots=True)
class Weapon:
    __pydantic_config__ = _STRICT

    dice: Annotated[tuple[Sides, ...], Field(max_length=limits.DICE)] = ()
    plus: Number = 0
    strength: bool = True  # whether the Strength die is part of its damage
    ap: Natural = 0
    ap_rigid: Natural = 0
    parry: Number = 0
    reach: Natural = 0
    two_hands: bool = False
    axe: bool = False
    range: tuple[Natural, Natural, Natural] | None = None
    ammo: str = ""  # with a range: shot if it has ammunition, thrown if not
    endless: Literal["", "shooting", "throwing"] = ""  # the skill for a missile that never runs out, such as spines
    min_strength: Natural = 0
    javelin: bool = False
    natural: bool = False  # part of the body: needs no hand, is never dropped or stuck
    ignores_shield: bool = False
    blunt: bool = False
    improvised: bool = False
    reloads: bool = False
    marks: tuple[str, ...] = ()  # kinds of harm: fire, silver, magic

    @property
    def shoots(self) -> bool:
        return bool(self.range and (self.ammo or self.endless))

    @property
    def throws(self) -> bool:
        return bool(self.range) and not self.shoots


@dataclass(frozen=True, slots=True)
class Armor:
    __pydantic_config__ = _STRICT

    bonus: Natural = 0
    covers: Literal["torso", "head", "arms", "legs", "horse"] = "torso"
    rigid: bool = False
    limbs: bool = False  # a coat that covers arms and legs too
    partial: bool = False  # an open helm


@dataclass(frozen=True, slots=True)
class Shield:
    __pydantic_config__ = _STRICT

    bonus: Natural = 1  # the table's, before house rule 1 doubles it
    armor: Natural = 0


class Kind(StrEnum):
    """The shop's shelves."""

    SHIELD = "shield"
    ARMOR = "armor"
    MELEE = "melee"
    RANGED = "ranged"
    GOODS = "goods"


@dataclass(frozen=True, slots=True, kw_only=True)
class Gear(Entry):
    section = "gear"

    cost: Measure = Decimal(0)
    kg: Measure = Decimal(0)
    icon: str = "sack"
    weapon: Weapon | None = None
    armor: Armor | None = None
    shield: Shield | None = None
    effects: tuple[Effect, ...] = ()  # count while it is in hand or worn

    @property
    def kind(self) -> Kind:
        if self.shield:
            return Kind.SHIELD
        if self.armor:
            return Kind.ARMOR
        if self.weapon:
            return Kind.RANGED if self.weapon.range else Kind.MELEE
        return Kind.GOODS

    @property
    def stacks(self) -> bool:
        return self.kind is Kind.GOODS

    @property
    def natural(self) -> bool:
        return bool(self.weapon and self.weapon.natural)

    @property
    def durability(self) -> int:
        """House rule 4: weight times the table's bonus."""
        return max(1, int(self.kg * self.shield.bonus)) if self.shield else 0


@dataclass(frozen=True, slots=True, kw_only=True)
class Rune(Entry):
    """Its `summary` holds the keywords."""

    section = "runes"

    glyph: str
    sound: Label = Label()
    reference: bool = False  # not one of the campaign's six


SECTIONS: dict[str, type[Entry]] = {shape.section: shape for shape in (Skill, Edge, Hindrance, Power, Gear, Rune)}
