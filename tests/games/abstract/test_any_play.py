"""Whatever people and referees do, a match ends, adds up and survives saving."""

import json
import random
from collections import Counter

from hypothesis import given, settings
from hypothesis import strategies as st

from quidbot.core.errors import Refusal
from quidbot.core.lineup import FORMATION
from quidbot.core.state import Control
from quidbot.core.words import split
from quidbot.games.abstract import GAME
from quidbot.rulebooks.practice import practice_lineup
from tests.games.support import new_play, offered, reloaded

MOVES = ["injury", "roll", "luck boost", "luck hinder {a}", "luck cancel", "orders reckless bold"]
MOVES += ["call hunt", "moment bold safe", "orders press safe -3", "start {a} for {b}"]
RULINGS = ["substitute {a} for {b}", "captain {a}", "deputy {a}", "seeker {a} reckless", "redraw"]
RULINGS += ["skip", "rule lost bold", "rule won bold", "pick {card}", "luck {a} 1", "luck {a} -1"]
RULINGS += ["skip for {a}", "rule won for {a}", "redraw for {a}", "pick {card} for {a}"]
RULINGS += ["fatigue {a} -9", "score home 170"]
HOUSE_RULES = st.fixed_dictionaries(
    {
        "fs3.edition": st.sampled_from(["3.2", "3.3"]),
        "scenes.enabled": st.sampled_from([True, True, False]),
        "rules.players_roll": st.booleans(),
        "rules.lasting_injuries": st.booleans(),
    }
)


@st.composite
def lineups(draw):
    lineup = practice_lineup(draw(st.sampled_from(["rookie", "regular", "professional"])))
    for team in lineup.teams:
        missing = draw(st.sets(st.integers(0, 8)))
        team.characters = [each for n, each in enumerate(team.characters) if n not in missing]
    return lineup


def meddle(play, chance):
    seats = list(play.state.seats.values())
    seat, a, b = chance.choices(seats, k=3)
    cards = GAME.rulings["pick"].suggest(play.state, play.tables) or [""]
    blanks = {"a": a.id, "b": b.id, "card": chance.choice(cards)}
    match chance.choice(["seat", "move", "ruling", "ruling", "press", "press", "close", "close"]):
        case "seat":
            seat.control = chance.choice(list(Control))
        case "move":
            play.make(seat, chance.choice(MOVES).format(**blanks))
        case "ruling":
            word, words = split(chance.choice(RULINGS).format(**blanks))
            GAME.rulings[word].make(play, words)
        case "press":
            seat, move = offered(play, seat, chance)
            play.make(seat, move or "roll")
        case "close":
            play.close()


def check(play):
    match, tables = play.state, play.tables
    for side in (0, 1):
        assert Counter(player.position for player in match.flying(side)) == FORMATION
    assert all(p.luck >= 0 and p.fatigue <= 0 for p in match.seats.values())
    assert not any(player.injured for player in match.flying())
    assert len({player.name for player in match.seats.values()}) == len(match.seats)
    assert not match.started or GAME.board(match, tables).lines


@settings(max_examples=15)
@given(lineups(), HOUSE_RULES, st.sampled_from([Control.NOBODY, Control.COMPUTER]), st.integers())
def test_any_play_ends_and_survives_saving_and_a_refusal_changes_nothing(
    lineup, house_rules, cover, seed
):
    chance, seed = random.Random(seed), str(seed)
    play = new_play(GAME, seed, lineup=lineup, settings=house_rules)
    play.state.cover = cover
    for seat in play.state.seats.values():
        seat.control = chance.choice([cover, Control.PERSON])
    for _ in range(2000):
        trial = reloaded(play, seed)
        assert trial.state == play.state
        try:
            meddle(trial, chance)
        except Refusal:
            assert trial.state == play.state
            continue
        play = trial
        play.settle()  # Outside the `try`: the computer must never be refused.
        check(play)
        if play.state.ending:
            break
    assert play.state.ending
    record = json.loads(json.dumps(GAME.record(play.state, play.tables)))
    for side, team in enumerate(record["teams"]):
        assert all(
            len(r["teams"][side]["scorers"]) == r["teams"][side]["goals"] for r in record["rounds"]
        )
        points = sum(each["teams"][side]["points"] for each in record["rounds"])
        assert points + team["adjustment"] == team["score"] == play.result().scores[side]
