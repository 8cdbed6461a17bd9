"""What manoeuvres on another figure have in common."""

from dataclasses import dataclass

from rules.engine.commands import FigureCommand
from rules.engine.play import Play


@dataclass(frozen=True, slots=True)
class OnAnother(FigureCommand):
    target: str
    actions: int = 1

    def names(self, play: Play) -> dict[str, str]:
        return {"who": play.name(self.who), "target": play.name(self.target)}
