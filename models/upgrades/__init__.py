"""Bringing what an older release stored up to date."""
