"""Who flies, and what each person may set for their own seat."""

from quidbot.core.errors import Refusal
from quidbot.core.lineup import Character, Lineup, Position, Team, starting_seven
from quidbot.core.model import LONGEST_NAME
from quidbot.core.state import Control
from quidbot.core.text import code, shorten
from quidbot.core.words import find, number
from quidbot.games.grid import pitch
from quidbot.games.grid.state import SQUADS, Grid, Match, Player
from quidbot.games.grid.tables import Stats, Tables
from quidbot.games.grid.terms import ORDERS, Fouling
from quidbot.mechanics.injuries import health_of

STATS_USAGE = "stats <Speed> <Strength> <Dexterity> <Balance>"


def setup(lineup: Lineup, tables: Tables) -> Match:
    match = Match(sides=[team.side for team in lineup.teams], seats={})
    for side, team in enumerate(lineup.teams):
        _seat_team(match, tables, side, team)
    return match


def _seat_team(match: Match, tables: Tables, side: int, team: Team) -> None:
    places, lasting = starting_seven(team.characters), tables.rules.lasting_injuries
    for seat, (position, who), start in zip(
        SQUADS[side], places, tables.players.starts, strict=True
    ):
        character = distinct(match, seat, who or Character(name=f"Stand-in {seat.upper()}"))
        match.seats[seat] = Player(
            id=seat,
            side=side,
            character=character,
            role=position.title(),
            captain=character.captain,
            position=position,
            stats=tables.players.stats[position].as_stats(),
            start=pitch.mirrored(start, side),
            at=pitch.mirrored(start, side),
            health=health_of(character) if lasting else None,
        )
    if lasting:
        starters = {id(who) for _, who in places}
        match.benches.append([each for each in team.characters if id(each) not in starters])


def distinct(match: Match, seat: str, character: Character) -> Character:
    if character.name.casefold() not in (each.name.casefold() for each in match.seats.values()):
        return character
    name = f"{shorten(character.name, LONGEST_NAME - 5)} ({seat.upper()})"
    return character.model_copy(update={"name": name})


def described(stats: Stats) -> str:
    return ", ".join(f"{name.title()} {value}" for name, value in stats._asdict().items())


def _budget(tables: Tables, position: Position) -> int:
    return sum(tables.players.stats[position].as_stats())


def set_stats(play: Grid, player: Player, words: str) -> str:
    if play.state.started:
        raise Refusal("Stats are fixed once the whistle has blown.")
    typed, highest = (
        words.replace("/", " ").replace(",", " ").split(),
        play.tables.players.highest_stat,
    )
    if len(typed) != len(Stats._fields):
        raise Refusal(f"Give four numbers: {code(STATS_USAGE)}.")
    names = (name.title() for name in Stats._fields)
    stats = Stats(
        *(number(each, name, 1, highest) for each, name in zip(typed, names, strict=True))
    )
    if sum(stats) != (budget := _budget(play.tables, player.position)):
        raise Refusal(f"The four stats must add up to {budget}, and those make {sum(stats)}.")
    player.stats = stats
    return f"{player.name}: {described(stats)}."


def set_order(play: Grid, player: Player, words: str) -> str:
    orders = ORDERS[player.position]
    player.order = find(words, orders, f"order for a {player.role}")
    return f"{player.name}'s order: {orders[player.order]}."


def set_fouling(play: Grid, player: Player, words: str) -> str:
    player.chosen_fouling = find(words, Fouling, "way of fouling")
    return f"{player.name} will {player.chosen_fouling} foul."


def set_asking(play: Grid, player: Player, words: str) -> str:
    ways = {"always": True, "every turn": True, "choices": False}
    player.every_turn = ways[find(words, ways, "time to be asked")]
    when = "every turn" if player.every_turn else "only when there is a real choice"
    return f"{player.name} will be asked {when}."


def hand_over(play: Grid, player: Player, _: str) -> str:
    player.control = Control.COMPUTER
    return f"The computer flies {player.name} until you next make a move."
