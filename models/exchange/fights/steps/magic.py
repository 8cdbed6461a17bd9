"""Steps for a divination, and for timed effects."""

from typing import Annotated

from pydantic import Field

from models.exchange.fights.steps.base import FigureStep, file_step
from models.exchange.shapes import Word, WrittenDie
from models.storage.codec import Data
from rules.catalogue.entries import Effect, Natural, Number, Stat
from rules.combat.magic.divination import Divine
from rules.combat.timed import AddEffect, ChangeEffect
from rules.combat.turns.turn import MOST_ACTIONS
from rules.derived.scene import Scene
from rules.engine.steps import Step
from rules.state.campaign import Campaign
from rules.state.runes import Opponent

_KEEPING_UP = {"keep-up": True, "let-lapse": False, "end-effect": None}


@file_step("divine")
class DivineStep(FigureStep):
    actions: Annotated[int, Field(ge=1, le=MOST_ACTIONS)] = 1
    question: str
    being: WrittenDie | None = None
    concealed: WrittenDie | None = None

    def starts_turn_of(self) -> str:
        return self.who

    def commands(self, scene: Scene) -> list[Step]:
        being, concealer = (Opponent(die) if die else None for die in (self.being, self.concealed))
        return [Divine(self.who, self.question, being, concealer)]


@file_step("effect", writes=AddEffect)
class EffectStep(FigureStep):
    name: str
    modifiers: dict[Word[str], Number] = {}
    rounds: Natural = 0

    def commands(self, scene: Scene) -> list[Step]:
        trait_id = scene.campaign.catalogue.trait_id
        effects = tuple(
            Effect((on if on in set(Stat) else trait_id(on),), value) for on, value in self.modifiers.items()
        )
        return [AddEffect(scene.encounter.id, self.who, self.name, effects, self.rounds)]

    @classmethod
    def written(cls, command: AddEffect, before: Campaign, after: Campaign) -> Data:
        modifiers = {str(on): effect.value for effect in command.effects for on in effect.on}
        keys = {"who": command.who, "name": command.name, "modifiers": modifiers, "rounds": command.rounds}
        return {"do": cls.verb, **keys}


@file_step(*_KEEPING_UP, writes=ChangeEffect)
class ChangeEffectStep(FigureStep):
    """The effect goes by its name, or its power's id."""

    name: str

    def commands(self, scene: Scene) -> list[Step]:
        timed = scene.profile(self.who).character.timed
        named = (it.id for it in timed if it.goes_by(self.name))
        keep_up = _KEEPING_UP[self.do]
        return [ChangeEffect(scene.encounter.id, self.who, next(named, 0), keep_up)]

    @classmethod
    def written(cls, command: ChangeEffect, before: Campaign, after: Campaign) -> Data:
        verb = next(verb for verb, keep_up in _KEEPING_UP.items() if keep_up == command.keep_up)
        named = (it.key or it.name.en for it in before.characters[command.who].timed if it.id == command.effect)
        return {"do": verb, "who": command.who, "name": next(named, "")}
