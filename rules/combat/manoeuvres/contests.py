"""Manoeuvres that are opposed rolls: tests of will, tricks, grappling, pushing, and interrupting from Hold."""

from enum import StrEnum

from rules.catalogue.entries import Effect, Stat
from rules.combat import timed
from rules.combat.attack.manner import Manner
from rules.combat.attack.reach import check_reach
from rules.combat.damage.hits import Hurt
from rules.combat.damage.shaken import shake
from rules.combat.movement.paths import thrown_back
from rules.combat.turns.turn import (
    action_parts,
    check_focus,
    check_target,
    declared_turn,
    take_turn,
    use_action,
    use_upper_hand,
)
from rules.core.facts import Label
from rules.core.refusal import No, Refusal
from rules.core.sums import Part, Sum
from rules.core.values import replace
from rules.derived.scene import Scene
from rules.dice.roll import RAISE, Ask
from rules.engine.commands import FigureCommand
from rules.engine.opposed import Reply, oppose
from rules.engine.play import Play
from rules.engine.steps import Steps, stored_step
from rules.events.damage import Shaken
from rules.events.manoeuvres import (
    ActsAfter,
    ActsTogether,
    BreaksFree,
    FallsProne,
    Grappled,
    Interrupts,
    Pushed,
    Resists,
    Tricked,
    WillWon,
)
from rules.events.rolls import RollForContest

_RUN_UP = 3
_TRICKED = Label("Tricked", "Уловка")
_SHIELD_SIZES = (6, 10)  # kilograms from which a shield is medium, and large


class Contest(StrEnum):
    TAUNT = "taunt"
    INTIMIDATION = "intimidation"
    AGILITY_TRICK = "agility-trick"
    SMARTS_TRICK = "smarts-trick"
    GRAPPLE = "grapple"
    CRUSH = "crush"
    ESCAPE = "escape"
    SHOVE = "shove"
    SHIELD_SHOVE = "shield-shove"
    TRIP = "trip"
    INTERRUPT = "interrupt"

    @property
    def needs_reach(self) -> bool:
        return self not in (*_WILL, Contest.SMARTS_TRICK, Contest.INTERRUPT)


_WILL = (Contest.TAUNT, Contest.INTIMIDATION)
_PUSHES = (Contest.SHOVE, Contest.SHIELD_SHOVE, Contest.TRIP)
_TRAITS = {
    Contest.TAUNT: ("taunt", "smarts"),
    Contest.INTIMIDATION: ("intimidation", "spirit"),
    Contest.SMARTS_TRICK: ("smarts", "smarts"),
    Contest.GRAPPLE: ("fighting", "fighting"),
    **dict.fromkeys((Contest.AGILITY_TRICK, Contest.INTERRUPT), ("agility", "agility")),
    **dict.fromkeys(_PUSHES, ("strength", "strength")),
}


def wrestling_trait(scene: Scene, who: str) -> str:
    """Each side picks Strength or Agility, and so takes its better."""
    return max(("strength", "agility"), key=scene.profile(who).attribute)


def plan_contest(scene: Scene, who: str, target: str, kind: Contest, manner: Manner) -> tuple[Ask, Ask]:
    """The roll, and the roll that resists it."""
    mine, theirs = _TRAITS.get(kind) or (wrestling_trait(scene, who), wrestling_trait(scene, target))
    parts = (
        []
        if kind is Contest.INTERRUPT
        else action_parts(scene, who, target, manner.actions, struggling=kind is Contest.ESCAPE)
    )
    if kind in _PUSHES:
        parts.append(Part(2 * (declared_turn(scene, who, 1).moved >= _RUN_UP), "run-up"))
    if kind is Contest.AGILITY_TRICK:
        parts.append(scene.profile(who).edge_part("acrobat", 2))
    resisting = scene.profile(target).parts(Stat.RESIST_WILL) if kind in _WILL else []
    return manner.adjust(scene.ask(who, "test", mine, *parts)), scene.ask(target, "resist", theirs, *resisting)


@stored_step("contend")
class Contend(FigureCommand):
    target: str
    kind: Contest
    manner: Manner = Manner()

    def run(self, play: Play) -> Steps:
        figure = take_turn(play, self)
        check_target(play, self.who, self.target)
        if self.kind is not Contest.INTERRUPT:
            use_action(play, self.who, "push" if self.kind in _PUSHES else self.kind, self.manner.actions)
        elif not figure.on_hold:
            raise Refusal(No.NO_ACTION, "not-on-hold", who=play.name(self.who))
        self._check(play)
        if self.kind.needs_reach:
            check_reach(play, self.who, self.target)
        test, resist = plan_contest(play.scene, self.who, self.target, self.kind, self.manner)
        if self.kind is not Contest.INTERRUPT:
            use_upper_hand(play, self.who, self.target)
        about = RollForContest(who=play.named(self.who), target=play.named(self.target), contest=self.kind)
        return oppose(Withstand, about, test, resist, self.kind)

    def _check(self, play: Play) -> None:
        scene, kind = play.scene, self.kind
        if kind is Contest.TAUNT:
            check_focus(play, self.who)
        if kind is Contest.INTIMIDATION and scene.profile(self.target).level("fearless"):
            play.forbid(No.NO_TARGET, "fearless", target=play.name(self.target))
        if kind is Contest.SHIELD_SHOVE and not scene.profile(self.who).shield:
            raise Refusal(No.NO_SHIELD, "no-shield", who=play.name(self.who))
        held, holder = (self.target, self.who) if kind is Contest.CRUSH else (self.who, self.target)
        if kind in (Contest.CRUSH, Contest.ESCAPE) and scene.holder_of(held) != holder:
            raise Refusal(No.NO_ACTION, "not-held", who=play.name(holder), target=play.name(held))


@stored_step("withstand", kw_only=True)
class Withstand(Reply):
    def outcome(self, play: Play, lead: int) -> Steps:
        kind, names = Contest(self.detail), self.names(play)
        if kind is Contest.INTERRUPT:
            play.tell(Interrupts(**names) if lead > 0 else ActsTogether(**names) if lead == 0 else ActsAfter(**names))
            return ()
        if lead <= 0:
            play.tell(Resists(target=names["target"]))
            return ()
        raises = lead // RAISE
        if kind in _PUSHES or kind is Contest.CRUSH:
            return self._by_force(play, kind, raises)
        actor, other = play.scene.figure(self.who), play.scene.figure(self.target)
        if kind is Contest.ESCAPE:
            done = actor.turn.done[:-1] if raises else actor.turn.done  # a raise gives the action back
            play.put_figure(replace(actor, held_by=None, turn=replace(actor.turn, done=done)))
            play.tell(BreaksFree(**names))
            return ()
        if kind in _WILL:
            play.put_figure(replace(actor, upper_hand=(*actor.upper_hand, self.target)))
            play.tell(WillWon(**names))
        elif kind is Contest.GRAPPLE:
            play.put_figure(replace(other, held_by=self.who))
            play.tell(Grappled(**names))
        else:
            timed.until_his_turn(play, self.target, _TRICKED, Effect((Stat.PARRY,), -2))
            play.tell(Tricked(**names))
        if raises:
            play.tell(Shaken(target=names["target"]))
            shake(play, self.target)
        return ()

    def _by_force(self, play: Play, kind: Contest, raises: int) -> Steps:
        profile, other = play.profile(self.who), play.scene.figure(self.target)
        strength = profile.attribute("strength")
        flat = Sum.of(Part(strength.plus, "above-d12"))
        if kind is Contest.CRUSH:
            return [Hurt(self.who, self.target, (strength.sides, *[6] * bool(raises)), flat)]
        if kind is Contest.TRIP:
            play.put_figure(replace(other, prone=True))
            play.tell(FallsProne(who=play.named(self.target)))
            return ()
        cell = thrown_back(play.scene, other, play.scene.figure(self.who).cell, 1 + raises)
        play.put_figure(replace(other, cell=cell))
        play.tell(Pushed(target=play.named(self.target), cell=str(cell)))
        if kind is Contest.SHOVE or not profile.shield:
            return ()
        size = 1 + sum(profile.gear(profile.shield).kg >= kg for kg in _SHIELD_SIZES)
        return [Hurt(self.who, self.target, (strength.sides,), flat.plus(Part(size, "shield")))]
