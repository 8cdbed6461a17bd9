"""Journeys, hazards and lasting powers in words."""

EVENTS: dict[str, str] = {}
REFUSALS: dict[str, str] = {}
