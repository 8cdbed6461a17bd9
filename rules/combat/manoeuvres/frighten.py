"""The first sight of a fearsome foe."""

from rules.combat.damage.fear import fear_roll
from rules.core.refusal import No
from rules.engine.commands import FigureCommand
from rules.engine.play import Play
from rules.engine.steps import Steps, stored_step
from rules.events.manoeuvres import Frightens


@stored_step("frighten")
class Frighten(FigureCommand):
    """A fearsome foe is first seen: each enemy in sight of it rolls Spirit or is Shaken. It takes no turn."""

    def run(self, play: Play) -> Steps:
        scene = play.enter(self.encounter)
        horror = scene.figure(self.who)
        play.tell(Frightens(who=play.named(self.who)))
        if not scene.profile(self.who).level("fear"):
            play.forbid(No.REQUIREMENT, "lacks-edge", who=play.name(self.who), name=play.catalogue.edge_name("fear"))
        for figure in scene.standing:
            if figure.side is not horror.side and scene.terrain.in_sight(horror.cell, figure.cell):
                play.follow(fear_roll(play, figure.id))
        return ()
