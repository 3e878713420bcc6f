"""What autocomplete offers about the match in a channel. None of it is secret."""

from quidbot import games
from quidbot.core.view import Menu
from quidbot.features.common.request import Request
from quidbot.features.match import timing
from quidbot.features.match.current import Match
from quidbot.features.rosters.store import rosters


async def stored_teams(request: Request) -> list[str]:
    return [side.name for side in await rosters.teams(request.tx)]


async def players(request: Request) -> list[str]:
    return [seat.name for seat in (await Match.here(request)).state.seats.values()]


async def reserves(request: Request) -> list[str]:
    return [seat.name for seat in (await Match.here(request)).state.seats.values() if seat.benched]


async def sides(request: Request) -> list[str]:
    return [side.name for side in (await Match.here(request)).state.sides]


async def sides_and_players(request: Request) -> list[str]:
    return list(dict.fromkeys([*await sides(request), *await players(request)]))


async def steps(request: Request) -> list[str]:
    return timing.step_kinds(await Match.here(request))


async def moves(request: Request) -> list[str]:
    match = await Match.here(request)
    game, live = match.play.game, match.state.started and not match.state.ending
    rows = game.board(match.state, match.play.tables).rows if live else []
    offered = [choice.action for row in rows if not isinstance(row, Menu) for choice in row]
    return list(dict.fromkeys([*offered, *game.verbs]))


async def rulings(request: Request) -> list[str]:
    play = (await Match.here(request)).play
    return [
        f"{word} {words}".strip()
        for word, ruling in play.game.rulings.items()
        for words in (ruling.suggest(play.state, play.tables) if ruling.suggest else [""])
    ]


async def cards(request: Request) -> list[str]:
    return [
        each.removeprefix("pick ") for each in await rulings(request) if each.startswith("pick ")
    ]


def options(game: str, typed: str) -> list[str]:
    """What has been typed so far, with each way of finishing its last option."""
    done, _, last = typed.rpartition(" ")
    pairs = [f"{name}={v}" for name, values in games.get(game).options.items() for v in values]
    return [f"{done} {pair}".strip() for pair in pairs if last.lower() in pair]
