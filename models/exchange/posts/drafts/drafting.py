"""One post as a draft: what it orders, whether that is beyond doubt, and what the GM can choose if it is not."""

from collections.abc import Iterable, Iterator, Sequence

from models.exchange.posts.drafts.draft import Draft, Question, Reading, Ruling, Status
from models.exchange.posts.drafts.moving import RUN
from models.exchange.posts.drafts.playing import Attempt, attempt
from models.exchange.posts.orders.names import Names
from models.exchange.posts.orders.order import ATTACK, CAST, FACE, MOVE, Deed
from models.exchange.posts.orders.reader import read_order
from models.exchange.posts.orders.reasons import Reason, Why
from models.exchange.posts.orders.words import Span
from models.exchange.posts.pages.post import Post
from models.exchange.posts.rolls.roll import Flaw
from rules.core.facts import Phrase, phrase
from rules.core.refusal import No
from rules.core.values import replace
from rules.derived.scene import Scene
from rules.dice.sources import AppDice, Source
from rules.engine.actions import actions
from rules.state.character import Place

Option = tuple[Phrase, Ruling]
_TAKEN_UP: Question = (-1, "taken-up")
_MOST_TRIES = 4


class Drafting:
    """One figure's post, read once and tried as often as the GM changes his ruling."""

    def __init__(self, post: Post, who: str, scene: Scene, names: Names, source: Source) -> None:
        self._post, self._who, self._scene, self._source = post, who, scene, source
        self.order = order = read_order(post, scene, who, names)
        if post.rolls and not any(deed.verb == ATTACK for deed in order.deeds):
            order.deeds.append(Deed(ATTACK, Span(0, 0), faint=True, guessed=True, commented=True))

    @property
    def is_talk(self) -> bool:
        return not (self.order.says_anything or self.order.reasons or self._post.rolls or self._post.doubts)

    def tried(self, ruling: Ruling) -> tuple[Attempt, list[Reason], list[Option]]:
        """The likeliest way to play it, what speaks against that, and the ways to settle it."""
        tried = self._best(ruling)
        reasons = [it for it in dict.fromkeys(self._doubts(tried)) if it not in ruling.waived]
        if tried.unclear:
            reasons.append(tried.unclear.reason)
        elif tried.refusal:
            reasons.append(Reason(Why.REFUSED, refusal=tried.refusal.why))
        agreed = replace(ruling, waived=ruling.waived | frozenset(reasons))
        return tried, reasons, list(self._options(tried, reasons, agreed)) if reasons else []

    def spans(self, tried: Attempt) -> tuple[Span, ...]:
        spans = [
            it for deed in tried.deeds for it in (deed.span, *deed.retold, *([deed.whom.span] if deed.whom else ()))
        ]
        return tuple(_joined([*spans, *self.order.spans]))

    def _play(self, ruling: Ruling, also: Deed | None = None) -> Attempt:
        deeds = [it for it in self.order.deeds if not it.faint or it is also]
        source = AppDice() if ruling.app_throws else self._source
        return attempt(
            self._scene,
            self._who,
            self.order,
            deeds,
            self._post.rolls,
            source,
            ruling.answers,
            overrule=ruling.overrule,
        )

    def _best(self, ruling: Ruling) -> Attempt:
        """His plain words, unless they leave dice over that one of the fainter deeds accounts for."""
        if isinstance(taken := ruling.answers.get(_TAKEN_UP), int) and taken < len(self.order.deeds):
            return self._play(ruling, self.order.deeds[taken])
        plain = self._play(ruling)
        if plain.stopped or not plain.spare:
            return plain
        faint = [it for it in self.order.deeds if it.faint and self._may_be_borne_out(it)][:_MOST_TRIES]
        tries = [self._play(ruling, deed) for deed in faint]
        fitting = [it for it in tries if not it.stopped and not it.spare and not it.dice.doubts]
        if len(fitting) == 1:
            return fitting[0]
        return tries[0] if len(tries) == 1 and (tries[0].stopped or tries[0].dice.doubts) else plain

    def _may_be_borne_out(self, deed: Deed) -> bool:
        rolled, order = self.order.rolled, self.order
        if deed.verb in (MOVE, FACE) or not actions()[deed.verb].main_roll:
            return False
        if deed.commented and not (deed.whom or order.heeded or any(not it.commented for it in order.deeds)):
            return False
        if deed.guessed:
            return (
                "damage" in rolled
                and bool(deed.whom)
                and not any(it.verb != ATTACK and it.commented for it in order.deeds)
            )
        return rolled != {"unnamed"} or (deed.verb == ATTACK and bool(deed.whom) and len(self._post.rolls) > 1)

    def _doubts(self, tried: Attempt) -> Iterator[Reason]:
        order = self.order
        yield from (Reason(Why.DICE, doubt.line, doubt.flaw) for doubt in self._post.doubts)
        yield from order.reasons
        if order.loose_benny:
            yield Reason(Why.BENNY, order.words(order.loose_benny))
        for deed in self._passed_over(tried):
            yield Reason(Why.UNREAD if deed.guessed else Why.MAYBE, order.words(deed.span))
        if tried.stopped:
            return
        yield from (Reason(Why.DICE, doubt.line, doubt.flaw) for doubt in tried.dice.doubts)
        if tried.lapse:
            yield Reason(Why.REFUSED, refusal=tried.lapse)
        elif self._waits(tried):
            yield Reason(Why.DICE_WAIT, tried.dice.unused[0].line)
        elif spare := tried.spare:
            yield Reason(Why.SPARE_DICE if tried.outcomes else Why.NO_ORDER, "; ".join(roll.line for roll in spare))
        if order.reroll and not tried.could_reroll and not any(it.verb in actions() for it in tried.deeds):
            yield Reason(Why.BENNY, order.words(order.spans[0]))
        yield from self._doubts_of_actions(tried)

    def _doubts_of_actions(self, tried: Attempt) -> Iterator[Reason]:
        """A second action costs the first −2, so it must be meant: he says so, or he rolls for each."""
        rolling = [it for it in tried.deeds if it.verb in actions() and actions()[it.verb].main_roll]
        rolled = {use.ask.name for use in tried.dice.uses if use.rolls}
        unrolled = [it for it in rolling if actions()[it.verb].main_roll not in rolled]
        if len(rolling) > 1 and unrolled and not self.order.several:
            yield Reason(Why.SEVERAL_ACTIONS, self.order.words(unrolled[0].span))
        counted = max((command.declared for command in tried.intended), default=1)
        if self.order.several and counted == 1 and rolling:
            yield Reason(Why.SEVERAL_ACTIONS, self.order.words(rolling[0].span))
        if dropped := self._dropped_weapon(tried):
            yield Reason(Why.MAYBE, self.order.words(dropped.span))
        if any(use.missing and not any(use.faces[:1]) for use in tried.dice.uses):
            yield from (Reason(Why.STRAY_NUMBER, self.order.words(span)) for span in self.order.numbers[:1])
        if any(it.verb == CAST for it in rolling):  # more dice may be a stronger way of casting it
            lines = {roll.line for use in tried.dice.uses for roll in use.rolls}
            yield from (Reason(Why.SPARE_DICE, it.line) for it in tried.dice.unused if it.line in lines)

    def _dropped_weapon(self, tried: Attempt) -> Deed | None:
        """Nobody drops his sword and then strikes with his fists, without saying so."""
        verbs = [it.verb for it in tried.deeds if it.verb != ATTACK or it.items is None]
        if ATTACK not in verbs or "draw" in verbs or "pick-up" in verbs:
            return None
        wielded = {it.id for it in self._scene.profile(self._who).hands if it.place is Place.HAND}
        return next((it for it in tried.deeds if it.verb == "drop" and wielded.intersection(it.items or ())), None)

    def _passed_over(self, tried: Attempt) -> Iterator[Deed]:
        acts = [it for it in tried.deeds if it.verb not in (MOVE, FACE, "stand", "draw", "drop")]
        targets = {who for command in tried.intended for who in command.aimed_at}
        for deed in self.order.deeds:
            if deed.faint and all(deed is not it for it in tried.deeds):
                named = deed.whom and not deed.whom.pronoun and deed.verb == ATTACK
                elsewhere = named and deed.whom and deed.whom.figures.isdisjoint(targets)
                if (deed.insistent and (not acts or elsewhere)) or (deed.commented and elsewhere and acts):
                    yield deed

    def _waits(self, tried: Attempt) -> bool:
        """Whether the order has stopped at a question, with dice of his still to be used."""
        if not tried.outcomes or not tried.outcomes[-1].entry.asked:
            return False
        waiting = tried.outcomes[-1].campaign.question_holding(self._who)
        goes_on = waiting and (waiting.then or waiting.step.ask.name != "damage")
        return bool(goes_on) and bool(tried.dice.unused)

    def _options(self, tried: Attempt, reasons: Sequence[Reason], agreed: Ruling) -> Iterator[Option]:
        def answering(question: Question, answer: object, ruling: Ruling = agreed) -> Ruling:
            return replace(ruling, answers={**ruling.answers, question: answer})

        whys = {reason.why for reason in reasons}
        if tried.unclear:
            yield from ((label, answering(tried.unclear.question, it)) for label, it in tried.unclear.options)
        elif tried.refusal:
            if (
                tried.refusal.kind is No.TOO_FAR
                and RUN not in agreed.answers
                and tried.refusal.why.code != "out-of-range"
            ):
                yield phrase("run"), answering(RUN, True)
            if tried.refusal.can_be_overruled:
                yield phrase("allow"), replace(agreed, overrule=True)
        elif Why.DICE_WAIT in whys:
            yield phrase("throw-missing"), replace(agreed, app_throws=True)
        elif tried.outcomes:
            wrong = any(reason.flaw is Flaw.WRONG_DIE for reason in reasons)
            yield phrase("throw-anew" if wrong else "as-far-as-it-goes" if tried.lapse else "as-read"), agreed
        if _TAKEN_UP not in agreed.answers and whys & {
            Why.MAYBE,
            Why.CONDITIONAL,
            Why.UNREAD,
            Why.NO_ORDER,
            Why.SPARE_DICE,
        }:
            left = {deed.verb: at for at, deed in enumerate(self.order.deeds) if deed.faint and deed.verb in actions()}
            for verb, at in left.items():
                if all(it.verb != verb for it in tried.deeds):
                    yield phrase("action", name=actions()[verb].name), answering(_TAKEN_UP, at)


def _joined(spans: Iterable[Span]) -> Iterator[Span]:
    last = None
    for span in sorted(it for it in spans if it.end > it.start):
        if last and span.start <= last.end + 1:
            last = Span(last.start, max(last.end, span.end))
            continue
        if last:
            yield last
        last = span
    if last:
        yield last


def unsure(draft: Draft, reasons: Sequence[Reason], readings: Iterable[Reading]) -> Draft:
    return replace(draft, status=Status.UNSURE, outcomes=(), reasons=tuple(reasons), readings=tuple(readings))
