"""The rules. Start reading at `expedition.py`."""
