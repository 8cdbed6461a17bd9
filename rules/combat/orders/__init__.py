"""A figure's order: all that he is to do, as one command."""
