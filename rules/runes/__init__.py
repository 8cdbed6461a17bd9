"""Inscriptions and divination."""
