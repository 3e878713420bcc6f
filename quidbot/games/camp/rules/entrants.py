"""Who enters: the named guests, then players from the two teams, then walk-ons."""

from itertools import cycle, islice, zip_longest

from quidbot.core.errors import Refusal
from quidbot.core.lineup import Character, Lineup, Position, Side, Team
from quidbot.core.words import fold
from quidbot.games.camp.events.rolls import Camper
from quidbot.games.camp.state import Camp
from quidbot.games.camp.tables import EVENT_NAMES, FEWEST, MOST, Tables
from quidbot.games.common.seats import distinct

WHOLE_CAMP, TASTER = "all", "taster"
_USUAL_SIZE = 4
OPTIONS = {
    "event": (WHOLE_CAMP, TASTER, *EVENT_NAMES),
    "size": ("auto", *map(str, range(FEWEST, MOST + 1))),
}
_SPECIALISTS = {
    "pickpocketing": Position.SEEKER,
    "knockm": Position.BEATER,
    "quod": Position.CHASER,
}


def setup(lineup: Lineup, tables: Tables) -> Camp:
    if len(lineup.guests) > MOST:
        raise Refusal(
            f"A camp holds {MOST}, and {len(lineup.guests)} are named. Leave some for the next one."
        )
    choice = lineup.options["event"]
    named, chosen = len(lineup.guests), lineup.options["size"]
    size = int(chosen) if chosen.isdigit() else named or _USUAL_SIZE
    entrants = _entrants(lineup, tables, max(size, named, FEWEST))
    seats = [Camper(id=f"c{n + 1}", side=n, character=c) for n, (c, _) in enumerate(entrants)]
    return Camp(
        sides=[Side(name=character.name, colour=colour) for character, colour in entrants],
        seats={seat.id: seat for seat in seats},
        to_come=[name for name in EVENT_NAMES if choice in (name, WHOLE_CAMP, TASTER)],
        taster=choice == TASTER,
    )


def _entrants(lineup: Lineup, tables: Tables, size: int) -> list[tuple[Character, str]]:
    """Each entrant, with their team's colour."""
    colours = {fold(c.name): team.side.colour for team in lineup.teams for c in team.characters}
    entered: dict[str, Character] = {}
    for guest in lineup.guests:
        sheet = distinct(guest, entered.values())
        entered[fold(sheet.name)] = sheet
    for player in _players(lineup):
        if len(entered) < size:
            entered.setdefault(fold(player.name), player)
    walk_ons = zip(cycle(tables.rules.walk_ons), cycle(Position))
    for name, position in islice(walk_ons, size - len(entered)):
        sheet = Character(
            name=name, position=position, abilities=tables.presets.abilities(position)
        )
        sheet = distinct(sheet, entered.values())
        entered[fold(sheet.name)] = sheet
    no_team = Side.model_fields["colour"].default
    return [(character, colours.get(key, no_team)) for key, character in entered.items()]


def _players(lineup: Lineup) -> list[Character]:
    """The teams take turns, and send their specialists first to an event that has them."""
    queues = [_mixed(team, first=n) for n, team in enumerate(lineup.teams)]
    players = [each for turn in zip_longest(*queues) for each in turn if each]
    specialist = _SPECIALISTS.get(lineup.options["event"])
    return sorted(players, key=lambda each: bool(specialist and each.position != specialist))


def _mixed(team: Team, first: int) -> list[Character]:
    """One of each position before a second of any, so that sheets differ."""
    positions: list[Position | None] = [*Position]
    positions = [*positions[2 * first :], *positions[: 2 * first], None]
    players = sorted(team.characters, key=lambda each: each.reserve)
    queues = [[each for each in players if each.position is position] for position in positions]
    return [each for turn in zip_longest(*queues) for each in turn if each]
