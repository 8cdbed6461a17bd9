"""Writing forum posts."""
