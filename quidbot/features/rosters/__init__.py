"""Characters, teams and roster files."""
