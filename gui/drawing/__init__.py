"""The drawn ground, which the board and a map's preview share."""
