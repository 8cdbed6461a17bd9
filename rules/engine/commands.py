"""What commands about one character, or one figure, have in common."""

from dataclasses import dataclass

from rules.core.values import replace
from rules.engine.play import Play
from rules.engine.steps import Step
from rules.state.character import Build


@dataclass(frozen=True, slots=True)
class SheetCommand(Step):
    who: str

    def build(self, play: Play) -> Build:
        return play.character(self.who).build

    def rebuild(self, play: Play, build: Build) -> None:
        play.put(replace(play.character(self.who), build=build))


@dataclass(frozen=True, slots=True)
class FigureCommand(Step):
    """Something that one figure does."""

    encounter: str
    who: str
