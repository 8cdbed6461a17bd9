"""The Saga screen: the campaign between its fights."""
