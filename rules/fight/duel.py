"""Rolls in which one figure acts on another."""

from dataclasses import dataclass

from rules.dice.roll import Roll
from rules.fight.encounter import Trigger
from rules.play import Play
from rules.reasons import Part, Sum
from rules.rerolls import TraitStep


@dataclass(frozen=True, slots=True, kw_only=True)
class Duel(TraitStep):
    """A roll in something that one figure does to another."""

    who: str
    target: str

    def involves(self, play: Play) -> tuple[str, ...]:
        return (self.who, self.target)

    def names(self, play: Play) -> dict[str, str]:
        return {"who": play.name(self.who), "target": play.name(self.target)}


@dataclass(frozen=True, slots=True, kw_only=True)
class Resisting(Duel):
    """The defender's half of an opposed roll. `against` is the attacker's total."""

    def trigger(self) -> Trigger:
        return Trigger.RESIST

    def lost_by(self, roll: Roll) -> int:
        return (self.against.total if self.against else 0) - roll.total


def opposing(roll: Roll) -> Sum:
    return Sum((Part(roll.total, "opposed"),))
