"""Taking a file of a hero who is already here: from his player, or from his GM."""
