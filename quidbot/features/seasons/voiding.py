"""Striking a match from every table, career and total, and putting it back."""

from quidbot.core.errors import Refusal
from quidbot.core.text import command, italic
from quidbot.core.view import View, say
from quidbot.features.common.request import Request
from quidbot.features.match.current import Match
from quidbot.features.match.rulings import read_reason
from quidbot.features.match.store.matches import MatchRow
from quidbot.features.seasons import finding, standings
from quidbot.features.seasons.league import League, Tie
from quidbot.features.seasons.store import seasons


async def void(request: Request, match: str, reason: str = "") -> View:
    row, reason = await _find(request, match, "void a match"), read_reason(reason)
    if await seasons.is_void(request.tx, row.id):
        raise Refusal(f"Match {row.id} is void already. {command('season restore')} undoes that.")
    fixture = await _fixture(request, row)
    await seasons.void(request.tx, row.id, reason)
    why = f" {italic(f'Reason: {reason}')}" if reason and not fixture else ""
    return await _tell(request, fixture, f"Match {row.id}, {row.title}, is void.{why}")


async def restore(request: Request, match: str) -> View:
    row = await _find(request, match, "restore a match")
    if not await seasons.is_void(request.tx, row.id):
        raise Refusal(f"Match {row.id} is not void, so there is nothing to restore.")
    fixture = await _fixture(request, row)
    if fixture and (other := fixture[1].standing) and other.match:
        league, tie = fixture
        # A drawn knock-out tie and its replay rightly both count.
        if not (league.knock_out and other.match < row.id and not tie.winner):
            raise Refusal(
                f"Fixture {tie.number} now has match {other.match} instead. Strike that out "
                f"first, with {command('season void')}."
            )
    await seasons.restore(request.tx, row.id)
    return await _tell(request, fixture, f"Match {row.id}, {row.title}, counts again.")


async def _find(request: Request, typed: str, doing: str) -> MatchRow:
    await request.require_staff(doing)
    row = (await Match.numbered(request, finding.match_number(typed))).row
    if row.practice:
        raise Refusal(f"Match {row.id} was only practice, so it has never counted for anything.")
    return row


async def _fixture(request: Request, row: MatchRow) -> tuple[League, Tie] | None:
    if not (found := await seasons.fixture_of(request.tx, row.id)):
        return None
    season, number = found
    league = await finding.running(request, season, "change a season")
    return league, league.tie(number)


async def _tell(request: Request, fixture: tuple[League, Tie] | None, news: str) -> View:
    if fixture is None:
        return say(news)
    league, tie = fixture
    return await standings.after_change(request, league.season, tie.number, news)
