"""What characters have taken from their official matches, added up."""

import json
from collections import Counter
from collections.abc import Iterable
from typing import NamedTuple

from quidbot.db.database import Row, Transaction
from quidbot.features.seasons.store.seasons import Span

_SUMS = (
    "glory",
    "points",
    "performance",
    "moments",
    "moments_won",
    "snitches",
    "goals",
    "saves",
    "injuries",
)
_BY_CHARACTER = "tallies t INDEXED BY tallies_by_character"
# `e` is the fixture that a match was played for, and `o` any result entered by hand over it.
_COUNTED = """
    LEFT JOIN meetings e ON e.server = t.server AND e.match = t.match
    LEFT JOIN meetings o INDEXED BY meetings_by_fixture
        ON o.server = e.server AND o.season = e.season AND o.fixture = e.fixture AND o.id > e.id
        AND o.entered NOTNULL AND o.home IN (e.home, e.away) AND o.away IN (e.home, e.away)
    WHERE t.server = :server AND t.counts AND json_extract(o.entered, '$.ending') IS NOT 'forfeit'
"""
# A fixture's figures go to the team played for, whoever has moved since.
_CLUB = "coalesce(iif(side, e.away, e.home), t.team)"
_ENTERED_WINNER = (
    "CASE json_extract(o.entered, '$.winner') WHEN 0 THEN o.home WHEN 1 THEN o.away END"
)
_WON = f"iif(o.id ISNULL, won, {_CLUB} IS {_ENTERED_WINNER})"


class Totals(NamedTuple):
    """One character's figures for one team, in one game."""

    character: int | None  # None for a stand-in.
    name: str
    team: int | None
    game: str
    season: int | None  # Only a career is split by season.
    figures: Counter[str]  # `_SUMS`, "matches" and "won".


class Appearance(NamedTuple):
    at: float
    game: str
    won: bool


async def of_matches(tx: Transaction, matches: Iterable[int]) -> list[Totals]:
    sql = _sums("t.match IN (SELECT value FROM json_each(:matches))")
    return _read(await tx.run(sql, matches=json.dumps(list(matches))))


async def of_games(tx: Transaction, games: Iterable[str], span: Span) -> list[Totals]:
    sql = _sums(
        "t.match BETWEEN :first AND coalesce(:last, 1 << 62) "
        "AND game IN (SELECT value FROM json_each(:games))"
    )
    return _read(await tx.run(sql, games=json.dumps(list(games)), **span.model_dump()))


async def of_character(tx: Transaction, character: int) -> list[Totals]:
    return _read(await tx.run(_sums("character = :id", _BY_CHARACTER, "e.season"), id=character))


async def appearances(tx: Transaction, character: int) -> list[Appearance]:
    rows = await tx.run(
        "SELECT (SELECT finished_at FROM matches WHERE server = :server AND id = t.match) AS at, "
        f"game, {_WON} AS won FROM {_BY_CHARACTER} {_COUNTED} AND character = :id",
        id=character,
    )
    return [Appearance(**row) for row in rows]


def _sums(where: str, source: str = "tallies t", season: str = "NULL") -> str:
    """The plus sign keeps SQLite from walking every match in order of character."""
    return f"""
        SELECT sums.*, coalesce(json_extract(c.sheet, '$.name'), sums.name) AS known_as FROM (
            SELECT character, name, game, {season} AS during, {_CLUB} AS club, max(t.match) AS last,
                count(*) AS matches, sum({_WON}) AS won,
                {", ".join(f"sum({each}) AS {each}" for each in _SUMS)}
            FROM {source} {_COUNTED} AND {where}
            GROUP BY +character, club, game, during
        ) sums LEFT JOIN characters c ON c.server = :server AND c.id = sums.character ORDER BY last
    """


def _read(rows: list[Row]) -> list[Totals]:
    """Oldest first."""
    return [
        Totals(
            character=row["character"],
            name=row["known_as"],
            team=row["club"],
            game=row["game"],
            season=row["during"],
            figures=Counter({figure: row[figure] for figure in ("matches", "won", *_SUMS)}),
        )
        for row in rows
    ]
