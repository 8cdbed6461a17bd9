"""Steps for powers, fear and timed effects."""

from typing import Annotated

from pydantic import Field

from models.exchange.fights.steps.base import Aimed, FigureStep, OnMap, TurnStep, Who
from models.exchange.shapes import Many, Word, WrittenDie
from rules.catalogue.entries import Edge, Effect, Natural, Number, Power, Stat
from rules.catalogue.names import folded
from rules.combat.magic.casting import Cast
from rules.combat.magic.divination import Divine
from rules.combat.manoeuvres.frighten import Frighten
from rules.combat.timed import AddEffect, ChangeEffect
from rules.derived.scene import Scene
from rules.engine.steps import Step
from rules.state.runes import Opponent


class CastStep(Aimed):
    main_roll = "cast"
    power: str
    way: Annotated[int, Field(ge=1)] = 1
    target: Many[Who] = []
    at: OnMap | None = None
    choice: str = ""

    def commands(self, scene: Scene) -> list[Step]:
        catalogue = scene.campaign.catalogue
        power, choice = catalogue.find(Power, self.power) or "", catalogue.find(Edge, self.choice)
        workings = catalogue.powers[power].workings[self.way - 1 : self.way] if power else ()
        if not choice or not any(working.choice == "edge" for working in workings):
            choice = catalogue.trait_id(self.choice)
        return [
            Cast(scene.encounter.id, self.who, power, self.way - 1, tuple(self.target), self.at, choice, self.manner())
        ]


class DivineStep(TurnStep):
    question: str
    being: WrittenDie | None = None
    concealed: WrittenDie | None = None

    def commands(self, scene: Scene) -> list[Step]:
        being, concealer = (Opponent(die) if die else None for die in (self.being, self.concealed))
        return [Divine(self.who, self.question, being, concealer)]


class FrightenStep(FigureStep):
    def commands(self, scene: Scene) -> list[Step]:
        return [Frighten(scene.encounter.id, self.who)]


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


class ChangeEffectStep(FigureStep):
    """The effect goes by its name, or its power's id."""

    name: str

    def commands(self, scene: Scene) -> list[Step]:
        timed = scene.profile(self.who).character.timed
        named = (it.id for it in timed if folded(self.name) in map(folded, (it.key, it.name.en, it.name.ru)))
        keep_up = {"keep-up": True, "let-lapse": False}.get(self.do)
        return [ChangeEffect(scene.encounter.id, self.who, next(named, 0), keep_up)]
