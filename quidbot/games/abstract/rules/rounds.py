"""A round from start to finish: Declaration, Strategy, Determination, Resolution."""

from math import ceil

from quidbot.core.errors import Refusal
from quidbot.core.game import Step
from quidbot.core.lineup import Position
from quidbot.games.abstract.commentary import rounds as commentary
from quidbot.games.abstract.rules import (
    casting,
    declaration,
    determination,
    lineup,
    luck,
    moments,
    scene,
    strategy,
)
from quidbot.games.abstract.state import (
    SIDES,
    MatchState,
    Phase,
    Player,
    Quidditch,
)
from quidbot.games.abstract.tables import Tables

_MINUTE = 60
_LEAST_SHARE = 0.1  # So that Chasers with no Performance still take turns.


def begin(play: Quidditch) -> None:
    """Round 1 asks for no Styles."""
    lineup.bring_on_reserves(play)
    _open_round(play.state, Phase.STRATEGY)


def step(match: MatchState, tables: Tables) -> Step:
    phase, name = match.phase, f"{match.round}.{match.phase}"
    if phase is Phase.DECLARATION:
        return Step(name, phase, declaration.waiting(match), 5 * _MINUTE, simultaneous=True)
    if phase is Phase.STRATEGY:
        waiting = strategy.waiting(match)
        return Step(name, phase, waiting, 2 * _MINUTE, simultaneous=True, skipped_by_post=True)
    if phase is Phase.DETERMINATION:
        return Step(name, phase, determination.waiting(match), 2 * _MINUTE, simultaneous=True)
    if match.moment:
        stage = match.moment.stage
        return Step(
            f"{name}.{match.now.draws}" + (f".{stage}" if stage else ""),
            phase,
            scene.waiting(match, tables),
            5 * _MINUTE,
            holds=luck.could_sway_chase(match, tables),
            simultaneous=True,
            skipped_by_post=stage > 0,
            scene=True,
        )
    return Step(name, phase, [], 30 * _MINUTE, holds=True, posing=True)


def close(play: Quidditch) -> None:
    match = play.state
    if match.phase is Phase.DECLARATION:
        declaration.close(play)
        match.phase = Phase.STRATEGY
    elif match.phase is Phase.STRATEGY:
        strategy.close(play)
        match.phase = Phase.DETERMINATION
        if not play.tables.rules.players_roll:
            close(play)  # There is nobody to ask, so the step never opens.
    elif match.phase is Phase.DETERMINATION:
        determination.close(play)
        casting.line_up(play)
        resolve(play)
    elif match.phase is Phase.MOMENT:
        moments.play_open(play)
        resolve(play)
    else:
        _open_round(match, Phase.DECLARATION)
        declaration.begin(play)


def roll(play: Quidditch, player: Player, _: str) -> str:
    """The Roll button: a captain's Strategy, or a player's own Broomflying."""
    if play.state.phase is Phase.STRATEGY:
        return strategy.roll(play, player)
    if play.state.phase is Phase.DETERMINATION:
        return determination.roll(play, player)
    raise Refusal(
        "There is nothing to roll just now. The board shows what the match is waiting on."
    )


def take_back(match: MatchState, earlier: MatchState, seat: str) -> None:
    player, was = match.seats[seat], earlier.seats[seat]
    player.declared, player.called, player.orders = was.declared, was.called, was.orders
    if seat not in earlier.now.flights:
        match.now.flights.pop(seat, None)
    if (team := match.now.teams[player.side]).strategist == seat:
        team.strategy = earlier.now.teams[player.side].strategy
    for pledge, before in zip(match.now.pledges, earlier.now.pledges, strict=False):
        if pledge.on == seat:
            pledge.spent = before.spent
    if (part := casting.moment_of(match, player)) and (then := casting.moment_of(earlier, player)):
        part[1].plan = then[1].plan


def _open_round(match: MatchState, phase: Phase) -> None:
    match.open_round()
    match.phase, match.recent = phase, []


def resolve(play: Quidditch) -> None:
    """Open the next Star Moments. With none left: Fatigue, the score, and then posing."""
    match = play.state
    if not match.chases:  # A chase's stages need all the posts that a round is allowed.
        commentary.post_flying(play)
    if not match.catcher and (match.moment or casting.open_next(play)):
        match.phase = Phase.MOMENT
        return
    match.stars, match.chases, match.open_moments = [], [], []
    for seat, flight in match.now.flights.items():
        if flight.online:  # Whoever did not fly keeps their Fatigue for when they return.
            match.seats[seat].fatigue = flight.next_fatigue
    _score(match, play.tables)
    from_the_table = [_name_scorers(match, side) for side in SIDES]
    match.phase = Phase.POSING
    if play.narrated:
        commentary.post_score(play, from_the_table)
    if match.catcher or match.round >= play.tables.rules.last_round:
        play.finish()


def _score(match: MatchState, tables: Tables) -> None:
    rules, teams = tables.rules, match.now.teams
    match.carried = int(match.lead(tables) * tables.additions.support.carried / 100)
    for side in SIDES:
        team, earned = teams[side], teams[side].performance // rules.performance_per_goal
        team.goals += max(0, earned - teams[1 - side].saves)  # A goal that has been told stands.
        team.points = team.goals * rules.goal_points
    for flight in match.now.flights.values():
        if flight.position is Position.KEEPER:
            flight.saves += max(0, ceil(flight.performance / rules.performance_per_save))
    if match.catcher:
        teams[match.seats[match.catcher].side].points += rules.snitch.points
    match.now.scored = True


def _name_scorers(match: MatchState, side: int) -> list[str]:
    """Who scored the goals that no Star Moment has told. The Chasers share them in proportion to
    their Performance, and take turns at a tie."""
    team = match.now.teams[side]
    chasers = [(p.id, f) for p, f in match.flown(side) if f.position is Position.CHASER]
    first, told = match.round % len(chasers), len(team.scorers)
    shares = {
        seat: max(flight.performance + flight.earned, _LEAST_SHARE)
        for seat, flight in chasers[first:] + chasers[:first]
    }
    while len(team.scorers) < team.goals:
        team.scorers.append(max(shares, key=lambda s: shares[s] / (1 + team.scorers.count(s))))
    return team.scorers[told:]
