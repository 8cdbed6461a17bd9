"""Things that leave a figure's hands: to the ground, or into a shield."""

from rules.board.cells import Cell
from rules.character import pack
from rules.character.character import Item, Place
from rules.fight.encounter import Lying
from rules.play import Play
from rules.refusal import No, Refusal
from rules.values import replace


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


def damage_shield(play: Play, attacker: str, bearer: str, damage: int) -> bool:
    """House rule 4. Returns whether the shield still stands. `attacker` is a name."""
    profile = play.profile(bearer)
    if not (shield := profile.shield):
        return False
    before = profile.durability_left(shield)
    shield = replace(shield, damage=shield.damage + min(before, max(0, damage)))
    after = profile.durability_left(shield)
    if after:
        play.put(pack.with_item(profile.character, shield))
        play.tell("shield-damaged", who=attacker, target=profile.name, before=before, after=after)
    else:
        take_from(play, bearer, shield.id)
        let_fall(play, play.scene.figure(bearer).cell, replace(shield, stuck=()), *shield.stuck)
        play.tell("shield-split", who=attacker, target=profile.name)
    return bool(after)


def stick(play: Play, who: str, item_id: int, bearer: str) -> None:
    """House rules 8 to 10."""
    shield = play.profile(bearer).shield
    if shield and (item := take_from(play, who, item_id)):
        stuck = (*shield.stuck, replace(item, place=Place.PACK))
        play.put(pack.with_item(play.character(bearer), replace(shield, stuck=stuck)))
        bonus = play.profile(bearer).shield_bonus.total
        play.tell("stuck", item=pack.item_name(item, play.catalogue), target=play.name(bearer), bonus=f"{bonus:+}")
