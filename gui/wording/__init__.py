"""Wording and paper: the rules' codes as sentences, the log, and the printed sheet."""
