"""Bringing things in: pasted, dropped or opened, and previewed before anything changes."""
