"""Steps that a figure takes in its turn."""

from dataclasses import replace
from typing import Annotated, Literal

from pydantic import BeforeValidator, Field

from models.exchange.fights.steps.base import Aimed, FileStep, OnMap, Rerolled, TurnStep, Who, item_named, soaks
from models.exchange.shapes import Many, Word
from rules.board.cells import Cell, Facing
from rules.catalogue.catalogue import Catalogue
from rules.catalogue.entries import Number
from rules.catalogue.names import folded
from rules.combat.attack.command import Attack
from rules.combat.manoeuvres.aim import TakeAim
from rules.combat.manoeuvres.contests import Contest, StartContest
from rules.combat.manoeuvres.finishing_blow import FinishOff
from rules.combat.manoeuvres.hands import Draw, Drop, PickUp
from rules.combat.manoeuvres.hook import Hook
from rules.combat.manoeuvres.improvise import Improvise
from rules.combat.manoeuvres.pull import Pull
from rules.combat.manoeuvres.stabilise import Stabilise
from rules.combat.manoeuvres.stances import Stance, TakeStance
from rules.combat.movement.move import Move, MoveTogether
from rules.combat.movement.run import Run
from rules.core import limits
from rules.derived.arms import FISTS
from rules.derived.scene import Scene
from rules.dice.sources import RollKey
from rules.engine.manner import Called, Flurry
from rules.engine.steps import Step
from rules.state.character import Place

_OF_THE_MANNER = {"throw", "wild", "called", "flurry", "nonlethal", "touch", "drop"}
_DEEDS = {"aim": TakeAim, "finish-off": FinishOff, "stabilise": Stabilise}


class MoveStep(TurnStep):
    path: Annotated[Many[OnMap], Field(max_length=limits.FACES)] = []
    run: bool = False
    facing: Word[Facing] | None = None

    def commands(self, scene: Scene) -> list[Step]:
        move = Move(scene.encounter.id, self.who, tuple(self.path), self.facing, self.actions)
        return [Run(scene.encounter.id, self.who), move] if self.run else [move]


class AttackStep(Aimed):
    target: Who
    also: Many[Who] = []
    weapon: str = ""
    throw: bool = False
    wild: bool = False
    called: Word[Called] | None = None
    flurry: Word[Flurry] | None = None
    nonlethal: bool = False
    touch: bool = False
    drop: bool = False
    soak: Many[int] = []  # the target's, where foes soak at once

    def commands(self, scene: Scene) -> list[Step]:
        profile, weapon = scene.profile(self.who), None
        if folded(self.weapon) in ("fists", "unarmed", "кулаки"):
            weapon = FISTS
        elif self.weapon:
            weapon = item_named(self.weapon, (*profile.hands, *profile.character.items), profile.catalogue)
        manner = replace(self.manner(), **self.model_dump(include=_OF_THE_MANNER))
        return [Attack(scene.encounter.id, self.who, self.target, weapon, manner, tuple(self.also))]

    def bennies(self) -> list[RollKey]:
        listed = [(self.target, name) for name in self.dice.get(self.target, {}) if name.startswith("soak-")]
        return [*dict.fromkeys(soaks(self.target, self.soak) + listed), *super().bennies()]


class HookStep(Aimed):
    target: Who
    wild: bool = False
    contest: bool = False

    def commands(self, scene: Scene) -> list[Step]:
        return [Hook(scene.encounter.id, self.who, self.target, self.contest, replace(self.manner(), wild=self.wild))]


class PullStep(TurnStep, Rerolled):
    main_roll = "strength"
    target: Who
    item: str = ""

    def commands(self, scene: Scene) -> list[Step]:
        shield = scene.profile(self.target).shield
        item = item_named(self.item, shield.stuck, scene.campaign.catalogue) if self.item and shield else None
        return [Pull(scene.encounter.id, self.who, self.target, item, self.actions)]


class ItemStep(TurnStep):
    item: str

    def commands(self, scene: Scene) -> list[Step]:
        encounter, catalogue = scene.encounter, scene.campaign.catalogue
        items = sorted(scene.profile(self.who).character.items, key=lambda item: item.held)
        if self.do == "draw":
            items.sort(key=lambda item: item.place is not Place.PACK)
            return [Draw(encounter.id, self.who, item_named(self.item, items, catalogue), self.actions)]
        if self.do == "drop":
            return [Drop(encounter.id, self.who, item_named(self.item, items[::-1], catalogue))]
        here = scene.figure(self.who).cell
        nearest = [lying.item for lying in sorted(encounter.ground, key=lambda lying: here.distance(lying.cell))]
        return [PickUp(encounter.id, self.who, item_named(self.item, nearest, catalogue), self.actions)]


class ImproviseStep(TurnStep):
    size: Word[Literal["small", "medium", "large"]]

    def commands(self, scene: Scene) -> list[Step]:
        return [Improvise(scene.encounter.id, self.who, f"{self.size}-improvised-weapon", self.actions)]


class ContestStep(Aimed):
    main_roll = "test"
    target: Who

    @property
    def kind(self) -> Contest:
        return Contest(self.do)

    def commands(self, scene: Scene) -> list[Step]:
        return [StartContest(scene.encounter.id, self.who, self.target, self.kind, self.manner())]


class WillStep(ContestStep):
    skill: Annotated[Literal["taunt", "intimidation"], BeforeValidator(lambda name: Catalogue().skill_id(str(name)))]

    @property
    def kind(self) -> Contest:
        return Contest(self.skill)


class StanceStep(TurnStep, Rerolled):
    main_roll = "defense"

    def commands(self, scene: Scene) -> list[Step]:
        return [TakeStance(scene.encounter.id, self.who, Stance(self.do), self.actions)]


class DeedStep(TurnStep, Rerolled):
    main_roll = "healing"
    target: Who

    def commands(self, scene: Scene) -> list[Step]:
        return [_DEEDS[self.do](scene.encounter.id, self.who, self.target, self.actions)]


class MoveTogetherStep(FileStep):
    who: Many[Who]
    east: Number = 0
    south: Number = 0

    def commands(self, scene: Scene) -> list[Step]:
        return [MoveTogether(scene.encounter.id, tuple(self.who), Cell(self.east, self.south))]
