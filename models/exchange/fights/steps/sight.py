"""Steps for the fog of war, fires and torches."""

from typing import Annotated

from pydantic import PlainValidator

from models.exchange.fights.steps.base import FigureStep, FileStep, OnMap, file_step
from models.exchange.shapes import Word
from models.storage.codec import Data
from rules.board.cell_sets import CellSet
from rules.board.cells import Cell
from rules.combat.setup.lighting import Brush, ForgetExplored, PaintFog, SetFire, SetFog, SetTorch
from rules.derived.scene import Scene
from rules.engine.steps import Step
from rules.state.campaign import Campaign


def _corners(written: object) -> tuple[Cell, Cell]:
    one, _, other = str(written).partition(":")
    try:
        return Cell.parse(one), Cell.parse(other or one)
    except ValueError:
        raise ValueError("bad-cell") from None


WrittenBox = Annotated[tuple[Cell, Cell], PlainValidator(_corners)]
"""`C4`, or a rectangle by its corners: `C4:F9`."""


def written_boxes(cells: CellSet) -> list[str]:
    """Like stretches of neighbouring rows go as one rectangle."""
    boxes, open_below = list[list[Cell]](), dict[tuple[int, Cell], list[Cell]]()
    for first, last in cells.runs():
        if box := open_below.get((first.x, last)):
            box[1] = last
        else:
            boxes.append(box := [first, last])
        open_below[first.x, Cell(last.x, last.y + 1)] = box
    return [f"{first}:{last}" if first != last else str(first) for first, last in boxes]


@file_step("fog", writes=SetFog)
class FogStep(FileStep):
    on: bool = True

    def commands(self, scene: Scene) -> list[Step]:
        return [SetFog(scene.encounter.id, self.on)]


@file_step("paint-fog", writes=PaintFog)
class PaintFogStep(FileStep):
    corners: tuple[OnMap, OnMap]
    brush: Word[Brush]

    def commands(self, scene: Scene) -> list[Step]:
        return [PaintFog(scene.encounter.id, *self.corners, self.brush)]

    @classmethod
    def written(cls, command: PaintFog, before: Campaign, after: Campaign) -> Data:
        return {"do": cls.verb, "corners": [str(command.start), str(command.end)], "brush": command.brush}


@file_step("forget-explored", writes=ForgetExplored)
class ForgetStep(FileStep):
    def commands(self, scene: Scene) -> list[Step]:
        return [ForgetExplored(scene.encounter.id)]


@file_step("fire", writes=SetFire)
class FireStep(FileStep):
    at: OnMap
    lit: bool = True

    def commands(self, scene: Scene) -> list[Step]:
        return [SetFire(scene.encounter.id, self.at, self.lit)]

    @classmethod
    def written(cls, command: SetFire, before: Campaign, after: Campaign) -> Data:
        return {"do": cls.verb, "at": str(command.cell), "lit": command.lit}


@file_step("torch", writes=SetTorch)
class TorchStep(FigureStep):
    lit: bool = True

    def commands(self, scene: Scene) -> list[Step]:
        return [SetTorch(scene.encounter.id, self.who, self.lit)]
