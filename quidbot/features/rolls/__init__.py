"""FS3 rolls and their odds, outside any game."""
