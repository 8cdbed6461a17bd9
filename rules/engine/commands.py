"""What commands about one character, or one figure, have in common."""

from dataclasses import dataclass
from typing import Any, Self

from rules.board.cells import Cell
from rules.core.values import replace, value
from rules.engine.manner import Manner
from rules.engine.play import Play
from rules.engine.steps import Step
from rules.state.character import Build


@value()
class SheetCommand(Step):
    who: str

    def build(self, play: Play) -> Build:
        return play.character(self.who).build

    def rebuild(self, play: Play, build: Build) -> None:
        play.put(replace(play.character(self.who), build=build))


@dataclass(frozen=True, slots=True, kw_only=True)
class Choices:
    """What a correction can change in a command. None is what it does not have, or what is to stay as it is."""

    target: str | None = None
    manner: Manner | None = None
    path: tuple[Cell, ...] | None = None


@value()
class FigureCommand(Step):
    """Something that one figure does. A field called `target`, `targets`, `manner`, `actions` or `path` is that."""

    encounter: str
    who: str

    @property
    def aimed_at(self) -> tuple[str, ...]:
        return (self.target,) if hasattr(self, "target") else getattr(self, "targets", ())

    @property
    def declared(self) -> int:
        """How many actions it declares for the turn."""
        return getattr(getattr(self, "manner", self), "actions", 1)

    def declaring(self, actions: int) -> Self:
        manner = getattr(self, "manner", None)
        return self._with(actions=actions, manner=manner and replace(manner, actions=actions))

    @property
    def choices(self) -> Choices:
        target = next(iter(self.aimed_at), None)
        return Choices(target=target, manner=getattr(self, "manner", None), path=getattr(self, "path", None))

    def changed(self, to: Choices) -> Self:
        """With whichever of these it has. Of several targets, the first is changed."""
        targets = (to.target, *self.aimed_at[1:]) if to.target else None
        return self._with(target=to.target, targets=targets, manner=to.manner, path=to.path)

    def _with(self, **fields: Any) -> Self:
        return replace(self, **{name: it for name, it in fields.items() if it is not None and hasattr(self, name)})
