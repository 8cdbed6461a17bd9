"""The step for a hazard."""

from dataclasses import replace
from typing import Annotated

from pydantic import Field, ValidationInfo, field_validator

from models.exchange.fights.steps.base import FileStep, Who, file_step
from models.exchange.fights.steps.checks import Trait
from models.exchange.shapes import Many, Word
from models.storage.codec import Data
from rules.catalogue.entries import Number
from rules.combat.damage.hazards import SORTS, FaceHazard, Sort
from rules.derived.scene import Scene
from rules.engine.steps import Step
from rules.state.campaign import Campaign
from rules.state.hazards import Dice, Hazard, HazardRules


@file_step("hazard", writes=FaceHazard)
class HazardStep(FileStep):
    who: Annotated[Many[Who], Field(min_length=1)]
    kind: Word[Hazard]
    modifier: Number = 0
    sort: Word[Sort] = ""
    damage: Dice | None = None
    trait: Trait | None = None
    winter_clothes: Number | None = None

    @field_validator("sort")
    @classmethod
    def _is_of_the_kind(cls, sort: Sort, info: ValidationInfo) -> Sort:
        if "kind" in info.data and sort not in SORTS.get(info.data["kind"], ("",)):
            raise ValueError("not a sort of this hazard")
        return sort

    @field_validator("damage")
    @classmethod
    def _is_dealt(cls, damage: str | None, info: ValidationInfo) -> str | None:
        if "kind" in info.data and not info.data["kind"].deals_damage:
            raise ValueError("this hazard deals no damage")
        return damage

    def commands(self, scene: Scene) -> list[Step]:
        rule = scene.campaign.hazards.of(self.kind)
        rule = replace(
            rule,
            trait=self.trait or rule.trait,
            dice=self.damage or rule.dice,
            modifier=rule.modifier if self.winter_clothes is None else self.winter_clothes,
        )
        return [FaceHazard(tuple(self.who), self.kind, self.modifier, self.sort, rule, scene.encounter.id)]

    @classmethod
    def written(cls, command: FaceHazard, before: Campaign, after: Campaign) -> Data:
        """With whichever of the campaign's own numbers it went by."""
        hazard = command.hazard
        rule, usual = command.rule or before.hazards.of(hazard), HazardRules().of(hazard)
        keys = {
            "modifier": command.modifier or None,
            "sort": command.sort or None,
            "damage": rule.dice if hazard.deals_damage and rule.dice != usual.dice else None,
            "trait": rule.trait if rule.trait != usual.trait else None,
            "winter_clothes": rule.modifier if hazard is Hazard.COLD and rule.modifier != usual.modifier else None,
        }
        given = {key: it for key, it in keys.items() if it is not None}
        return {"do": cls.verb, "who": list(command.victims), "kind": hazard.value, **given}
