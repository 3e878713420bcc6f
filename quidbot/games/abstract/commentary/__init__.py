"""A match put into words, from the wording in the tables."""
