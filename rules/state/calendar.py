"""What the campaign's hours are called: dates of the Julian calendar, which the North then went by."""

from dataclasses import dataclass
from typing import Annotated, NamedTuple

from pydantic import Field

from rules.state.journey import Voyage

MINUTES_AN_HOUR = 60
HOURS_A_DAY = 24
MINUTES_A_DAY = HOURS_A_DAY * MINUTES_AN_HOUR
ROUNDS_A_MINUTE = 10
LAST_YEAR = 9999
_MONTHS = (31, 28, 31, 30, 31, 30, 31, 31, 30, 31, 30, 31)
_FOUR_YEARS = 4 * 365 + 1


class Date(NamedTuple):
    year: int
    month: Annotated[int, Field(ge=1, le=12)]
    day: int
    hour: int = 0


def days_in(year: int, month: int) -> int:
    return _MONTHS[month - 1] + (month == 2 and year % 4 == 0)


def hours_to(date: Date) -> int:
    """From the start of the year 1."""
    years, months = date.year - 1, sum(days_in(date.year, month) for month in range(1, date.month))
    return (365 * years + years // 4 + months + date.day - 1) * HOURS_A_DAY + date.hour


@dataclass(frozen=True, slots=True)
class Calendar:
    began: Date = Date(980, 10, 14, 8)  # the campaign's hour 0; by default, the first morning of the Norse winter
    minute: Annotated[int, Field(ge=0, lt=MINUTES_AN_HOUR)] = 0  # past the campaign's present hour
    voyage: Voyage | None = None  # the latest journey

    def day_of(self, hour: int) -> int:
        """The campaign's first is 1."""
        return (self.began.hour + hour) // HOURS_A_DAY + 1

    def date_of(self, hour: int) -> Date:
        days, hour = divmod(hours_to(self.began) + hour, HOURS_A_DAY)
        fours, days = divmod(days, _FOUR_YEARS)
        years = min(days // 365, 3)
        year, month, days = 4 * fours + years + 1, 1, days - 365 * years
        while days >= days_in(year, month):
            month, days = month + 1, days - days_in(year, month)
        return Date(year, month, days + 1, hour)
