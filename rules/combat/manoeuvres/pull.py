"""House rule 11: pulling a stuck weapon out of a shield."""

from rules.combat import ground
from rules.combat.attack.reach import check_reach
from rules.combat.shields.durability import damage_shield
from rules.combat.turns.turn import (
    action_parts,
    take_turn,
    use_action,
    use_upper_hand,
)
from rules.core.facts import Label
from rules.core.refusal import No, Refusal
from rules.core.values import replace
from rules.dice.roll import Ask, Count, Roll
from rules.engine.commands import FigureCommand
from rules.engine.opposed import RollOnAnother
from rules.engine.play import Play
from rules.engine.steps import RollStep, Steps, stored_step
from rules.events.manoeuvres import Pulled, PulledAndFell, PullFailed
from rules.events.rolls import RollForPull, RollForShieldDamage
from rules.state import pack


@stored_step("pull")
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
        about = RollForPull(who=play.named(self.who), item=bearer.item_name(item))
        return [PullRoll(ask=ask, about=about, who=self.who, target=self.target, item=item.id)]


@stored_step("pull-roll", kw_only=True)
class PullRoll(RollOnAnother):
    item: int

    @property
    def _name(self) -> Label:
        assert isinstance(self.about, RollForPull)
        return self.about.item

    def resolve(self, play: Play, roll: Roll) -> Steps:
        shield = play.profile(self.target).shield
        item = next((item for item in shield.stuck if item.id == self.item), None) if shield else None
        if not shield or not item or not roll.successes():
            play.tell(PullFailed(who=play.named(self.ask.roller), item=self._name))
            return ()
        stuck = tuple(other for other in shield.stuck if other is not item)
        play.put(pack.with_item(play.character(self.target), replace(shield, stuck=stuck)))
        puller = play.character(self.who)
        if pack.has_hand_for(puller, item, play.catalogue):
            play.put(pack.equip(pack.receive(puller, item, play.catalogue), item, play.catalogue))
            play.tell(Pulled(who=play.named(self.ask.roller), item=self._name))
        else:
            ground.let_fall(play, play.scene.figure(self.who).cell, item)
            play.tell(PulledAndFell(who=play.named(self.ask.roller), item=self._name))
        if roll.successes() == 1:
            return ()
        ask = Ask(self.who, "damage", (6,), Count.PLAIN)
        return [Splinters(ask=ask, about=RollForShieldDamage(**self.names(play)), target=self.target)]


@stored_step("splinters", kw_only=True)
class Splinters(RollStep):
    """What a raise on the pull does to the shield."""

    target: str

    def involves(self, play: Play) -> tuple[str, ...]:
        return (self.ask.roller, self.target)

    def resolve(self, play: Play, roll: Roll) -> Steps:
        damage_shield(play, self.target, roll.total)
        return ()
