"""A league table."""

from quidbot.core.drawing import Drawing
from quidbot.core.text import signed
from quidbot.features.seasons.league import League
from quidbot.features.seasons.pictures.sheet import (
    FAINT,
    GOLD,
    MARGIN,
    STRIPE,
    Column,
    Sheet,
    as_text,
    room_before,
)
from quidbot.features.seasons.ranking import ORDER, Standing
from quidbot.features.seasons.store.seasons import Ranking, Stage
from quidbot.features.seasons.wording import FORMATS

_MOST_DESCRIBED = 8  # With more teams than this, alt text has room only for the order.


def draw(league: League, rows: list[Standing]) -> Drawing:
    season, sheet, columns = league.season, Sheet(), _columns(rows, league.season.ranking)
    kind = "Final table" if season.stage is Stage.CLOSED else FORMATS[season.format]
    sheet.heading(season.name, f"{kind} · ranked by {ORDER[season.ranking][0]}")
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


def _columns(rows: list[Standing], ranking: Ranking) -> list[Column]:
    drawn = Column("D", [str(row.drawn) for row in rows])
    return [
        Column("P", [str(row.played) for row in rows]),
        Column("W", [str(row.won) for row in rows], ranking is Ranking.WINS),
        *[drawn] * any(row.drawn for row in rows),
        Column("L", [str(row.lost) for row in rows]),
        Column("For", [str(row.scored) for row in rows], ranking is Ranking.POINTS),
        Column("+/−", [signed(row.difference) for row in rows]),
    ]


def _describe(rows: list[Standing]) -> str:
    return " ".join(
        f"{row.place} {row.team.name}"
        + (f": {_figures(row)}." if len(rows) <= _MOST_DESCRIBED else ".")
        for row in rows
    )


def _figures(row: Standing) -> str:
    return (
        f"won {row.won}, drew {row.drawn}, lost {row.lost}, "
        f"scored {row.scored}, conceded {row.conceded}"
    )
