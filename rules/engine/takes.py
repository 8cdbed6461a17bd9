"""What an action takes besides the figure who does it: a target, an item, options."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from enum import StrEnum
from typing import Any

from rules.board.cells import Cell
from rules.core.facts import Label
from rules.core.refusal import No, Refusal
from rules.derived.scene import Scene
from rules.engine.play import Play
from rules.state.character import Item
from rules.state.encounter import Figure


def check_target(play: Play, who: str, target: str) -> None:
    """Another figure, in sight and in the fight."""
    scene = play.scene
    if scene.figure(target).hidden or target == who or scene.is_out(target):
        raise Refusal(No.NO_TARGET, "no-target", target=play.name(target))
    play.check_free(target)


@dataclass(frozen=True, kw_only=True)
class Target:
    """The figure that it is done to."""

    check: Callable[[Play, str, str], None] | None = None  # given the actor and a target, refuses one that does not fit
    anyone: bool = False  # the actor himself and the fallen too
    several: bool = False  # the command's field is then `targets`, and may be empty

    @property
    def field(self) -> str:
        return "targets" if self.several else "target"


@dataclass(frozen=True, kw_only=True)
class Thing:
    """The item that it is done with. Both functions are given whose it is: the target's if `of_target`."""

    offered: Callable[[Scene, str], Sequence[Item]]
    others: Callable[[Scene, str], Sequence[Item]] = lambda scene, who: ()  # may be named, for the rule to judge
    of_target: bool = False
    field: str = "item"

    def candidates(self, scene: Scene, owner: str) -> list[Item]:
        """What a name may mean, the likeliest first."""
        return [*self.offered(scene, owner), *self.others(scene, owner)]


@dataclass(frozen=True)
class Option:
    """Any other field of the command.

    Its `kind` is how people write it: a `Figure` by his id, an `int` counted from 1 where the command counts from 0,
    and for a mapping the word that stands for each value.
    """

    field: str
    kind: type[bool | int | str | StrEnum | Cell | Figure] | Mapping[str, object]
    several: bool = False
    written_as: str = ""  # its key in a fight file, where that is not the field's name
    default: object = None  # for a field that has none of its own
    offered: Callable[[Scene, str], Mapping[Any, Label]] | None = None  # the values that this figure can choose from
    look_up: Callable[[Scene, Mapping[str, Any]], object] | None = None  # its value, from the fields as written

    @property
    def key(self) -> str:
        return self.written_as or self.field
