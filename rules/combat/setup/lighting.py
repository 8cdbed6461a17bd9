"""The GM's say in what is seen: the fog of war, fires and torches."""

from typing import Literal

from rules.board.cell_sets import NO_CELLS, CellSet
from rules.board.cells import Cell
from rules.catalogue.catalogue import Catalogue
from rules.catalogue.entries import Stat
from rules.core.values import replace
from rules.engine.commands import FigureCommand
from rules.engine.play import Play
from rules.engine.steps import Step, Steps, stored_step
from rules.events.sheet import Given
from rules.events.sight import FireSet, FogSet, TorchSet
from rules.state import pack
from rules.state.character import Character, Item, Place

TORCH = "torch"
Brush = Literal["reveal", "cover", "restore"]


@stored_step("set-fog")
class SetFog(Step):
    """What has been explored is kept while the fog is off."""

    encounter: str
    on: bool

    def run(self, play: Play) -> Steps:
        encounter = play.enter(self.encounter).encounter
        play.put_encounter(replace(encounter, fog=replace(encounter.fog, on=self.on)))
        play.tell(FogSet(change="on" if self.on else "off"))
        return ()


@stored_step("paint-fog")
class PaintFog(Step):
    """Reveal or cover a rectangle whatever the party sees, or leave it to their eyes. Covering makes them forget."""

    encounter: str
    start: Cell
    end: Cell
    brush: Brush

    def run(self, play: Play) -> Steps:
        encounter = play.enter(self.encounter).encounter
        fog, box = encounter.fog, CellSet.box(self.start, self.end)
        fog = replace(fog, revealed=fog.revealed - box, covered=fog.covered - box)
        if self.brush == "reveal":
            fog = replace(fog, revealed=fog.revealed | box)
        elif self.brush == "cover":
            fog = replace(fog, covered=fog.covered | box, explored=fog.explored - box)
        play.put_encounter(replace(encounter, fog=fog))
        play.tell(FogSet(change=self.brush))
        return ()


@stored_step("forget-explored")
class ForgetExplored(Step):
    encounter: str

    def run(self, play: Play) -> Steps:
        encounter = play.enter(self.encounter).encounter
        play.put_encounter(replace(encounter, fog=replace(encounter.fog, explored=NO_CELLS, open_doors=())))
        play.tell(FogSet(change="forget"))
        return ()


@stored_step("set-fire")
class SetFire(Step):
    """It gives light, and burns nobody by itself."""

    encounter: str
    cell: Cell
    lit: bool = True

    def run(self, play: Play) -> Steps:
        encounter = play.enter(self.encounter).encounter
        fires = {*encounter.fires, self.cell} if self.lit else set(encounter.fires) - {self.cell}
        play.put_encounter(replace(encounter, fires=tuple(sorted(it for it in fires if it in encounter.terrain))))
        play.tell(FireSet(change="lit" if self.lit else "out", cell=str(self.cell)))
        return ()


def lights_of(character: Character, catalogue: Catalogue) -> list[Item]:
    """His torches, lanterns and candles, the brightest first. Those in use are burning."""

    def radius(item: Item) -> int:
        return max((it.value for it in catalogue.item(item.gear).effects if Stat.LIGHT in it.on), default=0)

    with_him = (it for it in character.items if it.place is not Place.SHIP and radius(it) > 0)
    return sorted(with_him, key=radius, reverse=True)


@stored_step("set-torch")
class SetTorch(FigureCommand):
    """Light the brightest that he carries, or put out all. One who has none is given a torch. It takes no action."""

    lit: bool = True

    def run(self, play: Play) -> Steps:
        play.enter(self.encounter).figure(self.who)
        character, catalogue = play.character(self.who), play.catalogue
        if self.lit and not lights_of(character, catalogue):
            character = pack.receive(character, Item(play.new_id(), TORCH), catalogue)
            play.tell(Given(who=character.named, item=catalogue.item(TORCH).name, count=1))
        lights = lights_of(character, catalogue)
        changed = lights[:1] if self.lit else [it for it in lights if it.place is not Place.PACK]
        for item in changed:
            character = (
                pack.equip(character, item, catalogue)
                if self.lit
                else pack.with_item(character, replace(item, place=Place.PACK))
            )
        if self.lit:  # first, so that one whom his own torch shows is seen to light it
            play.put(character)
        for item in changed:
            name = pack.item_name(item, catalogue)
            play.tell(TorchSet(change="lit" if self.lit else "out", who=character.named, item=name))
        play.put(character)
        return ()
