"""One fight, played to its end."""

from dataclasses import dataclass
from random import Random

from rules.combat.rounds.ending import FinishFight
from rules.combat.rounds.initiative import RollInitiative
from rules.combat.rounds.phases import EndPhase
from rules.combat.setup.placing import Arrange
from rules.core import limits
from rules.core.refusal import No, Refusal
from rules.core.values import replace
from rules.derived.scene import Scene
from rules.engine.entry import Outcome
from rules.engine.play import Answer
from rules.engine.steps import Step
from rules.forecast.unattended import Unattended, Unrecorded
from rules.state.campaign import Campaign
from rules.state.encounter import Fog, Side, Stage
from rules.tactics.approach import holds_ground, order_of_play
from rules.tactics.conduct import tactics_for
from rules.tactics.turn import Tactics, come_out

MOST_ROUNDS = 60


@dataclass(frozen=True, slots=True)
class Result:
    number: int  # from 1
    winner: Side | None
    rounds: int
    fallen: frozenset[str]
    shields_lost: frozenset[str]  # by their bearers


@dataclass(frozen=True, slots=True)
class Forecast:
    cast: Campaign  # from `cast_of`
    runs: int
    seed: int
    cautious: bool = False  # nobody makes a Wild Attack


def cast_of(campaign: Campaign, encounter: str) -> Campaign:
    """Only what this fight needs, with no fog or trance. Raises `Refusal` if there is nothing to play."""
    fight = campaign.encounters[encounter]
    if fight.stage is Stage.FINISHED:
        raise Refusal(No.NOT_YOUR_TURN, "fight-not-running")
    if len({it.side for it in fight.figures.values()}) < len(Side):
        raise Refusal(No.IMPOSSIBLE, "one-side-only")
    loans = {key: it for key, it in campaign.loans.items() if it.borrower in fight.figures}
    characters = {who: campaign.characters[who] for who in fight.figures}
    characters = {who: replace(it, standing_orders=()) for who, it in characters.items()}  # everyone is there to play
    if fight.stage is Stage.PREPARING:
        characters = {who: replace(it, timed=()) if campaign.fight_of(who) else it for who, it in characters.items()}
    figures = {who: replace(it, trance=None) for who, it in fight.figures.items()}
    return Campaign(
        next_id=campaign.next_id,
        options=campaign.options,
        catalogue=campaign.catalogue,
        characters=characters,
        loans={key: replace(it, lender=None, outsider=campaign.party_name(it, it.lender)) for key, it in loans.items()},
        encounters={encounter: replace(fight, figures=figures, fog=Fog())},
        questions={key: it for key, it in campaign.questions.items() if it.encounter == encounter},
    )


class Skirmish:
    """The run of this number, from 1. It goes the same way whether or not it is `recorded`, which takes longer."""

    def __init__(self, forecast: Forecast, number: int, *, recorded: bool = True) -> None:
        (self._encounter,), self._number, self.cautious = forecast.cast.encounters, number, forecast.cautious
        self.scene = Scene(replace(forecast.cast, seed=forecast.seed * limits.RUNS + number), self._encounter)
        self._chance, self._recorded, self._played = Random(f"{forecast.seed}/{number}"), recorded, 0
        self._counted: tuple[object, set[Side]] = (None, set())
        self.record: list[tuple[Campaign, Outcome]] = []
        self._answer_questions()
        self.opening, self.record = self.scene.campaign, []

    def do(self, command: Step) -> bool:
        try:
            self._perform(command)
        except Refusal:
            return False
        return True

    def _perform(self, command: Step) -> None:
        if self._recorded:
            play = Unattended(self.scene, self._chance)
            self.record.append((self.scene.campaign, play.perform(command)))
        else:
            play = Unrecorded(self.scene, self._chance)
            play.follow([command])
        self.scene = play.scene
        self._played += 1

    def _answer_questions(self) -> None:
        """Those that were open at the table. A run leaves none of its own."""
        while question := next(iter(self.scene.questions.values()), None):
            ask = question.step.ask
            declined = bool(ask.offer) and not Unattended(self.scene, self._chance).accepts(ask)
            self._perform(Answer(question.id, decline=declined))

    def _sides(self) -> set[Side]:
        characters = self.scene.characters
        if characters is not self._counted[0]:
            figures = self.scene.figures
            self._counted = (
                characters,
                {it.side for who, it in figures.items() if not (characters[who].out or (it.hidden and it.has_fled))},
            )
        return self._counted[1]

    def play(self) -> Result:
        shields = {who: it.id for who in self.opening.characters if (it := self.scene.profile(who).shield)}
        if self.scene.encounter.stage is Stage.PREPARING:
            self._begin()
        first, idle = self.scene.round, 0
        while len(self._sides()) > 1:
            played = self._played
            self._play_phase()
            idle = idle + 1 if self._played == played else 0
            last_phase = self.scene.round - first + 1 >= MOST_ROUNDS and self.scene.encounter.phase is Side.FOES
            if len(self._sides()) < 2 or idle > len(Side) + 1 or last_phase:
                break
            self.do(EndPhase(self._encounter))
        rounds, sides = self.scene.round - first + 1, self._sides()
        if self._recorded or self._could_still_fall():
            self.do(FinishFight(self._encounter))
        now = self.scene.characters
        return Result(
            self._number,
            min(sides) if len(sides) == 1 else None,
            rounds,
            frozenset(who for who in now if now[who].out),
            frozenset(who for who, shield in shields.items() if all(it.id != shield for it in now[who].items)),
        )

    def _could_still_fall(self) -> bool:
        """To a hit that waits to be soaked, or to something that he is under, such as poison."""
        characters = self.scene.characters
        return any(it.hits or characters[who].timed for who, it in self.scene.figures.items())

    def _begin(self) -> None:
        if not self.do(RollInitiative(self._encounter, fear=True)):  # everyone is hidden
            for who in self.scene.figures:
                self.do(Arrange(self._encounter, who, hidden=False))
            self.do(RollInitiative(self._encounter, fear=True))

    def _play_phase(self) -> None:
        scene = self.scene
        waits = holds_ground(scene)
        for figure, march in order_of_play(scene, [it for it in scene.not_out if scene.in_phase(it.id)]):
            if self.scene.in_phase(figure.id) and not self.scene.has_acted(figure.id) and len(self._sides()) > 1:
                if figure.hidden and not figure.has_fled:
                    come_out(self, figure.id)
                if not figure.conduct:
                    Tactics(self, figure.id, waits=waits).play(march)
                elif not figure.has_fled:
                    tactics_for(self, figure.id, figure.conduct, waits=waits).play(march)
                    self._counted = (None, set())  # he may have been the last, and fled
