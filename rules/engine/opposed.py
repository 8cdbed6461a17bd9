"""Rolls in which one figure acts on another, and opposed rolls."""

from dataclasses import dataclass
from typing import ClassVar

from rules.core.sums import Part, Sum
from rules.core.values import replace
from rules.dice.roll import Ask, Roll
from rules.engine.play import Play
from rules.engine.rerolls import AGAIN, TraitStep
from rules.engine.steps import Step, Steps, stored_step
from rules.events.rolls import RollForResist
from rules.state.encounter import Trigger
from rules.state.event import Event, Pair

_KILLER_INSTINCT = "killer-instinct"


@dataclass(frozen=True, slots=True, kw_only=True)
class RollOnAnother(TraitStep):
    opposed: ClassVar[bool] = False

    who: str
    target: str

    def involves(self, play: Play) -> tuple[str, ...]:
        return (self.who, self.target)

    def names(self, play: Play) -> Pair:
        return Pair(who=play.named(self.who), target=play.named(self.target))

    def second_try(self, play: Play, best: Roll) -> Ask | None:
        rolled_one = bool(best.faces) and best.faces[0][0] == 1 and not self.ask.second_try
        if self.opposed and rolled_one and play.profile(self.ask.roller).level(_KILLER_INSTINCT):
            return replace(self.ask, name=self.ask.name + AGAIN, second_try=True)
        return TraitStep.second_try(self, play, best)


@dataclass(frozen=True, slots=True, kw_only=True)
class Reply(RollOnAnother):
    """The defender's half of an opposed roll. Each kind says what is at stake."""

    opposed = True

    detail: str = ""

    def trigger(self) -> Trigger:
        return Trigger.RESIST

    def resolve(self, play: Play, roll: Roll) -> Steps:
        lead = (self.against.total if self.against else 0) - roll.total
        instinct = play.profile(self.who).level(_KILLER_INSTINCT) - play.profile(self.target).level(_KILLER_INSTINCT)
        return self.outcome(play, lead or instinct)

    def outcome(self, play: Play, lead: int) -> Steps:
        """`lead` is how far the actor is ahead: 0 for a tie, and below it where he lost."""
        raise NotImplementedError


@stored_step("opening", kw_only=True)
class Opening(RollOnAnother):
    """The actor's half."""

    opposed = True

    reply: Ask
    kind: str  # the stored name of a `Reply`
    detail: str = ""

    def resolve(self, play: Play, roll: Roll) -> Steps:
        kind = Step.kinds[self.kind]
        assert issubclass(kind, Reply)
        against, about = Sum((Part(roll.total, "opposed"),)), RollForResist(who=play.named(self.target))
        return [
            kind(ask=self.reply, about=about, against=against, who=self.who, target=self.target, detail=self.detail)
        ]


def oppose(kind: type[Reply], about: Event, test: Ask, reply: Ask, detail: str = "") -> Steps:
    return [
        Opening(
            ask=test, about=about, who=test.roller, target=reply.roller, reply=reply, kind=kind.stored_as, detail=detail
        )
    ]
