"""What several games share. It is not itself a game."""
