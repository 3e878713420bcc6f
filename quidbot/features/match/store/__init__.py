"""The SQL for matches and their history."""
