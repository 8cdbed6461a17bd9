"""What a figure does when the app plays him."""
