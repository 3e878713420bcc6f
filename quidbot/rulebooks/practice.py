"""The built-in teams that play when a server names none."""

from quidbot.core.lineup import Character, Lineup, Position, Side, Team
from quidbot.core.model import Name, Table
from quidbot.mechanics.presets import Presets
from quidbot.rulebooks.tables import load_common


class _PracticeTeam(Table):
    name: Name
    colour: str
    emoji: str
    captain: Name
    deputy: Name
    players: dict[Name, Position]
    reserves: dict[Name, Position]


class _PracticeTeams(Table):
    teams: tuple[_PracticeTeam, _PracticeTeam]


def practice_lineup(preset: str | None = None, options: dict[str, str] | None = None) -> Lineup:
    teams = load_common(_PracticeTeams, "practice").teams
    return Lineup(teams=[_team(each, preset) for each in teams], options=options or {})


def _team(team: _PracticeTeam, preset: str | None) -> Team:
    presets = load_common(Presets, "presets")
    characters = [
        Character(
            name=name,
            position=position,
            captain=name == team.captain,
            deputy=name == team.deputy,
            reserve=name in team.reserves,
            abilities=presets.abilities(position, preset),
        )
        for name, position in (team.players | team.reserves).items()
    ]
    side = Side(name=team.name, colour=team.colour, emoji=team.emoji)
    return Team(side=side, characters=characters)
