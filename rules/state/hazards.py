"""The hazards, and their numbers, which the GM can edit."""

from dataclasses import dataclass
from enum import StrEnum
from typing import Annotated, cast

from pydantic import AfterValidator, Field

from rules.catalogue.entries import Natural, Number
from rules.core import limits
from rules.core.facts import Label
from rules.core.refusal import No, Refusal
from rules.dice.expression import Expression, read_expression


class Hazard(StrEnum):
    COLD = "cold"
    HUNGER = "hunger"
    THIRST = "thirst"
    SLEEP = "sleep"
    BRUISES = "bruises"
    DROWNING = "drowning"
    SMOKE = "smoke"
    POISON = "poison"
    DISEASE = "disease"
    FIRE = "fire"
    FALLING = "falling"

    @property
    def label(self) -> Label:
        return _NAMES[self]

    @property
    def deals_damage(self) -> bool:
        return self in (Hazard.FIRE, Hazard.FALLING)


_NAMES = {
    Hazard.COLD: Label("Cold", "Холод"),
    Hazard.HUNGER: Label("Hunger", "Голод"),
    Hazard.THIRST: Label("Thirst", "Жажда"),
    Hazard.SLEEP: Label("Lack of sleep", "Недосып"),
    Hazard.BRUISES: Label("Bumps and bruises", "Ушибы"),
    Hazard.DROWNING: Label("Drowning", "Утопление"),
    Hazard.SMOKE: Label("Smoke", "Дым"),
    Hazard.POISON: Label("Poison", "Яд"),
    Hazard.DISEASE: Label("Disease", "Болезнь"),
    Hazard.FIRE: Label("Fire", "Огонь"),
    Hazard.FALLING: Label("A fall", "Падение"),
}


def plain_dice(text: str) -> Expression:
    """Such as `2d6+1`, with no trait in it."""
    expression = read_expression(text)
    if expression.words:
        raise Refusal(No.DICE, "dice-not-plain", text=text.strip())
    return expression


def _readable(text: str) -> str:
    try:
        plain_dice(text)
    except Refusal:
        raise ValueError("not dice such as 2d6+1") from None
    return text


Dice = Annotated[str, AfterValidator(_readable)]
Positive = Annotated[int, Field(ge=1, le=limits.NUMBER)]


@dataclass(frozen=True, slots=True)
class HazardRule:
    """Each hazard uses only some of these."""

    trait: str = "vigor"
    after: Positive = 24  # hours of it before the first roll
    every: Positive = 24  # and between the rest
    modifier: Number = 0  # winter clothes against cold; under half rations; each further roll without sleep
    most: Natural = 0  # the worst penalty of cold or lost sleep; the most dice of a fall
    recovery: Positive = 24 * 60  # minutes for a level of Fatigue
    dice: Dice = "2d6"  # damage; or how long a disease lasts, one who drops sleeps, or one who starves lives
    cure: Number = -4  # on the Healing roll for one who has drowned
    metres: Positive = 3  # of a fall, for each throw of the dice
    dive: Natural = 5  # the most dice that a dive cancels


@dataclass(frozen=True, slots=True)
class HazardRules:
    cold: HazardRule = HazardRule(after=4, every=4, modifier=2, most=3, recovery=30)
    hunger: HazardRule = HazardRule(every=12, modifier=-2, recovery=60, dice="3d6")
    thirst: HazardRule = HazardRule(every=6, modifier=-2, recovery=60)
    sleep: HazardRule = HazardRule("spirit", every=12, modifier=-2, most=6, recovery=240, dice="2d10")
    bruises: HazardRule = HazardRule()
    drowning: HazardRule = HazardRule("swimming", recovery=5)
    smoke: HazardRule = HazardRule(recovery=5)
    poison: HazardRule = HazardRule()
    disease: HazardRule = HazardRule()
    fire: HazardRule = HazardRule(dice="1d10")
    falling: HazardRule = HazardRule("agility", most=10, dice="1d6+1")
    hours_on_the_way: Annotated[int, Field(ge=1, le=24)] = 8  # of a journey's day

    def of(self, hazard: Hazard) -> HazardRule:
        return cast(HazardRule, getattr(self, hazard))


@dataclass(frozen=True, slots=True)
class Exposure:
    """What one hazard has done to a character so far. Times are in minutes."""

    hazard: Hazard
    levels: Natural = 0  # of his Fatigue, being Incapacitated by it included
    endured: int = 0  # without relief
    rested: int = 0  # towards losing a level
    felled: bool = False  # it is what Incapacitated him
    left: int | None = None  # until he dies of it, wakes or gets well, once that has been rolled
    chronic: bool = False
