"""The engine with nobody at the table: it throws every die, and the tactics answer every offer."""

from random import Random

from rules.derived.scene import Scene
from rules.dice.roll import Ask, Faces, Offer, Roll
from rules.dice.sources import AppDice
from rules.engine.play import Play
from rules.engine.steps import RollStep
from rules.state.event import Event
from rules.tactics.bennies import might_reroll, spends_a_benny

_DICE = AppDice()


class Unattended(Play):
    def __init__(self, scene: Scene, chance: Random) -> None:
        super().__init__(scene.base, _DICE)
        self._encounter_id, self._chance = scene.id, chance
        self._go_on_to(scene)

    def accepts(self, ask: Ask) -> bool:
        if ask.offer is Offer.BENNY:
            return spends_a_benny(ask, self.character(ask.roller).bennies)
        return ask.offer is Offer.FREE

    def might_pay_to_reroll(self, ask: Ask) -> bool:
        bennies = self.character(ask.roller).bennies
        return bennies > 0 and (might_reroll(ask, bennies) or bool(self.scene.figure(ask.roller).declarations))

    def throw(self, ask: Ask, begun: Faces = ()) -> Roll:
        """From the run's one stream: nothing in it is undone, so no roll needs a seed of its own."""
        return ask.rolled(self._chance, begun)


class Unrecorded(Unattended):
    """For a run of which only the end counts."""

    def tell(self, event: Event) -> None:
        pass

    def tell_roll(self, step: RollStep, roll: Roll) -> None:
        pass
