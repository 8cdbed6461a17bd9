"""Steps that move the fight on, and those about Bennies and the fallen."""

from typing import Annotated

from pydantic import BeforeValidator, Field

from models.exchange.fights.steps.base import FigureStep, FileStep, Rerolled, TurnStep, Who, soaks
from models.exchange.shapes import Many, Word, plain_word
from rules.combat.damage.incapacitation import FaceFate
from rules.combat.manoeuvres.give_benny import GiveBenny
from rules.combat.rounds.ending import FinishFight
from rules.combat.rounds.initiative import RollInitiative
from rules.combat.rounds.phases import EndPhase
from rules.combat.turns.bennies import Declare, Settle, Unshake, Withdraw
from rules.combat.turns.turn import BeginTurn, BeginTurns, EndTurn
from rules.derived.scene import Scene
from rules.dice.sources import RollKey
from rules.engine.steps import Step
from rules.state.encounter import Side, Trigger


class Initiative(FileStep):
    first: Word[Side] | None = None

    def commands(self, scene: Scene) -> list[Step]:
        return [RollInitiative(scene.encounter.id, self.first)]


class Next(FileStep):
    def commands(self, scene: Scene) -> list[Step]:
        return [EndPhase(scene.encounter.id)]


class Finish(FileStep):
    soak: dict[Who, Many[int]] = {}

    def commands(self, scene: Scene) -> list[Step]:
        return [FinishFight(scene.encounter.id)]

    def bennies(self) -> list[RollKey]:
        return [key for who, hits in self.soak.items() for key in soaks(who, hits)]


class Begin(Rerolled):
    main_roll = "soak-1"
    soak: Many[int] = []

    def commands(self, scene: Scene) -> list[Step]:
        return [BeginTurn(scene.encounter.id, self.who)]

    def bennies(self) -> list[RollKey]:
        return soaks(self.who, self.soak) + super().bennies()


class SettleStep(Begin):
    def commands(self, scene: Scene) -> list[Step]:
        return [Settle(scene.encounter.id, self.who)]


_TRIGGER_SPELLINGS = {"end-shaken": "unshake", "reroll-resist": "resist", "reroll-free-attack": "free-attack"}


class DeclareStep(FigureStep):
    text: str = ""
    kind: (
        Annotated[Trigger, BeforeValidator(lambda kind: _TRIGGER_SPELLINGS.get(word := str(plain_word(kind)), word))]
        | None
    ) = None

    def commands(self, scene: Scene) -> list[Step]:
        return [Declare(scene.encounter.id, self.who, self.text, self.kind)]


class WithdrawStep(FigureStep):
    number: Annotated[int, Field(ge=1)] = 1
    used: bool = False

    def commands(self, scene: Scene) -> list[Step]:
        return [Withdraw(scene.encounter.id, self.who, self.number - 1, self.used)]


class UnshakeStep(FigureStep):
    def commands(self, scene: Scene) -> list[Step]:
        return [Unshake(scene.encounter.id, self.who)]


class BeginAllStep(FileStep):
    def commands(self, scene: Scene) -> list[Step]:
        return [BeginTurns(scene.encounter.id)]


class EndTurnStep(TurnStep):
    def commands(self, scene: Scene) -> list[Step]:
        return [EndTurn(scene.encounter.id, self.who)]


class GiveBennyStep(FigureStep):
    target: Who

    def commands(self, scene: Scene) -> list[Step]:
        return [GiveBenny(scene.encounter.id, self.who, self.target)]


class FateStep(FileStep):
    who: Many[Who] = []

    def commands(self, scene: Scene) -> list[Step]:
        return [FaceFate(tuple(self.who or scene.encounter.figures), scene.encounter.id)]
