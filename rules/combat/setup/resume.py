"""Taking up a fight in the middle, from a file that holds where it stood and not how it got there."""

from collections import defaultdict
from collections.abc import Mapping

from rules.combat.rounds.initiative import check_not_fighting
from rules.core.refusal import No, Refusal
from rules.core.values import replace
from rules.engine.play import Play
from rules.engine.steps import Step, Steps, stored_step
from rules.events.turns import PhaseBegins
from rules.sheet.roster import with_new_ids
from rules.state.character import Timed
from rules.state.encounter import Figure, Lying, Side, Stage


@stored_step("resume")
class Resume(Step):
    """A figure's `unloaded` counts his things from 0 here, since a file keeps no ids."""

    opens_fight = True
    encounter: str
    round: int
    phase: Side
    initiative: Mapping[str, int]
    joker: str | None
    figures: tuple[Figure, ...]
    timed: Mapping[str, tuple[Timed, ...]]
    ground: tuple[Lying, ...]

    def run(self, play: Play) -> Steps:
        encounter = play.enter(self.encounter).encounter
        if encounter.stage is not Stage.PREPARING:
            raise Refusal(No.NOT_YOUR_TURN, "fight-begun")
        for who in encounter.figures:
            check_not_fighting(play, who)
        castings = defaultdict[int, int](play.new_id)
        for who, effects in self.timed.items():
            timed = tuple(replace(effect, id=castings[effect.id]) for effect in effects)
            play.put(replace(play.character(who), timed=timed))
        items = with_new_ids(play, (lying.item for lying in self.ground))
        ground = tuple(replace(lying, item=item) for lying, item in zip(self.ground, items, strict=True))
        running = replace(encounter, stage=Stage.RUNNING, round=self.round, phase=self.phase, ground=ground)
        play.put_encounter(replace(running, initiative=self.initiative, joker=self.joker))
        for figure in self.figures:
            things = enumerate(play.character(play.scene.figure(figure.id).id).items)
            play.put_figure(replace(figure, unloaded=tuple(item.id for at, item in things if at in figure.unloaded)))
        play.tell(PhaseBegins(side=self.phase, round=self.round))
        return ()
