"""A server's set-up, help and house rules."""
