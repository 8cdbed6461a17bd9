"""What comes of one command."""

from dataclasses import dataclass, field

from rules.core.values import lazy, replace
from rules.dice.sources import RollKey
from rules.engine.fog import has_fog, through_the_fog
from rules.engine.secrets import figures_around, with_secrets
from rules.engine.steps import Step
from rules.events.rulings import Changed, Overruled
from rules.state.campaign import Campaign
from rules.state.event import AnyEvent, Audience, Event


@dataclass(frozen=True, slots=True)
class Entry:
    """One line of the log: a command, what was told, and all that it takes to play it again."""

    command: Step | None = None
    events: tuple[AnyEvent, ...] = ()
    encounter: str | None = None  # the fight whose record it belongs in
    overruled: bool = False
    ids: tuple[int, ...] = ()  # those that it handed out
    asked: tuple[RollKey, ...] = ()  # the questions that it left open
    answers: RollKey | None = None
    post: str = ""  # the text of the forum post that it was read from


@dataclass(frozen=True)
class Outcome:
    before: Campaign
    campaign: Campaign
    _entry: Entry
    _moments: tuple[Campaign, ...] = field(default=(), compare=False, repr=False)  # in fog, as each event was told

    @lazy
    def entry(self) -> Entry:
        """With each event's secrets marked. A forecast never asks for it, and is the quicker."""
        entry = self._entry
        if not entry.encounter:
            return entry
        figures = figures_around(self.before, self.campaign, entry.encounter)
        events = [with_secrets(event, figures) for event in entry.events]
        if has_fog(self.campaign, entry.encounter):
            moments = (self.before, *(self._moments or [self.campaign] * len(events)), self.campaign)
            events = through_the_fog(events, moments, entry.encounter, getattr(entry.command, "who", ""))
        return replace(entry, events=tuple(events))

    def from_post(self, text: str) -> "Outcome":
        if text == self._entry.post:
            return self
        return Outcome(self.before, self.campaign, replace(self._entry, post=text), self._moments)

    @property
    def events(self) -> tuple[Event, ...]:
        return self.entry.events

    @property
    def title(self) -> Event:
        """What to call it when it is undone."""
        events = self._entry.events
        # An order goes by the last of its commands, each of which starts with an event for nobody.
        events = events[max((at + 1 for at, it in enumerate(events) if it.audience is Audience.NOBODY), default=0) :]
        told = (event.plain for event in events if not isinstance(event, Overruled))
        asked = (question.step.about for question in reversed(list(self.campaign.questions.values())))
        return next(told, None) or next(asked, Changed())
