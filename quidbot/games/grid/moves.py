"""Answers to the open question, as pressed or typed: “fly to 30,9 and pass to Ben”."""

import re
from collections.abc import Callable
from functools import partial

from quidbot.core.errors import Refusal
from quidbot.core.game import Verb
from quidbot.core.model import LONGEST_NAME
from quidbot.core.text import clean, code, counted, shorten
from quidbot.core.words import find, number, split
from quidbot.games.common.seats import note_silence
from quidbot.games.grid import computer, pitch, turns
from quidbot.games.grid.pitch import Square
from quidbot.games.grid.rules import actions, balls
from quidbot.games.grid.state import Grid, GridMatch, Player, Question
from quidbot.games.grid.tables import Tables
from quidbot.games.grid.terms import CONTACT, DRAGS, Act, Ask, Plan

_SQUARE = re.compile(r"\(?\s*(-?\d+)[\s,]+(-?\d+)\s*\)?(.*)")
_HEADING = re.compile(r"((?:north|south)[ -]?(?:east|west)|[a-z]+)\b(?:\s*(\d+))?(.*)", re.I)
_FILLER = re.compile(r"^(?:[\s,;]+|(?:and|then|to|at|the)\s)+", re.I)
_HEADINGS = {
    spelling: heading
    for name, heading in pitch.COMPASS.items()
    for spelling in (name.replace("-", ""), "".join(word[0] for word in name.split("-")))
}


def policy(play: Grid, player: Player) -> str:
    if play.state.asking(player, Ask.TURN):
        return computer.plan(play.state, play.tables, player).typed(player.at)
    return "go"


def close(play: Grid) -> None:
    question = play.state.question
    note_silence(play)
    if question and question.seat:
        go(play, play.state.seats[question.seat], "")
    else:
        play.state.last_answer, play.state.headlines = [], []
        turns.play_on(play)


def go(play: Grid, player: Player, _: str) -> str:
    """Whatever would have happened in silence."""
    match = play.state
    if match.question and match.question.kind is Ask.HUDDLE:
        if player.id not in match.question.ready:
            match.question.ready.append(player.id)
        return "Ready to play on."
    question = _own_question(match, player)
    if question.kind is Ask.SAVE:
        return save(play, player, "")
    if question.kind is Ask.FREE_MOVE:
        return _free_move(play, player, balls.toward_goal(player, question.squares))
    return _carry_out(play, player, computer.plan(match, play.tables, player))


def save(play: Grid, keeper: Player, _: str) -> str:
    question = _own_question(play.state, keeper)
    if question.kind is not Ask.SAVE:
        raise Refusal(f"There is no shot to save. Try {code('go')} to follow your orders.")
    shooter = play.state.seats[question.shooter]
    return _answer(play, keeper, partial(balls.face_shot, play, keeper, shooter))


def fly(play: Grid, player: Player, words: str) -> str:
    """Without an action after it, the turn stays open for one if any is possible."""
    match, tables = play.state, play.tables
    most = flight_left(match, tables, player)
    to, rest = _read_flight(player, words, most)
    if (gap := pitch.distance(player.at, to)) > most:
        raise Refusal(
            f"{pitch.named(to)} is {counted(gap, 'square')} from {pitch.named(player.at)}, and "
            f"{player.name} can fly {most}. Choose a nearer square."
        )
    plan = _read_action(match, tables, player, to, rest) if rest else Plan(to)
    nothing_to_do = actions.legal(match, tables, player, to) == [plan]
    if rest or nothing_to_do or match.asking(player, Ask.FREE_MOVE):
        return _attempt(play, player, plan)
    player.at, match.flown = to, True
    match.ask(Question(kind=Ask.TURN, seat=player.id))
    return f"{player.name} flies to {pitch.named(to)}. Now act, or {code('hold')}."


def act(action: Act, play: Grid, player: Player, words: str) -> str:
    _own_question(play.state, player)
    plan = _read_action(play.state, play.tables, player, player.at, f"{action} {words}")
    return _attempt(play, player, plan)


def flight_left(match: GridMatch, tables: Tables, player: Player) -> int:
    question = _own_question(match, player)
    if question.kind is Ask.FREE_MOVE:
        return question.squares
    _require_turn(question)
    if match.flown:
        raise Refusal(f"{player.name} has flown this turn. Take an action, or {code('hold')}.")
    return tables.rules.flight


def _attempt(play: Grid, player: Player, plan: Plan) -> str:
    question = _own_question(play.state, player)
    if question.kind is Ask.FREE_MOVE and plan.act is Act.HOLD:
        return _free_move(play, player, plan.to)
    _require_turn(question)
    if problem := actions.objection(play.state, play.tables, player, plan):
        raise Refusal(f"{problem} {_way_out(play.state, play.tables, player, plan)}")
    return _carry_out(play, player, plan)


def _way_out(match: GridMatch, tables: Tables, player: Player, plan: Plan) -> str:
    if not match.flown:
        _, square, limit = actions.focus(match, tables, player, plan)
        nearer = plan._replace(to=pitch.within(player.at, square, limit, tables.rules.flight))
        if not actions.objection(match, tables, player, nearer):
            return f"Fly there first: {code(nearer.typed(player.at))}."
    return f"Choose something else, or {code('go')} to follow your orders."


def _carry_out(play: Grid, player: Player, plan: Plan) -> str:
    return _answer(play, player, partial(actions.perform, play, player, plan))


def _free_move(play: Grid, player: Player, to: pitch.Square) -> str:
    player.at = to
    return _answer(play, player, lambda: None)


def _answer(play: Grid, player: Player, deed: Callable[[], None]) -> str:
    """Play on afterwards, unless the deed has raised a question of its own."""
    match, asked, told = play.state, play.state.asked, len(play.notes)
    match.headlines = []
    deed()
    match.last_answer = [line for note in play.notes[told:] for line in note.lines]
    outcome = " ".join(match.last_answer) or f"{player.name} is on {pitch.named(player.at)}."
    if match.asked == asked:
        turns.play_on(play)
    return outcome


def _own_question(match: GridMatch, player: Player) -> Question:
    question = match.question
    if question is None:
        raise Refusal("Nobody is flying just now.")
    if question.kind is Ask.HUDDLE:
        raise Refusal(f"Play has paused for new orders. Say {code('go')} when you are ready.")
    if question.seat != player.id:
        raise Refusal(
            f"The choice is {match.seats[question.seat].name}'s just now. To fly {player.name} "
            f"yourself every turn, say {code('ask always')}."
        )
    return question


def _require_turn(question: Question) -> None:
    if question.kind is Ask.SAVE:
        raise Refusal(f"A shot is on its way. Say {code('save')}.")
    if question.kind is Ask.FREE_MOVE:
        raise Refusal(f"A free move has no action. Just {code('fly')}, or {code('hold')}.")


def read_square(column: str, row: str) -> Square:
    return number(column, "The column", 1, pitch.COLUMNS), number(row, "The row", 1, pitch.ROWS)


def _read_flight(player: Player, words: str, most: int) -> tuple[Square, str]:
    """Where the words lead, and what is left of them."""
    words = _trimmed(words)
    if found := _SQUARE.fullmatch(words):
        return read_square(found[1], found[2]), _trimmed(found[3])
    ways = {"forward": pitch.forward(player.side), "back": pitch.forward(1 - player.side)}
    found = _HEADING.fullmatch(words)
    heading = (_HEADINGS | ways).get(re.sub("[ -]", "", found[1].lower())) if found else None
    if not (found and heading):
        raise Refusal(f"Say where, as in {code('fly 30 9')} or {code('fly north-east 4')}.")
    squares = number(found[2], "The distance", 0, most) if found[2] else most
    return pitch.pushed(player.at, heading, squares), _trimmed(found[3])


def _read_action(match: GridMatch, tables: Tables, player: Player, at: Square, words: str) -> Plan:
    verb, rest = split(re.sub(r"(?i)^pick[ -]up", "pickup", words))
    act, rest = find(verb, Act, "action"), _trimmed(rest)
    if act is Act.SHOOT:
        hoop = rest.lower().removesuffix("hoop") or computer.best_hoop(match, tables, player, at)
        return Plan(at, act, aim=find(hoop or "middle", pitch.HOOPS, "hoop"))
    if act is Act.BUMPH:
        return Plan(at, act, aim="" if rest.lower() == "crowd" else shorten(rest, LONGEST_NAME))
    if act not in (Act.PASS, Act.SWING, *CONTACT):
        return Plan(at, act)
    name, _, way = rest.rpartition(" ")
    if act is Act.BLURT and way.lower() in DRAGS:
        return Plan(at, act, _target(match, tables, player, Plan(at, act), name), way.lower())
    return Plan(at, act, _target(match, tables, player, Plan(at, act), rest))


def _target(match: GridMatch, tables: Tables, player: Player, plan: Plan, name: str) -> str:
    """A name may be left out when only one would do."""
    if not name:
        options = actions.legal(match, tables, player, plan.to)
        if len(targets := {each.target for each in options if each.act is plan.act}) == 1:
            return targets.pop()
    side = player.side if plan.act is Act.PASS else 1 - player.side
    roles = {each.role.lower(): each.id for each in (match.keeper(side), match.seeker(side))}
    return roles.get(name.lower()) or match.seat(name).id


def _trimmed(words: str) -> str:
    return _FILLER.sub("", clean(words))


_OBJECTS = {
    **dict.fromkeys((Act.PASS, Act.SWING, Act.BLAG, Act.BLATCH, Act.COB), " <player>"),
    Act.SHOOT: " [<hoop>]",
    Act.BLURT: " <player> [north or south]",
    Act.BUMPH: " [<spectator>]",
}
VERBS: dict[str, Verb[GridMatch, Player, Tables]] = {
    "go": Verb(go, "go", together=True, echoed=True),
    "fly": Verb(fly, "fly <column> <row> [<action>]", echoed=True),
    **{
        each.value: Verb(partial(act, each), each + _OBJECTS.get(each, ""), echoed=True)
        for each in Act
    },
    "save": Verb(save, "save", echoed=True),
}
