"""Step 3: everyone rolls Broomflying and reads their position's table."""

from typing import Final

from quidbot.core.errors import Refusal
from quidbot.core.lineup import SEEKER
from quidbot.core.state import NOBODY
from quidbot.core.text import bold
from quidbot.games.abstract import luck
from quidbot.games.abstract.bench import require_flying
from quidbot.games.abstract.declaration import default_style
from quidbot.games.abstract.sheets import own_pool, pool_for
from quidbot.games.abstract.state import Flight, Match, Player, Quidditch, Round

_SKILL: Final = "broomflying"


def waiting(match: Match) -> list[str]:
    return [p.id for p in match.flying_online() if p.id not in match.now.flights]


def roll(play: Quidditch, player: Player) -> str:
    require_flying(player)
    if player.id in play.state.now.flights:
        raise Refusal(f"{player.name} has rolled this round. The board shows who has not.")
    play.state.now.flights[player.id] = flight = _fly(play, play.state.now, player)
    return f"{player.name} rolls Broomflying: {bold(flight.check.shown())}."


def close(play: Quidditch) -> None:
    now = play.state.now
    rolled, now.flights = now.flights, {}
    for player in play.state.seats.values():
        if not player.benched:
            fly = _cover if player.control is NOBODY else _fly
            now.flights[player.id] = flight = rolled.get(player.id) or fly(play, now, player)
            now.teams[player.side].performance += flight.performance
            if flight.online and flight.style:
                player.style = flight.style
        player.declared, player.grit_dice = None, 0


def _fly(play: Quidditch, now: Round, player: Player) -> Flight:
    tables, position = play.tables, player.position
    style = player.declared or default_style(play.state, player)
    pool = own_pool(tables, player, _SKILL)
    if player.grit_dice:
        pool = pool.plus("inspiration" if player.grit_dice > 0 else "scar", player.grit_dice)
    if now.pledges:
        check = luck.check(play, player, _SKILL, player.id, _SKILL, pool)
    else:  # The same, but quicker, and this is most of a match's rolls.
        check = tables.fs3.check(play, player.id, _SKILL, pool)
    cell = tables.determination.cell(position, check.level, now.teams[player.side].status, style)
    return Flight(position, True, style, check, cell.fatigue, cell.performance, cell.star)


def _fly_offline_seeker(play: Quidditch, now: Round, seeker: Player) -> Flight:
    """Their own roll, only to see whether a Star Moment comes."""
    tables = play.tables
    style = seeker.offline_style or tables.offline.seeker_style
    status = now.teams[seeker.side].status
    check = tables.fs3.check(play, seeker.id, _SKILL, pool_for(tables, seeker, _SKILL))
    star = tables.determination.cell(seeker.position, check.level, status, style).star
    return Flight(position=seeker.position, online=False, style=style, check=check, star=star)


def _cover(play: Quidditch, now: Round, player: Player) -> Flight:
    """One roll on the stand-in sheet covers all of a team's off-line players but its Seeker."""
    if player.position is SEEKER:
        return _fly_offline_seeker(play, now, player)
    tables, team = play.tables, now.teams[player.side]
    if team.stand_in is None:
        pool = pool_for(tables, player, _SKILL)
        team.stand_in = tables.fs3.check(play, f"team{player.side + 1}", _SKILL, pool)
    performance = tables.offline.performance[team.status][team.stand_in.level]
    return Flight(
        position=player.position,
        online=False,
        style=None,
        check=team.stand_in,
        performance=performance,
    )
