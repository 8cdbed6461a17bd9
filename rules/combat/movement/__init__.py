"""Paths, moving and running."""
