"""All that the rules can tell, a class for each kind. `gui.wording.events` has their words."""
