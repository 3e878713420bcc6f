"""What people see of Token Quidditch."""
