"""The ground: cells, directions, terrain and lines."""
