"""Character files, stat blocks, and other tools' characters."""
