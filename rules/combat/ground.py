"""Things that leave a figure's hands, and lie on the ground."""

from rules.board.cells import Cell
from rules.core.refusal import No, Refusal
from rules.core.values import replace
from rules.engine.play import Play
from rules.state import pack
from rules.state.character import Item, Place
from rules.state.encounter import Lying


def let_fall(play: Play, cell: Cell, *items: Item) -> None:
    encounter = play.scene.encounter
    fallen = (Lying(cell, replace(item, place=Place.PACK)) for item in items)
    play.put_encounter(replace(encounter, ground=(*encounter.ground, *fallen)))


def lift(play: Play, item_id: int) -> Item:
    encounter = play.scene.encounter
    for lying in encounter.ground:
        if lying.item.id == item_id:
            play.put_encounter(replace(encounter, ground=tuple(it for it in encounter.ground if it is not lying)))
            return lying.item
    raise Refusal(No.NO_WEAPON, "gone")


def take_from(play: Play, who: str, item_id: int) -> Item | None:
    """Take an item off him. It may be gone already: the GM can move things while a roll is awaited."""
    character = play.character(who)
    item = next((item for item in character.items if item.id == item_id), None)
    if item:
        play.put(pack.without(character, item))
    return item


def drop(play: Play, who: str, item_id: int, cell: Cell | None = None) -> None:
    if item := take_from(play, who, item_id):
        let_fall(play, cell or play.scene.figure(who).cell, item)
