"""Rolls in which one figure acts on another, and opposed rolls."""

from rules.core.sums import Part, Sum
from rules.core.values import replace, value
from rules.dice.roll import Ask, Offer, Roll
from rules.engine.play import Play
from rules.engine.rerolls import AGAIN, TraitStep
from rules.engine.steps import Step, Steps, stored_step
from rules.events.rolls import RollForResist
from rules.state.encounter import Trigger
from rules.state.event import Event, Pair

_KILLER_INSTINCT = "killer-instinct"


def to_beat(total: int) -> Sum:
    """Another's total, as what a roll is made against."""
    return Sum((Part(total, "opposed"),))


def wins_ties(play: Play, who: str) -> bool:
    return bool(play.profile(who).level(_KILLER_INSTINCT))


def tie_break(play: Play, who: str, other: str) -> int:
    """1 if Killer Instinct gives him a tie, and -1 if it gives it to the other."""
    return wins_ties(play, who) - wins_ties(play, other)


@value(kw_only=True)
class OpposableStep(TraitStep):
    """A trait roll that may be half of an opposed one. Killer Instinct then rerolls a 1, and the new roll stands."""

    @property
    def opposed(self) -> bool:
        return False

    def second_try(self, play: Play, best: Roll) -> Ask | None:
        first_one = self.opposed and best.ones and not self.ask.second_try
        if first_one and play.profile(self.ask.roller).level(_KILLER_INSTINCT):
            name, needless = self.ask.name + AGAIN, not self.falls_short(play, best)
            return replace(self.ask, name=name, offer=Offer.FREE, second_try=True, after_success=needless)
        return TraitStep.second_try(self, play, best)

    def standing(self, play: Play, earlier: Roll, roll: Roll) -> Roll:
        return roll if self.ask.offer is Offer.FREE else TraitStep.standing(self, play, earlier, roll)


@value(kw_only=True)
class RollOnAnother(OpposableStep):
    who: str
    target: str

    def involves(self, play: Play) -> tuple[str, ...]:
        return (self.who, self.target)

    def names(self, play: Play) -> Pair:
        return Pair(who=play.named(self.who), target=play.named(self.target))


@value(kw_only=True)
class Reply(RollOnAnother):
    """The defender's half of an opposed roll. Each kind says what is at stake."""

    detail: str = ""

    @property
    def opposed(self) -> bool:
        return True

    def trigger(self) -> Trigger:
        return Trigger.RESIST

    def _lead(self, play: Play, roll: Roll) -> int:
        return (self.against.total if self.against else 0) - roll.total or tie_break(play, self.who, self.target)

    def falls_short(self, play: Play, roll: Roll) -> bool:
        return self._lead(play, roll) > 0

    def resolve(self, play: Play, roll: Roll) -> Steps:
        return self.outcome(play, self._lead(play, roll))

    def outcome(self, play: Play, lead: int) -> Steps:
        """`lead` is how far the actor is ahead: 0 for a tie, and below it where he lost."""
        raise NotImplementedError


@stored_step("opening", kw_only=True)
class Opening(RollOnAnother):
    """The actor's half."""

    reply: Ask
    kind: str  # the stored name of a `Reply`
    detail: str = ""

    @property
    def opposed(self) -> bool:
        return True

    def resolve(self, play: Play, roll: Roll) -> Steps:
        kind = Step.kinds[self.kind]
        assert issubclass(kind, Reply)
        against, about = to_beat(roll.total), RollForResist(who=play.named(self.target))
        return [
            kind(ask=self.reply, about=about, against=against, who=self.who, target=self.target, detail=self.detail)
        ]


def oppose(kind: type[Reply], about: Event, test: Ask, reply: Ask, detail: str = "") -> Steps:
    return [
        Opening(
            ask=test, about=about, who=test.roller, target=reply.roller, reply=reply, kind=kind.stored_as, detail=detail
        )
    ]
