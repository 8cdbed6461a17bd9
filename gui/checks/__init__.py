"""Checks, parleys and tasks, as the Party, Board and Saga screens all show and ask for them."""
