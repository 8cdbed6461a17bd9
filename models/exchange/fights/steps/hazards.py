"""The step for a hazard."""

from dataclasses import replace
from typing import Annotated, Self

from pydantic import Field, model_validator

from models.exchange.fights.steps.base import FileStep, Who, file_step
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
    trait: str | None = None
    winter_clothes: Number | None = None

    @model_validator(mode="after")
    def _keys_suit_the_kind(self) -> Self:
        if self.sort not in SORTS.get(self.kind, ("",)):
            raise ValueError(f"{self.kind} has no sort {self.sort!r}")
        if self.damage and not self.kind.deals_damage:
            raise ValueError(f"{self.kind} deals no damage")
        return self

    def commands(self, scene: Scene) -> list[Step]:
        rule = scene.campaign.hazards.of(self.kind)
        rule = replace(
            rule,
            trait=scene.campaign.catalogue.trait_id(self.trait) if self.trait else rule.trait,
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
