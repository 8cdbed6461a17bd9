"""What came of the latest hazard, casting, treatment or passing of time. Its rolls may be answered days apart."""

from collections.abc import Iterable

from rules.dice.sources import RollKey
from rules.engine.entry import Entry
from rules.events.days import FacesHazard, MinutesPass, SetsOut
from rules.events.magic import Casts
from rules.events.rolls import RollForTending
from rules.events.sheet import TimePasses
from rules.sheet.named import party_of
from rules.state.campaign import Campaign
from rules.state.event import Audience, Event

_OPENINGS = (FacesHazard, Casts, RollForTending, TimePasses, MinutesPass)


def latest_told(entries: Iterable[Entry]) -> list[Event]:
    """Of the log outside fights, oldest first. Nothing once a journey has followed, since that has its own account."""
    told, awaited = list[Event](), set[RollKey]()
    for entry in entries:
        if entry.answers in awaited:
            told, awaited = [*told, *entry.events], awaited - {entry.answers} | set(entry.asked)
        elif any(isinstance(it, SetsOut) for it in entry.events):
            told, awaited = [], set()
        elif any(isinstance(it, _OPENINGS) for it in entry.events):
            told, awaited = list(entry.events), set(entry.asked)
    return told


def about_the_party(campaign: Campaign, events: Iterable[Event]) -> list[Event]:
    """The players are not told how a foe mends or suffers elsewhere."""
    party = {it.id for it in party_of(campaign)}
    return [it for it in events if it.audience is not Audience.GM and all(who.id in party for who in it.figures)]
