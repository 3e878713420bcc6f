"""Step 3: everyone rolls Broomflying and reads their table, and the Aggressive pick a fight."""

from quidbot.core.errors import Refusal
from quidbot.core.lineup import Position
from quidbot.core.text import bold
from quidbot.games.abstract.rules import declaration, luck, pools
from quidbot.games.abstract.rules.lineup import require_flying
from quidbot.games.abstract.state import Clash, Flight, MatchState, Player, Quidditch
from quidbot.games.abstract.tables.scenes import Clashes
from quidbot.mechanics.fs3 import Check


def waiting(match: MatchState) -> list[str]:
    return [p.id for p in match.flying_online() if p.id not in match.now.flights]


def roll(play: Quidditch, player: Player) -> str:
    require_flying(player)
    if player.id in play.state.now.flights:
        raise Refusal(f"{player.name} has rolled this round. The board shows who has not.")
    play.state.now.flights[player.id] = flight = _fly(play, player)
    return f"{player.name} rolls Broomflying: {bold(flight.check.shown())}."


def close(play: Quidditch) -> None:
    match, now = play.state, play.state.now
    rolled, now.flights = now.flights, {}
    for player in match.flying():
        fly = _fly if player.online else _cover
        now.flights[player.id] = flight = rolled.get(player.id) or fly(play, player)
        now.teams[player.side].performance += flight.performance
        if flight.online and flight.style:
            player.style = flight.style
    for player in match.seats.values():
        player.declared, player.grit_dice = None, 0
    if clashes := play.tables.additions.clashes:
        for position in clashes.positions:
            for player in match.at(0, position):
                _clash(play, clashes, player, opposite_number(match, player))


def _fly(play: Quidditch, player: Player) -> Flight:
    style = declaration.style_of(play.state, player)
    status = play.state.now.teams[player.side].status
    pool = pools.flying(play.tables, player)
    check = luck.check(play, player, "broomflying", player.id, "broomflying", pool)
    cell = play.tables.determination.cell(player.position, check.level, status, style)
    return Flight(player.position, True, style, check, cell.fatigue, cell.performance, cell.star)


def _cover(play: Quidditch, player: Player) -> Flight:
    """One roll on the stand-in sheet covers all of a team's off-line players but its Seeker,
    who rolls only to see whether a Star Moment comes."""
    tables, team = play.tables, play.state.now.teams[player.side]

    def check(seat: str) -> Check:
        pool = pools.skill(tables, player, "broomflying")
        return tables.fs3.check(play, seat, "broomflying", pool)

    if player.position is Position.SEEKER:
        style, own = player.offline_style or tables.offline.seeker_style, check(player.id)
        star = tables.determination.cell(player.position, own.level, team.status, style).star
        return Flight(player.position, False, style, own, star=star)
    team.stand_in = team.stand_in or check(f"team{player.side + 1}")
    performance = tables.offline.performance[team.status][team.stand_in.level]
    return Flight(player.position, False, None, team.stand_in, performance=performance)


def opposite_number(match: MatchState, player: Player) -> Player:
    """Who marks them. It changes each round."""
    place = [each.id for each in match.at(player.side, player.position)].index(player.id)
    theirs = match.at(1 - player.side, player.position)
    return theirs[(match.round - place) % len(theirs)]


def _clash(play: Quidditch, rules: Clashes, *pair: Player) -> None:
    tables, scenes, now = play.tables, play.tables.additions, play.state.now

    def attacks(player: Player) -> bool:
        flight = now.flights[player.id]
        return (
            flight.online
            and flight.style is rules.style
            and flight.check.level.reaches(rules.needs)
        )

    def check(player: Player) -> Check:
        flight, pool = now.flights[player.id], pools.skill(tables, player, player.position)
        if flight.online:
            ours, theirs = now.teams[player.side].call, now.teams[1 - player.side].call
            pool = pool.plus("style", scenes.clash_dice(flight.style))
            pool = pool.plus("calls", scenes.call_dice(ours, theirs, "clash"))
        return tables.fs3.check(play, player.id, "clash", pool)

    if not any(map(attacks, pair)):
        return
    attacker, defender = sorted(pair, key=lambda p: (not attacks(p), -now.flights[p.id].check.hits))
    attack, defence = check(attacker), check(defender)
    contest = tables.fs3.contest(attack, defence)
    winner = attacker if contest.won else defender if contest.lost else None
    now.clashes.append(
        Clash(attacker.id, defender.id, attack, defence, winner.id if winner else None)
    )
    if winner:
        reward(play, winner, rules.performance, second_wind=True)


def reward(play: Quidditch, player: Player, performance: int, *, second_wind: bool) -> None:
    """Nothing is gained or lost by a player who was off-line for the round's roll."""
    now = play.state.now
    if flight := now.online_flight(player):
        flight.earned += performance
        now.teams[player.side].performance += performance
        flight.second_wind |= second_wind and play.tables.additions.second_wind
