"""What manoeuvres on another figure have in common."""

from dataclasses import dataclass

from rules.engine.commands import FigureCommand
from rules.engine.play import Play
from rules.state.event import Pair


@dataclass(frozen=True, slots=True)
class OnAnother(FigureCommand):
    target: str
    actions: int = 1

    def names(self, play: Play) -> Pair:
        return Pair(who=play.named(self.who), target=play.named(self.target))
