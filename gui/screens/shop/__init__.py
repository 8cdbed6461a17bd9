"""The Shop screen: the shelves, what a purchase would change, and the hero's pack."""
