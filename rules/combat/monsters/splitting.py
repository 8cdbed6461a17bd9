"""A swarm that splits in two."""

from rules.combat.manoeuvres.base import start_action
from rules.combat.monsters.base import needs_ability
from rules.core import limits
from rules.core.facts import Label
from rules.core.refusal import No, Refusal
from rules.core.values import replace
from rules.engine.actions import Action, Words, declare
from rules.engine.commands import FigureCommand
from rules.engine.play import Play
from rules.engine.steps import Steps, stored_step
from rules.events.monsters import SwarmSplits
from rules.sheet.roster import enrol
from rules.state.character import Role


@stored_step("split-swarm")
class SplitSwarm(FigureCommand):
    """It takes no action, and each half has what the whole had left of its turn."""

    def run(self, play: Play) -> Steps:
        start_action(play, self, counts_as=None)
        whole, figure = play.character(self.who), play.scene.figure(self.who)
        cell = play.scene.nearest_free(replace(figure, id=""))
        if cell == figure.cell or len(play.scene.encounter.figures) >= limits.FIGURES:
            raise Refusal(No.BLOCKED, "cell-taken", cell=str(cell))
        edges = tuple(f"small-{it}" if it.partition(":")[0] == "swarm" else it for it in whole.build.edges)
        play.put(half := replace(whole, build=replace(whole.build, edges=edges)))
        other = replace(half, name=f"{half.name} ½", role=Role.COPY, items=(), bennies=0, timed=(), player=())
        other = enrol(play, other)
        play.put_figure(replace(figure, id=other.id, cell=cell, mark="", hits=(), declarations=(), trance=None))
        play.tell(SwarmSplits(who=half.named, target=other.named))
        return ()


SPLIT = declare(
    Action(
        verb="split",
        name=Label("Split the swarm", "Разделить рой"),
        command=SplitSwarm,
        needs=needs_ability("swarm"),
        words=Words(ru="разделяться|разделиться + рой|надвое", en="split + swarm"),
    )
)
