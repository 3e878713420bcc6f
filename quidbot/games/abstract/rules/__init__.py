"""The rules. `rounds.py` runs a match, and calls on the rest."""
