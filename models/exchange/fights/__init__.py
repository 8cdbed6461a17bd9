"""Fight files."""
