"""A team's turn: return, roll, place, move, flip, and then the other team's Bludgers."""

from quidbot.core.game import Step
from quidbot.core.lineup import Character, Lineup, Position, starting_seven
from quidbot.core.state import Control
from quidbot.games.common.seats import distinct, note_silence
from quidbot.games.common.views import TIME_TO_LEARN
from quidbot.games.tokens import commentary, computer, rules
from quidbot.games.tokens.pitch import FIELD, K_SPACES, SIDES
from quidbot.games.tokens.state import D6, Ask, Piece, Throw, TokenMatch, Tokens, Turn
from quidbot.games.tokens.tables import Tables, Token

SNITCH_OPTIONS = ("usual", "30")
_ENDS = ("home", "away")  # Not "h" and "a": a seat's id must not read as a space.
PLAN, BLUDGER = "plan", "bludger"


def setup(lineup: Lineup, tables: Tables) -> TokenMatch:
    option = lineup.options["snitch"]
    points = int(option) if option.isdigit() else tables.rules.snitch_points
    match = TokenMatch(sides=[team.side for team in lineup.teams], seats={}, snitch_points=points)
    for side, team in enumerate(lineup.teams):
        spaces = list(zip(tables.rules.line_up, K_SPACES[side], strict=True))
        for number, (position, character) in enumerate(starting_seven(team.characters), 1):
            start = next(each for each in spaces if each[0] is position)
            spaces.remove(start)
            piece = Piece(
                id=f"{_ENDS[side]}{number}",
                side=side,
                character=distinct(character or Character(name="Stand-in"), match.seats.values()),
                role=position.title(),
                position=position,
                at=start[1],
            )
            match.seats[piece.id] = piece
    return match


def vacate(piece: Piece) -> None:
    piece.ask, piece.ready = Ask.TURNS, False


def take_back(match: TokenMatch, earlier: TokenMatch, seat: str) -> None:
    """A changed plan stays, since team-mates must plan around it."""
    piece, was = match.seats[seat], earlier.seats[seat]
    piece.ready, piece.ask = was.ready, was.ask
    if piece.order and was.order and piece.order.to == was.order.to:
        piece.order.pinned = was.order.pinned


def begin(play: Tokens) -> None:
    match = play.state
    bag = [token for token in Token for _ in range(play.tables.rules.tokens.get(token, 0))]
    match.hidden = dict(zip(FIELD, play.shuffled("pitch", "tokens", bag), strict=True))
    match.toss = Throw.of(play.roll("referee", "toss", 1, len(SIDES)))
    first = match.toss.total - 1
    play.log(f"{match.sides[first].label} win the toss.")
    _open_turn(play, first)


def step(match: TokenMatch, _: Tables) -> Step:
    """Only people are waited for: the plan already holds the computer's moves."""
    if swing := match.swing:
        beater = match.beater
        wanted = swing.threat or beater.ask is Ask.ALWAYS
        asked = [beater.id] if wanted and beater.control is not Control.COMPUTER else []
        return Step(f"{match.round}.{BLUDGER}{swing.bludger}", BLUDGER, asked)
    waiting = [piece.id for piece in match.flying(match.turn.side) if _is_asked(match, piece)]
    seconds = 60 if match.under_way else TIME_TO_LEARN
    return Step(f"{match.round}.{PLAN}", PLAN, waiting, seconds, simultaneous=True)


def _is_asked(match: TokenMatch, piece: Piece) -> bool:
    if piece.control is Control.COMPUTER or piece.ready:
        return False
    if piece.id == match.carrier:
        return True
    if piece.ask is Ask.HIGHLIGHTS and not (piece.position is Position.SEEKER and match.snitch):
        return False
    return piece.reach > 0


def close(play: Tokens) -> None:
    note_silence(play)
    if play.state.swing:
        send(play, play.state.swing.route)
    else:
        _play_plan(play)


def send(play: Tokens, route: rules.Route) -> None:
    match = play.state
    rules.fly_bludger(play, match.aimed, route)
    if (flight := match.turn.flights[-1]).victims:
        way = f"The Bludger's route: {' → '.join(flight.route)}."
        play.log(commentary.flight(match, play.tables, match.turn, flight), [way])
    _carry_on(play)


def _open_turn(play: Tokens, side: int) -> None:
    match = play.state
    match.round += 1
    throw = Throw.of(play.roll("team", "move", 1, D6))
    match.turns.append(Turn(number=match.round, side=side, throw=throw))
    _bring_back(match)
    for piece in match.flying(side):
        piece.reach = _reach(play, piece)
    rules.roll_bludgers(play)
    if throw.total == 1 and len(match.bludgers) < play.tables.rules.bludgers:
        computer.place_bludger_by_default(match)
    match.flipper_pinned, match.seeker_flips = False, computer.seeker_should_flip(match, side)
    computer.draw_up(match, play.tables)


def _bring_back(match: TokenMatch) -> None:
    absent = [piece for piece in match.team(match.turn.side) if not piece.at]
    for piece in sorted(absent, key=lambda piece: piece.position is not Position.KEEPER):
        if piece.misses:
            piece.misses -= 1
        elif space := computer.entry(match, piece):
            piece.at = space
            match.turn.returned.append(piece.id)


def _reach(play: Tokens, piece: Piece) -> int:
    turn = play.state.turn
    if piece.potion is Token.SPEED:
        turn.speed[piece.id] = Throw.of(play.roll(piece.id, "speed", 2, D6))
        return turn.speed[piece.id].total
    if piece.potion is Token.SLOW_POTION:
        turn.slowed.append(piece.id)
        return 0
    return turn.throw.total


def _play_plan(play: Tokens) -> None:
    match = play.state
    flippers = rules.flippers(match)
    for piece in match.flying(match.turn.side):
        _move(play, piece)
    rules.take_over(match)
    for piece in flippers:
        rules.flip(play, piece)
    commentary.tell_turn(play)
    if match.catcher:
        play.finish()
    else:
        _carry_on(play)


def _move(play: Tokens, piece: Piece) -> None:
    if piece.order and piece.order.hoop:
        rules.shoot(play, piece, piece.order.hoop)
    elif piece.to != piece.at:
        play.state.turn.moves[piece.id] = (piece.space, piece.to)
    piece.at = piece.to
    piece.order, piece.potion, piece.reach, piece.ready = None, None, 0, False


def _carry_on(play: Tokens) -> None:
    match = play.state
    match.swing = computer.next_swing(play)
    if match.swing:
        return
    if match.round >= len(SIDES) * play.tables.rules.last_turn:
        play.finish()
    else:
        _open_turn(play, 1 - match.turn.side)
