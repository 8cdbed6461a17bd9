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


def voyage_title(journey: Journey) -> str:
    return ": ".join(filter(None, (journey.name, say(EVENTS, Journeyed(way=journey.way, count=journey.days)))))


def journey_lines(journey: Journeyed) -> list[str]:
    """Without its name: how they went, and then how it left them."""
    how = tr(EVENTS[journey.code], count=journey.count), weather_text(journey.frost, storm=journey.storm)
    worn = [arrival_text(it) for it in journey.arrivals if isinstance(it, Arrives) and _harms(it)]
    return [", ".join(filter(None, how)), *(worn or [tr("All are well")])]


def journey_text(journey: Journeyed) -> str:
    how, *worn = journey_lines(journey)
    return f"{': '.join(filter(None, (journey.text, how)))}. {'; '.join(worn)}"
