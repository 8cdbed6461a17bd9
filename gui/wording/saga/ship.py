"""The ship, spoils and named foes in words."""

EVENTS: dict[str, str] = {}
REFUSALS: dict[str, str] = {}
