"""Laying out a match's seats from the two squads."""

from functools import lru_cache
from typing import NamedTuple

from quidbot.core.lineup import CHASER, Character, Lineup, Position, starting_seven
from quidbot.games.abstract.sheets import stand_in
from quidbot.games.abstract.state import Match, Player
from quidbot.games.abstract.tables import Tables
from quidbot.mechanics.injuries import Grit, health_of


class _Place(NamedTuple):
    """A line of the team sheet."""

    seat: str
    position: Position
    character: Character
    captain: bool = False
    benched: bool = False


def setup(lineup: Lineup, tables: Tables) -> Match:
    match = Match(sides=[team.side for team in lineup.teams], seats={})
    for side, team in enumerate(lineup.teams):
        for place in _team_sheet(tables, side, *team.characters):
            _add_seat(match, tables, side, place)
    return match


def seat_stand_in(match: Match, tables: Tables, side: int, position: Position) -> Player:
    """One more seat, for a team that has run out of reserves."""
    number = sum(player.side == side for player in match.seats.values()) + 1
    return _add_seat(match, tables, side, _place(tables, side, number, position, None))


@lru_cache(maxsize=8)
def _team_sheet(tables: Tables, side: int, *squad: Character) -> list[_Place]:
    """The starting seven, then reserves. With no captain named, the first real starter leads."""
    seven = starting_seven(squad)
    starters = [character for _, character in seven if character]
    reserves = [(c.position or CHASER, c) for c in squad if all(c is not s for s in starters)]
    places = []
    for number, (position, character) in enumerate(seven + reserves, 1):
        place = _place(tables, side, number, position, character)
        places.append(place._replace(benched=number > len(seven)))
    if not any(place.captain for place in places):
        first = next((n for n, (_, character) in enumerate(seven) if character), 0)
        places[first] = places[first]._replace(captain=True)
    return places


def _place(
    tables: Tables, side: int, number: int, position: Position, character: Character | None
) -> _Place:
    seat = f"{'ha'[side]}{number}"
    sheet = character or stand_in(tables).model_copy(update={"name": f"Stand-in {seat.upper()}"})
    return _Place(seat, position, sheet, sheet.captain)


def _add_seat(match: Match, tables: Tables, side: int, place: _Place) -> Player:
    seat, position, character, captain, benched = place
    rules = tables.rules
    match.seats[seat] = player = Player(
        id=seat,
        side=side,
        character=character,
        role=position.title(),
        position=position,
        captain=captain,
        deputy=character.deputy,
        benched=benched,
        control=match.cover,
        style=rules.first_style,
        luck=rules.luck,
    )
    if rules.lasting_injuries:
        player.health, player.grit = health_of(character), Grit()
    return player
