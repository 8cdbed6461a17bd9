"""One casting of a power."""

from dataclasses import dataclass

from rules.board.cells import Cell
from rules.catalogue.entries import Working
from rules.core.facts import Label


@dataclass(frozen=True, slots=True)
class Spell:
    """It has the catalogue's numbers as they were when it was cast."""

    id: int
    caster: str
    power: str
    name: Label
    working: Working
    choice: str
    heart: Cell  # what victims are thrown away from
    rounds: int
    upkeep: int
    period: int
    each: bool = False  # the upkeep is for each who is under it
    adds_up: bool = False
    undoes: int = 0  # the casting that a Dispel is cast at
    rival: str = ""  # who cast that, and so resists in its bearer's place
    drop: bool = False
    cover: int = 0

    def involves(self, *victims: str) -> tuple[str, ...]:
        return tuple(filter(None, (self.caster, self.rival, *victims)))
