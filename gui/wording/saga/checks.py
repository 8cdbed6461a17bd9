"""Checks, parleys and Dramatic Tasks in words."""

EVENTS: dict[str, str] = {}
REFUSALS: dict[str, str] = {}
