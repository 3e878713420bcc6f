"""Telling everyone who depends on a result: the results channel, schedules and XP."""

from collections.abc import Iterator

from quidbot.core.state import Ending, Result
from quidbot.core.text import bold, listed, small
from quidbot.core.view import View
from quidbot.features.common import alarms, notices, servers
from quidbot.features.common.request import Request
from quidbot.features.match import rulings
from quidbot.features.match.current import Match
from quidbot.features.match.store import matches
from quidbot.features.seasons import finding, standings, wording
from quidbot.features.seasons.buttons import CAREERS_CHANGED, CORRECT_POST, FIXTURES_CHANGED
from quidbot.features.seasons.league import League, Tie, Waiver
from quidbot.features.seasons.store import seasons

_REPORTED = {"Goals": "goals", "Saves": "saves", "Glory": "glory"}
_MOST_NAMED = 6


async def result_changed(request: Request, number: int) -> View:
    """A match has finished, or its result has been corrected, withdrawn or counted."""
    await alarms.set(request, CAREERS_CHANGED.id(number), request.now)
    if league := await _post_result(request, number):
        # In a knock-out, a new winner can set later results aside, or bring them back.
        await _publish(request, league, league.ties if league.knock_out else [])
    return View()


async def changed(request: Request, before: League, fixture: int = 0, news: str = "") -> View:
    """After staff have changed a season. Returns its table."""
    league = await League.load(request, before.season)
    ties = [now for now, then in zip(league.ties, before.ties, strict=True) if now != then]
    if fixture:
        for match in (each.match for each in league.tie(fixture).meetings if each.match):
            await alarms.set(request, CAREERS_CHANGED.id(match), request.now)
        await _mark_overruled(request, league.tie(fixture))
    await _publish(request, league, ties, fixture)
    line = wording.line(league.tie(fixture)) if fixture else ""
    return await standings.view_of(request, league, line, news)


async def _mark_overruled(request: Request, tie: Tie) -> None:
    """A match's own channel, board and log must not go on naming a winner that staff replaced."""
    entered = max((each.id for each in tie.entries), default=0)
    for meeting in tie.meetings:
        if meeting.match:
            await rulings.set_overruled(request, meeting.match, meeting.id < entered)


async def house_points_changed(request: Request, league: League) -> None:
    """They show under the table, but are no reason to post it anew."""
    channel, key = (
        (await servers.settings(request.tx)).results_channel,
        _table_key(league.season.id),
    )
    if channel and await notices.posted(request, key):
        await notices.post(request, channel, await standings.view_of(request, league), key=key)


async def forget(request: Request, season: int) -> None:
    """As a season is deleted. Its matches stand as friendlies, whatever was entered over them."""
    for meeting in await seasons.meetings(request.tx, season):
        if meeting.match:
            await alarms.set(request, CAREERS_CHANGED.id(meeting.match), request.now)
            await _correct_soon(request, meeting.match)
            await rulings.set_overruled(request, meeting.match, False)
        else:
            await notices.withdraw(request, _entry_key(season, meeting.fixture))
    await notices.withdraw(request, _table_key(season))
    await alarms.set(request, FIXTURES_CHANGED.id(season), request.now)


async def _correct_soon(request: Request, match: int) -> None:
    """A withdrawal can touch dozens of matches, so each has an action of its own."""
    if await notices.posted(request, f"result:{match}"):
        await alarms.set(request, CORRECT_POST.id(match), request.now)


async def correct_post(request: Request, number: int) -> View:
    await _post_result(request, number)
    return View()


async def _publish(request: Request, league: League, ties: list[Tie], fixture: int = 0) -> None:
    """Results are corrected in place. A season has one table there, which follows them down."""
    season = league.season
    await alarms.set(request, FIXTURES_CHANGED.id(season.id), request.now)
    if not (channel := (await servers.settings(request.tx)).results_channel):
        return
    for tie in ties:
        for match in (each.match for each in tie.meetings + tie.set_aside if each.match):
            await _correct_soon(request, match)
        key = _entry_key(season.id, tie.number)
        if tie.latest not in tie.entries:
            await notices.withdraw(request, key)
        elif tie.number == fixture or await notices.posted(request, key):
            await notices.post(
                request, channel, View(_heading(league, tie), [wording.line(tie)]), key=key
            )
    await notices.withdraw(request, _table_key(season.id))
    table = await standings.view_of(request, league)
    await notices.post(request, channel, table, key=_table_key(season.id))


async def _post_result(request: Request, number: int) -> League | None:
    """Returns the league that the match belongs to."""
    league, heading, overruled = None, "", ""
    if fixture := await seasons.fixture_of(request.tx, number):
        league = await finding.league(request, fixture[0])
        tie = league.tie(fixture[1])
        heading, overruled = _heading(league, tie), _overruled(tie, number)
    if channel := (await servers.settings(request.tx)).results_channel:
        await _post_match(request, channel, number, heading, overruled)
    return league


def _heading(league: League, tie: Tie) -> str:
    return f"{league.season.name} · {wording.round_name(league, tie.fixture.round)}"


def _entry_key(season: int, fixture: int) -> str:
    return f"entry:{season}:{fixture}"


def _table_key(season: int) -> str:
    return f"table:{season}"


def _overruled(tie: Tie, match: int) -> str:
    if match in [each.match for each in tie.set_aside]:
        return "An earlier result has changed who plays this fixture."
    if tie.waiver is Waiver.ANNULLED:
        return "It is annulled, since a team has withdrawn."
    return f"The result is now: {wording.line(tie)}" if tie.latest in tie.entries else ""


async def _post_match(
    request: Request, channel: int, number: int, heading: str, overruled: str
) -> None:
    row, key = await matches.get(request.tx, number), f"result:{number}"
    if row is None or not row.official:
        return
    if row.void is not None or overruled or not row.result or row.result.ending is Ending.ABANDONED:
        if await notices.posted(request, key):
            why = "The match is void." if row.void is not None else overruled
            lines = [f"The result of match {number} is withdrawn. {why}".strip()]
            await notices.post(request, channel, View(heading, lines), key=key)
        return
    public = request.actor.is_public(row.channel, channel)
    if not (public or heading):  # Only a fixture's score is everyone's.
        await notices.withdraw(request, key)
        return
    match = await Match.load(request, row)
    sides, result, game = match.state.sides, row.result, match.play.game
    view = View(heading or ("Friendly" if game.fields_teams else game.title))
    if game.fields_teams:
        (home, away), (ours, theirs) = sides, result.scores
        view.lines = [bold(f"{home.name} {ours}–{theirs} {away.name}")]
        if result.ending is Ending.FORFEIT:
            view.lines = [bold(f"{home.name} v {away.name}: {result.summary}")]
    if public:
        if not (game.fields_teams and result.ending is Ending.FORFEIT):
            view.lines.append(result.summary)
        view.lines += [*_report(result), small(f"Match {number}")]
        view.picture = match.play.match_card()
        view.colour = None if result.winner is None else sides[result.winner].colour
    await notices.post(request, channel, view, key=key)


def _report(result: Result) -> Iterator[str]:
    for title, figure in _REPORTED.items():
        earned = [(getattr(each, figure), each.name) for each in result.tallies]
        best = sorted((each for each in earned if each[0] > 0), key=lambda each: -each[0])
        if named := [f"{name} {count}" for count, name in best[:_MOST_NAMED]]:
            yield f"{title}: {listed([*named, 'others'] if best[_MOST_NAMED:] else named)}."
