"""Encounters, and the campaign's own rules of combat."""
