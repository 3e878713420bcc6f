"""Reading `tables/`, with a server's own files and settings laid over it."""
