"""The card beside the pointer."""
