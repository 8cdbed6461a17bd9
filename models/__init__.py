"""What is kept: the campaign file, its journal, and the outside formats."""
