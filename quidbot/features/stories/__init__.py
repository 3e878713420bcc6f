"""What people write about a match: poses, the stands, and the log that keeps them."""
