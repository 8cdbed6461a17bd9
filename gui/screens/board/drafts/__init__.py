"""Turns that wait to be accepted: from pasted posts, a typed order, or the foes' tactics."""
