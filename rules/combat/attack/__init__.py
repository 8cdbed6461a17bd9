"""An attack, from its command through its plan and roll to its damage dice."""
