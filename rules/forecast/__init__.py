"""Playing a fight out many times, through the same commands that a GM gives."""
