"""What is left to take after a fight."""

from decimal import Decimal

from rules.combat import ground
from rules.core.values import replace
from rules.derived.scene import Scene
from rules.engine.commands import FigureCommand
from rules.engine.play import Play
from rules.engine.steps import Steps, stored_step
from rules.events.turns import Loots
from rules.state import pack
from rules.state.character import Item
from rules.state.encounter import Side


def spoils(scene: Scene) -> list[tuple[str | None, Item]]:
    """What lies on the ground or on fallen foes, each with its owner."""
    fallen = [it.id for it in scene.encounter.figures.values() if it.side is Side.FOES and scene.is_out(it.id)]
    carried = [(who, item) for who in fallen for item in scene.profile(who).character.items]
    takeable = [(who, item) for who, item in carried if not scene.profile(who).gear(item).natural]
    return [*((None, lying.item) for lying in scene.encounter.ground), *takeable]


@stored_step("loot")
class Loot(FigureCommand):
    """Hand spoils to a hero, who need not be on the board."""

    items: tuple[int, ...]

    def run(self, play: Play) -> Steps:
        owners = {item.id: owner for owner, item in spoils(play.enter(self.encounter))}
        for item_id in self.items:
            owner = owners.get(item_id)
            item = (owner and ground.take_from(play, owner, item_id)) or ground.lift(play, item_id)
            item = replace(item, paid=Decimal(0))
            play.put(pack.receive_and_equip(play.character(self.who), item, play.catalogue))
            play.tell(Loots(who=play.named(self.who), item=pack.item_name(item, play.catalogue)))
        return ()
