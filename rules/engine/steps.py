"""The pieces that a command is played in. They are values, so what is left of a command can wait in a file."""

from collections.abc import Callable, Sequence
from functools import cache
from typing import TYPE_CHECKING, Annotated, Any, ClassVar, TypeVar, cast, dataclass_transform

from pydantic import PlainSerializer, PlainValidator, TypeAdapter

from rules.core.modules import import_package
from rules.core.values import value
from rules.dice.roll import TARGET, Ask, Roll
from rules.state.question import Question, WantedRoll

if TYPE_CHECKING:
    from rules.engine.play import Play

Steps = Sequence["Step"]
S = TypeVar("S", bound="Step")


@value()
class Step:
    """Does a little, and returns the steps that follow from it. A command is a first step."""

    kinds: ClassVar[dict[str, type["Step"]]] = {}

    stored_as: ClassVar[str]
    opens_fight: ClassVar[bool] = False

    def run(self, play: "Play") -> Steps:
        raise NotImplementedError

    def involves(self, play: "Play") -> tuple[str, ...]:
        """The characters who must wait while this step does."""
        return ()


@dataclass_transform(frozen_default=True)
def stored_step(name: str, *, kw_only: bool = False) -> Callable[[type[S]], type[S]]:
    """Make a step a `value`. This name, and its fields' names and defaults, are stored in campaign files."""

    def declare(plain: type[S]) -> type[S]:
        kind = value(kw_only=kw_only)(plain)
        if Step.kinds.setdefault(name, kind) is not kind:
            raise TypeError(f"two steps are stored as {name}")
        kind.stored_as = name
        return kind

    return declare


@cache
def step_adapter(name: str) -> TypeAdapter[Step]:
    """A stored name only ever picks among the rules' own steps."""
    if name not in Step.kinds:
        import_package("rules")
    return TypeAdapter(Step.kinds[name])


def dump_step(step: Step) -> dict[str, Any]:
    return {
        "step": step.stored_as,
        **step_adapter(step.stored_as).dump_python(step, mode="json", exclude_defaults=True),
    }


def load_step(data: Any) -> Step:
    return data if isinstance(data, Step) else step_adapter(data["step"]).validate_python(data)


Stored = Annotated[S, PlainValidator(load_step), PlainSerializer(dump_step)]
"""A step of whatever kind, inside a value that is stored."""


@value(kw_only=True)
class RollStep(Step, WantedRoll):
    """A step that needs a roll: the only kind at which a command can stop."""

    def resolve(self, play: "Play", roll: Roll) -> Steps:
        raise NotImplementedError

    def declined(self, play: "Play") -> Steps:
        """What follows when an offered roll is turned down."""
        return ()

    def succeeds(self, roll: Roll) -> bool:
        return roll.total >= (self.against.total if self.against else TARGET)

    def spoilt(self, play: "Play", roll: Roll) -> bool:
        """Whether a 1 on the trait die undoes it, whatever its total."""
        return False

    def falls_short(self, play: "Play", roll: Roll) -> bool:
        """Whether he has reason to try again."""
        return not self.succeeds(roll) or self.spoilt(play, roll)

    def standing(self, play: "Play", earlier: Roll, roll: Roll) -> Roll:
        """The better of this roll and the best of his earlier tries."""
        return max(earlier, roll, key=lambda it: (not self.spoilt(play, it), it.totals))

    def counted(self, roll: Roll) -> Roll:
        """The roll as it is told, where a rule adjusts it after the dice have fallen."""
        return roll

    def second_try(self, play: "Play", best: Roll) -> Ask | None:
        """The reroll that a Benny would buy now."""
        return None

    def involves(self, play: "Play") -> tuple[str, ...]:
        return (self.ask.roller,)


def waiting_steps(question: Question) -> tuple[RollStep, Steps]:
    """The step that wants a roll, and those that wait behind it."""
    return cast(RollStep, question.step), cast(Steps, question.then)
