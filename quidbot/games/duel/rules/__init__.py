"""The rules. Start reading at `rounds.py`."""
