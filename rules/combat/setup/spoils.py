"""What is left to take after a fight."""

from decimal import Decimal

from rules.board.cells import Cell
from rules.combat import ground
from rules.core.refusal import No, Refusal
from rules.core.values import replace
from rules.derived.scene import Scene
from rules.engine.commands import FigureCommand
from rules.engine.play import Play
from rules.engine.steps import Steps, stored_step
from rules.events.turns import Loots
from rules.shop.chest import parted
from rules.state import pack
from rules.state.character import Item, Lot
from rules.state.encounter import Side


def spoils(scene: Scene) -> list[tuple[str | None, Item]]:
    """What lies on the ground, or on foes who fell or were taken, each with its owner."""
    foes = (scene.profile(it.id).character for it in scene.encounter.figures.values() if it.side is Side.FOES)
    fallen = [it.id for it in foes if it.lot is Lot.CAPTIVE or (it.out and it.lot not in (Lot.FLED, Lot.FRIEND))]
    carried = [(who, item) for who in fallen for item in scene.profile(who).character.items]
    takeable = [(who, item) for who, item in carried if not scene.profile(who).gear(item).natural]
    return [*((None, lying.item) for lying in scene.encounter.ground), *takeable]


def loose_spoils(scene: Scene) -> list[tuple[str | None, Item]]:
    """As `spoils`, with what is stuck in a shield as a thing by itself."""
    return [(owner, it) for owner, item in spoils(scene) for it in (replace(item, stuck=()), *item.stuck)]


def take_spoil(play: Play, item_id: int, count: int) -> Item:
    """So many of one of the `loose_spoils`. What was stuck in a shield that is taken is left on the ground."""
    for owner, item in spoils(play.scene):
        if item.id == item_id:
            taken, rest = parted(play, item, count)
            ground.let_fall(play, _leave(play, owner, item, rest), *item.stuck)
            return replace(taken, stuck=(), paid=Decimal(0))
        for stuck in (it for it in item.stuck if it.id == item_id):
            taken, rest = parted(play, stuck, count)
            still = tuple(filter(None, (rest if it is stuck else it for it in item.stuck)))
            _leave(play, owner, item, replace(item, stuck=still))
            return replace(taken, paid=Decimal(0))
    raise Refusal(No.IMPOSSIBLE, "gone")


def _leave(play: Play, owner: str | None, item: Item, rest: Item | None) -> Cell:
    """Put what is left of a thing in its place. Returns where that is."""
    if owner:
        character = play.character(owner)
        play.put(pack.with_item(character, rest) if rest else pack.without(character, item))
        return play.scene.figure(owner).cell
    cell = next(it.cell for it in play.scene.encounter.ground if it.item.id == item.id)
    ground.lift(play, item.id)
    ground.let_fall(play, cell, *([rest] if rest else []))
    return cell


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
