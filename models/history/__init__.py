"""What is kept of the past: the journal for undo, and each fight's record."""
