"""The chance that an awaited roll succeeds."""

from rules.dice.chances import naturals
from rules.dice.roll import Roll
from rules.engine.steps import RollStep

_BEYOND_ANY_TARGET = 80  # over the number to reach


def chance_to_succeed(step: RollStep) -> float:
    """By the step's own measure of success."""
    cap = _BEYOND_ANY_TARGET + max(0, (step.against.total if step.against else 0) - step.ask.modifiers.total)
    chances = enumerate(naturals(step.ask, cap))
    return sum(
        chance for natural, chance in chances if chance and step.succeeds(step.counted(Roll(step.ask, bare=natural)))
    )
