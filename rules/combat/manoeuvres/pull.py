"""House rule 11: pulling a stuck weapon out of a shield."""

from rules.combat import ground
from rules.combat.manoeuvres.base import check_shield, start_action
from rules.combat.shields.durability import damage_shield
from rules.combat.turns.turn import (
    action_parts,
    use_upper_hand,
)
from rules.core.facts import Label
from rules.core.refusal import No, Refusal
from rules.core.values import replace
from rules.derived.scene import Scene
from rules.dice.roll import Ask, Count, Roll
from rules.engine.actions import Action, Menu, Preview, Words, declare
from rules.engine.commands import FigureCommand
from rules.engine.opposed import RollOnAnother
from rules.engine.play import Play
from rules.engine.steps import RollStep, Steps, stored_step
from rules.engine.takes import Target, Thing
from rules.events.manoeuvres import Pulled, PulledAndFell, PullFailed
from rules.events.rolls import RollForPull, RollForShieldDamage
from rules.state import pack
from rules.state.character import Item


@stored_step("pull")
class Pull(FigureCommand):
    """Pull a thing out of `target`'s shield, which may be his own: the oldest, unless `item` says which."""

    target: str
    item: int | None = None
    actions: int = 1

    def run(self, play: Play) -> Steps:
        start_action(play, self)
        bearer = play.profile(self.target)
        item = next((item for item in _stuck(play.scene, self.target) if self.item in (None, item.id)), None)
        if not item:
            raise Refusal(No.NO_WEAPON, "nothing-stuck", who=bearer.name)
        ask = _preview(play.scene, self).ask
        use_upper_hand(play, self.who, self.target)
        about = RollForPull(who=play.named(self.who), item=bearer.item_name(item))
        return [PullRoll(ask=ask, about=about, who=self.who, target=self.target, item=item.id)]


def _stuck(scene: Scene, bearer: str) -> tuple[Item, ...]:
    shield = scene.profile(bearer).shield
    return shield.stuck if shield else ()


def _check_stuck(play: Play, who: str, bearer: str) -> None:
    check_shield(play, bearer)
    if not _stuck(play.scene, bearer):
        raise Refusal(No.NO_WEAPON, "nothing-stuck", who=play.name(bearer))


def _preview(scene: Scene, it: Pull) -> Preview:
    return Preview(scene.ask(it.who, "strength", "strength", *action_parts(scene, it.who, it.target, it.actions)))


PULL = declare(
    Action(
        verb="pull",
        name=Label("Pull out", "Вытащить"),
        command=Pull,
        menu=Menu.ITEMS,
        target=Target(check=_check_stuck, anyone=True),
        item=Thing(offered=_stuck, of_target=True),
        reach=lambda scene, it: int(it.target != it.who),
        preview=_preview,
        main_roll="strength",
        words=Words(
            ru="вытаскивать|вытащить|выдёргивать|выдернуть|вырывать|вырвать|вынимать|вынуть + из + щит, "
            "выдирать|выдрать|извлекать|извлечь|тянуть|тащить|доставать|достать|дёргать + из + щит, "
            "вытаскивать|вытащить|выдёргивать|выдернуть|вынимать|вынуть + дротик|копьё|топор|меч|секира|застрять, "
            "вырывать|вырвать|выдирать|выдрать|высвобождать|высвободить + дротик|копьё|топор|меч|секира|застрять, "
            "освобождать|освободить|очищать|очистить + щит",
            en="pull|yank|wrench|tug|rip|tear|work|pry|get|remove + out|from|free + shield, "
            "pull|yank|wrench|tug|rip|pry|work + out|free|loose + javelin|spear",
        ),
    )
)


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
        return [PullDamageRoll(ask=ask, about=RollForShieldDamage(**self.names(play)), target=self.target)]


@stored_step("splinters", kw_only=True)
class PullDamageRoll(RollStep):
    """What a raise on the pull does to the shield."""

    target: str

    def involves(self, play: Play) -> tuple[str, ...]:
        return (self.ask.roller, self.target)

    def resolve(self, play: Play, roll: Roll) -> Steps:
        damage_shield(play, self.target, roll.total)
        return ()
