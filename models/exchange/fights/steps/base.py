"""What all steps share: the names that they may use, their dice and their Bennies."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Annotated, Any, ClassVar, Literal

from pydantic import AfterValidator, Field, ValidationInfo

from models.errors import FileError
from models.exchange.characters.reader import gear_named
from models.exchange.shapes import Many, Shape, Word, WrittenCell, plain_word
from rules.board.cells import Cell
from rules.board.terrain import Terrain
from rules.catalogue.catalogue import Catalogue
from rules.catalogue.entries import Number
from rules.catalogue.names import folded
from rules.combat.turns.turn import MOST_ACTIONS
from rules.core import limits
from rules.core.sums import Part
from rules.derived.scene import Scene
from rules.dice.sources import Listed, RollKey
from rules.engine.manner import COVER, Manner
from rules.engine.rerolls import AGAIN
from rules.engine.steps import Step
from rules.state.character import Item

NO_FIGURES = ("foes", "gm")  # rollers who are not on the board
_NO_SUCH_ITEM = -1


@dataclass(frozen=True, slots=True)
class Names:
    """What a step may refer to."""

    path: Path
    figures: Mapping[str, str]  # the file's ids, and the campaign's
    terrain: Terrain

    def figure(self, name: str) -> str:
        alike = [who for who in self.figures if who == name] or [
            who for who in self.figures if folded(who) == folded(name)
        ]
        if len(alike) != 1:
            raise FileError(self.path, "unknown-figure", name=name)
        return self.figures[alike[0]]

    def cell(self, cell: Cell) -> Cell:
        if cell not in self.terrain:
            raise FileError(self.path, "off-the-map", cell=str(cell))
        return cell


def names_in(info: ValidationInfo) -> Names:
    assert isinstance(info.context, Names)
    return info.context


def _figure(name: str, info: ValidationInfo) -> str:
    return names_in(info).figure(name)


def _roller(name: str, info: ValidationInfo) -> str:
    return word if (word := str(plain_word(name))) in NO_FIGURES else _figure(name, info)


def _cell(cell: Cell, info: ValidationInfo) -> Cell:
    return names_in(info).cell(cell)


Who = Annotated[str, AfterValidator(_figure)]
OnMap = Annotated[WrittenCell, AfterValidator(_cell)]
Faces = Annotated[Many[int], Field(max_length=limits.FACES)]
Roller = Annotated[str, AfterValidator(_roller)]
Rolls = dict[Roller, dict[Word[str], Faces]]


def item_named(name: str, items: Sequence[Item], catalogue: Catalogue) -> int:
    gear = gear_named(name, catalogue).id
    return next(
        (it.id for it in items if it.gear == gear or (it.name and folded(it.name) == folded(name))), _NO_SUCH_ITEM
    )


def soaks(who: str, hits: list[int]) -> list[RollKey]:
    return [(who, f"soak-{number}") for number in hits]


class FileStep(Shape):
    do: str
    dice: Rolls = {}
    totals: Rolls = {}  # of the dice alone, where their faces are not known
    spend: dict[Who, Many[Word[str]]] = {}  # Bennies, by the names of the rolls that they buy
    passing: Many[Who] = Field([], alias="pass")
    overrule: bool = False
    expect: Any = None

    def source(self) -> Listed:
        faces, totals = (
            {(who, name): it for who, named in rolls.items() for name, it in named.items()}
            for rolls in (self.dice, self.totals)
        )
        spent = [(who, name) for who, names in self.spend.items() for name in names]
        return Listed(faces, totals, spent + [key for key in self.bennies() if key not in spent], self.passing)

    def starts_turn_of(self) -> str | None:
        return None

    def commands(self, scene: Scene) -> list[Step]:
        raise NotImplementedError

    def bennies(self) -> list[RollKey]:
        """The offered rolls that this step pays for."""
        return []


class FigureStep(FileStep):
    who: Who


class Rerolled(FigureStep):
    """`reroll` is true for the step's main roll, or lists rolls by name, once for each Benny."""

    main_roll: ClassVar[str]
    reroll: bool | Many[Word[str]] = False

    def bennies(self) -> list[RollKey]:
        names = [self.main_roll] * self.reroll if isinstance(self.reroll, bool) else self.reroll
        return [(self.who, name + AGAIN) for name in names]


class TurnStep(FigureStep):
    actions: Annotated[int, Field(ge=1, le=MOST_ACTIONS)] = 1

    def starts_turn_of(self) -> str:
        return self.who


class Aimed(TurnStep, Rerolled):
    """An action with a roll that the GM may have a say in."""

    main_roll = "attack"
    cover: Word[Literal["light", "medium", "heavy", "near-total"]] | None = None
    modifier: Number = 0

    def manner(self) -> Manner:
        return Manner(actions=self.actions, cover=COVER.get(self.cover or "", 0), added=(Part(self.modifier, "gm"),))
