"""A league table, and a knock-out."""

from itertools import groupby

from quidbot.core.drawing import Box, Drawing
from quidbot.core.text import plain, shorten, signed
from quidbot.features.seasons import wording
from quidbot.features.seasons.league import League, Tie
from quidbot.features.seasons.pictures.sheet import (
    FAINT,
    FINE,
    GOLD,
    INK,
    MARGIN,
    RIGHT,
    STRIPE,
    Column,
    Sheet,
    as_text,
    room_before,
)
from quidbot.features.seasons.ranking import ORDER, TableRow, champions
from quidbot.features.seasons.store.seasons import Ranking, Stage

_MOST_DESCRIBED = 8  # With more teams than this, alt text has room only for the order.
_LINE = 50
_MOST_DRAWN = 4  # Ties. Discord shrinks a tall picture, so a big cup shows only the nearest rounds.


def table(league: League, rows: list[TableRow]) -> Drawing:
    season, sheet, columns = league.season, Sheet(), _columns(rows, league.season.ranking)
    kind = "Final table" if season.stage is Stage.CLOSED else wording.FORMATS[season.format]
    measure = "table points" if any(row.docked for row in rows) else ORDER[season.ranking][0]
    sheet.heading(season.name, f"{kind} · ranked by {measure}")
    sheet.headings(columns)
    places = [f"{row.place}{'=' * row.shared}" for row in rows]
    left = MARGIN + 12 + 19 * max(map(len, places))
    for n, row in enumerate(rows):
        y, champion = sheet.row(58, None if n % 2 else STRIPE), row.team.name in season.champions
        sheet.write(MARGIN, y, "★" if champion else places[n], GOLD if champion else FAINT)
        sheet.badge(left, y, row.team.colour)
        sheet.name(left + 28, y, row.team.name, room_before(columns, left + 28))
        sheet.cells(y, columns, n)
    text = as_text([Column("#", places), *columns], [row.team.name for row in rows])
    return sheet.drawing(f"{season.name} table. {_describe(rows)}", text)


def _columns(rows: list[TableRow], ranking: Ranking) -> list[Column]:
    drawn = Column("D", [str(row.drawn) for row in rows])
    points = Column("Pts", [str(row.points(ranking)).replace("-", "−") for row in rows], True)
    docks = any(row.docked for row in rows)
    return [
        Column("P", [str(row.played) for row in rows]),
        Column("W", [str(row.won) for row in rows], ranking is Ranking.WINS and not docks),
        *[drawn] * any(row.drawn for row in rows),
        Column("L", [str(row.lost) for row in rows]),
        Column("For", [str(row.scored) for row in rows], ranking is Ranking.POINTS and not docks),
        Column("+/−", [signed(row.difference) for row in rows]),
        *[points] * docks,
    ]


def _describe(rows: list[TableRow]) -> str:
    return " ".join(
        f"{row.place} {row.team.name}"
        + (f": {_figures(row)}." if len(rows) <= _MOST_DESCRIBED else ".")
        for row in rows
    )


def _figures(row: TableRow) -> str:
    return (
        f"won {row.won}, drew {row.drawn}, lost {row.lost}, "
        f"scored {row.scored}, conceded {row.conceded}"
        + f", docked {row.docked}"
        * bool(row.docked)
    )


def cup(league: League) -> Drawing:
    """Round under round, since a bracket is too wide for a phone."""
    season, sheet, text = league.season, Sheet(), []
    holders = next(iter(champions(league)), None)
    sheet.heading(season.name, f"★ Won by {holders.name}" if holders else "Knock-out")
    for round, ties in groupby(_in_view(league), lambda tie: tie.fixture.round):
        text.append(wording.round_name(league, round))
        sheet.write(MARGIN, sheet.row(40), text[-1], GOLD, 23, bold=True)
        for tie in ties:
            _draw_tie(sheet, tie)
            text.append(_as_text(tie))
    return sheet.drawing(plain(f"{season.name}. {'. '.join(text)}."), text)


def _in_view(league: League) -> list[Tie]:
    due = next(iter(league.unsettled()), league.ties[-1]).fixture.round
    ties = [tie for tie in league.ties if tie.fixture.round == due]
    rounds = range(1, league.ties[-1].fixture.round + 1)
    for round in sorted(rounds, key=lambda round: abs(round - due))[1:]:
        more = [tie for tie in league.ties if tie.fixture.round == round]
        if len(ties) + len(more) > _MOST_DRAWN:
            break
        ties += more
    return sorted(ties, key=lambda tie: tie.number)


def _draw_tie(sheet: Sheet, tie: Tie) -> None:
    top = sheet.bottom
    sheet.shapes.append(Box((MARGIN, top), (RIGHT, top + 2 * _LINE), STRIPE, radius=10))
    sheet.write(MARGIN + 26, top + _LINE, str(tie.number), FAINT, FINE, align="centre")
    for end, (team, name) in enumerate(zip(tie.ends, wording.ends(tie), strict=True)):
        y, won = sheet.row(_LINE), team is not None and team is tie.winner
        ink = INK if team and (won or not tie.winner) else FAINT
        if team:
            sheet.badge(MARGIN + 52, y, team.colour)
        sheet.name(MARGIN + 80, y, name, 430, ink, bold=won)
        if tie.score:
            points = "forfeit" if tie.score.forfeit and not won else str(tie.score.points[end])
            sheet.write(RIGHT - 46, y, points, ink, bold=won, align="right", room=120)
        if won:
            sheet.write(RIGHT - 36, y, "✓", GOLD, bold=True)
    if not tie.winner and (verdict := wording.verdict(tie)):
        sheet.write(
            RIGHT, sheet.row(32), verdict.capitalize(), FAINT, FINE, align="right", room=RIGHT
        )
    sheet.row(10)


def _as_text(tie: Tie) -> str:
    home, away = (shorten(name, 30) for name in wording.ends(tie))
    middle = "–".join(map(str, tie.score.points)) if tie.score else "v"
    verdict = wording.verdict(tie)
    return f"{tie.number}: {home} {middle} {away}" + (f" ({verdict})" if verdict else "")
