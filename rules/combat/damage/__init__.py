"""What damage does: Shaken, wounds, soaking and Incapacitation."""
