"""Drawing, dropping and picking up."""

from collections.abc import Sequence

from rules.catalogue.catalogue import Catalogue
from rules.catalogue.entries import Stat
from rules.combat import ground
from rules.combat.manoeuvres.base import start_action
from rules.combat.turns.turn import take_turn, use_action
from rules.core.facts import Label
from rules.core.refusal import No, Refusal
from rules.derived.profile import Profile
from rules.derived.scene import Scene
from rules.engine.actions import Action, Menu, Words, declare
from rules.engine.commands import FigureCommand
from rules.engine.play import Play
from rules.engine.steps import Steps, stored_step
from rules.engine.takes import Thing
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
        if not draws_for_free(play.profile(self.who)):
            use_action(play, self.who, f"draw:{self.item}", self.actions)
        character = play.character(self.who)
        item = pack.find(character, self.item)
        name = pack.item_name(item, play.catalogue)
        if not _can_draw(item, play.catalogue):
            raise Refusal(No.NO_WEAPON, "cannot-draw", item=name)
        play.put(pack.equip(character, item, play.catalogue))
        play.tell(Draws(who=character.named, item=name))
        return ()


def draws_for_free(profile: Profile) -> bool:
    return bool(profile.bonus(Stat.FREE_DRAW))


def _can_draw(item: Item, catalogue: Catalogue) -> bool:
    return item.place is Place.PACK and pack.can_equip(item, catalogue)


def _carried(scene: Scene, who: str) -> Sequence[Item]:
    return scene.profile(who).character.items


def _to_draw(scene: Scene, who: str) -> list[Item]:
    profile = scene.profile(who)
    return [it for it in _carried(scene, who) if _can_draw(it, profile.catalogue) and not profile.gear(it).armor]


DRAW = declare(
    Action(
        verb="draw",
        name=Label("Draw", "Достать"),
        command=Draw,
        menu=Menu.ITEMS,
        item=Thing(
            offered=_to_draw,
            others=lambda scene, who: sorted(_carried(scene, who), key=lambda it: it.place is not Place.PACK),
        ),
        words=Words(
            ru="доставать, достать, выхватывать, выхватить, вынимать, вынуть, вытаскивать, вытащить, обнажать, "
            "обнажить, извлекать, брать, взять, хватать, схватить, менять, сменить, "
            "вытаскивать|вытащить|выдёргивать|выдернуть|вынимать|вынуть + дротик|копьё|топор|меч|секира",
            en="draw, unsheathe, ready, pull|take|get|whip + out, pull + out + javelin|spear, grab, switch to, equip",
        ),
    )
)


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


DROP = declare(
    Action(
        verb="drop",
        name=Label("Drop", "Бросить на землю"),
        command=Drop,
        menu=Menu.ITEMS,
        item=Thing(offered=lambda scene, who: scene.profile(who).hands, others=_carried),
        words=Words(
            ru="бросать, бросить, ронять, уронить, отбрасывать, отбросить, выбрасывать, выбросить, сбрасывать, "
            "сбросить, скидывать, скинуть, отшвыривать, отшвырнуть",
            en="drop, discard, ditch, let go, throw|toss|cast + away|aside|down",
        ),
    )
)


def _lying(scene: Scene, who: str) -> list[Lying]:
    """The nearest first."""
    return sorted(scene.encounter.ground, key=lambda it: scene.figure(who).cell.distance(it.cell))


def _at_his_feet(scene: Scene, who: str) -> list[Item]:
    cell = scene.figure(who).cell
    return [it.item for it in _lying(scene, who) if it.cell == cell or scene.terrain.adjacent(cell, it.cell)]


@stored_step("pick-up")
class PickUp(FigureCommand):
    """From his own cell or an adjacent one: to a free hand, or else to the pack."""

    item: int
    actions: int = 1

    def run(self, play: Play) -> Steps:
        start_action(play, self, counts_as=f"pick-up:{self.item}")
        near = any(item.id == self.item for item in _at_his_feet(play.scene, self.who))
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


PICK_UP = declare(
    Action(
        verb="pick-up",
        name=Label("Pick up", "Подобрать"),
        command=PickUp,
        menu=Menu.ITEMS,
        item=Thing(offered=_at_his_feet, others=lambda scene, who: [it.item for it in _lying(scene, who)]),
        words=Words(
            ru="подбирать, подобрать, поднимать, поднять, подхватывать, подхватить, хватать, схватить",
            en="pick + up, retrieve, grab, scoop",
        ),
    )
)
