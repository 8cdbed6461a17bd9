"""A post's rolls, given to the rolls that the rules ask for."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, replace

from models.exchange.posts.rolls.fitting import Fit
from models.exchange.posts.rolls.purposes import Handful, handfuls_of, purpose_of
from models.exchange.posts.rolls.roll import Doubt, Flaw, PostedRoll
from models.exchange.posts.rolls.words import TRAITS
from rules.core.refusal import Refusal
from rules.dice.faces import bare_total
from rules.dice.roll import Ask, Begun, Count, Faces, Roll
from rules.dice.sources import Source, Throw
from rules.engine.play import Answer
from rules.state.question import Question

_ACTIONS = frozenset({"attack", "test", "cast", "strength", "defense", "healing", "escape"})
_CONDITION = re.compile(r"\b(?:если|при|на случай|if|in case)\b", re.I)


@dataclass(frozen=True, slots=True)
class Use:
    """One of the author's rolls, and the lines that went to it. There may be none."""

    ask: Ask
    rolls: tuple[PostedRoll, ...]
    faces: Faces  # those that the post gave
    missing: tuple[int, ...]  # the sides of the dice that were left to the fallback

    @property
    def other_modifier(self) -> int | None:
        """The modifier that the player wrote, if it is not the app's."""
        stated = [roll.modifier for roll in self.rolls if roll.modifier] or [0]
        written = stated[0] if self.ask.count is Count.BEST else sum(stated)
        return written if any(stated) and written != self.ask.modifiers.total else None


class PostDice:
    """The source of one figure's rolls for one playing of his post. Others' rolls, and what he lacks, are `fallback`'s.

    It never refuses. Play every command of the post, and then read `doubts`, `uses` and `unused`.
    """

    def __init__(self, rolls: Sequence[PostedRoll], roller: str, fallback: Source) -> None:
        self._roller, self._fallback = roller, fallback
        self._all = handfuls_of(rolls)
        self._left = list(self._all)
        self._fits: list[Fit] = []
        self._doubts: list[Doubt] = []
        self._begun: dict[Ask, Faces] = {}
        self.uses: list[Use] = []

    def answer(self, question: Question) -> Answer:
        """The command that settles an open question from this source."""
        if question.step.begun:
            self._begun[question.step.ask] = question.step.begun
        return Answer(question.id, from_source=True)

    def accepts(self, ask: Ask) -> bool | None:
        """He takes an offer by rolling for it by name. A reroll made in case of failure is not spent on a success."""
        named = self._named(ask) if ask.roller == self._roller else []
        if ask.second_try:
            named = [handful for handful in named if "again" in handful.meanings]
            if named and ask.after_success:
                if not _CONDITION.search(named[0].rolls[0].comment):
                    self._doubts.append(Doubt(Flaw.WHICH_ROLL, named[0].line))
                return False
        return True if named or ask in self._begun else self._fallback.accepts(ask)

    def roll(self, ask: Ask, throw: Throw) -> Roll | Begun | None:
        standing = self._begun.pop(ask, ())
        if ask.roller != self._roller:
            return self._finished(ask, standing, throw)
        fit = self._fitted(ask, standing)
        self._fits.append(fit)
        self._left = [handful for handful in self._left if handful not in fit.handfuls]
        rolls = tuple(roll for handful in fit.handfuls for roll in handful.rolls)
        line = "; ".join(roll.line for roll in rolls)
        if fit.total is not None and not standing:
            self._doubts.append(Doubt(Flaw.TOTAL_ONLY, line))
            if bare := _bare(fit):
                self.uses.append(Use(ask, rolls, (), ()))
                return bare
        elif fit.wrong or (fit.spare and fit.open):
            self._doubts.append(Doubt(Flaw.WRONG_DIE, line))
        elif ask.wild_die and fit.faces[-1] and not fit.faces[0] and not standing:
            self._doubts.append(Doubt(Flaw.WHICH_ROLL, line))  # nobody throws the Wild Die alone
        self._doubts += [Doubt(flaw, line) for flaw in sorted(fit.flaws)]
        self.uses.append(Use(ask, rolls, fit.faces, tuple(ask.dice[place] for place in ask.lacking(fit.faces))))
        return self._finished(ask, fit.faces, throw)

    @property
    def unused(self) -> list[PostedRoll]:
        """What was rolled ahead and not needed. Of a line that was used in part, only its spare dice."""
        spare = [replace(fit.handfuls[0].rolls[0], dice=fit.spare) for fit in self._fits if fit.spare]
        return [*(roll for handful in self._left for roll in handful.rolls), *spare]

    @property
    def doubts(self) -> list[Doubt]:
        late = [Doubt(flaw, it.line) for fit in self._fits for it in self._left if (flaw := self._rival(fit, it))]
        # Unnamed lines go by their order, so if a trait roll came short, one of them may have gone astray.
        by_order = [fit for fit in self._fits if fit.handfuls and fit.handfuls[0].unnamed and fit.ask.name != "damage"]
        if len(by_order) > 1 or (by_order and self._fits[-1] is not by_order[0]):
            short = any(fit.open for fit in self._fits if fit.ask.count is Count.BEST and fit is not self._fits[0])
            late += [Doubt(Flaw.WHICH_ROLL, by_order[0].handfuls[0].line)] * short
        return list(dict.fromkeys(self._doubts + late))

    # Choosing lines

    def _named(self, ask: Ask) -> list[Handful]:
        named = [handful for handful in self._left if handful.is_for(ask)]
        return sorted(named, key=lambda handful: ask.second_try and "again" not in handful.meanings)

    def _fitted(self, ask: Ask, standing: Faces) -> Fit:
        if standing:
            return self._rest_of(ask, standing)
        fit, named = Fit.empty(ask), self._named(ask)
        if ask.name == "damage":
            named = self._for_this_blow(fit, named)
        by_order = ask.count is Count.BEST or ask.name in ("damage", "run", "initiative")
        unnamed = [it for it in self._left if it.unnamed and by_order and not it.is_for(ask)]
        if ask.name == "damage":
            unnamed.sort(key=lambda handful: self._all.index(handful) < self._last_place())
        leads = [it for it in named if it.meanings != {"raise"}] or [it for it in unnamed if _starts(fit.plus(it))]
        if leads:
            fit = fit.plus(leads[0])
        for handful in self._left:
            next_in_row = fit.handfuls and self._all.index(handful) - 1 in map(self._all.index, fit.handfuls)
            belongs = handful in named or (handful in unnamed and next_in_row)
            if belongs and handful not in fit.handfuls and _adds_to(fit, more := fit.plus(handful)):
                fit = more
        return fit

    def _rest_of(self, ask: Ask, standing: Faces) -> Fit:
        rest = self._fitted(ask.rest(standing), ())
        return replace(rest, ask=ask, faces=ask.joined(standing, rest.faces))

    def _last_place(self) -> int:
        """Of the trait roll that was made last."""
        leads = [fit.handfuls[0] for fit in self._fits if fit.handfuls and fit.ask.count is Count.BEST]
        return self._all.index(leads[-1]) if leads else -1

    def _for_this_blow(self, empty: Fit, named: list[Handful]) -> list[Handful]:
        """The likeliest lines of damage first: the second attack has the second damage, even if the first missed."""
        attack = next((fit for fit in reversed(self._fits) if fit.ask.name == "attack" and fit.handfuls), None)
        attacks = [it for it in self._all if attack and it.is_for(attack.ask)]
        damages = [it for it in self._all if it.meanings == {"damage"}]
        paired = len(attacks) == len(damages) and attack and attack.handfuls[0] in attacks
        own = damages[attacks.index(attack.handfuls[0])] if paired and attack else None

        def likelihood(handful: Handful) -> tuple[bool, ...]:
            fit = empty.plus(handful)
            for_a_raise = "raise" in handful.meanings
            exact = not (fit.open or fit.spare or fit.wrong)
            above = self._all.index(handful) < self._last_place()
            return not (for_a_raise and exact), for_a_raise, handful is not own, above

        return sorted(named, key=likelihood)

    def _rival(self, fit: Fit, unused: Handful) -> Flaw | None:
        """Why a line that no roll took may have been meant for this one."""
        ask = fit.ask
        if ask.count is Count.PLAIN and ask.name != "run":
            return None
        named = unused.is_for(ask) and not unused.meanings & {"again", "raise"}
        if ask.lacking(fit.faces) and fit.total is None:
            other_skill = purpose_of(ask) in _ACTIONS and not fit.handfuls and unused.purposes & (TRAITS | _ACTIONS)
            if named or other_skill or unused.unnamed or "ace" in unused.meanings:
                return Flaw.WHICH_ROLL if other_skill or not fit.open else Flaw.WRONG_DIE
        if not named or not fit.handfuls:
            return None
        if ask.name == "damage":
            attacks = [it for it in self._fits if it.ask.name in ("attack", "cast")]
            blows = sum(it.ask.keep for it in attacks)
            whole = not Fit.empty(ask).plus(unused).open and "raise" not in fit.handfuls[0].meanings
            return Flaw.WHICH_ROLL if whole and blows < 2 else None
        return Flaw.WHICH_ROLL if unused.purposes == fit.handfuls[0].purposes else None

    def _finished(self, ask: Ask, faces: Faces, throw: Throw) -> Roll | Begun | None:
        """The fallback is asked for the missing dice alone."""
        if not any(faces):
            return self._fallback.roll(ask, throw)
        if not (places := ask.lacking(faces)):
            return Roll(ask, faces)
        short = ask.rest(faces)

        def throw_rest() -> Roll:
            fresh = throw().faces
            return Roll(short, tuple(fresh[place] for place in places))

        rest = self._fallback.roll(short, throw_rest)
        if not isinstance(rest, Roll) or not rest.faces:
            return Begun(faces)
        return Roll(ask, ask.joined(faces, rest.faces))


def _starts(fit: Fit) -> bool:
    """Whether an unnamed line can be the first of this roll: a lone d6 is not the start of a d8 with its Wild Die."""
    if fit.wrong or (fit.spare and fit.open):
        return False
    return fit.total is not None or bool(fit.faces[0]) or (fit.ask.count is not Count.BEST and any(fit.faces))


def _adds_to(fit: Fit, more: Fit) -> bool:
    if "raise" in more.handfuls[-1].meanings and not (more.faces[-1] and not fit.faces[-1]):
        return False
    spare = [die for die in more.spare[len(fit.spare) :] if not die.wild]
    return len(more.open) < len(fit.open) and more.wrong == fit.wrong and not spare


def _bare(fit: Fit) -> Roll | None:
    """The roll from its total, if that is of the dice asked for and faces do not matter."""
    sizes = sorted(die.sides for die in fit.handfuls[0].dice)
    try:
        return bare_total(fit.ask, fit.total or 0) if sizes in ([0], sorted(fit.ask.dice)) else None
    except Refusal:
        return None
