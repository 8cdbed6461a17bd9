"""The commands of the Rules screen."""
