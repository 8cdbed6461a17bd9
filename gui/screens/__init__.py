"""A folder for each screen of the rail."""
