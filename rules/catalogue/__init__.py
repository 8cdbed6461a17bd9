"""Content as data: skills, Edges, Hindrances, powers, gear and runes."""
