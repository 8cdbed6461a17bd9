"""What Monstrous Abilities let a figure do. Those that bend damage, sight or movement stand beside those rules."""
