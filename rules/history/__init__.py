"""A fight's past: its record, the players' view of it, and corrections."""
