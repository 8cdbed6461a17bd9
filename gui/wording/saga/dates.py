"""An hour of the campaign as a date, and lengths of time."""

from math import ceil

from gui.language import later, tr
from rules.state.calendar import MINUTES_AN_HOUR, ROUNDS_A_MINUTE
from rules.state.campaign import Campaign

MONTHS = (  # as they stand in a date
    later("January"),
    later("February"),
    later("March"),
    later("April"),
    later("May"),
    later("June"),
    later("July"),
    later("August"),
    later("September"),
    later("October"),
    later("November"),
    later("December"),
)


def date_text(campaign: Campaign, hour: int) -> str:
    date = campaign.calendar.date_of(hour)
    return tr("{day} {month} {year}", day=date.day, month=tr(MONTHS[date.month - 1]), year=date.year)


def clock_text(campaign: Campaign) -> str:
    return f"{campaign.calendar.date_of(campaign.hour).hour}:{campaign.calendar.minute:02}"


def rounds_text(rounds: int) -> str:
    """In minutes or hours, where it is long."""
    if rounds <= 2 * ROUNDS_A_MINUTE:
        return tr("%n round(s)", count=rounds)
    hours, minutes = divmod(ceil(rounds / ROUNDS_A_MINUTE), MINUTES_AN_HOUR)
    parts = {tr("{count} h", count=hours): hours, tr("{count} min", count=minutes): minutes}
    return " ".join(words for words, count in parts.items() if count)
