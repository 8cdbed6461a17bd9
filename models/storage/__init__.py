"""The campaign as rows of an SQLite file."""
