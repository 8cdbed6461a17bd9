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
        super().__init__(scene.campaign, _DICE)
        self.encounter_id, self._scene, self._chance = scene.encounter.id, scene, chance

    def accepts(self, ask: Ask) -> bool:
        if ask.offer is Offer.BENNY:
            return spends_a_benny(ask, self.character(ask.roller).bennies)
        return ask.offer is Offer.FREE

    def second_try(self, step: RollStep, best: Roll) -> Ask | None:
        """Not even worked out, unless the tactics or a declaration of his might buy it."""
        roller = self.campaign.characters.get(step.ask.roller)
        if not roller or not roller.bennies:
            return None
        might = might_reroll(step.ask, roller.bennies) or self.scene.figure(roller.id).declarations
        return step.second_try(self, best) if might and step.falls_short(self, best) else None

    def throw(self, ask: Ask, begun: Faces = ()) -> Roll:
        """From the run's one stream: nothing in it is undone, so no roll needs a seed of its own."""
        return ask.rolled(self._chance, begun)


class Unrecorded(Unattended):
    """For a run of which only the end counts."""

    def tell(self, event: Event) -> None:
        pass

    def tell_roll(self, step: RollStep, roll: Roll) -> None:
        pass
