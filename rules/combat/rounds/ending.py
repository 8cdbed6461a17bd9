"""The end of a fight, and its Bennies (house rule 21)."""

from rules.catalogue.entries import Stat
from rules.combat.damage.conditions import outlast_the_fight
from rules.combat.damage.soak import SettleHits
from rules.combat.magic.divination import Wake
from rules.combat.rounds.initiative import (
    Everyone,
)
from rules.core.refusal import No, Refusal
from rules.core.sums import Part, Sum
from rules.core.values import replace
from rules.dice.roll import Ask, Count, Roll
from rules.engine.play import Play
from rules.engine.steps import RollStep, Step, Steps, stored_step
from rules.events.rolls import RollForBadLuck, RollForLuck
from rules.events.turns import FightEnds, GainsBenny, NoLuck
from rules.sheet.named import after_fight
from rules.state.encounter import Figure, Side, Stage


@stored_step("finish-fight")
class FinishFight(Step):
    """Waiting hits are settled, then the party's Wild Cards get their Bennies."""

    encounter: str

    def run(self, play: Play) -> Steps:
        encounter = play.enter(self.encounter).encounter
        if encounter.stage is not Stage.RUNNING:
            raise Refusal(No.NOT_YOUR_TURN, "fight-not-running")
        for who in encounter.figures:
            play.check_free(who)
        play.tell(FightEnds())
        party = [figure.id for figure in encounter.figures.values() if figure.side is Side.PARTY]
        rewarded = [who for who in party if play.character(who).build.wild_card]
        return [
            *map(SettleHits, encounter.figures),
            *map(Wake, encounter.figures),
            *map(Reward, rewarded),
            CloseFight(),
        ]


def _gain_benny(play: Play, who: str) -> None:
    character = play.character(who)
    play.put(replace(character, bennies=character.bennies + 1))
    play.tell(GainsBenny(who=character.named))


@stored_step("reward")
class Reward(Step):
    """House rule 21."""

    who: str

    def run(self, play: Play) -> Steps:
        profile = play.profile(self.who)
        chances = {"bad-luck": profile.setting(Stat.BENNY_ON), "luck": profile.setting(Stat.SECOND_BENNY_ON)}
        if not chances["bad-luck"]:
            _gain_benny(play, self.who)
        return [
            LuckRoll(
                ask=Ask(self.who, name, (6,), Count.PLAIN),
                about=(RollForLuck if name == "luck" else RollForBadLuck)(who=profile.named),
                against=Sum.of(Part(needed, "base", 21)),
            )
            for name, needed in chances.items()
            if needed
        ]


@stored_step("luck-roll", kw_only=True)
class LuckRoll(RollStep):
    def resolve(self, play: Play, roll: Roll) -> Steps:
        if self.succeeds(roll):
            _gain_benny(play, self.ask.roller)
        else:
            play.tell(NoLuck(who=play.named(self.ask.roller)))
        return ()


@stored_step("close-fight")
class CloseFight(Everyone):
    def run(self, play: Play) -> Steps:
        for who in play.scene.encounter.figures:
            if play.character(who).timed:
                outlast_the_fight(play, who)
        encounter = play.scene.encounter
        figures = {
            who: Figure(who, it.side, it.cell, it.facing, it.leader, it.hidden, mark=it.mark, conduct=it.conduct)
            for who, it in encounter.figures.items()
        }
        play.put_encounter(replace(encounter, stage=Stage.FINISHED, phase=None, joker=None, figures=figures))
        for who in figures:
            character = replace(play.character(who), shaken=False)
            play.put(after_fight(character, figures[who]) if character.is_named else character)
        return ()
