"""Snatching up an improvised weapon."""

from rules.combat.manoeuvres.base import start_action
from rules.core.facts import Label
from rules.core.refusal import No, Refusal
from rules.derived.scene import Scene
from rules.engine.actions import Action, Words, declare
from rules.engine.commands import FigureCommand
from rules.engine.play import Play
from rules.engine.steps import Steps, stored_step
from rules.engine.takes import Option
from rules.events.turns import PicksUp
from rules.state import pack
from rules.state.character import Item

_SIZES = {size: f"{size}-improvised-weapon" for size in ("small", "medium", "large")}


@stored_step("improvise")
class Improvise(FigureCommand):
    """Snatch up an oar or a stool: one of the catalogue's improvised weapons."""

    gear: str
    actions: int = 1

    def run(self, play: Play) -> Steps:
        start_action(play, self)
        gear, item = play.catalogue.item(self.gear), Item(play.new_id(), self.gear)
        if self.gear not in _improvised(play.scene, self.who):
            raise Refusal(No.NO_WEAPON, "cannot-draw", item=gear.name)
        play.put(pack.equip(pack.receive(play.character(self.who), item, play.catalogue), item, play.catalogue))
        play.tell(PicksUp(who=play.named(self.who), item=gear.name))
        return ()


def _improvised(scene: Scene, who: str) -> dict[str, Label]:
    return {it.id: it.name for it in scene.campaign.catalogue.gear.values() if it.weapon and it.weapon.improvised}


IMPROVISE = declare(
    Action(
        verb="improvise",
        name=Label("Snatch up something", "Схватить что под руку попало"),
        command=Improvise,
        options=(Option("gear", _SIZES, written_as="size", offered=_improvised),),
        words=Words(
            ru="хватать|схватить|подбирать|подобрать|брать|взять + весло|табурет|скамья|полено|палка|кочерга|подручный",
            en="grab|snatch + oar|stool|bench|log|stick|improvised",
        ),
    )
)
