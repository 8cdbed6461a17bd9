"""Saying how a figure is to fight when the app plays him."""

from typing import Literal

from rules.core.facts import Named
from rules.core.refusal import No, Refusal
from rules.core.values import replace
from rules.derived.scene import Scene
from rules.engine.commands import FigureCommand
from rules.engine.play import Play
from rules.engine.steps import Steps, stored_step
from rules.state.encounter import Conduct, Tactic
from rules.state.event import Audience, Event


class ConductSet(Event, code="conduct", varies_by="tactic", audience=Audience.GM):
    tactic: Literal["usual", Tactic.HOLD, Tactic.KEEP_DISTANCE, Tactic.FLEE_WHEN_HURT, Tactic.FLEE]
    who: Named


class GoesFor(Event, code="goes-for", audience=Audience.GM):
    who: Named
    target: Named


@stored_step("set-conduct")
class SetConduct(FigureCommand):
    conduct: Conduct | None = None

    def run(self, play: Play) -> Steps:
        scene, conduct = play.enter(self.encounter), self.conduct
        figure, name = scene.figure(self.who), play.named(self.who)
        if not conduct:
            play.tell(ConductSet(tactic="usual", who=name))
        elif conduct.tactic is not Tactic.GO_FOR:
            play.tell(ConductSet(tactic=conduct.tactic, who=name))
        elif scene.figure(conduct.target).side is figure.side:
            raise Refusal(No.NO_TARGET, "no-target", target=play.name(conduct.target))
        else:
            play.tell(GoesFor(who=name, target=play.named(conduct.target)))
        play.put_figure(replace(figure, conduct=conduct))
        return ()


def conduct_of(scene: Scene, who: str) -> Conduct | None:
    """He has none once the one he went for has been taken off the board."""
    conduct = scene.figure(who).conduct
    return None if conduct and conduct.target and conduct.target not in scene.encounter.figures else conduct
