"""Making, changing, closing and deleting a season."""

from quidbot import games
from quidbot.core.errors import Refusal
from quidbot.core.game import AnyGame
from quidbot.core.lineup import Side
from quidbot.core.model import LONGEST_NAME
from quidbot.core.text import clean, command, counted, listed
from quidbot.core.view import Blank, Form, Tone, View, say
from quidbot.core.words import find, fold, number, read_pairs
from quidbot.features.common.request import Request
from quidbot.features.match.store.matches import Status
from quidbot.features.rosters import lineups
from quidbot.features.rosters.finding import NO_TEAMS, Which
from quidbot.features.rosters.store import rosters
from quidbot.features.seasons import announcing, finding, ranking, standings
from quidbot.features.seasons.buttons import DELETE, SCHEDULE_NEXT, START, TABLE
from quidbot.features.seasons.draw import draw
from quidbot.features.seasons.glory import ALL_TIME_NAME
from quidbot.features.seasons.league import League
from quidbot.features.seasons.results import read_score
from quidbot.features.seasons.store import seasons
from quidbot.features.seasons.store.seasons import Format, Ranking, Season, Span, Stage

MOST_TEAMS = 20
MOST_RUNNING = 5
_DEAREST_SNITCH = 1000
FORFEIT_SCORE = 150  # What the Snitch is worth.


async def create(
    request: Request,
    name: str,
    teams: str = "",
    format: Format = Format.SINGLE,
    rank_by: Ranking = Ranking.WINS,
    game: str = games.MAIN,
    options: str = "",
    forfeit_score: int = FORFEIT_SCORE,
) -> View:
    await request.require_staff("create a season")
    played, given = _league_game(game), read_pairs(options)
    season = Season(
        id=0,
        name=name,
        game=played.name,
        format=format,
        ranking=rank_by,
        forfeit_score=read_score(forfeit_score),
        teams=await _entrants(request, teams),
        spans=[],
    )
    for typed, value in given.items():
        _set_option(season, played, typed, value)
    await begin(request, season)
    view = await standings.fixtures(request, season.id, shared=True)
    view.lines.insert(0, "The draw is made. Schedule a fixture, or open one now.")
    return view


async def start(request: Request) -> View:
    """From a button: a league of every team."""
    await request.require_staff("create a season")
    await _entrants(request, "")
    if request.answers is None:
        blank = Blank("name", "Its name", "Quidditch Cup", required=True, longest=LONGEST_NAME)
        return View(form=Form("Start a season", START.id(), [blank]))
    view = await create(request, request.answers.get("name", ""))
    view.rows.insert(0, [SCHEDULE_NEXT("Schedule the first fixture", tone=Tone.MAIN)])
    return view


async def begin(request: Request, season: Season) -> None:
    """Number a new season, and make its draw."""
    await _require_room(request)
    season.name = await _free_name(request, season.name)
    season.id = await request.tx.next_id("seasons")
    season.stage, season.champions = Stage.RUNNING, []
    season.spans = [Span(first=await request.tx.last_id("matches") + 1)]
    await seasons.save(request.tx, season)
    drawn = draw([team.id for team in season.teams if team.id], season.format)
    await seasons.add_fixtures(request.tx, season.id, drawn)


async def _require_room(request: Request) -> None:
    if len(await seasons.latest(request.tx, Stage.RUNNING)) >= MOST_RUNNING:
        raise Refusal(
            f"{MOST_RUNNING} seasons are running, which is the limit. "
            f"End one with {command('season close')}."
        )


def _league_game(typed: str) -> AnyGame:
    game = games.get(typed)
    if not game.fields_teams:
        able = listed((name for name in games.NAMES if games.get(name).fields_teams), "or")
        raise Refusal(f"{game.title} is not played by two teams. Choose {able}.")
    return game


def _set_option(season: Season, game: AnyGame, typed: str, value: str) -> None:
    """Every season can set the Snitch's worth, even where its game makes that a house rule."""
    name = find(typed, dict.fromkeys([*game.options, "snitch"]), f"{game.title} option")
    if name in game.options:
        season.options[name] = find(value, game.options[name], name)
    else:
        season.snitch = number(value, "The Snitch's worth", 0, _DEAREST_SNITCH)


async def _free_name(request: Request, typed: str, keeping: int | None = None) -> str:
    name = clean(typed)
    if not any(map(str.isalnum, name)) or len(name) > LONGEST_NAME:
        raise Refusal(f"Give the season a name of up to {LONGEST_NAME} characters, such as “1994”.")
    if fold(name) == fold(ALL_TIME_NAME):
        raise Refusal(f"“{ALL_TIME_NAME}” means every match ever played. Choose another name.")
    if (other := await seasons.named(request.tx, name)) and other.id != keeping:
        raise Refusal(f"There is already a season called {other.name}. Choose another name.")
    return name


async def _entrants(request: Request, typed: str) -> list[Side]:
    if not (stored := await rosters.teams(request.tx)):
        raise Refusal(NO_TEAMS)
    names = [name for name in typed.split(",") if name.strip()]
    if not 2 <= len(names or stored) <= MOST_TEAMS:
        raise Refusal(
            f"A season takes 2 to {MOST_TEAMS} teams, and that is {len(names or stored)}. Name "
            f"them with commas between, or add one with {command('team create')}."
        )
    teams = [await lineups.find_side(request, name) for name in names] or stored
    if twice := [team for team in teams if teams.count(team) > 1]:
        raise Refusal(f"{twice[0].name} is named twice. Name each team once.")
    return teams


async def edit(
    request: Request,
    which: Which = "",
    name: str | None = None,
    rank_by: Ranking | None = None,
    forfeit_score: int | None = None,
) -> View:
    if (name, rank_by, forfeit_score) == (None, None, None):
        raise Refusal("Say what to change: the name, the ranking or the forfeit score.")
    league = await finding.running(request, which, "change a season")
    season = league.season
    if name is not None:
        season.name = await _free_name(request, name, season.id)
    if forfeit_score is not None:
        season.forfeit_score = read_score(forfeit_score)
    season.ranking = rank_by or season.ranking
    await seasons.save(request.tx, season)
    return await announcing.changed(request, league, news="Saved.")


async def close(request: Request, which: Which = "", early: bool = False) -> View:
    """Its matches are locked until it is reopened, so no late undo can take the title away."""
    league = await finding.running(request, which, "close a season")
    season = league.season
    for meeting in await seasons.meetings(request.tx, season.id):
        if meeting.status is Status.OPEN and meeting.void is None:
            raise Refusal(
                f"Match {meeting.match} is still being played. Let it finish, or use "
                f"{command('season void')}, and then close the season."
            )
    if (left := league.unsettled()) and not early:
        raise Refusal(
            f"{season.name} has {counted(len(left), 'fixture')} still to settle: see "
            f"{command('season fixtures')}. To close it as it stands, set “early” to True."
        )
    season.stage, season.teams = Stage.CLOSED, list(league.teams.values())
    season.champions = [team.name for team in ranking.champions(league)]
    season.spans[-1].last = await request.tx.last_id("matches")
    await seasons.save(request.tx, season)
    return await announcing.changed(request, league)


async def reopen(request: Request, which: Which) -> View:
    await request.require_staff("reopen a season")
    season = await finding.only(request, which)
    if season.stage is Stage.RUNNING:
        raise Refusal(f"{season.name} is running already. {command('season table')} shows it.")
    await _require_room(request)
    season.stage, season.champions = Stage.RUNNING, []
    season.spans.append(Span(first=await request.tx.last_id("matches") + 1))
    await seasons.save(request.tx, season)
    league = await League.load(request, season)
    return await announcing.changed(request, league, news=f"{season.name} is running again.")


async def delete(request: Request, which: Which, confirmed: bool = False) -> View:
    await request.require_staff("delete a season")
    season = await finding.only(request, which)
    if confirmed:
        await remove(request, season)
        return say(f"{season.name} is deleted.")
    warning = (
        f"Delete {season.name}, with its table, its scheduled times and the results entered by "
        f"hand? That cannot be undone. "
        f"Its matches stay, as friendlies. To end it and keep it, use "
        f"{command('season close')}."
    )
    delete = DELETE("Delete for good", season.id, tone=Tone.RISKY)
    return View(lines=[warning], rows=[[delete, TABLE("Keep it", season.id)]])


async def remove(request: Request, season: Season) -> None:
    await announcing.forget(request, season.id)
    await seasons.delete(request.tx, season)
