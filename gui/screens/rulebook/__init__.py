"""The Rules screen: the house rules with their options, and the catalogue with its editor."""
