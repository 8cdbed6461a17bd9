"""The saga's entries, people and places in words."""

EVENTS: dict[str, str] = {}
REFUSALS: dict[str, str] = {}
