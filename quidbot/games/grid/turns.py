"""The order of play, which runs on by itself until a person has a real choice."""

from quidbot.core.game import Step
from quidbot.core.lineup import Character, Lineup, Position, Team, starting_seven
from quidbot.core.state import Control
from quidbot.games.common.seats import distinct
from quidbot.games.grid import computer, pitch
from quidbot.games.grid.commentary import tell
from quidbot.games.grid.rules import actions, balls, d20, mishaps
from quidbot.games.grid.state import (
    BLUDGERS,
    SIDES,
    SNITCH,
    SQUADS,
    Grid,
    GridMatch,
    Player,
    Question,
    follows_closely,
)
from quidbot.games.grid.tables import Tables
from quidbot.games.grid.terms import Act, Ask, Plan
from quidbot.mechanics.injuries import health_of


def setup(lineup: Lineup, tables: Tables) -> GridMatch:
    match = GridMatch(sides=[team.side for team in lineup.teams], seats={})
    for side, team in enumerate(lineup.teams):
        _seat_team(match, tables, side, team)
    return match


def _seat_team(match: GridMatch, tables: Tables, side: int, team: Team) -> None:
    places, lasting = starting_seven(team.characters), tables.rules.lasting_injuries
    starts = [pitch.mirrored(start, side) for start in tables.players.starts]
    for seat, (position, who), start in zip(SQUADS[side], places, starts, strict=True):
        character = distinct(who or Character(name="Stand-in"), match.seats.values())
        match.seats[seat] = Player(
            id=seat,
            side=side,
            character=character,
            role=position.title(),
            captain=character.captain,
            position=position,
            stats=tables.players.stats[position].as_stats(),
            start=start,
            at=start,
            health=health_of(character) if lasting else None,
        )
    if lasting:
        starters = {id(who) for _, who in places}
        match.benches.append([each for each in team.characters if id(each) not in starters])


def begin(play: Grid) -> None:
    kick_off(play)
    if _people(play.state):
        play.state.ask(Question(kind=Ask.HUDDLE, first=True))
    else:
        play_on(play)


def kick_off(play: Grid) -> None:
    match = play.state
    movers = [*match.seats, SNITCH, *BLUDGERS]
    rolls = {mover: play.die(mover, "order", d20.SIDES) for mover in movers}
    match.order = sorted(play.shuffled("referee", "lots", movers), key=lambda each: -rolls[each])
    match.snitch = play.draw(SNITCH, "release", match.bludgers)
    first = min(map(match.centre_chaser, SIDES), key=lambda each: match.order.index(each.id))
    match.carrier_id, match.round = first.id, 1
    tell(play, f"The balls are up, and {first.name} has the Quaffle.")
    for player in match.seats.values():
        player.usual_stats = None
        mishaps.flare(play, player)


def step(match: GridMatch, tables: Tables) -> Step:
    question, asking = match.question, tables.rules.asking
    assert question
    seconds = max(asking.seconds, asking.first_seconds * question.first)
    if question.kind is not Ask.HUDDLE:
        return Step(f"q{match.asked}", question.kind, [question.seat], seconds)
    waiting = [seat for seat in _people(match) if seat not in question.ready]
    return Step(
        f"q{match.asked}", question.kind, waiting, seconds, simultaneous=True, skipped_by_post=True
    )


def take_back(match: GridMatch, earlier: GridMatch, seat: str) -> None:
    if match.question and earlier.question and seat not in earlier.question.ready:
        match.question.ready = [each for each in match.question.ready if each != seat]


def play_on(play: Grid) -> None:
    match = play.state
    match.question = None
    while not (match.ending or match.question):
        if match.turn == len(match.order):
            _end_round(play)
        else:
            match.turn += 1
            take_turn(play, match.order[match.turn - 1])


def _end_round(play: Grid) -> None:
    match, rules = play.state, play.tables.rules
    if match.round >= rules.last_round:
        tell(play, "Night falls with the Snitch uncaught.")
        play.finish()
        return
    if match.round % rules.asking.huddle_every == 0 and _people(match):
        match.ask(Question(kind=Ask.HUDDLE))
    match.round, match.turn = match.round + 1, 0
    if match.round == rules.snitch.every_round_from:
        tell(play, "The light is going: Seekers now play every round.", headline=True)


def take_turn(play: Grid, mover: str) -> None:
    player = play.state.seats.get(mover)
    if mover == SNITCH:
        mishaps.move_snitch(play)
    elif player is None:
        balls.roam(play, BLUDGERS.index(mover))
    elif player.out:
        player.out -= 1
        mishaps.relieve(play, player)
    elif player.position is not Position.SEEKER or balls.seekers_play(play.state, play.tables):
        _fly(play, player)


def _fly(play: Grid, player: Player) -> None:
    match = play.state
    if match.carrier_id == player.id:
        match.protected = False
    match.flown, match.urge = False, computer.temptation(play, player)
    plan = computer.plan(match, play.tables, player)
    if player.control is Control.PERSON and _worth_asking(match, play.tables, player, plan):
        match.ask(Question(kind=Ask.TURN, seat=player.id))
    else:
        actions.perform(play, player, plan)


def _worth_asking(match: GridMatch, tables: Tables, player: Player, plan: Plan) -> bool:
    if player.every_turn or plan.act in (Act.SHOOT, Act.INTERCEPT):
        return True
    if match.spotted and not player.prompted:  # Or the match might end without them.
        return True
    if match.carrier_id == player.id or plan.act in (Act.SWING, Act.BUMPH):
        return follows_closely(match, tables, player)
    return computer.can_catch(match, tables, player, plan.to)


def _people(match: GridMatch) -> list[str]:
    return [seat for seat, player in match.seats.items() if player.control is Control.PERSON]
