"""An entry of the saga in words: its heading, and the lines that entered themselves."""

from dataclasses import replace

from gui.language import later, tr
from gui.wording.divinations import answer_text
from gui.wording.log import headline
from gui.wording.saga.dates import date_text
from gui.wording.saga.journeys import journey_lines
from gui.wording.saga.ship import sharing_lines
from rules.events.days import Journeyed
from rules.events.saga import Advanced, Divined
from rules.events.ship import SpoilsShared
from rules.saga.entering import DEBTS
from rules.state.campaign import Campaign
from rules.state.event import Event
from rules.state.saga import Attitude, SagaEntry, Subject, SubjectKind

ATTITUDES = {
    Attitude.HOSTILE: later("Hostile"),
    Attitude.UNCOOPERATIVE: later("Uncooperative"),
    Attitude.NEUTRAL: later("Neutral"),
    Attitude.FRIENDLY: later("Friendly"),
    Attitude.HELPFUL: later("Helpful"),
}
SUBJECT_KINDS = {SubjectKind.PERSON: later("People"), SubjectKind.PLACE: later("Places")}
_TITLES = (
    (DEBTS, later("Debts")),
    (Advanced, later("Advances")),
    (Divined, later("Divination")),
    (Journeyed, later("A journey")),
)


def title_of(entry: SagaEntry) -> str:
    titles = (tr(title) for kinds, title in _TITLES if entry.told and isinstance(entry.told[0], kinds))
    names = (it.text for it in entry.told if isinstance(it, Journeyed))
    sharings = (headline(it) for it in entry.told[:1] if isinstance(it, SpoilsShared))
    return entry.title or next(names, "") or next(sharings, "") or next(titles, "")


def heading_of(campaign: Campaign, entry: SagaEntry) -> str:
    return " · ".join(filter(None, (date_text(campaign, entry.hour), title_of(entry))))


def told_lines(campaign: Campaign, entry: SagaEntry) -> list[str]:
    lines = [line for event in entry.told for line in _lines(campaign, event.with_figures(campaign.as_called_now))]
    return lines[1:] if lines[:1] == [title_of(entry)] else lines


def _lines(campaign: Campaign, event: Event) -> list[str]:
    match event:
        case Divined():
            return [f"{headline(event)} — {answer_text(event.omen, event.answer)}"]
        case SpoilsShared():
            return [headline(event), *sharing_lines(event)]
        case Journeyed():
            arrivals = tuple(it.with_figures(campaign.as_called_now) for it in event.arrivals)
            return journey_lines(replace(event, arrivals=arrivals))
    return [headline(event)]


def whole_text(campaign: Campaign, entry: SagaEntry) -> str:
    return "\n".join(filter(None, (title_of(entry), entry.text, *told_lines(campaign, entry))))


def subject_heading(subject: Subject) -> str:
    return f"{subject.name} ({', '.join(subject.other_names)})" if subject.other_names else subject.name
