"""The standing order to defend, for a hero whose phase ends without him."""

from rules.combat.damage.regeneration import Regenerate
from rules.combat.damage.soak import SettleHits
from rules.combat.manoeuvres.defense import DEFEND
from rules.combat.turns.turn import BeginTurn, Recover
from rules.core.facts import Phrase, phrase
from rules.core.refusal import Refusal
from rules.core.values import replace
from rules.engine.play import Play, trial
from rules.engine.steps import RollStep, Step, Steps, stored_step
from rules.events.turns import Absent, AbsentInVain
from rules.state.character import StandingOrder


def defend_the_absent(play: Play) -> None:
    encounter, characters = play.scene.encounter, play.scene.characters
    for who, figure in encounter.figures.items():
        if StandingOrder.DEFEND not in characters[who].standing_orders:
            continue
        scene = play.scene
        if figure.side is not encounter.phase or figure.hidden or not scene.in_phase(who) or scene.has_begun(who):
            continue
        if why := _needs_his_word(play, who):
            play.tell(AbsentInVain(who=play.named(who), why=why))
            continue
        play.tell(Absent(who=play.named(who)))
        if scene.begins_with_rolls(who):
            BeginTurn(encounter.id, who).run(play)
        play.follow([SettleHits(who), Regenerate(who), RecoverUnasked(who), DefendIfAble(who)])


def _needs_his_word(play: Play, who: str) -> Phrase | None:
    """Whether to soak is his own choice, and an open question would keep the foes from attacking him."""
    character = play.character(who)
    if play.campaign.question_holding(who):
        return phrase("waiting", who=character.name)
    if play.scene.figure(who).hits and character.bennies and StandingOrder.SOAK not in character.standing_orders:
        return phrase("hits-wait", who=character.name)
    return None


@stored_step("recover-unasked")
class RecoverUnasked(Step):
    who: str

    def run(self, play: Play) -> Steps:
        rolls = (it for it in Recover(self.who).run(play) if isinstance(it, RollStep))
        return [replace(it, ask=replace(it.ask, by_standing_order=True)) for it in rolls]


@stored_step("defend-if-able")
class DefendIfAble(Step):
    who: str

    def run(self, play: Play) -> Steps:
        defend = DEFEND.make(play.scene.encounter.id, self.who)
        try:
            defend.run(trial(play.scene))
        except Refusal as refusal:
            play.tell(AbsentInVain(who=play.named(self.who), why=refusal.why))
            return ()
        return [defend]
