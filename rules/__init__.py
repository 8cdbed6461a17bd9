"""The game, and nothing else: no Qt, no SQL, no clock, no global dice."""
