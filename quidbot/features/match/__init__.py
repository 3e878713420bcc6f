"""Running a match of any game: seats, moves, the referee, the clock and the record."""
