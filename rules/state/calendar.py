"""What the campaign's hours are called."""

from dataclasses import dataclass


@dataclass(frozen=True, slots=True)
class Calendar:
    first_day: int = 0  # of the year, on which the campaign began
