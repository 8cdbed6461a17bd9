"""Initiative, phases and the end of a fight (house rules 15-21)."""

from dataclasses import dataclass

from rules.catalogue.entries import Stat
from rules.character.character import Fate, Role
from rules.character.fate import fate_roll
from rules.dice.roll import Ask, Count, Roll
from rules.facts import phrase
from rules.fight import timed
from rules.fight.encounter import NO_TURN, Figure, Side, Stage
from rules.fight.harm import SettleHits
from rules.fight.scene import JOKER_ROLL
from rules.play import Play
from rules.reasons import Part, Sum
from rules.refusal import No, Refusal
from rules.runes.divination import Wake
from rules.steps import RollStep, Step, Steps
from rules.values import replace


@dataclass(frozen=True, slots=True)
class Everyone(Step):
    """A step that the whole board waits for."""

    def involves(self, play: Play) -> tuple[str, ...]:
        return tuple(play.scene.encounter.figures)


def check_not_fighting(play: Play, who: str) -> None:
    if fight := play.campaign.fight_of(who):
        raise Refusal(No.IMPOSSIBLE, "in-another-fight", who=play.name(who), fight=fight.name)


@dataclass(frozen=True, slots=True)
class RollInitiative(Step):
    """Start the fight. With `first` it is an ambush: that side goes first, with no rolls and no Joker."""

    opens_fight = True
    encounter: str
    first: Side | None = None

    def run(self, play: Play) -> Steps:
        scene = play.enter(self.encounter)
        if scene.encounter.stage is not Stage.PREPARING:
            raise Refusal(No.NOT_YOUR_TURN, "fight-begun")
        if not scene.standing:
            raise Refusal(No.IMPOSSIBLE, "nobody-on-board")
        for who in scene.encounter.figures:
            check_not_fighting(play, who)
            play.check_free(who)
        play.tell(f"ambush-{self.first}" if self.first else "initiative-called")
        if self.first:
            return [OpenFight(self.first)]
        party = [figure.id for figure in scene.encounter.figures.values() if figure.side is Side.PARTY]
        rollers = [who for who in party if scene.roller_for(who) == who and not scene.is_out(who)]
        return [*(_initiative_roll(play, roller) for roller in (Side.FOES.value, *rollers)), OpenFight()]


def _initiative_roll(play: Play, roller: str) -> "InitiativeRoll":
    ask = Ask(roller, "initiative", (100,), Count.PLAIN)
    if roller == Side.FOES:
        return InitiativeRoll(ask=ask, about=phrase("initiative-foes"))
    profile = play.profile(roller)
    more, quick = profile.bonus(Stat.INITIATIVE_ROLLS), min(99, profile.setting(Stat.INITIATIVE_REROLL))
    return InitiativeRoll(ask=ask, about=phrase("initiative", who=profile.name), more=more, quick=quick)


@dataclass(frozen=True, slots=True, kw_only=True)
class InitiativeRoll(RollStep):
    """House rule 20: Level Headed keeps the best of `more` further rolls, then Quick rerolls a low one."""

    more: int = 0
    quick: int = 0
    kept: int = 0

    def resolve(self, play: Play, roll: Roll) -> Steps:
        kept = JOKER_ROLL if JOKER_ROLL in (roll.total, self.kept) else max(roll.total, self.kept)
        if self.more > 0:
            return [replace(self, more=self.more - 1, kept=kept)]
        if JOKER_ROLL < kept <= self.quick:
            return [replace(self, kept=0)]
        encounter = play.scene.encounter
        play.put_encounter(replace(encounter, initiative={**encounter.initiative, self.ask.roller: kept}))
        return ()


@dataclass(frozen=True, slots=True)
class OpenFight(Everyone):
    first: Side | None = None

    def run(self, play: Play) -> Steps:
        scene = play.scene
        joker = next((roller for roller, roll in scene.encounter.initiative.items() if roll == JOKER_ROLL), None)
        winners = [it.id for it in scene.standing if it.side is Side.PARTY and scene.won_initiative(it.id)]
        phase = self.first or (Side.PARTY if winners else Side.FOES)
        play.put_encounter(replace(scene.encounter, stage=Stage.RUNNING, round=1, phase=phase, joker=joker))
        for who in scene.encounter.figures:
            if play.character(who).role is Role.HERO:
                play.put(replace(play.character(who), in_play=True))
        if not self.first and winners:
            play.tell("initiative-won", names=", ".join(map(play.name, winners)))
        elif not self.first:
            play.tell("initiative-lost")
        if joker == Side.FOES:
            play.tell("joker-foes")
        elif joker:
            play.tell("joker", who=play.name(joker))
        play.tell(f"phase-{phase}", round=1)
        for who in scene.encounter.figures:
            if play.scene.has_joker(who) and play.profile(who).level("power-surge"):
                play.follow(
                    [SurgeRoll(ask=Ask(who, "surge", (6, 6), Count.PLAIN), about=phrase("surge", who=play.name(who)))]
                )
        return ()


@dataclass(frozen=True, slots=True, kw_only=True)
class SurgeRoll(RollStep):
    def resolve(self, play: Play, roll: Roll) -> Steps:
        caster = play.character(self.ask.roller)
        play.put(replace(caster, power_spent=max(0, caster.power_spent - roll.total)))
        play.tell("surges", who=caster.name, count=min(roll.total, caster.power_spent))
        return ()


@dataclass(frozen=True, slots=True)
class EndPhase(Step):
    """Open questions stay open: their figures go on waiting."""

    encounter: str

    def run(self, play: Play) -> Steps:
        scene = play.enter(self.encounter)
        if scene.encounter.stage is not Stage.RUNNING:
            raise Refusal(No.NOT_YOUR_TURN, "fight-not-running")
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
        play.tell(f"phase-{encounter.phase}", round=encounter.round)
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


def _new_round(play: Play) -> None:
    timed.new_round(play)
    for figure in play.scene.encounter.figures.values():
        if play.character(figure.id).fate is Fate.BLEEDING and not play.campaign.question_holding(figure.id):
            play.follow([fate_roll(play, figure.id)])
        if figure.trance and figure.trance.last_round < play.scene.encounter.round:
            play.follow([Wake(figure.id)])


@dataclass(frozen=True, slots=True)
class FinishFight(Step):
    """Waiting hits are settled, then the party's Wild Cards get their Bennies."""

    encounter: str

    def run(self, play: Play) -> Steps:
        encounter = play.enter(self.encounter).encounter
        if encounter.stage is not Stage.RUNNING:
            raise Refusal(No.NOT_YOUR_TURN, "fight-not-running")
        for who in encounter.figures:
            play.check_free(who)
        play.tell("fight-ends")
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
    play.tell("gains-benny", who=character.name)


@dataclass(frozen=True, slots=True)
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
                about=phrase(name, who=profile.name),
                against=Sum.of(Part(needed, "base", 21)),
            )
            for name, needed in chances.items()
            if needed
        ]


@dataclass(frozen=True, slots=True, kw_only=True)
class LuckRoll(RollStep):
    def resolve(self, play: Play, roll: Roll) -> Steps:
        if self.succeeds(roll):
            _gain_benny(play, self.ask.roller)
        else:
            play.tell("no-luck", who=play.name(self.ask.roller))
        return ()


@dataclass(frozen=True, slots=True)
class CloseFight(Everyone):
    def run(self, play: Play) -> Steps:
        encounter = play.scene.encounter
        figures = {
            who: Figure(who, figure.side, figure.cell, figure.facing, figure.leader, figure.hidden)
            for who, figure in encounter.figures.items()
        }
        play.put_encounter(replace(encounter, stage=Stage.FINISHED, phase=None, joker=None, figures=figures))
        for who in figures:
            play.put(replace(play.character(who), shaken=False, timed=()))
        return ()
