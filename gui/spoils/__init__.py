"""The dialog in which spoils are shared."""
