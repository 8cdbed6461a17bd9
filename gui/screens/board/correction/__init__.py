"""Correcting an old entry of a fight."""
