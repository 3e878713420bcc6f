"""Looking after a server's data."""
