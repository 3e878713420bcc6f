"""The SQLite file: its connection, migrations and copies. Each feature keeps its own SQL."""
