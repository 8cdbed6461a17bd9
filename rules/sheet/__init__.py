"""The commands of a character's sheet."""
