"""Steps that move the fight on, and those about several figures at once."""

from models.exchange.fights.steps.base import FileStep, Who, file_step, soaks
from models.exchange.shapes import Many, Word
from models.storage.codec import Data
from rules.board.cells import Cell
from rules.catalogue.entries import Number
from rules.combat.damage.incapacitation import FaceFate
from rules.combat.movement.move import MoveTogether
from rules.combat.rounds.ending import FinishFight
from rules.combat.rounds.initiative import RollInitiative
from rules.combat.rounds.phases import EndPhase
from rules.combat.turns.turn import BeginTurns
from rules.derived.scene import Scene
from rules.dice.sources import RollKey
from rules.engine.steps import Step
from rules.state.campaign import Campaign
from rules.state.encounter import Side


@file_step("initiative", writes=RollInitiative)
class Initiative(FileStep):
    first: Word[Side] | None = None
    fear: bool = False

    def commands(self, scene: Scene) -> list[Step]:
        return [RollInitiative(scene.encounter.id, self.first, self.fear)]


@file_step("next", writes=EndPhase)
class Next(FileStep):
    def commands(self, scene: Scene) -> list[Step]:
        return [EndPhase(scene.encounter.id)]


@file_step("finish", writes=FinishFight)
class Finish(FileStep):
    soak: dict[Who, Many[int]] = {}

    def commands(self, scene: Scene) -> list[Step]:
        return [FinishFight(scene.encounter.id)]

    def bennies(self) -> list[RollKey]:
        return [key for who, hits in self.soak.items() for key in soaks(who, hits)]


@file_step("begin-all", writes=BeginTurns)
class BeginAllStep(FileStep):
    def commands(self, scene: Scene) -> list[Step]:
        return [BeginTurns(scene.encounter.id)]


@file_step("fate", writes=FaceFate)
class FateStep(FileStep):
    who: Many[Who] = []

    def commands(self, scene: Scene) -> list[Step]:
        return [FaceFate(tuple(self.who or scene.encounter.figures), scene.encounter.id)]

    @classmethod
    def written(cls, command: FaceFate, before: Campaign, after: Campaign) -> Data:
        return {"do": cls.verb, "who": list(command.fallen)}


@file_step("move-together", writes=MoveTogether)
class MoveTogetherStep(FileStep):
    who: Many[Who]
    east: Number = 0
    south: Number = 0

    def commands(self, scene: Scene) -> list[Step]:
        return [MoveTogether(scene.encounter.id, tuple(self.who), Cell(self.east, self.south))]

    @classmethod
    def written(cls, command: MoveTogether, before: Campaign, after: Campaign) -> Data:
        return {"do": cls.verb, "who": list(command.group), "east": command.offset.x, "south": command.offset.y}
