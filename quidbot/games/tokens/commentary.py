"""The plan and the play in words, for the board, the menus and the log."""

import re
from collections.abc import Iterator

from quidbot.core.lineup import Position
from quidbot.core.text import bold, counted, listed
from quidbot.games.tokens import computer, pitch, rules
from quidbot.games.tokens.pitch import STEPS, Hoop, Space
from quidbot.games.tokens.state import Ask, Flight, Flip, Piece, Shot, TokenMatch, Tokens, Turn
from quidbot.games.tokens.tables import Tables, Token

FLIPS = "flips a token"
ASKS = {
    Ask.TURNS: "every turn, and when your Bludger can hit",
    Ask.HIGHLIGHTS: "only with the Quaffle, the Snitch in sight or a Bludger that can hit",
    Ask.ALWAYS: "every turn, and for every Bludger move",
}


def with_role(piece: Piece) -> str:
    return f"{piece.name} ({piece.role})"


def tell_turn(play: Tokens) -> None:
    match, turn = play.state, play.state.turn
    if told := list(events(match, play.tables, turn)):
        line = f"{bold(f'{turn.number}. {match.sides[turn.side].name}')}: {' '.join(told)}"
        play.log(line, shot_working(turn.shot, turn.side) if turn.shot else ())
    for made in turn.flips:
        if made.found == "snitch_seen":
            line = f"It lies face up on {bold(made.at)}. The first Seeker to land there catches it."
            play.post("✨ The Snitch has been seen!", [line], "#f5c518")


def events(match: TokenMatch, tables: Tables, turn: Turn) -> Iterator[str]:
    """What the team to play did, in the order that it happened."""
    lines = tables.commentary

    def say(choices: list[str], seat: str, place: str) -> str:
        return _say(choices, turn, match.seats[seat], place)

    if turn.placed:
        yield say(lines.bludgers.placed, turn.placed.seat, turn.placed.at)
    if shot := turn.shot:
        yield say(getattr(lines.shots, shot.outcome), shot.seat, shot.hoop)
    for grab in turn.takeovers:
        yield say(lines.bludgers.taken, grab.seat, grab.at)
    finds = [each for each in turn.flips if each.found != "no_effect"]
    yield from (flip(match, tables, turn, each) for each in finds or turn.flips[-1:])


def flip(match: TokenMatch, tables: Tables, turn: Turn, made: Flip) -> str:
    choices = getattr(tables.commentary.flips, made.found)
    return _say(choices, turn, match.seats[made.seat], made.at)


def flight(match: TokenMatch, tables: Tables, turn: Turn, flown: Flight) -> str:
    beater = match.seats[flown.seat]
    victims = (match.seats[seat] for seat in flown.victims.values())
    names = listed("team-mate " * (p.side == beater.side) + with_role(p) for p in victims)
    return _say(tables.commentary.bludgers.hit, turn, beater, names)


def shot_working(shot: Shot, side: int) -> list[str]:
    columns = pitch.columns_to_go(side, shot.at)
    distance = pitch.hoop_distance(side, shot.at, shot.hoop)
    dice = f"{'+'.join(map(str, shot.throw.dice))}, needing {shot.needs}"
    verdict = "a goal" if shot.outcome == "goal" else "no goal"
    return [
        f"Shot from {shot.at} at the {shot.hoop} hoop: {dice}, so {verdict}.",
        f"{counted(columns, 'column')} + {counted(distance - columns, 'row')} = {distance}, "
        f"which needs {shot.needs} on two dice: {rules.chance(shot.needs):.0%}.",
    ]


def _say(choices: list[str], turn: Turn, player: Piece, place: str) -> str:
    variety = turn.number // 2 + (player.position is Position.SEEKER)
    line = choices[variety % len(choices)]
    blanks = {"{player}": player.name, "{place}": place}
    return re.sub(r"\{player\}|\{place\}", lambda blank: blanks[blank[0]], line)


def absence(piece: Piece) -> str:
    return f"out for {counted(piece.misses, 'turn')}" if piece.misses else "back next turn"


def odds(needs: int) -> str:
    return f"{rules.chance(needs):.0%} to score"


def aim(match: TokenMatch, tables: Tables, piece: Piece, hoop: Hoop) -> str:
    needs = rules.open_hoops(match, tables, piece.side, piece.space)[hoop]
    return f"at the {hoop} hoop ({odds(needs)})"


def order(match: TokenMatch, tables: Tables, piece: Piece) -> str:
    """Such as "A3 → D6, flips a token"."""
    if piece.order and piece.order.hoop:
        return f"shoots {aim(match, tables, piece, piece.order.hoop)}"
    move = f"stays on {piece.at}" if piece.to == piece.at else f"{piece.at} → {piece.to}"
    back = ["returns"] if piece.id in match.turn.returned else []
    return ", ".join([*back, move, *deeds(match, piece)])


def deeds(match: TokenMatch, piece: Piece) -> Iterator[str]:
    """What the plan has a piece do where it lands."""
    if rules.takes(match, piece, piece.to):
        yield "takes a Bludger"
    if piece not in rules.flippers(match):
        return
    if not rules.claims(match, piece):
        yield FLIPS
    elif piece.position is Position.CHASER:
        yield "claims the Quaffle"
    else:
        wins = computer.catch_would_win(match, piece.side)
        yield "catches the Snitch" if wins else "catches the Snitch and loses"


def badges(match: TokenMatch, piece: Piece) -> str:
    potion = {Token.SPEED: f" 💨 {piece.reach or ''}".rstrip(), Token.SLOW_POTION: " 🐌"}
    return " 🟠" * (piece.id == match.carrier) + (potion[piece.potion] if piece.potion else "")


def prospects(match: TokenMatch, tables: Tables, piece: Piece, at: Space) -> Iterator[str]:
    """What a piece would find on a space, for a menu."""
    if at in match.face_up:
        yield f"face-up {match.face_up[at].title()}"
    elif at in match.hidden and piece.position in (Position.CHASER, Position.SEEKER):
        yield "hidden token"
    if piece.id == match.carrier:
        yield odds(min(rules.open_hoops(match, tables, piece.side, at).values()))
    if piece.position is Position.KEEPER:
        yield f"guards the {pitch.nearest_hoop(at)} hoop"
    taken = rules.takes(match, piece, at)
    if taken:
        yield "takes a Bludger"
    threats = (each for each in match.bludgers_against(piece.side) if each not in taken)
    if any(STEPS[each.at][at] <= each.die for each in threats):
        yield "⚠ in a Bludger's range"


def route(match: TokenMatch, spaces: rules.Route) -> str:
    if not spaces:
        return "stays where it is"
    hit = listed(map(with_role, rules.victims(match, spaces))) or "nobody"
    return f"flies {' → '.join(spaces)} and hits {hit}"
