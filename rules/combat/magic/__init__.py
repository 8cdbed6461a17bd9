"""Powers, and Rune Divination."""
