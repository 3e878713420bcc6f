"""What people see of Grid Quidditch."""
