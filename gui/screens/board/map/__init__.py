"""The map: its view, its tokens, and what a click on it would do."""
