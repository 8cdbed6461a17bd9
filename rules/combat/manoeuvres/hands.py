"""Drawing, dropping and picking up."""

from rules.catalogue.entries import Stat
from rules.combat import ground
from rules.combat.turns.turn import take_turn, use_action
from rules.core.refusal import No, Refusal
from rules.derived.scene import Scene
from rules.engine.commands import FigureCommand
from rules.engine.play import Play
from rules.engine.steps import Steps, stored_step
from rules.events.turns import Draws, Drops, PicksUp
from rules.state import pack
from rules.state.character import Item, Place
from rules.state.encounter import Lying


@stored_step("draw")
class Draw(FigureCommand):
    """Take a thing from the pack in hand. What is in the way is put away."""

    item: int
    actions: int = 1

    def run(self, play: Play) -> Steps:
        take_turn(play, self)
        if not play.profile(self.who).bonus(Stat.FREE_DRAW):
            use_action(play, self.who, f"draw:{self.item}", self.actions)
        character = play.character(self.who)
        item = pack.find(character, self.item)
        name = pack.item_name(item, play.catalogue)
        if item.place is not Place.PACK or not pack.can_equip(item, play.catalogue):
            raise Refusal(No.NO_WEAPON, "cannot-draw", item=name)
        play.put(pack.equip(character, item, play.catalogue))
        play.tell(Draws(who=character.named, item=name))
        return ()


@stored_step("drop")
class Drop(FigureCommand):
    """Free, so a Shaken figure may do it too."""

    item: int

    def run(self, play: Play) -> Steps:
        take_turn(play, self)
        profile = play.profile(self.who)
        item = pack.find(profile.character, self.item)
        if item.place is Place.SHIP or profile.gear(item).natural:
            raise Refusal(No.NO_WEAPON, "not-in-hand", who=profile.name)
        ground.drop(play, self.who, item.id)
        play.tell(Drops(who=profile.named, item=profile.item_name(item)))
        return ()


def within_reach(scene: Scene, who: str) -> list[Lying]:
    cell = scene.figure(who).cell
    return [lying for lying in scene.encounter.ground if lying.cell == cell or scene.terrain.adjacent(cell, lying.cell)]


@stored_step("pick-up")
class PickUp(FigureCommand):
    """From his own cell or an adjacent one: to a free hand, or else to the pack."""

    item: int
    actions: int = 1

    def run(self, play: Play) -> Steps:
        take_turn(play, self)
        use_action(play, self.who, f"pick-up:{self.item}", self.actions)
        near = any(lying.item.id == self.item for lying in within_reach(play.scene, self.who))
        item = ground.lift(play, self.item)
        name = pack.item_name(item, play.catalogue)
        if not near:
            play.forbid(No.TOO_FAR, "lies-too-far", item=name)
        character = pack.receive(play.character(self.who), item, play.catalogue)
        gear = play.catalogue.item(item.gear)
        if (gear.weapon or gear.shield) and pack.has_hand_for(character, item, play.catalogue):
            character = pack.equip(character, item, play.catalogue)
        play.put(character)
        play.tell(PicksUp(who=character.named, item=name))
        return ()


@stored_step("improvise")
class Improvise(FigureCommand):
    """Snatch up an oar or a stool: one of the catalogue's improvised weapons."""

    gear: str
    actions: int = 1

    def run(self, play: Play) -> Steps:
        take_turn(play, self)
        use_action(play, self.who, "improvise", self.actions)
        gear, item = play.catalogue.item(self.gear), Item(play.new_id(), self.gear)
        if not (gear.weapon and gear.weapon.improvised):
            raise Refusal(No.NO_WEAPON, "cannot-draw", item=gear.name)
        play.put(pack.equip(pack.receive(play.character(self.who), item, play.catalogue), item, play.catalogue))
        play.tell(PicksUp(who=play.named(self.who), item=gear.name))
        return ()
