"""Keys that a fight file adds to an action: for the Bennies spent in it, and for saying two things in one step."""

from typing import Annotated, Any, Literal

from pydantic import BeforeValidator

from models.exchange.fights.steps.actions import ActionStep
from models.exchange.fights.steps.base import Who, soaks
from models.exchange.shapes import Many, plain_word
from rules.catalogue.catalogue import Catalogue
from rules.combat.movement.run import Run
from rules.derived.scene import Scene
from rules.dice.sources import RollKey
from rules.engine.actions import Action, actions
from rules.engine.steps import Step
from rules.state.encounter import Trigger

_TRIGGER_SPELLINGS = {"end-shaken": "unshake", "reroll-resist": "resist", "reroll-free-attack": "free-attack"}


class _Move(ActionStep):
    run: bool = False

    def commands(self, scene: Scene) -> list[Step]:
        return [*[Run(scene.encounter.id, self.who)] * self.run, *super().commands(scene)]


class _Attack(ActionStep):
    target: Who
    soak: Many[int] = []  # the target's, where foes soak at once

    def bennies(self) -> list[RollKey]:
        listed = [(self.target, name) for name in self.dice.get(self.target, {}) if name.startswith("soak-")]
        return [*dict.fromkeys(soaks(self.target, self.soak) + listed), *super().bennies()]


class _Soaking(ActionStep):
    soak: Many[int] = []

    def bennies(self) -> list[RollKey]:
        return soaks(self.who, self.soak) + super().bennies()


class _Declare(ActionStep):
    kind: (
        Annotated[Trigger, BeforeValidator(lambda kind: _TRIGGER_SPELLINGS.get(word := str(plain_word(kind)), word))]
        | None
    ) = None


class _TestOfWill(ActionStep):
    skill: Annotated[Literal["taunt", "intimidation"], BeforeValidator(lambda name: Catalogue().skill_id(str(name)))]

    @property
    def action(self) -> Action[Any]:
        return actions()[self.skill]


SHORTHANDS: dict[str, type[ActionStep]] = {
    "move": _Move,
    "attack": _Attack,
    "begin": _Soaking,
    "settle": _Soaking,
    "declare": _Declare,
    "test-of-will": _TestOfWill,
}
OTHER_VERBS = {"test-of-will": "taunt"}  # and the action whose keys each has
