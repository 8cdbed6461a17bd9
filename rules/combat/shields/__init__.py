"""The campaign's rules for shields. The hook and pulling out are among the manoeuvres."""
