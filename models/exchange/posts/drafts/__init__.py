"""From pasted posts to turns that are ready to be accepted."""
