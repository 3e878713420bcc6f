"""Settling a fixture by a match, by hand or by forfeit, and striking a match out."""

from dataclasses import replace

from quidbot import games
from quidbot.core.errors import Refusal
from quidbot.core.lineup import Lineup, Side
from quidbot.core.state import Ending, Result, leader
from quidbot.core.text import command, italic
from quidbot.core.view import Tone, View, say
from quidbot.core.words import find, fold, number
from quidbot.features.common import alarms
from quidbot.features.common.request import Request
from quidbot.features.common.servers import Pace
from quidbot.features.match import opening, rulings, seats
from quidbot.features.match.current import Match
from quidbot.features.match.rulings import read_reason
from quidbot.features.match.store import matches
from quidbot.features.rosters import lineups
from quidbot.features.rosters.finding import Which
from quidbot.features.rosters.store import rosters
from quidbot.features.seasons import announcing, finding, wording
from quidbot.features.seasons.buttons import FIXTURES_CHANGED, LINK
from quidbot.features.seasons.league import League, Tie
from quidbot.features.seasons.store import seasons
from quidbot.features.seasons.store.seasons import Season
from quidbot.rulebooks.tables import Settings

HIGHEST_SCORE = 9999
BOTH = "Both teams"


def read_score(points: int) -> int:
    return number(str(points), "A score", 0, HIGHEST_SCORE)


async def play(
    request: Request, fixture: Which, season: Which = "", pace: Pace | None = None
) -> View:
    """Staff only, since whoever opens a match referees it and can change its score."""
    league = await finding.running(request, season, "open a fixture")
    tie = to_play(league, fixture)
    lineup = await lineup_for(request, league, tie)
    view = opening.opened(await open_match(request, league, tie, lineup, request.user, pace))
    view.lines.append(f"It is fixture {tie.number} of {league.season.name}.")
    return view


async def open_match(
    request: Request,
    league: League,
    tie: Tie,
    lineup: Lineup,
    referee: int | None,
    pace: Pace | None,
    channel: int = 0,
) -> Match:
    season = league.season
    await require_playing(request, tie.teams)
    match = await opening.start(
        request,
        games.get(season.game),
        lineup,
        official=True,
        channel=channel,
        referee=referee,
        pace=pace,
        settings=own_rules(season),
    )
    await seasons.add_meeting(request.tx, season.id, tie.number, tie.teams, match.row.id)
    await alarms.set(request, FIXTURES_CHANGED.id(season.id), request.now)
    return match


async def require_playing(request: Request, teams: list[Side]) -> None:
    able = await rosters.teams(request.tx)
    if retired := [team.name for team in teams if team not in able]:
        raise Refusal(
            f"{retired[0]} is retired. Bring it back with {command('team restore')}, or withdraw "
            f"it from its season with {command('season adjust')}."
        )


def own_rules(season: Season) -> Settings:
    if season.snitch is None:
        return {}
    return {games.get(season.game).house_rules["snitch"].path: season.snitch}


async def lineup_for(request: Request, league: League, tie: Tie) -> Lineup:
    teams = [await lineups.team_of(request, team) for team in tie.teams]
    return Lineup(teams=teams, options=league.season.options)


async def link_anyway(request: Request, season: int, fixture: int, match: int) -> View:
    return await link(request, fixture, str(match), season, confirmed=True)


async def link(
    request: Request, fixture: Which, match: str, season: Which = "", *, confirmed: bool = False
) -> View:
    """Count a match that was opened as a friendly."""
    league = await finding.running(request, season, "count a match for a fixture")
    tie = to_play(league, fixture)
    played = await Match.numbered(request, finding.match_number(match))
    row, sides, game = played.row, played.state.sides, games.get(league.season.game)
    if row.game != game.name or {side.id for side in sides} != {team.id for team in tie.teams}:
        raise Refusal(
            f"Match {row.id} is not {' v '.join(wording.ends(tie))} at {game.title}. "
            f"{command('match list')} shows the numbers."
        )
    if await seasons.fixture_of(request.tx, row.id):
        raise Refusal(f"Match {row.id} belongs to a fixture already. Choose a friendly.")
    if row.void is not None:
        raise Refusal(f"Match {row.id} is void. Use {command('season restore')} first.")
    if not (row.official or confirmed):
        await rulings.require_countable(played)
        warning = (
            f"Match {row.id}, {row.title}, is unofficial. Count it for fixture {tie.number}? It "
            "becomes official for good, and you take over as its referee."
        )
        yes = LINK("Confirm", league.season.id, tie.number, row.id, tone=Tone.RISKY)
        return replace(seats.confirmation(played, warning, yes), private=True)
    if not row.official:
        await rulings.count(played)
    await seasons.add_meeting(request.tx, league.season.id, tie.number, sides, row.id)
    return await announcing.changed(request, league, tie.number)


async def enter(
    request: Request,
    fixture: Which,
    home: int,
    away: int,
    winner: str = "",
    reason: str = "",
    season: Which = "",
) -> View:
    """In place of any earlier result. The scores follow the teams in the order that was typed."""
    league = await finding.running(request, season, "enter a result")
    tie, scores = _idle(league, fixture), [read_score(home), read_score(away)]
    if finding.is_reversed(league, tie, fixture):
        scores.reverse()
    named = _end(tie, winner) if winner.strip() else None
    won = leader(scores, tie_to=named)
    if named not in (None, won):
        names = wording.ends(tie)
        raise Refusal(
            f"That is {names[0]} {scores[0]}, {names[1]} {scores[1]}, and the lower score cannot "
            "win. Swap the scores, or leave the winner out."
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
    news = f"Taken back: {wording.line(tie)}"
    return await announcing.changed(request, league, tie.number, news)


async def _write_in(request: Request, league: League, tie: Tie, result: Result) -> View:
    await _drop_entries(request, tie)
    await seasons.add_meeting(request.tx, league.season.id, tie.number, tie.teams, result)
    replaced = f"This replaces: {wording.line(tie)}" if tie.score else ""
    return await announcing.changed(request, league, tie.number, replaced)


async def _drop_entries(request: Request, tie: Tie) -> None:
    for entry in tie.entries:
        await seasons.drop_meeting(request.tx, entry.id)


def _end(tie: Tie, typed: str) -> int:
    return find(typed, (0, 1), "team in that fixture", lambda end: tie.teams[end].name)


def _idle(league: League, fixture: Which) -> Tie:
    """A fixture whose teams are known, and which is not being played."""
    tie = finding.drawn_tie(league, fixture)
    if tie.in_play:
        raise Refusal(
            f"Fixture {tie.number} is being played, as match {tie.in_play.match}. Finish it, or "
            f"use {command('referee forfeit')} or {command('referee abandon')} there."
        )
    return tie


def to_play(league: League, fixture: Which) -> Tie:
    tie = _idle(league, fixture)
    if tie.settled:
        undo = command("season void" if tie.latest and tie.latest.match else "season clear")
        way = "take back the withdrawal" if tie.waiver else f"use {undo}"
        raise Refusal(f"That fixture is settled: {wording.line(tie)}. To play it, first {way}.")
    return tie


async def void(request: Request, match: str, reason: str = "") -> View:
    played, reason = await _find(request, match, "void a match"), read_reason(reason)
    number = played.row.id
    if played.row.void is not None:
        raise Refusal(f"Match {number} is void already. {command('season restore')} undoes that.")
    fixture = await _fixture(request, number)
    await rulings.set_void(played, reason)
    why = f" {italic(f'Reason: {reason}')}" if reason and not fixture else ""
    return await _tell(request, fixture, f"Match {number} is void.{why}")


async def restore(request: Request, match: str) -> View:
    played = await _find(request, match, "restore a match")
    number = played.row.id
    if played.row.void is None:
        raise Refusal(f"Match {number} is not void, so there is nothing to restore.")
    fixture = await _fixture(request, number)
    if fixture and (other := fixture[1].latest) and other.match:
        league, tie = fixture
        # A drawn knock-out tie and its replay rightly both count.
        if not (league.knock_out and other.match < number and not tie.winner):
            raise Refusal(
                f"Fixture {tie.number} now has match {other.match} instead. Strike that out "
                f"first, with {command('season void')}."
            )
    await rulings.set_void(played, None)
    return await _tell(request, fixture, f"Match {number} is no longer void.")


async def _find(request: Request, typed: str, doing: str) -> Match:
    """Even in a channel that they cannot see, so nothing that staff are told may describe it."""
    await request.require_staff(doing)
    number = finding.match_number(typed)
    if (row := await matches.get(request.tx, number)) is None:
        raise Refusal(f"This server has no match {number}. {command('match list')} shows them.")
    if row.practice:
        raise Refusal(f"Match {number} was only practice, so it has never counted for anything.")
    return await Match.load(request, row)


async def _fixture(request: Request, match: int) -> tuple[League, Tie] | None:
    if not (found := await seasons.fixture_of(request.tx, match)):
        return None
    season, number = found
    league = await finding.running(request, season, "change a season")
    return league, league.tie(number)


async def _tell(request: Request, fixture: tuple[League, Tie] | None, news: str) -> View:
    if fixture is None:
        return say(news)
    league, tie = fixture
    return await announcing.changed(request, league, tie.number, news)
