"""Steps for the GM's own rulings."""

from typing import Literal

from models.exchange.fights.steps.base import FigureStep, FileStep, OnMap, Who, item_named
from models.exchange.shapes import Many, Word, WrittenGround
from rules.board.cells import Facing
from rules.board.terrain import Border
from rules.catalogue.entries import Natural
from rules.combat.setup.encounters import Paint, SetBorder, SetLight
from rules.combat.setup.placing import Arrange, PlaceFigure, RemoveFigure
from rules.combat.setup.spoils import Loot, spoils
from rules.derived.scene import Scene
from rules.engine.steps import Step
from rules.sheet.condition import AwardBenny, SetCondition, Track
from rules.state.encounter import Side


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
    leader: Who | None = None

    def commands(self, scene: Scene) -> list[Step]:
        return [
            Arrange(scene.encounter.id, self.who, self.at, self.facing, self.side, self.hidden, self.prone, self.leader)
        ]


class LightStep(FileStep):
    light: Word[Literal["day", "dim", "dark", "pitch"]]

    def commands(self, scene: Scene) -> list[Step]:
        return [SetLight(scene.encounter.id, self.light)]


class JoinStep(FigureStep):
    """A fighter in reserve comes on."""

    at: OnMap
    facing: Word[Facing] | None = None

    def commands(self, scene: Scene) -> list[Step]:
        return [PlaceFigure(scene.encounter.id, self.who, self.at, self.facing)]


class RemoveStep(FigureStep):
    def commands(self, scene: Scene) -> list[Step]:
        return [RemoveFigure(scene.encounter.id, self.who)]


class PaintStep(FileStep):
    cells: Many[OnMap]
    ground: WrittenGround

    def commands(self, scene: Scene) -> list[Step]:
        return [Paint(scene.encounter.id, tuple(self.cells), self.ground)]


class LootStep(FigureStep):
    item: Many[str]

    def commands(self, scene: Scene) -> list[Step]:
        taken: list[int] = []
        for name in self.item:
            left = [item for _, item in spoils(scene) if item.id not in taken]
            taken.append(item_named(name, left, scene.campaign.catalogue))
        return [Loot(scene.encounter.id, self.who, tuple(taken))]


class BorderStep(FileStep):
    between: tuple[OnMap, OnMap]
    border: Word[Border]

    def commands(self, scene: Scene) -> list[Step]:
        return [SetBorder(scene.encounter.id, *self.between, self.border)]
