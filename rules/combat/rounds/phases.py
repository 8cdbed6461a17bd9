"""House rule 16: the end of a phase, and a new round."""

from rules.combat import timed
from rules.combat.damage import conditions
from rules.combat.damage.incapacitation import fate_roll
from rules.combat.damage.regeneration import Regenerate
from rules.combat.damage.swarm import BITES, SwarmOver
from rules.combat.magic.divination import Wake
from rules.combat.rounds.absent import defend_the_absent
from rules.core.refusal import No, Refusal
from rules.core.values import replace
from rules.engine.play import Play
from rules.engine.steps import Step, Steps, stored_step
from rules.events.turns import PhaseBegins
from rules.state.character import Fate
from rules.state.encounter import NO_TURN, Side, Stage


@stored_step("end-phase")
class EndPhase(Step):
    """Open questions stay open: their figures go on waiting."""

    encounter: str

    def run(self, play: Play) -> Steps:
        scene = play.enter(self.encounter)
        if scene.encounter.stage is not Stage.RUNNING:
            raise Refusal(No.NOT_YOUR_TURN, "fight-not-running")
        defend_the_absent(play)
        _monsters_act_unbidden(play)
        scene = play.scene
        for figure in scene.encounter.figures.values():
            if scene.in_phase(figure.id) and not scene.has_begun(figure.id):
                play.put_figure(replace(figure, turn=NO_TURN, hooked=False))
                timed.end_with_his_turn(play, figure.id)
        encounter = play.scene.encounter
        if encounter.phase is Side.PARTY:
            encounter = replace(encounter, phase=Side.FOES)
        else:
            joker = encounter.joker if play.campaign.options.joker_lasts == "fight" else None
            encounter = replace(encounter, phase=Side.PARTY, round=encounter.round + 1, joker=joker)
        play.put_encounter(encounter)
        play.tell(PhaseBegins(side=encounter.phase or Side.PARTY, round=encounter.round))
        self._carry_holds(play)
        if encounter.phase is Side.PARTY:
            _new_round(play)
        return ()

    def _carry_holds(self, play: Play) -> None:
        """A held turn lasts through the other side's phase, and gives way to a new one in his own."""
        encounter = play.scene.encounter
        for figure in encounter.figures.values():
            if figure.on_hold:
                ends = figure.side is encounter.phase
                play.put_figure(
                    replace(figure, on_hold=not ends, turn=replace(figure.turn, round=encounter.round - ends))
                )


def _monsters_act_unbidden(play: Play) -> None:
    """A swarm bites, and wounds regenerate, even if the phase ends without their turn."""
    scene = play.scene
    ours = [who for who, it in scene.encounter.figures.items() if it.side is scene.encounter.phase]
    for who in [who for who in ours if scene.profile(who).abilities.all]:
        if play.campaign.question_holding(who):
            continue
        scene = play.scene
        figure, profile = scene.figure(who), scene.profile(who)
        begun = scene.has_begun(who)
        if profile.regenerates and not begun:
            play.follow([Regenerate(who)])
        able = scene.in_phase(who) and not (profile.character.shaken or profile.helpless or figure.hidden)
        if profile.abilities.swarm and able and not (begun and (BITES in figure.turn.done or figure.on_hold)):
            play.follow([SwarmOver(who)])


def _new_round(play: Play) -> None:
    for who in play.scene.encounter.figures:
        if play.campaign.characters[who].timed:
            conditions.run_out(play, who)
    timed.new_round(play)
    for figure in play.scene.encounter.figures.values():
        if play.character(figure.id).fate is Fate.BLEEDING and not play.campaign.question_holding(figure.id):
            play.follow([fate_roll(play, figure.id)])
        if figure.trance and figure.trance.last_round < play.scene.encounter.round:
            play.follow([Wake(figure.id)])
