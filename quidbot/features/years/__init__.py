"""What happens to characters over time: school years pass, and skills grow."""
