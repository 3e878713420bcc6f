"""What people press and type, and the referee's corrections.

A typed move is tried for each of a person's pieces. So a move that names a piece is first checked
for that piece, whoever is asked to make it, and every try is refused for the same, true reason.
"""

import re

from quidbot.core.errors import Ambiguous, Refusal
from quidbot.core.game import Question, Ruling, Verb
from quidbot.core.lineup import Position
from quidbot.core.state import Control, find_name
from quidbot.core.text import code, listed
from quidbot.core.words import find, fold, quoted
from quidbot.games.common.seats import auto_verb, held_with
from quidbot.games.common.teams import SCORE_RULING
from quidbot.games.tokens import commentary, computer, rules, turns
from quidbot.games.tokens.pitch import STEPS, Hoop, Space, as_space, read_space
from quidbot.games.tokens.state import Ask, Bludger, Order, Piece, TokenMatch, Tokens
from quidbot.games.tokens.tables import Tables

# A hyphen parts two spaces, as in "A3-D6", but not a name such as Finch-Fletchley.
_BETWEEN = re.compile(r"(?:\s|,|-?>|→|(?<=\d)[-–])+")


def captain(match: TokenMatch, side: int) -> Piece | None:
    """A piece of the team's first person, passing over anyone who has left it to the computer."""
    held = [piece for piece in match.team(side) if piece.control is Control.PERSON]
    return min(held, key=lambda piece: piece.person or 0, default=None)


def is_captain(match: TokenMatch, piece: Piece) -> bool:
    first = captain(match, piece.side)
    return first is None or first.person == piece.person


def read_piece(match: TokenMatch, side: int, typed: str) -> Piece:
    """One of a team's pieces, by its name, its position or the space that it is on."""
    team, space = match.team(side), as_space(typed)
    for piece in team:
        if typed == piece.id or (space and space == piece.at):
            return piece
    by_role = [piece for piece in team if fold(piece.role) == fold(typed)]
    if len(by_role) == 1:
        return by_role[0]
    if by_role:
        names = listed((piece.name for piece in by_role), "or")
        raise Ambiguous(f"{quoted(typed)} could be {names}. Say which.")
    named, what = {piece.name: piece for piece in team}, f"{match.sides[side].name} piece"
    return named[find_name(typed, [*named], match.former_names, what)]


def require_plan(match: TokenMatch, piece: Piece) -> None:
    match.require_started()
    if match.ending:
        raise Refusal("This match is over.")
    if match.swing:
        raise Refusal(f"{match.beater.name} is aiming a Bludger. The next turn follows that.")
    if piece.side != match.turn.side:
        raise Refusal(f"It is {match.sides[match.turn.side].name}'s turn. Yours is next.")


def require_flying(piece: Piece) -> None:
    if not piece.at:
        raise Refusal(f"{piece.name} is off the board, {commentary.absence(piece)}.")


def require_swing(match: TokenMatch, piece: Piece | None = None) -> Bludger:
    match.require_started()
    if not match.swing:
        raise Refusal("No Bludger can fly just now. Yours fly once the other team has moved.")
    _require_own(piece or match.beater, match.beater)
    return match.aimed


def _require_own(actor: Piece, piece: Piece) -> None:
    if actor is not piece:
        raise Refusal(f"That is {piece.name}'s move, and people change only their own pieces.")


def _named(match: TokenMatch, actor: Piece, typed: str) -> Piece:
    require_plan(match, actor)
    piece = read_piece(match, actor.side, typed) if typed else actor
    require_flying(piece)
    return piece


def _piece_and_space(match: TokenMatch, actor: Piece, words: str) -> tuple[Piece, Space]:
    *names, last = _BETWEEN.split(words.strip(" ."))
    space = read_space(last)
    who = re.sub(r"(?i)(^|\s)(to|on)$", "", " ".join(names))
    return _named(match, actor, who), space


def _give(play: Tokens, actor: Piece, piece: Piece, order: Order) -> str:
    match = play.state
    if problem := rules.objection(match, piece, order.to):
        raise Refusal(problem)
    _require_own(actor, piece)
    rules.pin(match, piece, order)
    computer.draw_up(match, play.tables)
    return f"{piece.name}: {commentary.order(match, play.tables, piece)}."


def _go(play: Tokens, actor: Piece, words: str) -> str:
    match = play.state
    if match.swing and actor is match.beater:
        turns.send(play, match.swing.route)
        return ""
    require_plan(match, actor)
    if words and find(words, ["all"], "way to go"):
        _require_captain(match, actor, "play the plan without waiting")
    for piece in match.team(actor.side) if words else held_with(match, actor):
        if piece.order:
            piece.ready = True
            rules.pin(match, piece, piece.order)
    if words and not turns.step(match, play.tables).waiting:
        turns.close(play)
        return ""
    return "Ready. The plan is played once the whole team is."


def _fly(play: Tokens, actor: Piece, words: str) -> str:
    piece, space = _piece_and_space(play.state, actor, words)
    return _give(play, actor, piece, Order(to=space))


def _stay(play: Tokens, actor: Piece, words: str) -> str:
    piece = _named(play.state, actor, words)
    return _give(play, actor, piece, Order(to=piece.space))


def _shoot(play: Tokens, actor: Piece, words: str) -> str:
    match = play.state
    require_plan(match, actor)
    carrier = match.seats[match.carrier] if match.carrier else None
    if not carrier or carrier.side != actor.side:
        raise Refusal("Your team has no Quaffle. A Chaser must flip or claim one first.")
    hoops = list(rules.open_hoops(match, play.tables, carrier.side, carrier.space))
    hoop = find(words.lower().removesuffix(" hoop"), Hoop, "hoop") if words else hoops[0]
    if hoop not in hoops:
        raise Refusal(f"The Keeper guards the {hoop} hoop. Aim at the {listed(hoops, 'or')} one.")
    return _give(play, actor, carrier, Order(to=carrier.space, hoop=hoop))


def _require_captain(match: TokenMatch, actor: Piece, to: str) -> None:
    first = captain(match, actor.side)
    if first and not is_captain(match, actor):
        raise Refusal(f"Only the captain, {first.name}, may {to}. Ask them.")


def _flip(play: Tokens, actor: Piece, words: str) -> str:
    match = play.state
    require_plan(match, actor)
    _require_captain(match, actor, "pick the Chaser who flips")
    chaser = None if words.lower() in ("nobody", "none") else _named(match, actor, words or " ")
    if chaser and chaser.position is not Position.CHASER:
        raise Refusal(f"{chaser.name} is not a Chaser. The Seeker's flip is {code('search')}.")
    if chaser and not rules.may_flip(match, chaser):
        raise Refusal(f"{chaser.name} will have nothing to flip. Move them onto a token first.")
    match.flipper, match.flipper_pinned = chaser.id if chaser else None, True
    if chaser and chaser.order:
        rules.pin(match, chaser, chaser.order)
    return f"{chaser.name if chaser else 'No Chaser'} will flip."


def _search(play: Tokens, actor: Piece, words: str) -> str:
    match = play.state
    seeker = _named(match, actor, "seeker")
    match.seeker_flips = find(words or "yes", ("yes", "no"), "answer") == "yes"
    _require_own(actor, seeker)
    return f"{seeker.name} will {'flip' if match.seeker_flips else 'not flip'} a hidden token."


def _enter(play: Tokens, actor: Piece, words: str) -> str:
    match = play.state
    piece, space = _piece_and_space(match, actor, words)
    if piece.id not in match.turn.returned:
        raise Refusal(f"{piece.name} is not coming back this turn. Use {code('fly')} to move.")
    if space not in (free := rules.entries(match, piece)):
        choices = listed(free or [piece.space], "or")
        raise Refusal(f"{piece.name} cannot come back on {space}. Choose {choices}.")
    _require_own(actor, piece)
    piece.at, piece.order = space, None
    placed = match.turn.placed
    stranded = placed and placed.seat == piece.id and STEPS[space][placed.at] > 1
    if stranded and not computer.place_bludger_by_default(match):
        raise Refusal(f"There is no room for the new Bludger by {space}. Choose another space.")
    computer.draw_up(match, play.tables)
    return f"{piece.name} comes back on {space}."


def _place(play: Tokens, actor: Piece, words: str) -> str:
    match = play.state
    require_plan(match, actor)
    if not match.turn.placed:
        raise Refusal("No Bludger is due. One comes in on each of the first rolls of 1.")
    space, beaters = read_space(words), match.flying(actor.side, Position.BEATER)
    able = [beater for beater in beaters if space in rules.placements(match, beater)]
    if not able:
        beside = listed((beater.space for beater in beaters), "or")
        raise Refusal(f"The Bludger needs a free space next to a Beater. Choose one by {beside}.")
    _require_own(actor, actor if actor in able else able[0])
    rules.place_bludger(match, actor, space)
    computer.draw_up(match, play.tables)
    return f"{actor.name} puts the Bludger on {space}."


def read_route(match: TokenMatch, tables: Tables, words: str) -> rules.Route:
    """Spaces to fly through, or the name of an opponent to hit, or "stay"."""
    bludger, stops = require_swing(match), [word for word in _BETWEEN.split(words) if word]
    if words.lower() == "stay":
        return []
    if not stops or as_space(stops[0]) or re.fullmatch(r"\w\d+", stops[0]):
        return rules.through(match, bludger, map(read_space, stops or [""]))
    target = read_piece(match, match.turn.side, words)
    for route in computer.attacks(match, tables, bludger):
        if target.at in route:
            return route
    raise Refusal(f"The Bludger has no clear way to {target.name}. Name the spaces to fly through.")


def _send(play: Tokens, actor: Piece, words: str) -> str:
    route = read_route(play.state, play.tables, words)
    require_swing(play.state, actor)
    turns.send(play, route)
    return ""


def _ask(play: Tokens, actor: Piece, words: str) -> str:
    for piece in held_with(play.state, actor):
        piece.ask = find(words, Ask, "standing order")
    return f"You will be asked {commentary.ASKS[actor.ask]}."


VERBS: dict[str, Verb[TokenMatch, Piece, Tables]] = {
    "go": Verb(_go, "go [all]", together=True, echoed=True),
    "fly": Verb(_fly, "fly <piece> <space>", personal=True),
    "stay": Verb(_stay, "stay <piece>", personal=True),
    "shoot": Verb(_shoot, "shoot [top, middle or bottom]", personal=True),
    "flip": Verb(_flip, "flip <Chaser or nobody>", together=True),
    "search": Verb(_search, "search <yes or no>", personal=True),
    "enter": Verb(_enter, "enter <piece> <K space>", personal=True),
    "place": Verb(_place, "place <space>", personal=True),
    "send": Verb(_send, "send <spaces, victim or stay>", personal=True, echoed=True),
    "auto": auto_verb(together=True),
    "ask": Verb(_ask, "ask <always, turns or highlights>", anytime=True, together=True),
}


def _pardon(play: Tokens, words: str) -> str:
    piece = play.state.seat(words)
    if not piece.misses:
        raise Refusal(f"{piece.name} has no turns left to miss. Name a piece that is sitting out.")
    piece.misses = 0
    return f"{piece.name} is pardoned, and comes back on their team's next turn."


def _sitting_out(match: TokenMatch, _: Tables) -> list[str]:
    return [piece.name for piece in match.seats.values() if piece.misses]


RULINGS: dict[str, Ruling[TokenMatch, Tables]] = {
    "score": SCORE_RULING,
    "pardon": Ruling(
        _pardon,
        "pardon <player>",
        _sitting_out,
        label="Bring a piece back early",
        questions=[Question("Who is pardoned?", _sitting_out)],
        steps=[turns.PLAN],
    ),
}
