"""Opening a match."""

import secrets
from itertools import cycle

from quidbot import games
from quidbot.core.dice import KeyedDice, seed_hash
from quidbot.core.errors import Refusal
from quidbot.core.game import AnyGame, Play, set_up
from quidbot.core.lineup import Lineup
from quidbot.core.state import Control
from quidbot.core.text import channel, command, listed
from quidbot.core.view import View
from quidbot.core.words import read_pairs
from quidbot.features.common import servers
from quidbot.features.common.request import Request
from quidbot.features.common.servers import Pace
from quidbot.features.match import seats, ticks
from quidbot.features.match.current import Match, visible
from quidbot.features.match.store import matches
from quidbot.features.match.store.entries import By, Entry, Kind
from quidbot.features.match.store.matches import Clock, MatchRow
from quidbot.features.rosters import injuries, lineups
from quidbot.rulebooks.practice import practice_lineup
from quidbot.rulebooks.tables import Settings, compile_tables, parse

MOST_OPEN_MATCHES = 50
MOST_FOR_A_MEMBER = 5
KEPT_FOR_STAFF = 10


async def new(
    request: Request,
    home: str,
    away: str,
    pace: Pace | None = None,
    players_roll: bool | None = None,
) -> View:
    """The main game, between two stored teams."""
    lineup = Lineup(teams=await lineups.two_teams(request, home, away))
    game, settings = games.get(games.MAIN), own_rolls(players_roll)
    return opened(await start(request, game, lineup, pace=pace, settings=settings))


async def practice(
    request: Request, pace: Pace | None = None, players_roll: bool | None = None
) -> View:
    """The main game, between the built-in teams, with the computer in every empty seat."""
    game, lineup, settings = games.get(games.MAIN), practice_lineup(), own_rolls(players_roll)
    return opened(await start(request, game, lineup, practice=True, pace=pace, settings=settings))


async def play(
    request: Request,
    name: str,
    home: str = "",
    away: str = "",
    characters: str = "",
    options: str = "",
    pace: Pace | None = None,
    *,
    check_in: bool = True,
) -> View:
    """Any game. With nobody stored in it, it is only practice."""
    game, lineup = games.get(name), practice_lineup(options=read_pairs(options))
    if home or away:
        lineup.teams = await lineups.two_teams(request, home, away)
    if characters and game.fields_teams:
        raise Refusal(f"{game.title} is played by teams. Name a home and an away team instead.")
    lineup.guests = await lineups.guests(request, characters)
    stored = bool(home or lineup.guests)
    match = await start(request, game, lineup, practice=not stored, pace=pace, check_in=check_in)
    return opened(match)


def new_seed() -> str:
    return secrets.token_hex(16)


def opened(match: Match) -> View:
    mine = [s.name for s in match.seats_of(match.request.user) if s.control is Control.PERSON]
    seated = f" You are playing {listed(mine)}." if mine else ""
    return ticks.explained(match, f"Match {match.id} is open, and you are its referee.{seated}")


async def start(
    request: Request,
    game: AnyGame,
    lineup: Lineup,
    *,
    practice: bool = False,
    official: bool | None = None,
    pace: Pace | None = None,
    settings: Settings | None = None,
    seed: str | None = None,
    channel: int = 0,
    referee: int | None = None,
    title: str = "",
    check_in: bool = True,
) -> Match:
    """Open any match, on a copy of this server's rules.

    By default it is in the actor's channel, they referee it, and it is official if they are staff.
    With `check_in`, their own characters among the guests are seated at once.
    """
    channel, staff = channel or request.actor.channel, await request.is_staff()
    await require_room(request, channel, request.actor.user)
    server = await servers.settings(request.tx)
    rules = {**server.house_rules.get(game.name, {}), **(settings or {})}
    compiled = compile_tables(game, await servers.uploads(request.tx), rules)
    tables = parse(game.tables_type, compiled)
    entrants = [*lineup.guests, *(each for team in lineup.teams for each in team.characters)]
    await injuries.fill_in(request, entrants)
    state = set_up(game, tables, lineup, computer=practice)
    versus = " v ".join(side.name for side in state.sides)
    row = MatchRow(
        id=await request.tx.next_id("matches"),
        channel=channel,
        game=game.name,
        title=title or (versus if game.fields_teams else game.title),
        rulebook=await matches.save_rulebook(request.tx, compiled),
        seed=seed or new_seed(),
        practice=practice,
        referee=referee or request.actor.user,
        clock=Clock(pace=pace or server.pace),
    )
    entry = Entry(kind=Kind.OPENING, by=By.REFEREE, announcement=seed_hash(row.seed))
    play = Play(game, tables, state, KeyedDice(row.seed, state.occurrences))
    match = Match(request, row, entry, play, {})
    row.official = (staff if official is None else official) and not (practice or match.is_training)
    _deal_temperaments(match)
    await _seat_owners(match, named={guest.id for guest in lineup.guests if check_in})
    entry.seats = [s.id for s in state.seats.values() if s.control is Control.PERSON]
    await ticks.save(match, entry)
    return match


async def _seat_owners(match: Match, named: set[int | None]) -> None:
    """Owners have yet to check in, except an opener who has named their own character."""
    await match.follow_roster()
    owners = {seat: stored.owner for seat, stored in match.stored.items() if stored.owner}
    for owner in dict.fromkeys(owners.values()):
        theirs = [seat for seat in match.state.seats.values() if owners.get(seat.id) == owner]
        for seat in seats.entitled(match, theirs):
            seats.hand_over(match, seat, owner)
    for seat in seats.owned(match) if match.request.actor.user else []:
        if seat.character.id in named:
            seats.hand_over(match, seat, match.request.user)
            seats.turn_up(seat)


def own_rolls(players_roll: bool | None) -> Settings:
    return {} if players_roll is None else {"rules.players_roll": players_roll}


def _deal_temperaments(match: Match) -> None:
    """Team-mates differ, and the deal turns with each match, but both sides get the same hand."""
    temperaments = list(match.play.game.temperaments)
    if temperaments and match.row.practice:
        turn = match.row.id % len(temperaments)
        for side in range(len(match.state.sides)):
            team = [seat for seat in match.state.seats.values() if seat.side == side]
            hand = cycle(temperaments[turn:] + temperaments[:turn])
            for seat, temperament in zip(team, hand, strict=False):
                seat.temperament = temperament


async def require_room(request: Request, where: int, opener: int | None) -> None:
    running, staff = await matches.still_open(request.tx), await request.is_staff()
    if here := [each for each in running if each.channel == where]:
        how = (
            "end it with"
            if staff or here[0].referee == request.actor.user
            else "ask its referee for"
        )
        raise Refusal(
            f"{here[0].title} is still being played here. Use another channel or a thread, or "
            f"{how} {command('referee end')}. {command('match status')} shows it."
        )
    member = None if staff else opener
    theirs = await matches.opened_by(request.tx, member) if member else []
    if len(theirs) >= MOST_FOR_A_MEMBER:
        places = listed(channel(row.channel) for row in theirs if visible(request, row))
        raise Refusal(
            f"A member's limit is {MOST_FOR_A_MEMBER} open matches. Finish one first, or "
            f"close it with {command('referee end')}{f', in {places}' * bool(places)}."
        )
    if len(running) >= MOST_OPEN_MATCHES - (KEPT_FOR_STAFF if member else 0):
        raise Refusal(
            f"This server has {len(running)} matches open, which is the limit. "
            f"{command('match list')} shows them, and staff can end any."
        )
