"""Steps for the GM's own rulings."""

from typing import Literal

from models.exchange.fights.steps.base import FigureStep, FileStep, OnMap, Who, file_step, item_name_in, item_named
from models.exchange.shapes import Many, Word, WrittenGround
from models.storage.codec import Data, dump
from rules.board.cells import Facing
from rules.board.terrain import Border
from rules.catalogue.entries import Natural
from rules.combat.setup.encounters import Paint, SetBorder, SetLight
from rules.combat.setup.placing import Arrange, PlaceFigure, RemoveFigure
from rules.combat.setup.spoils import Loot, spoils
from rules.derived.scene import Scene
from rules.engine.steps import Step
from rules.sheet.condition import AwardBenny, SetCondition, Track
from rules.state.campaign import Campaign
from rules.state.encounter import Side


@file_step("award", writes=AwardBenny)
class AwardStep(FigureStep):
    def commands(self, scene: Scene) -> list[Step]:
        return [AwardBenny(self.who)]


@file_step("set", writes=SetCondition)
class SetStep(FigureStep):
    track: Word[Track]
    value: Natural

    def commands(self, scene: Scene) -> list[Step]:
        return [SetCondition(self.who, self.track, self.value)]


@file_step("arrange", writes=Arrange)
class ArrangeStep(FigureStep):
    at: OnMap | None = None
    facing: Word[Facing] | None = None
    side: Word[Side] | None = None
    hidden: bool | None = None
    prone: bool | None = None
    leader: Who | None = None

    def commands(self, scene: Scene) -> list[Step]:
        return [
            Arrange(scene.encounter.id, self.who, self.at, self.facing, self.side, self.hidden, self.prone, self.leader)
        ]

    @classmethod
    def written(cls, command: Arrange, before: Campaign, after: Campaign) -> Data:
        keys = dump(command, exclude={"encounter", "cell"}, brief=True)
        return {"do": cls.verb, **keys, **({"at": str(command.cell)} if command.cell else {})}


@file_step("light", writes=SetLight)
class LightStep(FileStep):
    light: Word[Literal["day", "dim", "dark", "pitch"]]

    def commands(self, scene: Scene) -> list[Step]:
        return [SetLight(scene.encounter.id, self.light)]


@file_step("join", writes=PlaceFigure)
class JoinStep(FigureStep):
    """A fighter in reserve comes on."""

    at: OnMap
    facing: Word[Facing] | None = None

    def commands(self, scene: Scene) -> list[Step]:
        return [PlaceFigure(scene.encounter.id, self.who, self.at, self.facing)]

    @classmethod
    def written(cls, command: PlaceFigure, before: Campaign, after: Campaign) -> Data:
        *_, figure = after.encounters[command.encounter].figures.values()
        return {"do": cls.verb, "who": figure.id, "at": str(figure.cell), "facing": figure.facing}


@file_step("remove", writes=RemoveFigure)
class RemoveStep(FigureStep):
    def commands(self, scene: Scene) -> list[Step]:
        return [RemoveFigure(scene.encounter.id, self.who)]


@file_step("paint", writes=Paint)
class PaintStep(FileStep):
    cells: Many[OnMap]
    ground: WrittenGround

    def commands(self, scene: Scene) -> list[Step]:
        return [Paint(scene.encounter.id, tuple(self.cells), self.ground)]

    @classmethod
    def written(cls, command: Paint, before: Campaign, after: Campaign) -> Data:
        return {"do": cls.verb, "cells": list(map(str, command.cells)), "ground": command.ground}


@file_step("loot", writes=Loot)
class LootStep(FigureStep):
    item: Many[str]

    def commands(self, scene: Scene) -> list[Step]:
        taken: list[int] = []
        for name in self.item:
            left = [item for _, item in spoils(scene) if item.id not in taken]
            taken.append(item_named(name, left, scene.campaign.catalogue))
        return [Loot(scene.encounter.id, self.who, tuple(taken))]

    @classmethod
    def written(cls, command: Loot, before: Campaign, after: Campaign) -> Data:
        return {"do": cls.verb, "who": command.who, "item": [item_name_in(it, before) for it in command.items]}


@file_step("border", writes=SetBorder)
class BorderStep(FileStep):
    between: tuple[OnMap, OnMap]
    border: Word[Border]

    def commands(self, scene: Scene) -> list[Step]:
        return [SetBorder(scene.encounter.id, *self.between, self.border)]

    @classmethod
    def written(cls, command: SetBorder, before: Campaign, after: Campaign) -> Data:
        return {"do": cls.verb, "between": [str(command.start), str(command.end)], "border": command.border}
