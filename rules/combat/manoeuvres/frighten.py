"""The first sight of a fearsome foe."""

from rules.combat.damage.fear import fear_roll
from rules.core.facts import Label
from rules.core.refusal import No
from rules.engine.actions import Action, Words, declare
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
        FRIGHTEN.check(play, self)
        for figure in scene.standing:
            if figure.side is not horror.side and scene.terrain.in_sight(horror.cell, figure.cell):
                play.follow(fear_roll(play, figure.id))
        return ()


def _check_fearsome(play: Play, who: str) -> None:
    if not play.profile(who).level("fear"):
        play.forbid(No.REQUIREMENT, "lacks-edge", who=play.name(who), name=play.catalogue.edge_name("fear"))


FRIGHTEN = declare(
    Action(
        verb="frighten",
        name=Label("Strike fear", "Нагнать страху"),
        command=Frighten,
        in_turn=False,
        needs=_check_fearsome,
        words=Words(ru="нагонять|нагнать|наводить|навести + страх|ужас", en="strike fear"),
    )
)
