"""Trait rolls that the GM calls for, in a fight or out of one, and what hangs on them."""
