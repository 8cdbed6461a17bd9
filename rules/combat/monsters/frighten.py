"""The first sight of a fearsome foe."""

from rules.combat.monsters.fear import first_sight
from rules.core.facts import Label
from rules.core.refusal import No
from rules.engine.actions import Action, Words, declare
from rules.engine.commands import FigureCommand
from rules.engine.play import Play
from rules.engine.steps import Steps, stored_step


@stored_step("frighten")
class Frighten(FigureCommand):
    """A fearsome foe is first seen: each enemy in sight of it rolls against its Fear. It takes no turn."""

    def run(self, play: Play) -> Steps:
        play.enter(self.encounter).figure(self.who)
        FRIGHTEN.check(play, self)
        first_sight(play, [self.who])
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
