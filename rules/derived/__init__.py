"""What follows from the state and is never kept: a character's numbers, and a fight's scene."""
