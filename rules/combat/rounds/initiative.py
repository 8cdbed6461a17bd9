"""Initiative and the Joker (house rules 15 and 18 to 20)."""

from rules.catalogue.entries import Stat
from rules.combat.monsters.fear import first_sight
from rules.core.refusal import No, Refusal
from rules.core.values import replace, value
from rules.derived.scene import JOKER_ROLL
from rules.dice.roll import Ask, Count, Roll
from rules.engine.play import Play
from rules.engine.power_points import regain_points
from rules.engine.steps import RollStep, Step, Steps, stored_step
from rules.events.magic import Surges
from rules.events.rolls import RollForInitiative, RollForInitiativeFoes, RollForSurge
from rules.events.turns import (
    Ambush,
    DrawsJoker,
    FoesDrawJoker,
    InitiativeCalled,
    InitiativeLost,
    InitiativeWon,
    PhaseBegins,
)
from rules.sheet.named import joining_fight
from rules.state.character import Role
from rules.state.encounter import Side, Stage


@value()
class Everyone(Step):
    """A step that the whole board waits for."""

    def involves(self, play: Play) -> tuple[str, ...]:
        return tuple(play.scene.encounter.figures)


def check_not_fighting(play: Play, who: str) -> None:
    if fight := play.campaign.fight_of(who):
        raise Refusal(No.IMPOSSIBLE, "in-another-fight", who=play.name(who), fight=fight.name)


@stored_step("roll-initiative")
class RollInitiative(Step):
    """Start the fight. With `first` it is an ambush: that side goes first, with no rolls and no Joker.

    With `fear`, those who see a fearsome figure then roll against it.
    """

    opens_fight = True
    encounter: str
    first: Side | None = None
    fear: bool = False

    def run(self, play: Play) -> Steps:
        scene = play.enter(self.encounter)
        if scene.encounter.stage is not Stage.PREPARING:
            raise Refusal(No.NOT_YOUR_TURN, "fight-begun")
        if not scene.standing:
            raise Refusal(No.IMPOSSIBLE, "nobody-on-board")
        for who, figure in scene.encounter.figures.items():
            check_not_fighting(play, who)
            play.check_free(who)
            if (character := play.character(who)).is_named:
                play.put(joining_fight(character, figure.side))
        play.tell(Ambush(side=self.first) if self.first else InitiativeCalled())
        if self.first:
            return [OpenFight(self.first, self.fear)]
        party = [figure.id for figure in scene.encounter.figures.values() if figure.side is Side.PARTY]
        rollers = [who for who in party if scene.roller_for(who) == who and not scene.is_out(who)]
        return [*(_initiative_roll(play, roller) for roller in (Side.FOES.value, *rollers)), OpenFight(fear=self.fear)]


def _initiative_roll(play: Play, roller: str) -> "InitiativeRoll":
    ask = Ask(roller, "initiative", (100,), Count.PLAIN)
    if roller == Side.FOES:
        return InitiativeRoll(ask=ask, about=RollForInitiativeFoes())
    profile = play.profile(roller)
    more, quick = profile.bonus(Stat.INITIATIVE_ROLLS), min(99, profile.setting(Stat.INITIATIVE_REROLL))
    return InitiativeRoll(ask=ask, about=RollForInitiative(who=profile.named), more=more, quick=quick)


@stored_step("initiative-roll", kw_only=True)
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


@stored_step("open-fight")
class OpenFight(Everyone):
    first: Side | None = None
    fear: bool = False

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
            play.tell(InitiativeWon(names=tuple(map(play.named, winners))))
        elif not self.first:
            play.tell(InitiativeLost())
        if joker == Side.FOES:
            play.tell(FoesDrawJoker())
        elif joker:
            play.tell(DrawsJoker(who=play.named(joker)))
        play.tell(PhaseBegins(side=phase, round=1))
        for who in scene.encounter.figures:
            if play.scene.has_joker(who) and play.profile(who).level("power-surge"):
                play.follow(
                    [SurgeRoll(ask=Ask(who, "surge", (6, 6), Count.PLAIN), about=RollForSurge(who=play.named(who)))]
                )
        if self.fear:
            first_sight(play, [it.id for it in scene.standing if scene.profile(it.id).level("fear")])
        return ()


@stored_step("surge-roll", kw_only=True)
class SurgeRoll(RollStep):
    def resolve(self, play: Play, roll: Roll) -> Steps:
        play.tell(Surges(who=play.named(self.ask.roller), count=regain_points(play, self.ask.roller, roll.total)))
        return ()
