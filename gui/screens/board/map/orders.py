"""What the GM has in hand on the board: the chosen figure, the tool, and the action about to be made."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from enum import StrEnum
from typing import Any

from rules.board.cells import Facing
from rules.board.templates import Template
from rules.board.terrain import Ground
from rules.combat.attack.command import ATTACK
from rules.combat.manoeuvres.hands import DRAW
from rules.combat.setup.lighting import Brush
from rules.engine.actions import Action
from rules.engine.commands import FigureCommand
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
    REVEAL = "reveal"
    COVER = "cover"
    RESTORE = "restore"
    FIRE = "fire"


BRUSHES = {
    Tool.WALL: Ground.WALL,
    Tool.OBSTACLE: Ground.OBSTACLE,
    Tool.DIFFICULT: Ground.DIFFICULT,
    Tool.ERASE: Ground.OPEN,
}
FOG_BRUSHES: dict[Tool, Brush] = {Tool.REVEAL: "reveal", Tool.COVER: "cover", Tool.RESTORE: "restore"}


@dataclass(frozen=True, slots=True)
class NextAction:
    """The chosen figure's next action, which lacks only its target. It is cleared once made."""

    action: Action[Any] = ATTACK
    item: int | None = None
    options: Mapping[str, object] = field(default_factory=dict)
    manner: Manner = Manner()
    draws: bool = False  # the item is in his pack, and he takes it in hand first
    armed: bool = False  # asked for by name, so that a click on any figure attempts it
    title: str = ""

    def to(
        self,
        action: Action[Any],
        title: str = "",
        item: int | None = None,
        options: Mapping[str, object] | None = None,
        *,
        throw: bool = False,
        draws: bool = False,
    ) -> "NextAction":
        manner = replace(self.manner, throw=throw)
        return NextAction(action, item, options or {}, manner, draws, armed=True, title=title)

    def commands(self, encounter: str, who: str, targets: Sequence[str] = (), **more: Any) -> tuple[FigureCommand, ...]:
        made = self.action.make(encounter, who, targets, self.item, self.manner, **{**self.options, **more})
        return (DRAW.make(encounter, who, item=self.item), made) if self.draws else (made,)


@dataclass(frozen=True, slots=True)
class Orders:
    encounter: str = ""
    chosen: str = ""
    group: tuple[str, ...] = ()  # those who move with the chosen one, or are his further targets
    tool: Tool = Tool.PLAY
    placing: str = ""
    template: Template = Template.MEDIUM
    template_facing: Facing = Facing.N
    next: NextAction = field(default_factory=NextAction)

    def choosing(self, who: str) -> "Orders":
        return replace(self, chosen=who, group=(), next=NextAction())

    def ordering(self, next_action: NextAction) -> "Orders":
        return replace(self, next=next_action, tool=Tool.PLAY)

    def in_manner(self, manner: Manner) -> "Orders":
        return replace(self, next=replace(self.next, manner=manner))
