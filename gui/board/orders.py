"""What the GM has in hand on the board: the chosen figure, the tool, and the action about to be made."""

from dataclasses import dataclass, field, replace
from enum import StrEnum

from rules.board.cells import Facing
from rules.board.templates import Template
from rules.board.terrain import Ground
from rules.fight.plan import Manner


class Tool(StrEnum):
    PLAY = "play"
    ARRANGE = "arrange"
    PLACE = "place"
    WALL = "wall"
    OBSTACLE = "obstacle"
    DIFFICULT = "difficult"
    ERASE = "erase"
    TEMPLATE = "template"


BRUSHES = {
    Tool.WALL: Ground.WALL,
    Tool.OBSTACLE: Ground.OBSTACLE,
    Tool.DIFFICULT: Ground.DIFFICULT,
    Tool.ERASE: Ground.OPEN,
}


class Deed(StrEnum):
    ATTACK = "attack"
    HOOK = "hook"
    TAUNT = "taunt"
    INTIMIDATION = "intimidation"
    TURN = "turn"


@dataclass(frozen=True, slots=True)
class Order:
    """The chosen figure's next action. It is cleared once made."""

    deed: Deed = Deed.ATTACK
    weapon: int | None = None
    manner: Manner = Manner()
    contest: bool = True
    armed: bool = False  # asked for by name, so that a click on any figure attempts it


@dataclass(frozen=True, slots=True)
class Orders:
    encounter: str = ""
    chosen: str = ""
    group: tuple[str, ...] = ()  # those who move with the chosen one
    tool: Tool = Tool.PLAY
    placing: str = ""
    template: Template = Template.MEDIUM
    template_facing: Facing = Facing.N
    order: Order = field(default_factory=Order)

    def choosing(self, who: str) -> "Orders":
        return replace(self, chosen=who, group=(), order=Order())

    def ordering(self, order: Order) -> "Orders":
        return replace(self, order=order, tool=Tool.PLAY)

    def in_manner(self, manner: Manner) -> "Orders":
        return replace(self, order=replace(self.order, manner=manner))
