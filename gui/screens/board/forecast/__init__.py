"""The forecast of an encounter."""
