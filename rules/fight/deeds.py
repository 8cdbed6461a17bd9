"""Actions on another figure that are neither attacks nor contests."""

from dataclasses import dataclass

from rules.catalogue.entries import Stat
from rules.character.character import Fate
from rules.dice.roll import Roll
from rules.facts import phrase
from rules.fight.attack import check_reach
from rules.fight.duel import Duel
from rules.fight.harm import shake
from rules.fight.shocks import Steadying, after_shock
from rules.fight.turn import (
    FigureCommand,
    action_parts,
    change_turn,
    check_focus,
    check_target,
    take_turn,
    use_action,
    use_whole_turn,
)
from rules.play import Play
from rules.reasons import Part
from rules.refusal import No, Refusal
from rules.steps import Steps
from rules.values import replace


@dataclass(frozen=True, slots=True)
class Deed(FigureCommand):
    target: str
    actions: int = 1

    def names(self, play: Play) -> dict[str, str]:
        return {"who": play.name(self.who), "target": play.name(self.target)}


@dataclass(frozen=True, slots=True)
class TakeAim(Deed):
    """A whole round still, for +2 to next round's shot or throw at that target."""

    def run(self, play: Play) -> Steps:
        take_turn(play, self)
        check_target(play, self.who, self.target)
        check_focus(play, self.who)
        change_turn(play, self.who, replace(use_whole_turn(play, self.who, "aim", still=True), aiming_at=self.target))
        play.tell("aims", **self.names(play))
        return ()


@dataclass(frozen=True, slots=True)
class FinishOff(Deed):
    """An action kills one who is helpless: out of the fight, or asleep."""

    def run(self, play: Play) -> Steps:
        take_turn(play, self)
        victim = play.scene.profile(play.scene.figure(self.target).id)
        play.check_free(self.target)
        if victim.character.fate is Fate.DEAD or self.target == self.who:
            raise Refusal(No.NO_TARGET, "no-target", target=victim.name)
        use_action(play, self.who, "finish-off", self.actions)
        if not victim.character.out and not victim.under("slumber"):
            play.forbid(No.NO_TARGET, "not-helpless", target=victim.name)
        check_reach(play, self.who, self.target)
        play.put(replace(victim.character, out=True, fate=Fate.DEAD))
        play.put_figure(replace(play.scene.figure(self.target), hits=()))
        play.tell("finishes-off", **self.names(play))
        after_shock(play, self.target, None)
        return ()


@dataclass(frozen=True, slots=True)
class Stabilise(Deed):
    """A Healing roll stops him bleeding out. Treating wounds takes ten minutes, and so waits for the fight's end."""

    def run(self, play: Play) -> Steps:
        take_turn(play, self)
        patient = play.character(play.scene.figure(self.target).id)
        play.check_free(self.target)
        use_action(play, self.who, "stabilise", self.actions)
        if patient.fate is not Fate.BLEEDING:
            raise Refusal(No.NO_TARGET, "not-bleeding", target=patient.name)
        check_reach(play, self.who, self.target)
        ask = play.scene.ask(self.who, "healing", "healing", *action_parts(play.scene, self.who, self.target))
        return [StaunchRoll(ask=ask, about=phrase("tend", **self.names(play)), who=self.who, target=self.target)]


@dataclass(frozen=True, slots=True, kw_only=True)
class StaunchRoll(Duel):
    def resolve(self, play: Play, roll: Roll) -> Steps:
        patient = play.character(self.target)
        stops = roll.successes() and patient.fate is Fate.BLEEDING
        if stops:
            play.put(replace(patient, fate=Fate.STABLE))
        play.tell("fate-stable" if stops else "not-healed", who=patient.name)
        return ()


@dataclass(frozen=True, slots=True)
class GiveBenny(Deed):
    """Common Bond gives to a Wild Card, Natural Leader to a follower, Beast Bond to his beast. It takes no turn."""

    def run(self, play: Play) -> Steps:
        scene = play.enter(self.encounter)
        giver, taker = scene.profile(scene.figure(self.who).id), scene.profile(scene.figure(self.target).id)
        if self.who == self.target:
            raise Refusal(No.NO_TARGET, "no-target", target=taker.name)
        allowed = (
            (giver.level("common-bond") and taker.build.wild_card)
            or (giver.level("natural-leader") and self.who in scene.leaders_of(self.target))
            or (giver.level("beast-bond") and scene.figure(self.target).leader == self.who)
        )
        if not allowed:
            play.forbid(No.REQUIREMENT, "cannot-share", **self.names(play))
        play.spend_benny(self.who)
        play.put(replace(taker.character, bennies=taker.character.bennies + 1))
        play.tell("shares-benny", **self.names(play))
        return ()


@dataclass(frozen=True, slots=True)
class Frighten(FigureCommand):
    """A fearsome foe is first seen: each enemy in sight of it rolls Spirit or is Shaken. It takes no turn."""

    def run(self, play: Play) -> Steps:
        scene = play.enter(self.encounter)
        horror = scene.figure(self.who)
        play.tell("frightens", who=play.name(self.who))
        if not scene.profile(self.who).level("fear"):
            play.forbid(No.REQUIREMENT, "lacks-edge", who=play.name(self.who), name=play.catalogue.edge_name("fear"))
        for figure in scene.standing:
            if figure.side is not horror.side and scene.terrain.in_sight(horror.cell, figure.cell):
                play.follow(fear_roll(play, figure.id))
        return ()


def fear_roll(play: Play, who: str, *parts: Part) -> Steps:
    profile = play.profile(who)
    if profile.level("fearless"):
        play.tell("will-resisted", target=profile.name)
        return ()
    ask = play.scene.ask(who, "fear", "spirit", *profile.parts(Stat.RESIST_FEAR), *parts)
    return [FearRoll(ask=ask, about=phrase("fear", who=profile.name))]


@dataclass(frozen=True, slots=True, kw_only=True)
class FearRoll(Steadying):
    def resolve(self, play: Play, roll: Roll) -> Steps:
        play.tell("will-resisted" if roll.successes() else "shaken", target=play.name(self.ask.roller))
        if not roll.successes():
            shake(play, self.ask.roller)
        return ()
