"""The calendar, journeys and hazards."""

from typing import Literal

from rules.core.facts import Label, Named
from rules.state.event import AnyEvent, Audience, Event
from rules.state.journey import Route


class DateSet(Event, code="date-set", audience=Audience.GM):
    pass


class HazardsEdited(Event, code="hazards-edited", audience=Audience.GM):
    pass


class MinutesPass(Event, code="minutes-pass"):
    count: int


class FacesHazard(Event, code="faces-hazard"):
    names: tuple[Named, ...]
    name: Label


class RollForHazard(Event, code="hazard"):
    who: Named
    name: Label


class RollForLife(Event, code="freezing"):
    who: Named


class RollForDive(Event, code="dive"):
    who: Named


class Withstands(Event, code="withstands"):
    who: Named
    name: Label


class WornDown(Event, code="worn-down", varies_by="level"):
    who: Named
    name: Label
    level: Literal["fatigued", "exhausted", "out", "no-worse"]


class Recovers(Event, code="recovers", varies_by="level"):
    who: Named
    name: Label
    level: Literal["fresh", "fatigued", "exhausted"]


class Lingers(Event, code="lingers", varies_by="until"):
    """How long it will be."""

    who: Named
    name: Label
    count: int
    until: Literal["death", "waking", "health"]


class DiesOf(Event, code="dies-of"):
    who: Named
    name: Label


class SetsOut(Event, code="sets-out", varies_by="way"):
    way: Route
    count: int


class ThrowsTheRest(Event, code="throws-the-rest", audience=Audience.GM):
    pass


class Arrives(Event, code="arrives"):
    """How a traveller stands at the journey's end."""

    who: Named
    wounds: int = 0
    fatigue: int = 0
    causes: Label = Label()
    state: Literal["", "out", "dead"] = ""


class Journeyed(Event, code="journeyed", varies_by="way", in_saga=True):
    way: Route
    count: int
    text: str = ""
    frost: int | None = None
    storm: bool = False
    arrivals: tuple[AnyEvent, ...] = ()
