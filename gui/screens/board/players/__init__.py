"""What the players are shown: the picture for a post, and their window."""
