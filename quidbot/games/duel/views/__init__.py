"""What people see: the board, panels, pictures and the record."""
