"""The pitch as a picture, as fixed-width text and for a screen reader. None sees a hidden token."""

import math
from collections.abc import Collection, Iterator
from functools import partial

from quidbot.core.drawing import Box, Drawing, Label, Line, Point, Polygon, Shape, disc, square
from quidbot.core.text import listed, shorten
from quidbot.games.common import pictures
from quidbot.games.common.pictures import GOLD, NIGHT, WHITE, arrow
from quidbot.games.common.teams import scoreline
from quidbot.games.tokens import rules
from quidbot.games.tokens.pitch import COLUMNS, FIELD, HOOP_ROWS, ROWS, SIDES, XY, Hoop, Space
from quidbot.games.tokens.rules import Route
from quidbot.games.tokens.state import Piece, TokenMatch
from quidbot.games.tokens.tables import Token

_CELL = 54
_LEFT, _TOP = 99, 128  # The centre of column A, and of row 1.
_SIZE = (900, 726)
_TURF, _K_TURF, _LIT = ("#1d4534", "#22503c"), "#4d4630", "#3f8fb0"
_TOKEN, _FAINT, _TRAIL, _SNITCH_GLOW = "#5c8672", "#aebccb", "#b86060", "#8a6d00"
ORANGE, RED = "#ff8c2b", "#ff5d5d"
_POTION_BLUE, _POTION_PURPLE = "#59d8ff", "#c9a0ff"
_FACE_UP = {Token.SNITCH: "*", Token.QUAFFLE: "o"}
_POTIONS = {Token.SPEED: "+", Token.SLOW_POTION: "-"}


def draw(match: TokenMatch, lit: Collection[Space] = (), route: Route | None = None) -> Drawing:
    """`lit` spaces are picked out, and `route` is drawn in place of a Bludger's suggested one."""
    shapes = [*pictures.banner(match.sides, match.scores, _SIZE[0]), *_pitch(match, lit)]
    shapes += [*_hoops(match), *_last_hits(match)]
    if match.planning:
        shapes += _plan(match)
    if match.swing and not match.ending:
        start = match.aimed.at
        shapes += _flight(match, [start, *(match.swing.route if route is None else route)])
    shapes += [shape for piece in match.by_space().values() for shape in _piece(match, piece)]
    shapes += [*_balls(match), *_key(match)]
    return Drawing(alt=_alt(match), text=_text(match), size=_SIZE, background=NIGHT, shapes=shapes)


def _point(x: float, row: float) -> Point:
    return _LEFT + x * _CELL, _TOP + (row - 1) * _CELL


def _centre(space: Space, nudge: Point = (0, 0)) -> Point:
    x, y = _point(*XY[space])
    return x + nudge[0], y + nudge[1]


def _hoop_centre(defenders: int, hoop: Hoop) -> Point:
    return _point(len(COLUMNS) - 0.12 if defenders else -0.88, HOOP_ROWS[hoop])


def _key(match: TokenMatch) -> Iterator[Shape]:
    pieces = pictures.positions(match.sides[0].colour) | {"To flip": _to_flip}
    things: dict[str, pictures.Mark] = {
        "Quaffle": _quaffle,
        "Bludger": lambda at: _bludger(at, 0, "#000000", 0)[:1],
        "Snitch": partial(pictures.snitch, size=0.8),
        "Speed": partial(_potion, speed=True),
        "Slow": partial(_potion, speed=False),
    }
    yield from pictures.key(pieces, 648, _SIZE[0])
    yield from pictures.key(things, 694, _SIZE[0])


def _to_flip(at: Point) -> list[Shape]:
    return [disc(at, 15, GOLD), Label(at, "?", NIGHT, 24, bold=True)]


def _pitch(match: TokenMatch, lit: Collection[Space]) -> Iterator[Shape]:
    for x, column in enumerate(COLUMNS):
        yield from (Label(_point(x, row), column, _FAINT, 26, bold=True) for row in (0.2, 9.82))
    for row in ROWS:
        for x in (15, _SIZE[0] - 15):
            yield Label((x, _point(0, row)[1]), str(row), _FAINT, 26, bold=True)
    for space, (x, row) in XY.items():
        turf = _TURF[(x + row) % 2] if space in FIELD else _K_TURF
        fill = _LIT if space in lit else turf
        yield Box(_point(x - 0.48, row - 0.48), _point(x + 0.48, row + 0.48), fill)
    for space in match.hidden:
        yield disc(_centre(space), 11, _TOKEN)
    if match.snitch:
        yield square(_centre(match.snitch), _CELL / 2 + 5, _SNITCH_GLOW, GOLD, 4)
    for space, token in match.face_up.items():
        if token is Token.QUAFFLE:
            yield from _quaffle(_centre(space))


def _hoops(match: TokenMatch) -> Iterator[Shape]:
    for side in SIDES:
        for hoop in Hoop:
            at, shut = _hoop_centre(side, hoop), hoop is rules.guarded(match, side)
            yield disc(at, 17, None, "#66727f" if shut else GOLD, 5)
            yield from _cross(at, 9, "#66727f") if shut else ()


def _last_hits(match: TokenMatch) -> Iterator[Shape]:
    """Where Bludgers have just knocked pieces off."""
    for turn in match.turns[-2:] if match.planning else match.turns[-1:]:
        for flight in turn.flights:
            if flight.victims:
                yield Line(tuple(map(_centre, flight.route)), _TRAIL, 3)
            for space in flight.victims:
                yield from _cross(_centre(space), 12, _TRAIL)


def _plan(match: TokenMatch) -> Iterator[Shape]:
    flipping = {piece.id for piece in rules.flippers(match)}
    for piece in match.flying(match.turn.side):
        start, end = _centre(piece.space), _centre(piece.to)
        if piece.order and piece.order.hoop:
            yield arrow(start, _hoop_centre(1 - piece.side, piece.order.hoop), ORANGE)
        if piece.id in flipping:
            yield square(end, _CELL / 2, None, GOLD, 4)
            if piece.to in match.hidden:
                yield from _to_flip(end)
        if start != end:
            colour, short = (GOLD, 15) if piece.id in flipping else (WHITE, 0)
            yield arrow(start, end, colour, short)


def _piece(match: TokenMatch, piece: Piece) -> Iterator[Shape]:
    colour = match.sides[piece.side].colour
    yield from pictures.piece(_centre(piece.space), piece.side, colour, piece.role[0])
    if piece.id == match.carrier:
        yield from _quaffle(_centre(piece.space, (20, -20)), 14)
    if piece.id == match.catcher:
        yield from pictures.snitch(_centre(piece.space, (0, -30)))
    if piece.potion:
        yield from _potion(_centre(piece.space, (20, 19)), speed=piece.potion is Token.SPEED)


def _flight(match: TokenMatch, spaces: Route) -> Iterator[Shape]:
    if len(spaces) > 1:
        yield Line(tuple(map(_centre, spaces)), RED, 4, arrow=True)
    for space in match.by_space():
        if space in spaces:
            yield disc(_centre(space), 34, RED)


def _balls(match: TokenMatch) -> Iterator[Shape]:
    for bludger in match.bludgers:
        side = match.batter(bludger).side
        yield from _bludger(_centre(bludger.at), side, match.sides[side].colour, bludger.die)
    if snitch := match.snitch:
        covered = snitch in match.occupied()
        at = _centre(snitch, (-16, -20) if covered else (0, 0))
        yield from pictures.snitch(at, 0.7 if covered else 1)


def _quaffle(at: Point, radius: float = 16) -> list[Shape]:
    return [disc(at, radius, ORANGE, NIGHT, 2), Label(at, "Q", NIGHT, radius * 1.25, bold=True)]


def _potion(at: Point, *, speed: bool) -> list[Shape]:
    colour, sign = (_POTION_BLUE, "»") if speed else (_POTION_PURPLE, "z")
    return [disc(at, 13, colour, NIGHT, 2), Label((at[0], at[1] - 2), sign, NIGHT, 21, bold=True)]


def _bludger(at: Point, side: int, colour: str, die: int) -> list[Shape]:
    """A spiked ball. It shows its die, or else a small copy of its owner's piece."""
    x, y = at
    turns = ((n * math.pi / 8, 18 if n % 2 else 27) for n in range(16))
    spikes = tuple((x + far * math.cos(turn), y + far * math.sin(turn)) for turn, far in turns)
    face = (
        [Label(at, str(die), WHITE, 27, bold=True)]
        if die
        else pictures.piece(at, side, colour, "", 10)
    )
    return [Polygon(spikes, "#000000", RED, 2), *face]


def _cross(at: Point, half: float, colour: str) -> list[Shape]:
    x, y = at
    return [
        Line(((x - half, y - way * half), (x + half, y + way * half)), colour, 5) for way in (-1, 1)
    ]


def _text(match: TokenMatch) -> str:
    cells = dict.fromkeys(XY, ".") | dict.fromkeys(match.hidden, "?")
    cells |= {at: _FACE_UP[token] for at, token in match.face_up.items()}
    cells |= {bludger.at: "@" + "*" * (bludger.at == match.snitch) for bludger in match.bludgers}
    cells |= {at: _letters(match, at, piece) for at, piece in match.by_space().items()}
    lines = ["    " + "  ".join(COLUMNS)]
    for row in ROWS:
        middle = "".join(cells.get(f"{column}{row}", "").ljust(3) for column in COLUMNS)
        lines.append(
            f"{row} {_hoop_letter(match, 0, row)} {middle}{_hoop_letter(match, 1, row)}".rstrip()
        )
    home, away = (shorten(side.name, 18) for side in match.sides)
    lines += [
        f"CBKS {home}, cbks {away}",
        "? hidden  o Quaffle  * Snitch  @ Bludger",
        "+ Speed  - slowed  0 open hoop  X guarded",
    ]
    return "\n".join(lines)


def _letters(match: TokenMatch, at: Space, piece: Piece) -> str:
    letter = piece.role[0].lower() if piece.side else piece.role[0]
    marks = "o" * (piece.id == match.carrier) + "*" * (at == match.snitch)
    return (letter + marks + (_POTIONS[piece.potion] if piece.potion else ""))[:3]


def _hoop_letter(match: TokenMatch, side: int, row: int) -> str:
    shut = rules.guarded(match, side)
    return {at: "X" if hoop is shut else "0" for hoop, at in HOOP_ROWS.items()}.get(row, " ")


def _alt(match: TokenMatch) -> str:
    score = scoreline(match.sides, match.scores)
    parts = [f"The pitch, with {len(match.hidden)} tokens face down. {score}."]
    if match.snitch:
        parts.append(f"The Snitch is face up on {match.snitch}.")
    for side in SIDES:
        pieces = [
            f"{p.role} {p.at}{' with the Quaffle' * (p.id == match.carrier)}"
            for p in match.flying(side)
        ]
        parts.append(f"{match.sides[side].name}: {listed(pieces) or 'nobody flying'}.")
    if match.bludgers:
        parts.append(f"Bludgers: {listed(bludger.at for bludger in match.bludgers)}.")
    if quaffles := [at for at, token in match.face_up.items() if token is Token.QUAFFLE]:
        parts.append(f"Face-up Quaffles: {listed(quaffles)}.")
    return " ".join(parts)
