"""The pitch's geometry. Squares are (column, row) from the north-west, and side 0 is West."""

Square = tuple[int, int]
Heading = tuple[int, int]

COLUMNS, ROWS = 50, 18
ENDS = ("West", "East")
HOOPS = {"middle": 9, "north": 6, "south": 12}
CENTRE: Square = (25, 9)
COMPASS: dict[str, Heading] = {
    "north": (0, -1),
    "north-east": (1, -1),
    "east": (1, 0),
    "south-east": (1, 1),
    "south": (0, 1),
    "south-west": (-1, 1),
    "west": (-1, 0),
    "north-west": (-1, -1),
}


def distance(one: Square, other: Square) -> int:
    return max(abs(one[0] - other[0]), abs(one[1] - other[1]))


def forward(side: int) -> Heading:
    return (-1, 0) if side else (1, 0)


def mirrored(square: Square, side: int) -> Square:
    """One of West's squares, as it falls for this side."""
    return (COLUMNS + 1 - square[0], square[1]) if side else square


def hoop(defender: int, name: str = "middle") -> Square:
    return mirrored((1, HOOPS[name]), defender)


def on_pitch(square: Square) -> bool:
    return 1 <= square[0] <= COLUMNS and 1 <= square[1] <= ROWS


def toward(start: Square, goal: Square, most: int) -> Square:
    column, row = start
    return (
        column + max(-most, min(most, goal[0] - column)),
        row + max(-most, min(most, goal[1] - row)),
    )


def within(start: Square, goal: Square, gap: int, most: int = COLUMNS) -> Square:
    """Only as far toward `goal` as it takes to come within `gap` of it."""
    needed = distance(start, goal) - gap
    return toward(start, goal, min(most, needed)) if needed > 0 else start


def pushed(start: Square, heading: Heading, squares: int) -> Square:
    """A straight move that stops at the edge. A negative one goes backward."""
    way = 1 if squares > 0 else -1
    for step in range(squares, 0, -way):
        square = (start[0] + heading[0] * step, start[1] + heading[1] * step)
        if on_pitch(square):
            return square
    return start


def bearing(start: Square, goal: Square) -> Heading:
    column, row = toward(start, goal, 1)
    return column - start[0], row - start[1]


def drifted(start: Square, north: int, south: int, east: int, west: int) -> Square:
    return _bounced(start[0] + east - west, COLUMNS), _bounced(start[1] + south - north, ROWS)


def _bounced(place: int, last: int) -> int:
    while not 1 <= place <= last:
        place = 2 - place if place < 1 else 2 * last - place
    return place


def named(square: Square) -> str:
    return f"({square[0]},{square[1]})"
