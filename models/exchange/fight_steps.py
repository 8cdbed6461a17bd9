"""The steps of a fight file. Each knows which commands of the board it stands for."""

from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Annotated, Any, ClassVar, Literal

from pydantic import AfterValidator, BeforeValidator, Field, ValidationInfo

from models.errors import FileError
from models.exchange.character_toml import gear_named
from models.exchange.shapes import Many, Shape, Word, WrittenCell, checking, plain_keys, plain_word
from rules import limits
from rules.board.cells import Cell, Facing
from rules.board.terrain import Terrain
from rules.catalogue.catalogue import Catalogue
from rules.catalogue.entries import Natural, Number
from rules.catalogue.names import folded
from rules.character.arms import FISTS
from rules.character.character import Item
from rules.character.condition import AwardBenny, SetCondition, Track
from rules.dice.sources import RollKey
from rules.fight.attack import Attack
from rules.fight.bennies import Declare, Settle, Unshake, Withdraw
from rules.fight.encounter import Side, Trigger
from rules.fight.hands import Defend, Draw, Drop, PickUp
from rules.fight.move import Move, Run
from rules.fight.plan import Manner
from rules.fight.prepare import Arrange
from rules.fight.rounds import EndPhase, FinishFight, RollInitiative
from rules.fight.scene import Scene
from rules.fight.shields import Hook, Pull
from rules.fight.turn import MOST_ACTIONS, BeginTurn, EndTurn
from rules.fight.will import Browbeat
from rules.reasons import Part
from rules.rerolls import AGAIN
from rules.steps import Step

_NO_SUCH_ITEM = -1


@dataclass(frozen=True, slots=True)
class Names:
    """What a step may refer to."""

    path: Path
    figures: list[str]
    terrain: Terrain

    def figure(self, name: str) -> str:
        alike = [who for who in self.figures if who == name] or [
            who for who in self.figures if folded(who) == folded(name)
        ]
        if len(alike) != 1:
            raise FileError(self.path, "unknown-figure", name=name)
        return alike[0]

    def cell(self, cell: Cell) -> Cell:
        if cell not in self.terrain:
            raise FileError(self.path, "off-the-map", cell=str(cell))
        return cell


def _names(info: ValidationInfo) -> Names:
    assert isinstance(info.context, Names)
    return info.context


def _figure(name: str, info: ValidationInfo) -> str:
    return _names(info).figure(name)


def _roller(name: str, info: ValidationInfo) -> str:
    return Side.FOES.value if plain_word(name) == Side.FOES else _figure(name, info)


def _cell(cell: Cell, info: ValidationInfo) -> Cell:
    return _names(info).cell(cell)


Who = Annotated[str, AfterValidator(_figure)]
OnMap = Annotated[WrittenCell, AfterValidator(_cell)]
Faces = Annotated[Many[int], Field(max_length=limits.FACES)]


def _item_named(name: str, items: Sequence[Item], catalogue: Catalogue) -> int:
    gear = gear_named(name, catalogue).id
    return next(
        (it.id for it in items if it.gear == gear or (it.name and folded(it.name) == folded(name))), _NO_SUCH_ITEM
    )


def _soaks(who: str, hits: list[int]) -> list[RollKey]:
    return [(who, f"soak-{number}") for number in hits]


class FileStep(Shape):
    do: str
    dice: dict[Annotated[str, AfterValidator(_roller)], dict[Word[str], Faces]] = {}
    overrule: bool = False
    expect: Any = None

    def starts_turn_of(self) -> str | None:
        return None

    def commands(self, scene: Scene) -> list[Step]:
        raise NotImplementedError

    def bennies(self) -> list[RollKey]:
        """The offered rolls that this step pays for."""
        return []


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
        return [key for who, hits in self.soak.items() for key in _soaks(who, hits)]


class FigureStep(FileStep):
    who: Who


class Rerolled(FigureStep):
    """`reroll` is true for the step's main roll, or lists rolls by name, once for each Benny."""

    main_roll: ClassVar[str]
    reroll: bool | Many[Word[str]] = False

    def bennies(self) -> list[RollKey]:
        names = [self.main_roll] * self.reroll if isinstance(self.reroll, bool) else self.reroll
        return [(self.who, name + AGAIN) for name in names]


class Begin(Rerolled):
    main_roll = "soak-1"
    soak: Many[int] = []

    def commands(self, scene: Scene) -> list[Step]:
        return [BeginTurn(scene.encounter.id, self.who)]

    def bennies(self) -> list[RollKey]:
        return _soaks(self.who, self.soak) + super().bennies()


class SettleStep(Begin):
    def commands(self, scene: Scene) -> list[Step]:
        return [Settle(scene.encounter.id, self.who)]


class TurnStep(FigureStep):
    actions: Annotated[int, Field(ge=1, le=MOST_ACTIONS)] = 1

    def starts_turn_of(self) -> str:
        return self.who


class MoveStep(TurnStep):
    path: Annotated[Many[OnMap], Field(max_length=limits.FACES)] = []
    run: bool = False
    facing: Word[Facing] | None = None

    def commands(self, scene: Scene) -> list[Step]:
        move = Move(scene.encounter.id, self.who, tuple(self.path), self.facing)
        return [Run(scene.encounter.id, self.who), move] if self.run else [move]


class Aimed(TurnStep, Rerolled):
    main_roll = "attack"
    target: Who
    wild: bool = False
    modifier: Number = 0  # the GM's own

    def manner(self, *, throw: bool = False, weak_spot: bool = False) -> Manner:
        return Manner(throw, self.wild, weak_spot, self.actions, (Part(self.modifier, "gm"),))


class AttackStep(Aimed):
    weapon: str = ""
    throw: bool = False
    called: Word[Literal["weak-spot"]] | None = None
    soak: Many[int] = []  # the target's, where foes soak at once

    def commands(self, scene: Scene) -> list[Step]:
        profile, weapon = scene.profile(self.who), None
        if folded(self.weapon) in ("fists", "unarmed", "кулаки"):
            weapon = FISTS
        elif self.weapon:
            weapon = _item_named(self.weapon, (*profile.hands, *profile.character.items), profile.catalogue)
        manner = self.manner(throw=self.throw, weak_spot=bool(self.called))
        return [Attack(scene.encounter.id, self.who, self.target, weapon, manner)]

    def bennies(self) -> list[RollKey]:
        listed = [(self.target, name) for name in self.dice.get(self.target, {}) if name.startswith("soak-")]
        return [*dict.fromkeys(_soaks(self.target, self.soak) + listed), *super().bennies()]


class HookStep(Aimed):
    contest: bool = False

    def commands(self, scene: Scene) -> list[Step]:
        return [Hook(scene.encounter.id, self.who, self.target, self.contest, self.manner())]


class WillStep(Aimed):
    main_roll = "test"
    skill: Annotated[Literal["taunt", "intimidation"], BeforeValidator(lambda name: Catalogue().skill_id(str(name)))]

    def commands(self, scene: Scene) -> list[Step]:
        return [Browbeat(scene.encounter.id, self.who, self.target, self.skill, self.manner())]


class PullStep(TurnStep, Rerolled):
    main_roll = "strength"
    target: Who
    item: str = ""

    def commands(self, scene: Scene) -> list[Step]:
        shield = scene.profile(self.target).shield
        item = _item_named(self.item, shield.stuck, scene.campaign.catalogue) if self.item and shield else None
        return [Pull(scene.encounter.id, self.who, self.target, item, self.actions)]


class ItemStep(TurnStep):
    item: str

    def commands(self, scene: Scene) -> list[Step]:
        encounter, catalogue = scene.encounter, scene.campaign.catalogue
        items = sorted(scene.profile(self.who).character.items, key=lambda item: item.held)
        if self.do == "draw":
            return [Draw(encounter.id, self.who, _item_named(self.item, items, catalogue), self.actions)]
        if self.do == "drop":
            return [Drop(encounter.id, self.who, _item_named(self.item, items[::-1], catalogue))]
        here = scene.figure(self.who).cell
        nearest = [lying.item for lying in sorted(encounter.ground, key=lambda lying: here.distance(lying.cell))]
        return [PickUp(encounter.id, self.who, _item_named(self.item, nearest, catalogue), self.actions)]


class BareTurnStep(TurnStep):
    def commands(self, scene: Scene) -> list[Step]:
        return [(Defend if self.do == "defend" else EndTurn)(scene.encounter.id, self.who)]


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

    def commands(self, scene: Scene) -> list[Step]:
        return [Arrange(scene.encounter.id, self.who, self.at, self.facing, self.side, self.hidden)]


STEPS: dict[str, type[FileStep]] = {
    "initiative": Initiative,
    "next": Next,
    "finish": Finish,
    "begin": Begin,
    "settle": SettleStep,
    "move": MoveStep,
    "attack": AttackStep,
    "hook": HookStep,
    "pull": PullStep,
    "test-of-will": WillStep,
    "draw": ItemStep,
    "drop": ItemStep,
    "pick-up": ItemStep,
    "defend": BareTurnStep,
    "end-turn": BareTurnStep,
    "declare": DeclareStep,
    "withdraw": WithdrawStep,
    "unshake": UnshakeStep,
    "award": AwardStep,
    "set": SetStep,
    "arrange": ArrangeStep,
}


def read_step(keys: dict[str, Any], number: int, names: Names) -> FileStep:
    with checking(names.path, "steps", str(number)):
        keys = plain_keys(keys)
        if "do" not in keys:
            raise FileError(names.path, "key-missing", key=f"steps.{number}.do")
        do = str(plain_word(keys["do"]))
        if do not in STEPS:
            raise FileError(
                names.path, "bad-choice", key=f"steps.{number}.do", value=repr(do), choices=", ".join(STEPS)
            )
        return STEPS[do].model_validate({**keys, "do": do}, context=names)
