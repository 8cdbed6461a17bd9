"""The pieces that a command is played in. They are values, so what is left of a command can wait in a file."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import TYPE_CHECKING, ClassVar, cast

from rules.dice.roll import TARGET, Ask, Roll
from rules.state.question import Question, WantedRoll

if TYPE_CHECKING:
    from rules.engine.play import Play

Steps = Sequence["Step"]


@dataclass(frozen=True, slots=True)
class Step:
    """Does a little, and returns the steps that follow from it. A command is a first step.

    Class and field names are stored in campaign files.
    """

    kinds: ClassVar[dict[str, type["Step"]]] = {}

    opens_fight: ClassVar[bool] = False

    def __init_subclass__(cls) -> None:
        # `slots=True` makes each class twice, and the second one must win.
        earlier = Step.kinds.get(cls.__name__, cls)
        if earlier.__module__ != cls.__module__:
            raise TypeError(f"two steps are named {cls.__name__}")
        Step.kinds[cls.__name__] = cls

    def run(self, play: "Play") -> Steps:
        raise NotImplementedError

    def involves(self, play: "Play") -> tuple[str, ...]:
        """The characters who must wait while this step does."""
        return ()


@dataclass(frozen=True, slots=True, kw_only=True)
class RollStep(Step, WantedRoll):
    """A step that needs a roll: the only kind at which a command can stop."""

    def resolve(self, play: "Play", roll: Roll) -> Steps:
        raise NotImplementedError

    def declined(self, play: "Play") -> Steps:
        """What follows when an offered roll is turned down."""
        return ()

    def succeeds(self, roll: Roll) -> bool:
        return roll.total >= (self.against.total if self.against else TARGET)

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
