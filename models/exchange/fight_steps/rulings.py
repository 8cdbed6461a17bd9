"""Steps for the GM's own rulings."""

from typing import Literal

from models.exchange.fight_steps.base import FigureStep, FileStep, OnMap
from models.exchange.shapes import Word
from rules.board.cells import Facing
from rules.catalogue.entries import Natural
from rules.character.condition import AwardBenny, SetCondition, Track
from rules.fight.encounter import Side
from rules.fight.prepare import Arrange, SetLight
from rules.fight.scene import Scene
from rules.steps import Step


class AwardStep(FigureStep):
    def commands(self, scene: Scene) -> list[Step]:
        return [AwardBenny(self.who)]


class SetStep(FigureStep):
    track: Word[Track]
    value: Natural

    def commands(self, scene: Scene) -> list[Step]:
        return [SetCondition(self.who, self.track, self.value)]


class ArrangeStep(FigureStep):
    at: OnMap | None = None
    facing: Word[Facing] | None = None
    side: Word[Side] | None = None
    hidden: bool | None = None
    prone: bool | None = None

    def commands(self, scene: Scene) -> list[Step]:
        return [Arrange(scene.encounter.id, self.who, self.at, self.facing, self.side, self.hidden, self.prone)]


class LightStep(FileStep):
    light: Word[Literal["day", "dim", "dark", "pitch"]]

    def commands(self, scene: Scene) -> list[Step]:
        return [SetLight(scene.encounter.id, self.light)]
