"""Rolls in pasted text: a file for each forum or bot, and one for dice typed by hand."""
