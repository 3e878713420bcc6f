"""Settling a fixture by a match, by hand or by forfeit, and striking a match out."""

from quidbot import games
from quidbot.core.errors import Refusal
from quidbot.core.lineup import Lineup
from quidbot.core.state import Ending, Result, leader
from quidbot.core.text import channel, command, italic
from quidbot.core.view import View, say
from quidbot.core.words import find, fold, number
from quidbot.features.common.request import Request
from quidbot.features.common.servers import Pace
from quidbot.features.match import opening
from quidbot.features.match.current import Match
from quidbot.features.match.rulings import read_reason
from quidbot.features.match.store.matches import MatchRow
from quidbot.features.rosters import lineups
from quidbot.features.rosters.finding import Which
from quidbot.features.rosters.store import rosters
from quidbot.features.seasons import finding, standings, wording
from quidbot.features.seasons.league import League, Tie
from quidbot.features.seasons.store import seasons

HIGHEST_SCORE = 9999
BOTH = "Both teams"


def read_score(points: int) -> int:
    return number(str(points), "A score", 0, HIGHEST_SCORE)


async def play(
    request: Request, fixture: Which, season: Which = "", pace: Pace | None = None
) -> View:
    """Staff only, since whoever opens a match referees it and can change its score."""
    league = await finding.running(request, season, "open a fixture")
    tie = _unsettled(league, fixture)
    able = await rosters.teams(request.tx)
    if retired := [team.name for team in tie.teams if team not in able]:
        raise Refusal(
            f"{retired[0]} is retired. Bring it back with {command('team restore')}, or settle "
            f"the fixture with {command('season forfeit')}."
        )
    lineup = await lineup_for(request, league, tie)
    match = await opening.start(request, games.get(league.season.game), lineup, pace=pace)
    await seasons.add_meeting(request.tx, league.season.id, tie.number, tie.teams, match.row.id)
    view = opening.opened(match)
    view.lines.append(f"It is fixture {tie.number} of {league.season.name}.")
    return view


async def lineup_for(request: Request, league: League, tie: Tie) -> Lineup:
    teams = [await lineups.team_of(request, team) for team in tie.teams]
    return Lineup(teams=teams, options=league.season.options)


async def link(request: Request, fixture: Which, match: str, season: Which = "") -> View:
    """Count a match that was opened as a friendly."""
    league = await finding.running(request, season, "count a match for a fixture")
    tie = _unsettled(league, fixture)
    played = await Match.numbered(request, finding.match_number(match))
    row, sides, game = played.row, played.state.sides, games.get(league.season.game)
    if row.game != game.name or {side.id for side in sides} != {team.id for team in tie.teams}:
        raise Refusal(
            f"Match {row.id} is not {' v '.join(wording.ends(tie))} at {game.title}. "
            f"{command('match list')} shows the numbers."
        )
    if await seasons.fixture_of(request.tx, row.id):
        raise Refusal(f"Match {row.id} belongs to a fixture already. Choose a friendly.")
    if await seasons.is_void(request.tx, row.id):
        raise Refusal(f"Match {row.id} is void. Use {command('season restore')} first.")
    await seasons.add_meeting(request.tx, league.season.id, tie.number, sides, row.id)
    return await standings.after_change(request, league.season, tie.number)


async def enter(
    request: Request,
    fixture: Which,
    home: int,
    away: int,
    winner: str = "",
    reason: str = "",
    season: Which = "",
) -> View:
    """It stands in place of any earlier result. `winner` settles a level score."""
    league = await finding.running(request, season, "enter a result")
    tie, scores = _idle(league, fixture), [read_score(home), read_score(away)]
    named = _end(tie, winner) if winner.strip() else None
    won = leader(scores, tie_to=named)
    if named not in (None, won):
        names = wording.ends(tie)
        raise Refusal(
            f"That is {names[0]} {home}, {names[1]} {away}, and the lower score cannot win. "
            "Swap the scores, or leave the winner out."
        )
    result = Result(scores=scores, winner=won, ending=Ending.PLAYED, summary=read_reason(reason))
    return await _write_in(request, league, tie, result)


async def forfeit(
    request: Request, fixture: Which, team: str, reason: str = "", season: Which = ""
) -> View:
    league = await finding.running(request, season, "enter a forfeit")
    tie = _idle(league, fixture)
    own_names = [fold(each.name) for each in tie.teams]
    both = fold(team) in (fold(BOTH), "both") and fold(team) not in own_names
    if both and league.knock_out:
        raise Refusal("Someone has to go through in a knock-out. Name the one team that forfeits.")
    won = None if both else 1 - _end(tie, team)
    result = Result(scores=[0, 0], winner=won, ending=Ending.FORFEIT, summary=read_reason(reason))
    return await _write_in(request, league, tie, result)


async def clear(request: Request, fixture: Which, season: Which = "") -> View:
    """Take back what was entered by hand, so that any match's own result shows again."""
    league = await finding.running(request, season, "take back a result")
    tie = finding.tie(league, fixture)
    if not tie.entries:
        raise Refusal(
            f"Nothing was entered by hand for fixture {tie.number}. To strike out a match that "
            f"was played, use {command('season void')}."
        )
    await _drop_entries(request, tie)
    news = "The result entered by hand is taken back."
    return await standings.after_change(request, league.season, tie.number, news)


async def _write_in(request: Request, league: League, tie: Tie, result: Result) -> View:
    await _drop_entries(request, tie)
    await seasons.add_meeting(request.tx, league.season.id, tie.number, tie.teams, result)
    replaced = f"This replaces: {wording.line(league, tie)}" if tie.score else ""
    return await standings.after_change(request, league.season, tie.number, replaced)


async def _drop_entries(request: Request, tie: Tie) -> None:
    for entry in tie.entries:
        await seasons.drop_meeting(request.tx, entry.id)


def _end(tie: Tie, typed: str) -> int:
    return find(typed, (0, 1), "team in that fixture", lambda end: tie.teams[end].name)


def _idle(league: League, fixture: Which) -> Tie:
    """A fixture whose teams are known, and which is not being played."""
    tie = finding.drawn_tie(league, fixture)
    if tie.in_play and tie.in_play.channel is not None:
        raise Refusal(
            f"Fixture {tie.number} is being played in {channel(tie.in_play.channel)}. Finish it "
            f"there, or use {command('referee forfeit')} or {command('referee abandon')}."
        )
    return tie


def _unsettled(league: League, fixture: Which) -> Tie:
    tie = _idle(league, fixture)
    if league.is_settled(tie):
        undo = "season void" if tie.latest and tie.latest.match else "season clear"
        raise Refusal(
            f"That fixture is settled: {wording.line(league, tie)}. To play it again, use "
            f"{command(undo)} first."
        )
    return tie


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
    if fixture and (other := fixture[1].latest) and other.match:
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
