"""Dice: sizes, rolls, and faces typed by a person."""
