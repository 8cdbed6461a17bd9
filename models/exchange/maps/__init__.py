"""Other tools' maps."""
