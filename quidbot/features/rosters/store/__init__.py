"""The SQL for characters, teams and their injuries."""
