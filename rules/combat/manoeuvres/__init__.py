"""What a figure can do besides moving, attacking and casting."""
