"""A journey summed up."""

from gui.language import local, tr
from gui.wording.saga.days import EVENTS
from gui.wording.terms import say
from rules.events.days import Arrives, Journeyed
from rules.state.journey import Journey


def weather_text(frost: int | None, *, storm: bool) -> str:
    cold = "" if frost is None else tr("frost of {degrees} °C", degrees=-frost)
    return ", ".join(filter(None, (cold, tr("storm") if storm else "")))


def _harms(arrival: Arrives) -> str:
    causes = f" ({local(arrival.causes).lower()})" if arrival.causes else ""
    notes = {
        tr("dead"): arrival.state == "dead",
        tr("Incapacitated"): arrival.state == "out",
        tr("wounds: {number}", number=arrival.wounds): arrival.wounds,
        tr("Fatigue: {number}", number=arrival.fatigue) + causes: arrival.fatigue,
    }
    return ", ".join(note for note, applies in notes.items() if applies)


def arrival_text(arrival: Arrives) -> str:
    return f"{arrival.who.name} — {harms}" if (harms := _harms(arrival)) else say(EVENTS, arrival)


def _title(journey: Journeyed) -> str:
    return ": ".join(filter(None, (journey.text, tr(EVENTS[journey.code], count=journey.count))))


def voyage_title(journey: Journey) -> str:
    return _title(Journeyed(way=journey.way, count=journey.days, text=journey.name))


def journey_text(journey: Journeyed) -> str:
    head = ", ".join(filter(None, (_title(journey), weather_text(journey.frost, storm=journey.storm))))
    worn = [arrival_text(it) for it in journey.arrivals if isinstance(it, Arrives) and _harms(it)]
    return f"{head}. {'; '.join(worn) or tr('All are well')}"
