"""Inscriptions, and the runic script."""
