"""Tests of will."""

from dataclasses import dataclass, replace
from typing import Literal

from rules.catalogue.entries import Stat
from rules.dice.roll import RAISE, Ask, Roll
from rules.facts import phrase
from rules.fight.duel import Duel, Resisting, opposing
from rules.fight.harm import fire_unshake, shake
from rules.fight.plan import Manner
from rules.fight.scene import Scene
from rules.fight.turn import FigureCommand, action_parts, check_target, take_turn, use_action, use_upper_hand
from rules.play import Play
from rules.steps import Steps

WillSkill = Literal["taunt", "intimidation"]
_RESISTED_BY = {"taunt": "smarts", "intimidation": "spirit"}


def plan_test(scene: Scene, who: str, target: str, skill: WillSkill, manner: Manner) -> tuple[Ask, Ask]:
    """The test, and the roll that resists it."""
    test = scene.ask(who, "test", skill, *action_parts(scene, who, target, manner.actions))
    resist = scene.ask(target, "resist", _RESISTED_BY[skill], *scene.profile(target).parts(Stat.RESIST_WILL))
    return manner.adjust(test), resist


@dataclass(frozen=True, slots=True)
class Browbeat(FigureCommand):
    """A test of will."""

    target: str
    skill: WillSkill
    manner: Manner = Manner()

    def run(self, play: Play) -> Steps:
        take_turn(play, self)
        check_target(play, self.who, self.target)
        use_action(play, self.who, self.skill, self.manner.actions)
        test, resist = plan_test(play.scene, self.who, self.target, self.skill, self.manner)
        use_upper_hand(play, self.who, self.target)
        about = phrase("test-of-will", who=play.name(self.who), target=play.name(self.target))
        return [WillRoll(ask=test, about=about, who=self.who, target=self.target, resist=resist)]


@dataclass(frozen=True, slots=True, kw_only=True)
class WillRoll(Duel):
    resist: Ask

    def resolve(self, play: Play, roll: Roll) -> Steps:
        about = phrase("resist", who=play.name(self.target))
        return [ResistRoll(ask=self.resist, about=about, against=opposing(roll), who=self.who, target=self.target)]


@dataclass(frozen=True, slots=True, kw_only=True)
class ResistRoll(Resisting):
    def resolve(self, play: Play, roll: Roll) -> Steps:
        lead = self.lost_by(roll)
        if lead <= 0:
            play.tell("will-resisted", **self.names(play))
            return ()
        winner = play.scene.figure(self.who)
        play.put_figure(replace(winner, upper_hand=(*winner.upper_hand, self.target)))
        play.tell("will-broken" if lead >= RAISE else "will-won", **self.names(play))
        if lead >= RAISE:
            shake(play, self.target)
            fire_unshake(play, self.target)
        return ()
