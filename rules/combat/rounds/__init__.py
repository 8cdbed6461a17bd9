"""A fight's course: initiative, phases and its end."""
