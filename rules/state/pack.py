"""A character's things and where they are. Each function returns a new character."""

from rules.catalogue.catalogue import Catalogue
from rules.catalogue.entries import Gear
from rules.core.facts import Label
from rules.core.refusal import No, Refusal
from rules.core.values import replace
from rules.state.character import Character, Item, Place

A_QUIVER = 20


def item_name(item: Item, catalogue: Catalogue) -> Label:
    return Label.same(item.name) if item.name else catalogue.item(item.gear).name


def is_split(item: Item, catalogue: Catalogue) -> bool:
    gear = catalogue.item(item.gear)
    return bool(gear.shield) and item.damage >= gear.durability


def find(character: Character, item_id: int) -> Item:
    for item in character.items:
        if item.id == item_id:
            return item
    raise Refusal(No.NO_WEAPON, "no-such-item", who=character.name)


def with_item(character: Character, changed: Item) -> Character:
    return replace(character, items=tuple(changed if item.id == changed.id else item for item in character.items))


def without(character: Character, item: Item, count: int | None = None) -> Character:
    """Take away an item, or so many of a stack."""
    if count is not None and count < item.count:
        return with_item(character, replace(item, count=item.count - count))
    return replace(character, items=tuple(kept for kept in character.items if kept.id != item.id))


def receive(character: Character, item: Item, catalogue: Catalogue) -> Character:
    """Put an item in the pack, on top of its like if it stacks."""
    return replace(character, items=piled(character.items, replace(item, place=Place.PACK), catalogue))


def piled(items: tuple[Item, ...], item: Item, catalogue: Catalogue) -> tuple[Item, ...]:
    for pile in items if catalogue.item(item.gear).stacks else ():
        if replace(item, id=pile.id, count=pile.count) == pile:
            return tuple(replace(pile, count=pile.count + item.count) if it is pile else it for it in items)
    return (*items, item)


def receive_and_equip(character: Character, item: Item, catalogue: Catalogue) -> Character:
    """As `receive`, but a first weapon or shield goes to the hand, and better armour is put on."""
    character = receive(character, item, catalogue)
    gear = catalogue.item(item.gear)
    if gear.armor:
        worn = [catalogue.item(other.gear).armor for other in _worn_there(character, gear, catalogue)]
        wanted = gear.armor.covers != "horse" and all(armor and armor.bonus < gear.armor.bonus for armor in worn)
    else:
        armed = any(other.place is Place.HAND for other in character.items)
        wanted = bool(gear.shield or (gear.weapon and not armed)) and has_hand_for(character, item, catalogue)
    return equip(character, item, catalogue) if wanted else character


def fill_hands(character: Character, catalogue: Catalogue) -> Character:
    """The first weapon, the first shield if a hand is free, and the best armour."""
    items = sorted(character.items, key=lambda item: bool(catalogue.item(item.gear).shield))
    dressed = replace(character, items=())
    for item in items:
        stays = item.place is Place.SHIP
        dressed = (
            replace(dressed, items=(*dressed.items, item)) if stays else receive_and_equip(dressed, item, catalogue)
        )
    return replace(dressed, items=tuple(sorted(dressed.items, key=lambda item: item.id)))


def refitted(character: Character, catalogue: Catalogue) -> Character:
    """What cannot be in hand or worn as it is, such as a shield beside a two-handed sword, goes to the pack."""
    in_use = [item for item in character.items if item.held or item.place is Place.WORN]
    for item in in_use:
        character = with_item(character, replace(item, place=Place.PACK))
    for item in sorted(in_use, key=lambda item: item.place is Place.OFF_HAND):
        gear = catalogue.item(item.gear)
        if has_hand_for(character, item, catalogue) if gear.weapon or gear.shield else can_equip(item, catalogue):
            character = equip(character, item, catalogue)
    return character


def can_equip(item: Item, catalogue: Catalogue) -> bool:
    gear = catalogue.item(item.gear)
    return not gear.natural and not is_split(item, catalogue) and bool(not gear.stacks or gear.effects)


def has_hand_for(character: Character, item: Item, catalogue: Catalogue) -> bool:
    return can_equip(item, catalogue) and not _hand_for(character, item, catalogue)[1]


def equip(character: Character, item: Item, catalogue: Catalogue) -> Character:
    """Take in hand or put on. Whatever is in the way goes to the pack."""
    gear = catalogue.item(item.gear)
    if gear.weapon or gear.shield:
        place, in_the_way = _hand_for(character, item, catalogue)
    else:
        place, in_the_way = Place.WORN, _worn_there(character, gear, catalogue)
    for other in in_the_way:
        character = with_item(character, replace(other, place=Place.PACK))
    return with_item(character, replace(item, place=place))


def _hand_for(character: Character, item: Item, catalogue: Catalogue) -> tuple[Place, list[Item]]:
    """The hand that would take this item, and what it would have to put away."""
    gear = catalogue.item(item.gear)
    held = [other for other in character.items if other.held and other.id != item.id]
    if _takes_both(gear) or any(_takes_both(catalogue.item(other.gear)) for other in held):
        return (Place.OFF_HAND if gear.shield else Place.HAND), held
    main = [other for other in held if other.place is Place.HAND]
    off = [other for other in held if other.place is Place.OFF_HAND]
    return (Place.OFF_HAND, off) if gear.shield or (main and not off) else (Place.HAND, main)


def _takes_both(gear: Gear) -> bool:
    return bool(gear.weapon and gear.weapon.two_hands)


def _worn_there(character: Character, gear: Gear, catalogue: Catalogue) -> list[Item]:
    worn = [(item, catalogue.item(item.gear).armor) for item in character.items if item.place is Place.WORN]
    return [item for item, armor in worn if armor and gear.armor and armor.covers == gear.armor.covers]
