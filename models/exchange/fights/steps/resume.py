"""The step that holds a fight's present turn, and how it is written."""

from collections.abc import Callable
from dataclasses import replace
from typing import Annotated, Any, cast

from pydantic import AfterValidator, Field, ValidationInfo

from models.exchange.fights.steps.base import FileStep, OnMap, Roller, Who, file_step, names_in
from models.exchange.shapes import Shape, Word
from models.storage.codec import Data, dump, load
from rules.catalogue.entries import Natural
from rules.combat.setup.resume import Resume
from rules.core import limits
from rules.derived.scene import Scene
from rules.engine.steps import Step
from rules.state.character import Item, Timed
from rules.state.encounter import Figure, Lying, Side

_NAMING_ONE = ("held_by", "aiming_at", "aimed_at", "caster")
_NAMING_SEVERAL = ("upper_hand", "steps_within", "greeted_by", "attacked_by")
_PLACE = {
    "id",
    "side",
    "cell",
    "facing",
    "leader",
    "hidden",
    "prone",
    "trance",
    "mark",
    "conduct",
}  # the fighter's own keys hold these


def _renamed(data: Data, name: Callable[[str], str]) -> Data:
    """With each figure that it mentions under another id, or left out where `name` gives none."""
    renamed = dict(data)
    for key, value in data.items():
        if key in _NAMING_ONE and value and isinstance(value, str):
            renamed[key] = name(value)
        elif key in _NAMING_SEVERAL and isinstance(value, list):
            renamed[key] = [it for it in map(name, map(str, value)) if it]
        elif key == "turn" and isinstance(value, dict):
            renamed[key] = _renamed(value, name)
    return renamed


def _figure(data: Data, info: ValidationInfo) -> Figure:
    return load(
        Figure, _renamed(data, names_in(info).figure) | {"id": "", "side": "party", "cell": (0, 0), "trance": None}
    )


def _effect(data: Data, info: ValidationInfo) -> Timed:
    return load(Timed, _renamed(data, names_in(info).figure))


class LyingLine(Shape):
    at: OnMap
    item: Item


@file_step("resume")
class ResumeStep(FileStep):
    round: Annotated[int, Field(ge=1, le=limits.NUMBER)]
    phase: Word[Side]
    initiative: dict[Roller, Natural] = {}
    joker: Roller | None = None
    figures: dict[Who, Annotated[Data, AfterValidator(_figure)]] = {}
    effects: dict[Who, list[Annotated[Data, AfterValidator(_effect)]]] = {}
    ground: list[LyingLine] = []

    def commands(self, scene: Scene) -> list[Step]:
        figures = tuple(
            replace(cast(Figure, figure), **{key: getattr(scene.figure(who), key) for key in _PLACE})
            for who, figure in self.figures.items()
        )
        timed = {who: tuple(cast(list[Timed], effects)) for who, effects in self.effects.items()}
        initiative = {Side.FOES.value: 0, **self.initiative} if self.initiative else {}
        ground = tuple(Lying(line.at, line.item) for line in self.ground)
        return [Resume(scene.encounter.id, self.round, self.phase, initiative, self.joker, figures, timed, ground)]


def _without_nulls(data: Any) -> Any:
    """TOML has none. In a brief dump they stand only at the end of a `Part`, where they are the default."""
    if isinstance(data, dict):
        return {key: _without_nulls(value) for key, value in data.items()}
    return [_without_nulls(it) for it in data if it is not None] if isinstance(data, list) else data


def resume_step(scene: Scene) -> Data:
    encounter = scene.encounter

    def written(value: object, exclude: set[str] | None = None) -> Data:
        return _renamed(
            _without_nulls(dump(value, exclude=exclude, brief=True)), lambda who: who * (who in encounter.figures)
        )

    figures, effects = {}, {}
    for who, figure in encounter.figures.items():
        character = scene.campaign.characters[who]
        unloaded = tuple(at for at, item in enumerate(character.items) if item.id in figure.unloaded)
        figures[who], effects[who] = (
            written(replace(figure, unloaded=unloaded), _PLACE),
            list(map(written, character.timed)),
        )
    keys = {
        "round": encounter.round,
        "phase": encounter.phase,
        "initiative": {
            who: roll for who, roll in encounter.initiative.items() if who in (Side.FOES, *encounter.figures)
        },
        "joker": encounter.joker,
        "figures": {who: it for who, it in figures.items() if it},
        "effects": {who: it for who, it in effects.items() if it},
        "ground": [{"at": str(it.cell), "item": dump(it.item, brief=True)} for it in encounter.ground],
    }
    return {"do": "resume", **{key: value for key, value in keys.items() if value}}
