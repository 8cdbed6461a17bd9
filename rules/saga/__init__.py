"""The campaign between its fights."""
