"""The words of the campaign between its fights."""
