"""Turns that wait to be accepted: from pasted posts, a typed order, or the foes' tactics."""

POSTS = "posts"
"""The name of the pasted posts' drafts: of their list, their sketches, and their place on the desk."""
