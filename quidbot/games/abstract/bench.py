"""Who flies, and on which sheet: seats, stand-ins, reserves and injuries."""

from functools import lru_cache

from quidbot.core.errors import Refusal
from quidbot.core.lineup import CHASER, SEEKER, Character, Lineup, Position, Team, starting_seven
from quidbot.core.state import NOBODY
from quidbot.core.text import command
from quidbot.games.abstract.state import DETERMINATION, Match, Player, Quidditch
from quidbot.games.abstract.tables import Tables
from quidbot.mechanics.fs3 import ATTRIBUTES, Pool
from quidbot.mechanics.injuries import Grit, health_of


def setup(lineup: Lineup, tables: Tables) -> Match:
    match = Match(sides=[team.side for team in lineup.teams], seats={})
    for side, team in enumerate(lineup.teams):
        _seat_team(match, tables, side, team)
    return match


def _seat_team(match: Match, tables: Tables, side: int, team: Team) -> None:
    places = starting_seven(team)
    starters = {id(character) for _, character in places}
    bench = [(c.position or CHASER, c) for c in team.characters if id(c) not in starters]
    players = [
        _add_seat(match, tables, side, number, position, character)
        for number, (position, character) in enumerate(places + bench, 1)
    ]
    for reserve in players[len(places) :]:
        reserve.benched = True
    if not any(player.captain for player in players):
        named = [each for each, (_, who) in zip(players, places, strict=False) if who]
        (named or players)[0].captain = True


def _add_seat(
    match: Match,
    tables: Tables,
    side: int,
    number: int,
    position: Position,
    character: Character | None,
) -> Player:
    seat = f"{'ha'[side]}{number}"
    character = character or stand_in(tables).model_copy(
        update={"name": f"Stand-in {seat.upper()}"}
    )
    rules = tables.rules
    match.seats[seat] = player = Player(
        id=seat,
        side=side,
        character=character,
        role=position.title(),
        position=position,
        captain=character.captain,
        deputy=character.deputy,
        control=match.cover,
        style=rules.first_style,
        luck=rules.luck,
        health=health_of(character) if rules.lasting_injuries else None,
        grit=Grit() if rules.lasting_injuries else None,
    )
    return player


@lru_cache(maxsize=64)
def stand_in(tables: Tables) -> Character:
    skills = dict.fromkeys(["broomflying", *map(str, Position)], tables.stand_in.skills)
    attributes: dict[str, int] = dict.fromkeys(ATTRIBUTES, tables.stand_in.attributes)
    return Character(name="The stand-in", abilities=attributes | skills)


def pool_for(tables: Tables, player: Player, skill: str, attribute: str | None = None) -> Pool:
    """Off-line, nobody feels Fatigue and only a Seeker keeps their own sheet."""
    if player.control is not NOBODY:
        return own_pool(tables, player, skill, attribute)
    sheet = player.character if player.position is SEEKER else stand_in(tables)
    return sheet_pool(tables, sheet, skill, attribute)


def own_pool(tables: Tables, player: Player, skill: str, attribute: str | None = None) -> Pool:
    pool = sheet_pool(tables, player.character, skill, attribute, player.fatigue)
    return pool.plus("injury", tables.injuries.penalty(player.health)) if player.health else pool


@lru_cache(maxsize=1024)
def sheet_pool(
    tables: Tables, sheet: Character, skill: str, attribute: str | None, fatigue: int = 0
) -> Pool:
    return tables.fs3.pool(sheet, skill, attribute).plus("fatigue", fatigue)


def strategist(match: Match, side: int) -> Player | None:
    """The captain, else the deputy, if on-line. Otherwise the stand-in rolls."""
    deputy = None
    for player in match.seats.values():
        if player.side == side and not player.benched and player.control is not NOBODY:
            if player.captain:
                return player
            if player.deputy:
                deputy = deputy or player
    return deputy


def require_flying(player: Player) -> None:
    if player.injured:
        raise Refusal(f"{player.name} is injured, and out of this match.")
    if player.benched:
        how = command("referee substitute")
        raise Refusal(f"{player.name} is on the bench. The referee can bring them on with {how}.")


def require_free(match: Match, leaving: Player) -> None:
    if match.moment and leaving.id in (match.moment.seat, match.moment.rival):
        raise Refusal(f"{leaving.name} is in the open Star Moment. Play it first.")
    if match.phase is DETERMINATION and leaving.id in match.now.flights:
        raise Refusal(f"{leaving.name} has rolled already. Wait until this round is resolved.")


def take_injury(play: Quidditch, player: Player, _: str) -> str:
    require_flying(player)
    require_free(play.state, player)
    news = injure(play, player)
    play.post("🩹 Injury", [news])
    return news


def injure(play: Quidditch, player: Player) -> str:
    if not player.online:
        return f"{player.name} is off-line, and so flies on unhurt."
    reserve = _replacement(play, player)
    substitute(play.state, player, reserve)
    player.injured = True
    wound = player.health and play.tables.injuries.inflict(play, player.id, player.health)
    how = f" with {wound.shown()}" if wound else ""
    return f"{player.name} is out of the match{how}, and {reserve.name} comes on."


def _replacement(play: Quidditch, player: Player) -> Player:
    """A reserve, for choice one who plays that position; else an empty seat."""
    team = [p for p in play.state.seats.values() if p.side == player.side]
    reserves = [p for p in team if p.benched and not p.injured]
    if reserves:
        return min(reserves, key=lambda reserve: reserve.position is not player.position)
    return _add_seat(play.state, play.tables, player.side, len(team) + 1, player.position, None)


def substitute(match: Match, leaving: Player, joining: Player) -> None:
    leaving.benched, leaving.declared, joining.benched = True, None, False
    joining.position, joining.role = leaving.position, leaving.role
    match.stars = [seat for seat in match.stars if seat != leaving.id]
    match.chases = [joining.id if seat == leaving.id else seat for seat in match.chases]
    order = [seat for seat in match.seats if seat != joining.id]
    order.insert(order.index(leaving.id), joining.id)
    players = [match.seats.pop(seat) for seat in order]
    match.seats.update((player.id, player) for player in players)
