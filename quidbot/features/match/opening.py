"""Opening a match."""

import secrets
from itertools import cycle

from quidbot import games
from quidbot.core.dice import KeyedDice, seed_hash
from quidbot.core.errors import Refusal
from quidbot.core.game import AnyGame, Play, set_up
from quidbot.core.lineup import Lineup
from quidbot.core.text import command
from quidbot.core.view import View, say
from quidbot.core.words import read_pairs
from quidbot.features.common import servers
from quidbot.features.common.request import Request
from quidbot.features.common.servers import Pace
from quidbot.features.match import seats
from quidbot.features.match.current import Match
from quidbot.features.match.store import matches
from quidbot.features.match.store.entries import By, Entry, Kind
from quidbot.features.match.store.matches import Clock, MatchRow
from quidbot.features.rosters import injuries, lineups
from quidbot.features.rosters.store import rosters
from quidbot.rulebooks.practice import practice_lineup
from quidbot.rulebooks.tables import Settings, compile_tables, parse

MOST_OPEN_MATCHES = 50


async def new(
    request: Request,
    home: str,
    away: str,
    pace: Pace | None = None,
    players_roll: bool | None = None,
) -> View:
    """The main game, between two stored teams."""
    lineup = Lineup(teams=await lineups.two_teams(request, home, away))
    game, settings = games.get(games.MAIN), _own_rolls(players_roll)
    return opened(await start(request, game, lineup, pace=pace, settings=settings))


async def practice(
    request: Request, pace: Pace | None = None, players_roll: bool | None = None
) -> View:
    """The main game, between the built-in teams, with the computer in every empty seat."""
    game, lineup, settings = games.get(games.MAIN), practice_lineup(), _own_rolls(players_roll)
    return opened(await start(request, game, lineup, practice=True, pace=pace, settings=settings))


async def play(
    request: Request,
    name: str,
    home: str = "",
    away: str = "",
    characters: str = "",
    options: str = "",
    pace: Pace | None = None,
) -> View:
    """Any game. With nobody stored in it, it is only practice."""
    game, lineup = games.get(name), practice_lineup(options=read_pairs(options))
    if home or away:
        lineup.teams = await lineups.two_teams(request, home, away)
    if characters and game.fields_teams:
        raise Refusal(f"{game.title} is played by teams. Name a home and an away team instead.")
    lineup.guests = await lineups.guests(request, characters)
    stored = bool(home or lineup.guests)
    return opened(await start(request, game, lineup, practice=not stored, pace=pace))


def new_seed() -> str:
    return secrets.token_hex(16)


def opened(match: Match) -> View:
    return say(f"Match {match.row.id} is open, and you are its referee.")


async def start(
    request: Request,
    game: AnyGame,
    lineup: Lineup,
    *,
    practice: bool = False,
    pace: Pace | None = None,
    settings: Settings | None = None,
    seed: str | None = None,
) -> Match:
    """Open any match in the actor's channel, on a copy of this server's rules."""
    await _require_room(request)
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
        channel=request.actor.channel,
        game=game.name,
        title=versus if game.fields_teams else game.title,
        rulebook=await matches.save_rulebook(request.tx, compiled),
        seed=seed or new_seed(),
        practice=practice,
        referee=request.user,
        clock=Clock(pace=pace or server.pace),
    )
    entry = Entry(kind=Kind.OPENING, by=By.REFEREE, announcement=seed_hash(row.seed))
    play = Play(game, tables, state, KeyedDice(row.seed, state.occurrences))
    match = Match(request, row, entry, play, {})
    _deal_temperaments(match)
    owners = await rosters.owners(request.tx)
    for seat in state.seats.values():
        if seat.character.id in owners:
            await seats.hand_over(match, seat, owners[seat.character.id])
    await match.save(entry)
    return match


def _own_rolls(players_roll: bool | None) -> Settings:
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


async def _require_room(request: Request) -> None:
    running = await matches.still_open(request.tx)
    if here := [each for each in running if each.channel == request.actor.channel]:
        may_end = here[0].referee == request.user or await request.is_staff()
        how = "end it with" if may_end else "ask its referee for"
        raise Refusal(
            f"{here[0].title} is still being played here. Use another channel or a thread, or "
            f"{how} {command('referee end')}. {command('match status')} shows it."
        )
    if len(running) >= MOST_OPEN_MATCHES:
        raise Refusal(
            f"This server has {MOST_OPEN_MATCHES} matches open, which is the limit. "
            f"{command('match list')} shows them, and staff can end any."
        )
