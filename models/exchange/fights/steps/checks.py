"""The step for a check."""

from typing import Annotated

from pydantic import AfterValidator, Field, ValidationInfo

from models.errors import FileError
from models.exchange.fights.steps.base import FileStep, Who, file_step, names_in
from models.exchange.shapes import Many, Word
from models.storage.codec import Data, dump
from rules.catalogue.entries import Number
from rules.derived.scene import Scene
from rules.dice.sources import RollKey
from rules.engine.rerolls import AGAIN
from rules.engine.steps import Step
from rules.saga.checks.calling import CallCheck
from rules.saga.checks.typed import find_trait
from rules.state.campaign import Campaign
from rules.state.checks import Share


def _trait(name: str, info: ValidationInfo) -> str:
    names = names_in(info)
    if not (trait := find_trait(names.campaign, name)):
        raise FileError(names.path, "unknown-trait", name=name)
    return trait


Trait = Annotated[str, AfterValidator(_trait)]


@file_step("check", writes=CallCheck)
class CheckStep(FileStep):
    who: Annotated[Many[Who], Field(min_length=1)]
    trait: Trait
    modifier: Number = 0
    reason: str = ""
    helpers: Many[Who] = []
    against: Many[Who] = []
    against_trait: Trait | None = None
    against_modifier: Number = 0
    band: bool = False
    led: bool = False
    secret: bool = False
    reroll: bool | Many[Word[str]] = False

    def bennies(self) -> list[RollKey]:
        """Of several, `reroll` is for those whose new dice are listed, if any are."""
        listed = [who for who in self.who if Share.CHECK + AGAIN in self.dice.get(who, {}) | self.totals.get(who, {})]
        names = [Share.CHECK.value] * self.reroll if isinstance(self.reroll, bool) else self.reroll
        return [(who, name + AGAIN) for who in listed or self.who for name in names]

    def commands(self, scene: Scene) -> list[Step]:
        return [
            CallCheck(
                self.trait,
                tuple(self.who),
                self.modifier,
                self.reason,
                tuple(self.helpers),
                tuple(self.against),
                against_trait=self.against_trait or "",
                against_modifier=self.against_modifier,
                band=self.band,
                led=self.led,
                secret=self.secret,
                board=scene.encounter.id,
            )
        ]

    @classmethod
    def written(cls, command: CallCheck, before: Campaign, after: Campaign) -> Data | None:
        keys, everyone = (
            dump(command, exclude={"board"}, brief=True),
            (*command.who, *command.helpers, *command.against),
        )
        on_the_board = any(all(who in it.figures for who in everyone) for it in before.encounters.values())
        if keys.keys() - cls.model_fields.keys() or not on_the_board:
            return None
        return {"do": cls.verb, **keys, "who": keys["who"] if command.who[1:] else command.who[0]}
