"""What characters have taken from their matches, added up."""

from collections import Counter
from typing import NamedTuple

from quidbot.db.database import Transaction
from quidbot.features.seasons.store.seasons import Span

_SUMS = ("won", "glory", "points", "performance", "moments", "moments_won", "snitches", "injuries")
_MEETING = "e.server = t.server AND e.match = t.match"
_EVERY_MATCH = f"tallies t LEFT JOIN meetings e ON {_MEETING}"


class Totals(NamedTuple):
    """One character's figures for one team, in one game."""

    character: int | None  # None for a stand-in.
    name: str
    team: int | None
    game: str
    season: int | None  # Only a career is split by season.
    figures: Counter[str]  # `_SUMS`, and "matches".


async def of_fixtures(tx: Transaction, season: int) -> list[Totals]:
    source = f"meetings e INDEXED BY meetings_by_season CROSS JOIN tallies t ON {_MEETING}"
    return await _totals(tx, source, "e.server = :server AND season = :season", season=season)


async def outside_fixtures(tx: Transaction, span: Span) -> list[Totals]:
    where = "season ISNULL AND t.match BETWEEN :first AND coalesce(:last, 1 << 62)"
    return await _totals(tx, _EVERY_MATCH, where, first=span.first, last=span.last)


async def of_character(tx: Transaction, character: int) -> list[Totals]:
    source = f"tallies t INDEXED BY tallies_by_character LEFT JOIN meetings e ON {_MEETING}"
    return await _totals(tx, source, "character = :id", season_column="season", id=character)


async def of_all_time(tx: Transaction) -> list[Totals]:
    return await _totals(tx, _EVERY_MATCH, "TRUE")


async def _totals(
    tx: Transaction, source: str, where: str, season_column: str = "NULL", **values: object
) -> list[Totals]:
    """Oldest first. A fixture's figures go to the team played for, whoever has moved since."""
    rows = await tx.run(
        "SELECT h.*, coalesce(json_extract(c.sheet, '$.name'), h.name) AS known_as FROM ("
        f"SELECT character, name, game, {season_column} AS during, max(t.match) AS last, "
        "coalesce(CASE side WHEN 0 THEN e.home ELSE e.away END, t.team) AS club, "
        f"count(*) AS matches, {', '.join(f'sum({each}) AS {each}' for each in _SUMS)} "
        f"FROM {source} WHERE t.server = :server AND {where} AND NOT EXISTS "
        "(SELECT 1 FROM voided_matches WHERE server = :server AND match = t.match) "
        "GROUP BY character, club, game, during"
        ") h LEFT JOIN characters c ON c.server = :server AND c.id = h.character ORDER BY last",
        **values,
    )
    return [
        Totals(
            character=row["character"],
            name=row["known_as"],
            team=row["club"],
            game=row["game"],
            season=row["during"],
            figures=Counter({figure: row[figure] for figure in ("matches", *_SUMS)}),
        )
        for row in rows
    ]
