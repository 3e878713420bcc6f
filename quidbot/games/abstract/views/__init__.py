"""What people see of a match, and of its rules."""
