"""`/help` and `/setup`: the ways in for a newcomer."""
