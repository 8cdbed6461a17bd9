"""The party's ship."""

from dataclasses import dataclass


@dataclass(frozen=True, slots=True)
class Ship:
    name: str = ""
    crew: int = 0  # besides those who have a sheet
    food: int = 0  # days of it, for one man
    water: int = 0
