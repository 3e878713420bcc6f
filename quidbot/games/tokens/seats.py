"""The fourteen pieces, and the people who hold them."""

from quidbot.core.errors import Ambiguous
from quidbot.core.lineup import Character, Lineup, starting_seven
from quidbot.core.model import LONGEST_NAME
from quidbot.core.state import Control
from quidbot.core.text import listed
from quidbot.core.words import find, fold, quoted
from quidbot.games.tokens.pitch import K_SPACES, as_space
from quidbot.games.tokens.state import Match, Piece
from quidbot.games.tokens.tables import Tables

SNITCH_OPTIONS = ("usual", "30")
_ENDS = ("home", "away")  # Not "h" and "a": a seat's id must not read as a space.


def setup(lineup: Lineup, tables: Tables) -> Match:
    option = lineup.options["snitch"]
    points = int(option) if option.isdigit() else tables.rules.snitch_points
    match = Match(sides=[team.side for team in lineup.teams], seats={}, snitch_points=points)
    for side, team in enumerate(lineup.teams):
        spaces = list(zip(tables.rules.line_up, K_SPACES[side], strict=True))
        for number, (position, character) in enumerate(starting_seven(team.characters), 1):
            start = next(each for each in spaces if each[0] is position)
            spaces.remove(start)
            piece = Piece(
                id=f"{_ENDS[side]}{number}",
                side=side,
                character=_distinct(match, character or Character(name="Stand-in")),
                role=position.title(),
                position=position,
                at=start[1],
            )
            match.seats[piece.id] = piece
    return match


def _distinct(match: Match, character: Character) -> Character:
    taken = {fold(piece.name) for piece in match.seats.values()}
    name, copies = character.name, 1
    while fold(name) in taken:
        copies += 1
        name = f"{character.name[: LONGEST_NAME - 3].rstrip()} {copies}"
    return character.model_copy(update={"name": name})


def held_with(match: Match, piece: Piece) -> list[Piece]:
    """The pieces on this one's team that the same person holds, itself included."""
    if piece.person is None:
        return [piece]
    return [each for each in match.team(piece.side) if each.person == piece.person]


def captain(match: Match, side: int) -> Piece | None:
    """A piece of the team's first person, passing over anyone who has left it to the computer."""
    held = [piece for piece in match.team(side) if piece.control is Control.PERSON]
    return min(held, key=lambda piece: piece.person or 0, default=None)


def is_captain(match: Match, piece: Piece) -> bool:
    first = captain(match, piece.side)
    return first is None or first.person == piece.person


def read_piece(match: Match, side: int, typed: str) -> Piece:
    """One of a team's pieces, by its name, its position or the space that it is on."""
    team, space = match.team(side), as_space(typed)
    for piece in team:
        if typed == piece.id or (space and space == piece.at):
            return piece
    by_role = [piece for piece in team if fold(piece.role) == fold(typed)]
    if len(by_role) == 1:
        return by_role[0]
    if by_role:
        raise Ambiguous(
            f"{quoted(typed)} could be {listed((p.name for p in by_role), 'or')}. Say which."
        )
    return find(typed, team, f"{match.sides[side].name} piece", lambda piece: piece.name)
