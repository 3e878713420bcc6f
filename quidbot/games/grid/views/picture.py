"""The whole pitch and a close-up of the play. West is round and East is square."""

import math
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import partial
from itertools import combinations

from quidbot.core.drawing import Box, Drawing, Label, Line, Oval, Point, Shape, disc
from quidbot.games.common import pictures
from quidbot.games.common.pictures import NIGHT, WHITE
from quidbot.games.common.teams import scoreline
from quidbot.games.grid import computer, pitch, turns
from quidbot.games.grid.pitch import Square
from quidbot.games.grid.rules import actions, balls
from quidbot.games.grid.state import SIDES, GridMatch, Player
from quidbot.games.grid.tables import Tables
from quidbot.games.grid.terms import Act, Ask

_SIZE = (720, 790)
_GRASS, _MOWN, _MUTED, _GREY = "#cfe5bd", "#c2dcae", "#b4c2b8", "#9a9a9a"
_ACTION, _HOOP, _QUAFFLE, _HALO = "#c2410c", "#9a6b00", "#f2611d", "#fff23d"
_CLOSE_COLUMNS, _CLOSE_ROWS = 15, 7
_NUDGES = 12
_NAME_SIZE = 19
_KEY = (
    "Chaser Beater Keeper Seeker: capitals are West",
    "x out  + several  O hoop",
    "Q/q carrier  @ loose Quaffle  * Bludger  $ Snitch",
)


@dataclass(frozen=True)
class _Window:
    """A block of squares, and where it is painted."""

    corner: Point
    cell: float
    columns: range
    rows: range

    def shows(self, square: Square) -> bool:
        return square[0] in self.columns and square[1] in self.rows

    def point(self, column: float, row: float) -> Point:
        across, down = column - self.columns[0] + 0.5, row - self.rows[0] + 0.5
        return self.corner[0] + across * self.cell, self.corner[1] + down * self.cell

    def box(self, first: Square, last: Square, fill: str) -> Box:
        corner = self.point(first[0] - 0.5, first[1] - 0.5)
        return Box(corner, self.point(last[0] + 0.5, last[1] + 0.5), fill)

    @property
    def bounds(self) -> tuple[Point, Point]:
        return self.corner, self.point(self.columns[-1] + 0.5, self.rows[-1] + 0.5)


_WHOLE = _Window((22, 100), 13.5, range(1, pitch.COLUMNS + 1), range(1, pitch.ROWS + 1))


def draw(match: GridMatch, tables: Tables) -> Drawing:
    asked = match.seats.get(match.question.seat) if match.question and not match.ending else None
    route = _route(match, tables, asked) if asked else []
    waiting = turns.step(match, tables).waiting if match.question and not match.ending else ()
    centre = match.seats[match.catcher].at if match.catcher else match.quaffle
    close = _close_up(route or [centre])
    shapes = [*pictures.banner(match.sides, match.scores, _SIZE[0]), *_whole_ground()]
    shapes.append(Box(*_frame(close), outline=NIGHT, width=1.5))
    shapes += _play(match, _WHOLE, route, waiting, radius=14)
    shapes += [*_close_ground(close), *_play(match, close, route, waiting, radius=19), *_key(match)]
    alt, text = _alt(match), _text(match)
    return Drawing(alt=alt, text=text, size=_SIZE, background=NIGHT, shapes=shapes)


def _route(match: GridMatch, tables: Tables, player: Player) -> list[Square]:
    """Where the player is, where their order flies them, and what they would then aim at."""
    assert match.question
    if match.question.kind is Ask.SAVE:
        shooter = match.seats[match.question.shooter]
        return [shooter.at, shooter.at, player.at]
    if match.question.kind is Ask.FREE_MOVE:
        return [player.at, balls.toward_goal(player, match.question.squares)]
    plan = computer.plan(match, tables, player)
    if plan.act is Act.HOLD:
        return [player.at, plan.to]
    target = match.seats.get(plan.target)
    aim = target.at if target else actions.focus(match, tables, player, plan)[1]
    return [player.at, plan.to, aim]


def _close_up(squares: list[Square]) -> _Window:
    """Centred on a route, and always showing where it starts."""

    def span(axis: int, length: int, last: int) -> range:
        places, start = [square[axis] for square in squares], squares[0][axis]
        middle = (min(places) + max(places)) // 2
        middle = max(start - length // 2, min(start + length // 2, middle))
        first = max(1, min(last - length + 1, middle - length // 2))
        return range(first, first + length)

    columns, rows = span(0, _CLOSE_COLUMNS, pitch.COLUMNS), span(1, _CLOSE_ROWS, pitch.ROWS)
    return _Window((42, 388), 44, columns, rows)


def _frame(close: _Window) -> tuple[Point, Point]:
    first = _WHOLE.point(close.columns[0] - 0.5, close.rows[0] - 0.5)
    return first, _WHOLE.point(close.columns[-1] + 0.5, close.rows[-1] + 0.5)


def _key(match: GridMatch) -> Iterator[Shape]:
    out: pictures.Mark = partial(pictures.piece, side=0, colour=_GREY, letter="×", size=16)
    yield from pictures.key(pictures.positions(match.sides[0].colour) | {"Out": out}, 724, _SIZE[0])
    marks = {"Quaffle": _quaffle, "Bludger": _bludger, "Snitch": _snitch, "Whose move it is": _halo}
    yield from pictures.key({k: partial(m, radius=14) for k, m in marks.items()}, 764, _SIZE[0])


def _whole_ground() -> Iterator[Shape]:
    (left, top), (right, bottom) = _WHOLE.bounds
    yield Box((left, top), (right, bottom), _GRASS)
    for column in range(6, pitch.COLUMNS, 10):
        yield _WHOLE.box((column, 1), (column + 4, pitch.ROWS), _MOWN)
    for column in range(10, pitch.COLUMNS + 1, 10):
        yield Label((_WHOLE.point(column, 1)[0], top - 13), str(column), _MUTED, 19)
    middle = (left + right) / 2, (top + bottom) / 2
    yield Oval(middle, (middle[0] - left, middle[1] - top), outline=WHITE, width=2)
    yield Line(((middle[0], top), (middle[0], bottom)), WHITE, 2)


def _close_ground(close: _Window) -> Iterator[Shape]:
    (left, top), _ = close.bounds
    yield Box(*close.bounds, _GRASS)
    for row in close.rows:
        yield Label((left - 6, close.point(1, row)[1]), str(row), _MUTED, 20, align="right")
        dark = ((column, row) for column in close.columns if (column + row) % 2)
        yield from (close.box(square, square, _MOWN) for square in dark)
    for column in close.columns:
        yield Label((close.point(column, 1)[0], top - 15), str(column), _MUTED, 20)


def _play(
    match: GridMatch, window: _Window, route: list[Square], waiting: Sequence[str], radius: float
) -> Iterator[Shape]:
    hoops = (pitch.hoop(side, name) for side in SIDES for name in pitch.HOOPS)
    for hoop in filter(window.shows, hoops):
        yield Oval(window.point(*hoop), (radius * 0.6, radius * 1.1), None, _HOOP, 4)
    for start, end, colour in zip(route, route[1:], (NIGHT, _ACTION), strict=False):
        yield from _arrow(window, start, end, colour)
    players = [each for each in match.seats.values() if window.shows(each.at)]
    players.sort(key=lambda each: (each is match.carrier, not each.out))  # The last lies on top.
    loose = None if match.carrier else match.loose
    free = zip((*match.bludgers, loose, match.seen_snitch), _BALLS, strict=True)
    shown = [(square, paint) for square, paint in free if square and window.shows(square)]
    squares = [*(each.at for each in players), *(square for square, _ in shown)]
    points = _spread([window.point(*square) for square in squares], radius, window.bounds)
    for player, at in zip(players, points, strict=False):
        yield from _halo(at, radius + 8) if player.id in waiting else ()
        yield from _player(match, player, at, radius)
    for (_, paint), at in zip(shown, points[len(players) :], strict=True):
        yield from paint(at, radius)
    if window is not _WHOLE:
        yield from _names(players, points, radius, window.bounds)


def _arrow(window: _Window, start: Square, end: Square, colour: str) -> Iterator[Shape]:
    """Cut short where it leaves the window."""
    steps = pitch.distance(start, end)
    along = [
        (start[0] + (end[0] - start[0]) * n / steps, start[1] + (end[1] - start[1]) * n / steps)
        for n in range(steps + 1 if steps else 0)
    ]
    inside = [window.point(x, y) for x, y in along if window.shows((round(x), round(y)))]
    if len(inside) > 1:
        yield Line((inside[0], inside[-1]), colour, 3 if window is _WHOLE else 4, arrow=True)


def _spread(points: list[Point], radius: float, bounds: tuple[Point, Point]) -> list[Point]:
    """Nudge apart pieces that would hide each other, as on a shared square."""
    (left, top), (right, bottom) = bounds
    places = [complex(x + math.cos(n) / 9, y + math.sin(n) / 9) for n, (x, y) in enumerate(points)]
    for _ in range(_NUDGES):
        for one, other in combinations(range(len(places)), 2):
            gap = places[other] - places[one]
            if 0 < abs(gap) < 1.9 * radius:
                push = gap / abs(gap) * (1.9 * radius - abs(gap)) / 2
                places[one] -= push
                places[other] += push
    return [(max(left, min(right, at.real)), max(top, min(bottom, at.imag))) for at in places]


def _quaffle(at: Point, radius: float) -> list[Shape]:
    return [disc(at, radius * 0.7, _QUAFFLE, NIGHT, 2)]


def _bludger(at: Point, radius: float) -> list[Shape]:
    return [disc(at, radius * 0.65, NIGHT, WHITE, 2)]


def _snitch(at: Point, radius: float) -> list[Shape]:
    return pictures.snitch(at, radius / 20)


def _halo(at: Point, radius: float) -> list[Shape]:
    return [disc(at, radius, _HALO, NIGHT, 1.5)]


_BALLS = (_bludger, _bludger, _quaffle, _snitch)


def _player(match: GridMatch, player: Player, at: Point, radius: float) -> Iterator[Shape]:
    colour, letter = (
        (_GREY, "×") if player.out else (match.sides[player.side].colour, player.role[0])
    )
    yield from pictures.piece(at, player.side, colour, letter, radius)
    if player is match.carrier:
        ahead = radius * 0.9 * pitch.forward(player.side)[0]
        yield from _quaffle((at[0] + ahead, at[1] - radius * 0.8), radius)


def _names(
    players: list[Player], points: list[Point], radius: float, bounds: tuple[Point, Point]
) -> Iterator[Shape]:
    """Each player's first name, below or else above them, wherever it covers nothing."""
    (left, top), (right, bottom) = bounds
    taken = [(x, y, radius, radius) for x, y in points]
    for player, (x, y) in reversed(list(zip(players, points, strict=False))):
        name = player.name.split()[0]
        half, tall = min(len(name), 8) * _NAME_SIZE * 0.37, _NAME_SIZE / 2
        across = max(left + half, min(right - half, x))
        for down in (y + radius + tall + 5, y - radius - tall - 5):
            clear = all(
                abs(across - a) > half + w or abs(down - b) > tall + h for a, b, w, h in taken
            )
            if clear and top + tall <= down <= bottom - tall:
                taken.append((across, down, half, tall))
                yield Label((across, down), name, NIGHT, _NAME_SIZE, bold=True, room=105)
                break


def _text(match: GridMatch) -> str:
    marks = _marks(match)
    columns = range(1, pitch.COLUMNS + 1)
    lines = ["   " + "".join(f"{column:>5}" for column in columns[4::5])]
    for row in range(1, pitch.ROWS + 1):
        squares = (marks.get((column, row), " " if column % 5 else ".") for column in columns)
        lines.append(f"{row:>2} {''.join(squares)}")
    return "\n".join([*lines, *_KEY])


def _marks(match: GridMatch) -> dict[Square, str]:
    pieces = [(square, "*") for square in match.bludgers]
    for player in match.seats.values():
        letter = "x" if player.out else player.role[0].lower() if player.side else player.role[0]
        pieces.append((player.at, letter))
    marks: dict[Square, str] = {}
    for at, mark in pieces:
        marks[at] = "+" if at in marks else mark
    marks[match.quaffle] = "Qq"[match.carrier.side] if match.carrier else "@"
    if snitch := match.seen_snitch:
        marks[snitch] = "$"
    return {pitch.hoop(side, name): "O" for side in SIDES for name in pitch.HOOPS} | marks


def _alt(match: GridMatch) -> str:
    holder = f"{match.carrier.name} has the Quaffle" if match.carrier else "The Quaffle is loose"
    snitch = f"on {pitch.named(match.seen_snitch)}" if match.seen_snitch else "unseen"
    parts = [
        f"The pitch in round {match.round}. {scoreline(match.sides, match.scores)}",
        f"{holder} on {pitch.named(match.quaffle)}",
        f"Bludgers on {' and '.join(map(pitch.named, match.bludgers))}",
        f"The Snitch is {snitch}",
    ]
    for side in SIDES:
        players = (
            f"{each.role} {pitch.named(each.at)}{' out' * bool(each.out)}"
            for each in match.seats.values()
            if each.side == side
        )
        parts.append(f"{pitch.ENDS[side]}: {', '.join(players)}")
    return ". ".join(parts) + "."
