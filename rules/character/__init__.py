"""Heroes and foes: what they are, what follows from it, and the commands of the sheet."""
