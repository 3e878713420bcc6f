"""The SQL for seasons, fixtures and careers."""
