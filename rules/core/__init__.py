"""What all the rules are written in: labels, sums with their reasons, refusals, options and limits."""
