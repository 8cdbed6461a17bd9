"""What the GM has in hand on the board: the chosen figure, the tool, and the action about to be made."""

from dataclasses import dataclass, field, replace
from enum import StrEnum

from rules.board.cells import Facing
from rules.board.templates import Template
from rules.board.terrain import Ground
from rules.combat.magic.casting import Cast
from rules.combat.manoeuvres.base import OnAnother
from rules.combat.manoeuvres.contests import Contest
from rules.engine.manner import Manner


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


class Intent(StrEnum):
    ATTACK = "attack"
    HOOK = "hook"
    TURN = "turn"


@dataclass(frozen=True, slots=True)
class Order:
    """The chosen figure's next action, which lacks only its target. It is cleared once made."""

    intent: Intent | Contest | type[OnAnother] | Cast = Intent.ATTACK
    weapon: int | None = None
    manner: Manner = Manner()
    contest: bool = True  # after a hook
    armed: bool = False  # asked for by name, so that a click on any figure attempts it
    title: str = ""

    def to(
        self,
        intent: Intent | Contest | type[OnAnother] | Cast,
        title: str = "",
        weapon: int | None = None,
        *,
        throw: bool = False,
    ) -> "Order":
        return replace(
            self, intent=intent, title=title, weapon=weapon, manner=replace(self.manner, throw=throw), armed=True
        )


@dataclass(frozen=True, slots=True)
class Orders:
    encounter: str = ""
    chosen: str = ""
    group: tuple[str, ...] = ()  # those who move with the chosen one, or are his further targets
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
