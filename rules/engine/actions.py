"""The registry of what a figure can do. Menus, fight files, tactics and the reader of posts are views of it."""

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from dataclasses import MISSING, dataclass, fields
from enum import Enum, auto
from typing import Any, Generic, TypeVar

from rules.core.facts import Label
from rules.core.modules import import_package
from rules.core.refusal import Refusal
from rules.core.sums import Sum
from rules.derived.scene import Scene
from rules.dice.roll import Ask
from rules.engine.commands import FigureCommand
from rules.engine.manner import Manner
from rules.engine.play import Play, trial
from rules.engine.steps import Step
from rules.engine.takes import Option, Target, Thing, check_target
from rules.state.character import Item

C = TypeVar("C", bound=FigureCommand)
A = TypeVar("A", bound="Action[Any]")

_PLAINLY = Manner()


class Menu(Enum):
    """Where the board lists an action. The first three are the parts of the Manoeuvres menu."""

    STANCES = auto()
    CONTESTS = auto()
    MANOEUVRES = auto()
    ITEMS = auto()
    NONE = auto()  # it has a control of its own


@dataclass(frozen=True)
class Words:
    """The phrases by which players name an action in prose. `resources/orders/verbs.toml` says how to write them."""

    ru: str = ""
    en: str = ""


@dataclass(frozen=True)
class Preview:
    """The roll that an action would make, and what it would meet."""

    ask: Ask
    parry: Sum | None = None
    resisted_by: Ask | None = None


@dataclass(frozen=True, kw_only=True, eq=False)
class Action(Generic[C]):
    verb: str  # a fight file's `do`
    name: Label
    command: type[C]
    verb_in: str = ""  # where several actions share a command: its field that holds the verb
    menu: Menu = Menu.MANOEUVRES
    in_turn: bool = True  # it is part of his turn, and so begins it

    target: Target | None = None
    item: Thing | None = None
    manner: tuple[str, ...] = ()  # the fields of `Manner` that it heeds, besides those that any roll does
    options: tuple[Option, ...] = ()

    needs: Callable[[Play, str], None] | None = None  # refuses a figure who cannot do it now, whatever the target
    reach: int | Callable[[Scene, C], int] = 0  # how near he must come, in cells; 0 if he need not
    preview: Callable[[Scene, C], Preview | None] | None = None
    main_roll: str = ""  # what "reroll it" means
    words: Words = Words()

    # Making its command

    def has(self, field: str) -> bool:
        return any(it.name == field for it in fields(self.command))

    def requires(self, field: str) -> bool:
        return any(it.name == field and it.default is MISSING for it in fields(self.command))

    def make(
        self,
        encounter: str,
        who: str,
        targets: Sequence[str] = (),
        item: int | None = None,
        manner: Manner = _PLAINLY,
        **options: object,
    ) -> C:
        """It takes what it has a use for of the targets, the item and the manner. `options` go by their fields."""
        given: dict[str, Any] = {it.field: it.default for it in self.options if it.default is not None}
        if self.verb_in:
            given[self.verb_in] = self.verb
        if self.target and targets:
            given[self.target.field] = tuple(targets) if self.target.several else targets[0]
        if self.item and item is not None:
            given[self.item.field] = item
        if self.has("manner"):
            given["manner"] = manner.only(self.manner)
        return self.command(encounter, who, **given | options).declaring(manner.actions)

    # When it can be done

    def check(self, play: Play, command: C) -> None:
        """The rule's own check: of what he needs, and of whether the target fits."""
        if self.needs:
            self.needs(play, command.who)
        if self.target and self.target.check:
            for target in command.aimed_at:
                self.target.check(play, command.who, target)

    def why_not(self, scene: Scene, who: str) -> Refusal | None:
        return _refusal(self.needs, trial(scene), who) if self.needs else None

    def targets(self, scene: Scene, who: str, among: Iterable[str] | None = None) -> Iterator[str]:
        """The figures that it could be done to, however far they are."""
        if not self.target:
            return
        play, checks = trial(scene), (None if self.target.anyone else check_target, self.target.check)
        for other in scene.encounter.figures if among is None else among:
            if not any(check and _refusal(check, play, who, other) for check in checks):
                yield other

    def items(self, scene: Scene, who: str) -> list[tuple[str, Item]]:
        """What it could be done with, each with its owner."""
        if not self.item:
            return []
        having = (it for it in scene.encounter.figures if self.item and self.item.offered(scene, it))
        owners = self.targets(scene, who, having) if self.item.of_target else [who]
        return [(owner, item) for owner in owners for item in self.item.offered(scene, owner)]

    def is_available(self, scene: Scene, who: str) -> bool:
        """Whether it has a point for him now. Whose turn it is, and what he has left of it, is not asked."""
        return (
            not self.why_not(scene, who)
            and (not (self.target and self.target.check) or any(self.targets(scene, who)))
            and (not (self.item and self.requires(self.item.field)) or bool(self.items(scene, who)))
            and all(option.offered(scene, who) for option in self.options if option.offered)
        )

    def reach_of(self, scene: Scene, command: C) -> int:
        return self.reach if isinstance(self.reach, int) else self.reach(scene, command)


def _refusal(check: Callable[..., None], *given: object) -> Refusal | None:
    try:
        check(*given)
    except Refusal as refusal:
        return refusal
    return None


DECLARED: dict[str, Action[Any]] = {}


def declare(action: A) -> A:
    if DECLARED.setdefault(str(action.verb), action) is not action:
        raise TypeError(f"two actions are called {action.verb}")
    return action


def actions() -> Mapping[str, Action[Any]]:
    """Every action, by its verb."""
    import_package("rules.combat")
    return DECLARED


def find_action(command: Step) -> Action[Any] | None:
    for action in actions().values():
        if action.command is type(command):
            return DECLARED[getattr(command, action.verb_in)] if action.verb_in else action
    return None


def action_of(command: C) -> Action[C]:
    action = find_action(command)
    assert action, f"{type(command).__name__} is not declared as an action"
    return action
