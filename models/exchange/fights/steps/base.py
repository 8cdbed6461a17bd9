"""What all steps share: the names that they may use, their dice and their Bennies."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import Annotated, Any, ClassVar, TypeVar

from pydantic import AfterValidator, Field, ValidationInfo

from models.errors import FileError
from models.exchange.characters.reader import is_called
from models.exchange.shapes import Many, Shape, Word, WrittenCell, plain_word
from models.storage.codec import Data, dump
from rules.board.cells import Cell
from rules.board.terrain import Terrain
from rules.catalogue.catalogue import Catalogue
from rules.catalogue.names import folded
from rules.core import limits
from rules.derived.scene import Scene
from rules.dice.sources import Listed, RollKey
from rules.engine.steps import Step
from rules.state.campaign import Campaign
from rules.state.character import Item

NO_FIGURES = ("foes", "gm")  # rollers who are not on the board
_NO_SUCH_ITEM = -1
F = TypeVar("F", bound="FileStep")


@dataclass(frozen=True, slots=True)
class Names:
    """What a step may refer to."""

    path: Path
    figures: Mapping[str, str]  # the file's ids, and the campaign's
    terrain: Terrain
    campaign: Campaign = field(default_factory=Campaign)  # for its traits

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
    called = [it for it in items if is_called(it, name, catalogue)]
    return next((it.id for it in sorted(called, key=lambda it: it.gear != name)), _NO_SUCH_ITEM)


def item_name_in(item_id: int, *campaigns: Campaign) -> str:
    lying = (it.item for campaign in campaigns for fight in campaign.encounters.values() for it in fight.ground)
    carried = (item for campaign in campaigns for it in campaign.characters.values() for item in it.items)
    items = (it for item in (*lying, *carried) for it in (item, *item.stuck))
    return next((it.name or it.gear for it in items if it.id == item_id), "")


def soaks(who: str, hits: list[int]) -> list[RollKey]:
    return [(who, f"soak-{number}") for number in hits]


class FileStep(Shape):
    verb: ClassVar[str]
    writes: ClassVar[type[Step] | None] = None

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

    @classmethod
    def written(cls, command: Any, before: Campaign, after: Campaign) -> Data | None:
        """The step for a command of the kind that it `writes`, if it has one. By default the fields are its keys."""
        return {"do": cls.verb, **dump(command, exclude={"encounter"}, brief=True)}

    def bennies(self) -> list[RollKey]:
        """The offered rolls that this step pays for."""
        return []


class FigureStep(FileStep):
    who: Who


OTHER_STEPS: dict[str, type[FileStep]] = {}
"""Those that are no figure's action, by their `do`."""


def file_step(*verbs: str, writes: type[Step] | None = None) -> Callable[[type[F]], type[F]]:
    """Name a step, and the command that is written as it."""

    def declare(kind: type[F]) -> type[F]:
        kind.verb, kind.writes = verbs[0], writes
        OTHER_STEPS.update(dict.fromkeys(verbs, kind))
        return kind

    return declare
