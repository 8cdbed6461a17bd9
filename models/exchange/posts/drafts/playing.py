"""One try at playing an order with a post's dice, on a copy of the campaign."""

from collections.abc import Mapping, Sequence
from copy import copy
from dataclasses import dataclass, field

from models.exchange.posts.dice import PostDice
from models.exchange.posts.drafts.commands import whole_order
from models.exchange.posts.drafts.draft import Question
from models.exchange.posts.drafts.plan import Plan, UnclearError
from models.exchange.posts.orders.order import Deed, Order
from models.exchange.posts.orders.reader import is_in_case
from models.exchange.posts.rolls.purposes import handfuls_of
from models.exchange.posts.rolls.roll import PostedRoll
from rules.core.facts import Phrase
from rules.core.refusal import Refusal
from rules.core.values import replace
from rules.derived.scene import Scene
from rules.dice.roll import Ask, Begun, Offer, Roll
from rules.dice.sources import Source, Throw
from rules.engine.commands import FigureCommand
from rules.engine.entry import Outcome
from rules.engine.play import perform
from rules.engine.steps import Step
from rules.events.turns import OrderLapses

_MOST_ANSWERS = 8
# A die for one of these may be thrown ahead in any turn.
_AHEAD = frozenset({"unshake", "spirit", "run", "resist", "initiative", "fear"})


class _Wishes:
    """Spends the Bennies that his words do. All else is as the GM has set it."""

    def __init__(self, order: Order, who: str, rest: Source) -> None:
        self._order, self._who, self._rest = order, who, rest
        self.has_rolled = self.asked_to_reroll = self._rerolled = False

    def accepts(self, ask: Ask) -> bool | None:
        order, answer = self._order, self._rest.accepts(ask)
        if ask.roller == self._who and ask.offer is Offer.FREE:
            strikes = any(deed.verb == "attack" for deed in order.deeds)
            return True if strikes else False if "attack" in order.declined else answer
        if ask.roller != self._who or ask.offer is not Offer.BENNY:
            return answer
        if ask.second_try:
            self.asked_to_reroll = True
            if order.reroll and not ask.after_success and not self._rerolled:
                self._rerolled = True
                return True
            lets_it_stand = order.rolled or "reroll" in order.declined  # he saw his dice fall
            return bool(answer) if lets_it_stand else answer
        if order.soak is not None:
            return order.soak
        return bool(answer) if order.deeds else answer

    def roll(self, ask: Ask, throw: Throw) -> Roll | Begun | None:
        return self._rest.roll(ask, throw)


@dataclass
class Attempt:
    deeds: Sequence[Deed]
    dice: PostDice
    source: Source  # the fallback, as this try has left it
    outcomes: list[Outcome] = field(default_factory=list)
    intended: tuple[FigureCommand, ...] = ()
    unclear: UnclearError | None = None
    refusal: Refusal | None = None
    could_reroll: bool = False

    @property
    def stopped(self) -> bool:
        return bool(self.unclear or self.refusal)

    @property
    def lapse(self) -> Phrase | None:
        """Why the order came to nothing, unless it was a foe's blow that cut it short."""
        events = [event for outcome in self.outcomes for event in outcome.events]
        for at, event in enumerate(events):
            if isinstance(event, OrderLapses):
                struck = any(it.roll and it.roll.ask.roller != event.who.id for it in events[:at])
                return None if struck else event.why
        return None

    @property
    def spare(self) -> list[PostedRoll]:
        """The unused lines that nothing in the order would have called for, had the dice fallen otherwise."""
        made = {use.ask.name for use in self.dice.uses}
        strikes = bool(made & {"attack", "cast", "test", "strength"})
        used = [roll for use in self.dice.uses for roll in use.rolls]
        lines = [roll for roll in self.dice.unused if all(roll.line != it.line or roll is not it for it in used)]
        spare = []
        for handful in handfuls_of([it for it in lines if not any(_is_part_of(it, whole) for whole in used)]):
            purposes, lone = handful.purposes, len(handful.dice) == 1 and handful.dice[0].sides in (0, 6)
            if purposes & {"damage"} or "raise" in handful.meanings:
                ahead = bool(made & {"attack", "cast"}) or (strikes and len(handful.dice) == 1)
                ahead = ahead and not any(it.verb == "hook" for it in self.deeds)
            elif not purposes:
                ahead = bool(made) and (bool(handful.meanings) or (strikes and (lone or "damage" not in made)))
            else:
                ahead = (
                    purposes <= _AHEAD or (purposes == {"strength"} and "attack" in made) or "again" in handful.meanings
                )
            if not (made or self.outcomes) or not (ahead or is_in_case(handful.rolls[0])):
                spare += handful.rolls
        return spare


def _is_part_of(spare: PostedRoll, whole: PostedRoll) -> bool:
    return spare.line == whole.line and spare.dice != whole.dice


def attempt(
    scene: Scene,
    who: str,
    order: Order,
    deeds: Sequence[Deed],
    rolls: Sequence[PostedRoll],
    source: Source,
    answers: Mapping[Question, object],
    *,
    overrule: bool,
) -> Attempt:
    source = copy(source)
    wishes = _Wishes(replace(order, deeds=list(deeds)), who, source)
    tried = Attempt(deeds, PostDice(rolls, who, wishes), source)

    def play(command: Step, scene: Scene) -> Scene:
        tried.outcomes.append(outcome := perform(scene.campaign, command, tried.dice, overrule=overrule))
        return Scene(outcome.campaign, scene.encounter.id)

    plan = None
    try:
        for _ in range(_MOST_ANSWERS):
            question = next((it for it in scene.campaign.questions.values() if it.step.ask.roller == who), None)
            if not question or not (
                tried.dice.unused or order.reroll or order.soak is not None or order.declined or deeds
            ):
                break
            before, scene = scene, play(tried.dice.answer(question), scene)
            if any(it.step == question.step for it in scene.campaign.questions.values()):
                tried.outcomes.pop()  # the post has nothing for it
                scene = before
                break
        if tried.outcomes:
            order, deeds = _after_answers(scene, who, order, deeds)
        if whole := whole_order(plan := Plan(scene, who, order, answers), deeds):
            tried.intended = tuple(it.command for it in whole.foreseen(scene))
            play(whole, scene)
    except UnclearError as unclear:
        tried.unclear, tried.intended = unclear, tuple(plan.commands if plan else ())
    except Refusal as refusal:
        tried.refusal = refusal
    tried.could_reroll = wishes.asked_to_reroll or any(use.ask.second_try for use in tried.dice.uses)
    return tried


def _after_answers(scene: Scene, who: str, order: Order, deeds: Sequence[Deed]) -> tuple[Order, Sequence[Deed]]:
    """Less what the answers have seen to. With his dice for a blow that was ordered before, he often tells it again."""
    done = {action.partition(":")[0] for action in scene.figure(who).turn.done} if scene.has_begun(who) else set()
    retold = [it for it in deeds if it.verb in done or (not scene.in_phase(who) and it.verb == "attack")]
    return replace(order, soak=None, recover=False), [it for it in deeds if all(it is not other for other in retold)]
