"""A figure's actions as steps. Their keys, and how they are read and written, follow from each one's declaration."""

from collections.abc import Iterator, Mapping
from functools import cache
from typing import Annotated, Any, Literal, cast, get_type_hints

from pydantic import Field, create_model

from models.exchange.fights.steps.base import FigureStep, OnMap, Who, item_name_in, item_named
from models.exchange.shapes import Many, Word
from models.storage.codec import Data, dump
from rules.board.cells import Cell
from rules.catalogue.entries import Number
from rules.catalogue.names import folded
from rules.combat.turns.turn import MOST_ACTIONS
from rules.core import limits
from rules.core.sums import Part
from rules.derived.arms import FISTS
from rules.derived.scene import Scene
from rules.dice.sources import RollKey
from rules.engine.actions import Action, actions
from rules.engine.commands import FigureCommand
from rules.engine.manner import COVER, Manner
from rules.engine.rerolls import AGAIN
from rules.engine.steps import Step
from rules.engine.takes import Option
from rules.state.campaign import Campaign
from rules.state.encounter import Figure

_FISTS = ("fists", "unarmed", "кулаки")
_WRITTEN: dict[object, Any] = {bool: bool, str: str, int: Annotated[int, Field(ge=1)], Cell: OnMap, Figure: Who}


class ActionStep(FigureStep):
    """`step_for` adds the keys of each action."""

    @property
    def action(self) -> Action[Any]:
        return actions()[self.do]

    def starts_turn_of(self) -> str | None:
        return self.who if self.action.in_turn else None

    def bennies(self) -> list[RollKey]:
        """`reroll` is true for the main roll, or lists rolls by name, once for each Benny."""
        reroll = getattr(self, "reroll", False)
        names = [self.action.main_roll] * reroll if isinstance(reroll, bool) else reroll
        return [(self.who, name + AGAIN) for name in names]

    def commands(self, scene: Scene) -> list[Step]:
        action, target = self.action, getattr(self, "target", [])
        targets = target if isinstance(target, list) else [target]
        item = self._item(scene, targets)
        return [action.make(scene.encounter.id, self.who, targets, item, self._manner(), **self._options(scene))]

    def _item(self, scene: Scene, targets: list[str]) -> int | None:
        thing = self.action.item
        if not thing or not ((name := getattr(self, thing.field)) or self.action.requires(thing.field)):
            return None
        if thing.field == "weapon" and folded(name) in _FISTS:
            return FISTS
        owner = scene.figure(targets[0] if thing.of_target else self.who).id
        return item_named(name, thing.candidates(scene, owner), scene.campaign.catalogue)

    def _manner(self) -> Manner:
        keys = vars(self)
        return Manner(
            actions=keys.get("actions", 1),
            cover=COVER.get(keys.get("cover") or "", 0),
            added=(Part(keys["modifier"], "gm"),) if keys.get("modifier") else (),
            **{name: keys[name] for name in self.action.manner},
        )

    def _options(self, scene: Scene) -> dict[str, Any]:
        given = [(it, value) for it in self.action.options if (value := getattr(self, it.key)) is not None]
        written = {option.field: _read(option, value) for option, value in given}
        asked = {**written, "who": self.who}
        return written | {option.field: option.look_up(scene, asked) for option, _ in given if option.look_up}


def _read(option: Option, value: Any) -> object:
    if isinstance(option.kind, Mapping):
        return option.kind[value]
    return tuple(value) if option.several else value - 1 if option.kind is int else value


def _write(option: Option, value: Any) -> object:
    if isinstance(option.kind, Mapping):
        return next((word for word, it in option.kind.items() if it == value), value)
    if option.several:
        return list(map(str, value))
    return value + 1 if option.kind is int else value if option.kind is bool else str(value)


def _keys_of(action: Action[Any]) -> Iterator[tuple[str, tuple[Any, Any]]]:
    """Each key's name, type and default. Three dots are no default."""
    word, many, literal = cast(tuple[Any, ...], (Word, Many, Literal))  # filled in at run time
    if action.in_turn:
        yield "actions", (Annotated[int, Field(ge=1, le=MOST_ACTIONS)], 1)
    if action.in_turn or action.main_roll:
        yield "reroll", (bool | Many[Word[str]], False)
    if action.target:
        yield "target", (Many[Who], []) if action.target.several else (Who, ...)
    if action.item:
        yield action.item.field, (str, ... if action.requires(action.item.field) else "")
    if action.has("manner"):
        yield "cover", (word[literal[tuple(COVER)]] | None, None)
        yield "modifier", (Number, 0)
    for name in action.manner:
        kind = get_type_hints(Manner)[name]
        yield name, (kind if kind is bool else word[kind], getattr(Manner(), name))
    for option in action.options:
        if isinstance(option.kind, Mapping):
            kind = word[literal[tuple(option.kind)]]
        else:
            kind = _WRITTEN.get(option.kind) or word[option.kind]
        kind = Annotated[many[kind], Field(max_length=limits.FACES)] if option.several else kind
        yield option.key, (kind, ... if action.requires(option.field) and option.default is None else None)


@cache
def step_for(action: Action[Any], base: type[ActionStep] = ActionStep) -> type[ActionStep]:
    keys: dict[str, Any] = {key: it for key, it in _keys_of(action) if key not in base.model_fields}
    return create_model(action.verb, __base__=base, **keys)


def action_written(action: Action[Any], command: FigureCommand, *campaigns: Campaign) -> Data:
    step: Data = {"do": str(action.verb), "who": command.who}
    if action.target and command.aimed_at:
        step["target"] = list(command.aimed_at) if action.target.several else command.aimed_at[0]
    if action.item and (item := getattr(command, action.item.field)) is not None:
        step[action.item.field] = _FISTS[0] if item == FISTS else item_name_in(item, *campaigns)
    for option in action.options:
        if (value := getattr(command, option.field)) or action.requires(option.field):
            step[option.key] = _write(option, value)
    manner = (command.choices.manner or Manner(actions=command.declared)).only(action.manner)
    step |= dump(manner, exclude={"added", "switched_off", "cover"}, brief=True)
    cover = next((name for name, cover in COVER.items() if cover == manner.cover), None)
    gms = {"cover": cover, "modifier": sum(part.value for part in manner.added)}
    return step | {key: value for key, value in gms.items() if value}
