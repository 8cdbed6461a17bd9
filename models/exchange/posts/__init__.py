"""Reading forum posts."""
