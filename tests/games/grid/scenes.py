"""Small scenes on an empty pitch, with loaded dice."""

import re

from quidbot.core.state import Control
from quidbot.core.text import plain
from quidbot.games.grid import GAME, turns
from quidbot.games.grid.state import Question
from quidbot.games.grid.terms import Ask, Fouling
from tests.games.support import LoadedDice, new_play

CHASER, WINGER, BEATER, KEEPER, SEEKER = "h1", "h2", "h4", "h6", "h7"
RIVAL, RIVAL_WINGER, RIVAL_BEATER, RIVAL_KEEPER, RIVAL_SEEKER = "a1", "a2", "a4", "a6", "a7"
WITNESS = "a5"


def scene(on=None, *, carrier=None, settings=None, lineup=None, **places):
    """It is `on`'s turn. Next comes a far-off witness, who is asked, so nothing else happens."""
    play = new_play(GAME, dice=LoadedDice(), settings=settings, lineup=lineup)
    match = play.state
    match.started = True
    turns.kick_off(play)
    match.order = [
        *filter(None, [on]),
        WITNESS,
        *(s for s in match.seats if s not in (on, WITNESS)),
    ]
    match.carrier_id, match.loose = carrier, (25, 1)
    match.bludgers, match.snitch, match.round = [(1, 18), (2, 18)], (10, 18), 2
    for player in match.seats.values():
        player.chosen_fouling = Fouling.NEVER
    for seat, square in ({WITNESS: (50, 18)} | places).items():
        match.seats[seat].at = square
    match.seats[WITNESS].control, match.seats[WITNESS].every_turn = Control.PERSON, True
    if on:
        turn_of(play, on)
    return play


def turn_of(play, seat):
    play.state.turn, play.state.flown = 1, False
    play.state.ask(Question(kind=Ask.TURN, seat=seat))


def move(play, words, *dice, handling=(10, 10)):
    """Answer the open question, and return what is said and then each contest's totals in the
    details, as "23–22". Catches and restarts succeed unless `handling` says otherwise."""
    play.dice.queued.clear()
    play.dice.load(*dice)
    play.dice.load(*handling, purpose="handling")
    told = len(play.notes)
    said = plain(play.make(play.state.seats[play.state.question.seat], words))
    details = [line for note in play.notes[told:] for line in note.details]
    return " ".join([said, *("–".join(re.findall(r"= (\d+)", line)) for line in details)])


def hold(play, *seats, person=1):
    for seat in seats:
        play.state.seats[seat].control, play.state.seats[seat].person = Control.PERSON, person


def log(play):
    return "\n".join(plain(line) for note in play.notes for line in note.lines)
