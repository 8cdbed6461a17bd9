"""The hook, and pulling a stuck weapon out (house rules 11 and 13)."""

from dataclasses import dataclass

from rules.character import pack
from rules.dice.roll import RAISE, Ask, Count, Roll
from rules.facts import phrase
from rules.fight import ground
from rules.fight.attack import check_reach
from rules.fight.defence import parry_against
from rules.fight.duel import Duel, Reply, oppose
from rules.fight.manner import Manner
from rules.fight.modifiers import WILD, melee_parts, sight_parts
from rules.fight.scene import Scene
from rules.fight.turn import (
    FigureCommand,
    action_parts,
    change_turn,
    check_target,
    declared_turn,
    take_turn,
    turn_parts,
    use_action,
    use_upper_hand,
)
from rules.play import Play
from rules.reasons import Sum
from rules.refusal import No, Refusal
from rules.steps import RollStep, Steps
from rules.values import replace


def plan_hook(scene: Scene, who: str, target: str, manner: Manner) -> tuple[Ask, Sum]:
    """The roll, and the Parry without the shield's bonus that it must meet."""
    attacker, victim = scene.figure(who), scene.figure(target)
    wild = [WILD] if manner.wild or declared_turn(scene, who, 1).wild else []
    parts = [*action_parts(scene, who, target, manner.actions), *wild, *melee_parts(scene, attacker, victim)]
    parts += sight_parts(scene, attacker, victim, manner, missile=False)
    parry, _ = parry_against(scene, victim, attacker.cell, past_shield=True)
    return manner.adjust(scene.ask(who, "attack", "fighting", *parts)), parry


@dataclass(frozen=True, slots=True)
class Hook(FigureCommand):
    target: str
    contest: bool = False
    manner: Manner = Manner()

    def run(self, play: Play) -> Steps:
        take_turn(play, self)
        check_target(play, self.who, self.target)
        use_action(play, self.who, "hook", self.manner.actions)
        for bearer in (self.who, self.target):
            if not play.profile(bearer).shield:
                raise Refusal(No.NO_SHIELD, "no-shield", who=play.name(bearer))
        check_reach(play, self.who, self.target)
        ask, parry = plan_hook(play.scene, self.who, self.target, self.manner)
        use_upper_hand(play, self.who, self.target)
        if self.manner.wild:
            change_turn(play, self.who, replace(play.scene.figure(self.who).turn, wild=True))
        about = phrase("hook", who=play.name(self.who), target=play.name(self.target))
        return [HookRoll(ask=ask, about=about, against=parry, who=self.who, target=self.target, contest=self.contest)]


def _set_hooked(play: Play, who: str, *, hooked: bool) -> None:
    play.put_figure(replace(play.scene.figure(who), hooked=hooked))


@dataclass(frozen=True, slots=True, kw_only=True)
class HookRoll(Duel):
    contest: bool

    def resolve(self, play: Play, roll: Roll) -> Steps:
        if not self.succeeds(roll):
            play.tell("hook-missed", **self.names(play))
            return ()
        _set_hooked(play, self.target, hooked=True)
        play.tell("hooked", **self.names(play))
        if not self.contest:
            return ()
        ask = play.scene.ask(self.who, "strength", "strength", *turn_parts(play.scene.figure(self.who).turn))
        reply = play.scene.ask(self.target, "strength", "strength")
        return oppose(HoldOn, phrase("contest", who=play.name(self.who)), ask, reply)


@dataclass(frozen=True, slots=True, kw_only=True)
class HoldOn(Reply):
    def outcome(self, play: Play, lead: int) -> Steps:
        if lead == 0:
            play.tell("contest-tied")
            return ()
        _set_hooked(play, self.target, hooked=False)
        if lead > 0 or lead <= -RAISE:
            loser = play.profile(self.target if lead > 0 else self.who)
            if loser.shield:
                ground.drop(play, loser.character.id, loser.shield.id)
            play.tell("shield-torn-away", who=loser.name)
        else:
            _set_hooked(play, self.who, hooked=True)
            play.tell("hook-turned", **self.names(play))
        return ()


@dataclass(frozen=True, slots=True)
class Pull(FigureCommand):
    """Pull a thing out of `target`'s shield, which may be his own: the oldest, unless `item` says which."""

    target: str
    item: int | None = None
    actions: int = 1

    def run(self, play: Play) -> Steps:
        take_turn(play, self)
        play.check_free(play.scene.figure(self.target).id)
        use_action(play, self.who, "pull", self.actions)
        bearer = play.profile(self.target)
        if not bearer.shield:
            raise Refusal(No.NO_SHIELD, "no-shield", who=bearer.name)
        item = next((item for item in bearer.shield.stuck if self.item in (None, item.id)), None)
        if not item:
            raise Refusal(No.NO_WEAPON, "nothing-stuck", who=bearer.name)
        if self.target != self.who:
            check_reach(play, self.who, self.target)
        ask = play.scene.ask(self.who, "strength", "strength", *action_parts(play.scene, self.who, self.target))
        use_upper_hand(play, self.who, self.target)
        about = phrase("pull", who=play.name(self.who), item=bearer.item_name(item))
        return [PullRoll(ask=ask, about=about, who=self.who, target=self.target, item=item.id)]


@dataclass(frozen=True, slots=True, kw_only=True)
class PullRoll(Duel):
    item: int

    def resolve(self, play: Play, roll: Roll) -> Steps:
        shield = play.profile(self.target).shield
        item = next((item for item in shield.stuck if item.id == self.item), None) if shield else None
        if not shield or not item or not roll.successes():
            play.tell("pull-failed", **self.about.facts)
            return ()
        stuck = tuple(other for other in shield.stuck if other is not item)
        play.put(pack.with_item(play.character(self.target), replace(shield, stuck=stuck)))
        puller = play.character(self.who)
        if pack.has_hand_for(puller, item, play.catalogue):
            play.put(pack.equip(pack.receive(puller, item, play.catalogue), item, play.catalogue))
            play.tell("pulled", **self.about.facts)
        else:
            ground.let_fall(play, play.scene.figure(self.who).cell, item)
            play.tell("pulled-and-fell", **self.about.facts)
        if roll.successes() == 1:
            return ()
        ask = Ask(self.who, "damage", (6,), Count.PLAIN)
        return [Splinters(ask=ask, about=phrase("shield-damage", **self.names(play)), target=self.target)]


@dataclass(frozen=True, slots=True, kw_only=True)
class Splinters(RollStep):
    """What a raise on the pull does to the shield."""

    target: str

    def involves(self, play: Play) -> tuple[str, ...]:
        return (self.ask.roller, self.target)

    def resolve(self, play: Play, roll: Roll) -> Steps:
        ground.damage_shield(play, play.name(self.ask.roller), self.target, roll.total)
        return ()
