"""House rule 13: hooking a shield."""

from rules.combat import ground
from rules.combat.attack.modifiers import WILD, melee_parts, sight_parts
from rules.combat.attack.parry import parry_against
from rules.combat.attack.roll import counterattack
from rules.combat.manoeuvres.base import check_shield, start_action
from rules.combat.turns.turn import (
    action_parts,
    change_turn,
    check_unbound,
    declared_turn,
    turn_parts,
    use_upper_hand,
)
from rules.core.facts import Label
from rules.core.sums import Sum
from rules.core.values import replace
from rules.derived.scene import Scene
from rules.dice.roll import RAISE, Ask, Roll
from rules.engine.actions import Action, Menu, Preview, Words, declare
from rules.engine.commands import FigureCommand
from rules.engine.manner import Manner
from rules.engine.opposed import Reply, RollOnAnother, oppose
from rules.engine.play import Play
from rules.engine.steps import Steps, stored_step
from rules.engine.takes import Option, Target
from rules.events.manoeuvres import ContestTied, Hooked, HookMissed, HookTurned, ShieldTornAway
from rules.events.rolls import RollForHook, RollForShieldContest


def plan_hook(scene: Scene, who: str, target: str, manner: Manner) -> tuple[Ask, Sum]:
    """The roll, and the Parry without the shield's bonus that it must meet."""
    attacker, victim = scene.figure(who), scene.figure(target)
    wild = [WILD] if manner.wild or declared_turn(scene, who, 1).wild else []
    parts = [*action_parts(scene, who, target, manner.actions), *wild, *melee_parts(scene, attacker, victim)]
    parts += sight_parts(scene, attacker, victim, manner, missile=False)
    parry, _ = parry_against(scene, victim, attacker.cell, past_shield=True)
    return manner.adjust(scene.ask(who, "attack", "fighting", *parts)), parry


@stored_step("hook")
class Hook(FigureCommand):
    target: str
    contest: bool = False
    manner: Manner = Manner()

    def run(self, play: Play) -> Steps:
        start_action(play, self)
        check_unbound(play, self.who)
        ask, parry = plan_hook(play.scene, self.who, self.target, self.manner)
        use_upper_hand(play, self.who, self.target)
        if self.manner.wild:
            change_turn(play, self.who, replace(play.scene.figure(self.who).turn, wild=True))
        about = RollForHook(who=play.named(self.who), target=play.named(self.target))
        return [HookRoll(ask=ask, about=about, against=parry, who=self.who, target=self.target, contest=self.contest)]


HOOK = declare(
    Action(
        verb="hook",
        name=Label("Hook", "Зацеп"),
        command=Hook,
        menu=Menu.NONE,
        target=Target(check=lambda play, who, target: check_shield(play, target)),
        manner=("wild",),
        options=(Option("contest", bool),),
        needs=check_shield,
        reach=1,
        preview=lambda scene, it: Preview(*plan_hook(scene, it.who, it.target, it.manner)),
        main_roll="attack",
        words=Words(
            ru="зацеп, зацепить, зацеплять, цеплять, подцепить, подцеплять, поддеть|поддевать + щит, хук, хукать, "
            "крюк + щит, оттягивать|оттянуть|отводить|отвести + щит",
            en="hook",
        ),
    )
)


def _set_hooked(play: Play, who: str, *, hooked: bool) -> None:
    play.put_figure(replace(play.scene.figure(who), hooked=hooked))


@stored_step("hook-roll", kw_only=True)
class HookRoll(RollOnAnother):
    contest: bool

    def resolve(self, play: Play, roll: Roll) -> Steps:
        if not self.succeeds(roll):
            play.tell(HookMissed(**self.names(play)))
            return counterattack(play, self.target, self.who)
        _set_hooked(play, self.target, hooked=True)
        play.tell(Hooked(**self.names(play)))
        if not self.contest:
            return ()
        ask = play.scene.ask(self.who, "strength", "strength", *turn_parts(play.scene.figure(self.who).turn))
        reply = play.scene.ask(self.target, "strength", "strength")
        return oppose(ShieldContestReply, RollForShieldContest(who=play.named(self.who)), ask, reply)


@stored_step("hold-on", kw_only=True)
class ShieldContestReply(Reply):
    def outcome(self, play: Play, lead: int) -> Steps:
        if lead == 0:
            play.tell(ContestTied())
            return ()
        _set_hooked(play, self.target, hooked=False)
        if lead > 0 or lead <= -RAISE:
            loser = play.profile(self.target if lead > 0 else self.who)
            if loser.shield:
                ground.drop(play, loser.character.id, loser.shield.id)
            play.tell(ShieldTornAway(who=loser.named))
        else:
            _set_hooked(play, self.who, hooked=True)
            play.tell(HookTurned(**self.names(play)))
        return ()
