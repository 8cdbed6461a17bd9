"""The rolls of a journey, and the note that is kept of them for its post."""

from collections.abc import Iterable

from rules.combat.damage.hazards import HazardRoll, thrown_now
from rules.core.facts import Label
from rules.core.values import replace
from rules.dice.roll import Ask, Roll
from rules.engine.play import Play
from rules.engine.rerolls import TraitStep
from rules.engine.steps import RollStep, Steps, Stored, stored_step
from rules.events.damage import NotHealed
from rules.events.days import Withstands
from rules.state.character import MOST_FATIGUE
from rules.state.event import Event
from rules.state.fatigue import levels_of
from rules.state.hazards import Hazard
from rules.state.journey import Mishap, Tally, Voyage

_HEALING = Label("Natural healing", "Естественное выздоровление")


def voyage_of(play: Play) -> Voyage:
    assert play.campaign.calendar.voyage
    return play.campaign.calendar.voyage


def put_voyage(play: Play, voyage: Voyage) -> None:
    play.campaign = replace(play.campaign, calendar=replace(play.campaign.calendar, voyage=voyage))


def note(play: Play, day: int, events: Iterable[Event]) -> None:
    notable = (it for it in events if not it.roll and not isinstance(it, Withstands | NotHealed))
    if mishaps := tuple(Mishap(day, it.plain) for it in notable):
        put_voyage(play, replace(voyage_of(play), mishaps=voyage_of(play).mishaps + mishaps))


def on_the_way(play: Play, roll: RollStep, day: int) -> Steps:
    step = RollOnTheWay(ask=roll.ask, about=roll.about, roll=roll, day=day)
    return thrown_now(play, step) if voyage_of(play).journey.thrown else [step]


@stored_step("roll-on-the-way", kw_only=True)
class RollOnTheWay(TraitStep):
    roll: Stored[RollStep]
    day: int

    def second_try(self, play: Play, best: Roll) -> Ask | None:
        """Where the app throws, it stops to offer a Benny only for a failure that costs more than Fatigue."""
        if voyage_of(play).journey.thrown and not self._is_grave(play, best):
            return None
        return TraitStep.second_try(self, play, best)

    def _is_grave(self, play: Play, best: Roll) -> bool:
        if not isinstance(self.roll, HazardRoll):
            return best.critical_failure
        spent = levels_of(play.character(self.ask.roller)) >= MOST_FATIGUE
        return not best.successes() and spent and self.roll.hazard is not Hazard.BRUISES

    def resolve(self, play: Play, roll: Roll) -> Steps:
        told, voyage, who = len(play.events), voyage_of(play), play.named(self.ask.roller)
        name = self.roll.hazard.label if isinstance(self.roll, HazardRoll) else _HEALING
        tallies = {(it.who.id, it.name): it for it in voyage.tallies}
        tally = tallies.get((who.id, name), Tally(who, name))
        tallies[who.id, name] = replace(tally, totals=(*tally.totals, roll.total))
        put_voyage(play, replace(voyage, tallies=tuple(tallies.values())))
        following = self.roll.resolve(play, roll)
        note(play, self.day, play.events[told:])
        return following
