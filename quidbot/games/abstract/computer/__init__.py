"""The computer: the odds of each choice, and how it picks one."""
