"""What the GM does to an encounter outside anyone's turn."""
